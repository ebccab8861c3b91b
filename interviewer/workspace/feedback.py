"""What someone who practises is told after each answer."""

from interviewer.data import texts
from interviewer.state_contract import Evaluation, Grade, Language, Value, Verdict


class Feedback(Value):
    score: float | None
    grade: Grade | None
    met: tuple[str, ...]
    missing: tuple[str, ...]
    advice: str

    @classmethod
    def on(cls, evaluation: Evaluation, language: Language) -> Feedback:
        say = texts(language, "interview")
        probes = [finding.criterion.probe for finding in evaluation.gaps if finding.criterion.probe]
        if evaluation.score is None:
            advice = say("practice.advice_unassessed")
        elif not evaluation.findings:
            advice = say("practice.advice_passed")
        elif probes:
            advice = say("practice.advice", probe=" ".join(probes[:2]))
        else:
            advice = say("practice.advice_general" if evaluation.gaps else "practice.advice_none")
        lines = [
            (f.verdict, say(f"practice.{f.verdict}", criterion=f.criterion.text)) for f in evaluation.findings
        ]
        return cls(
            score=evaluation.score,
            grade=evaluation.grade,
            met=tuple(line for verdict, line in lines if verdict is Verdict.MET),
            missing=tuple(line for verdict, line in lines if verdict is not Verdict.MET),
            advice=advice,
        )
