"""Words the report from the verdicts and quotes themselves."""

from collections import Counter

from interviewer.data import Texts, texts
from interviewer.state_contract import AnswerReport, Grade, Reason, Verdict

from ..answer_evaluator.assess import grade_of
from .protocol import Facts, Narrative

_LONGEST_QUOTE, _LONGEST_TOPIC = 160, 60


class EmbeddedNarrator:
    def narrate(self, facts: Facts) -> Narrative:
        say = texts(facts.kit.language, "narrative")
        scores = {name: score for name, score in facts.totals.competencies.items() if score is not None}
        by_grade = {grade: [name for name in scores if grade_of(scores[name]) is grade] for grade in Grade}
        sentences = [say(f"overall.{g}", names=", ".join(names)) for g, names in by_grade.items() if names]
        if uncovered := facts.lookups.checklist()["uncovered"]:
            sentences.append(say("overall.uncovered", topics=", ".join(uncovered)))
        return Narrative(
            assessment=" ".join(sentences),
            strengths=tuple(_strength(answer, facts, say) for answer in facts.strong),
            weaknesses=tuple(_weakness(answer, facts, say) for answer in facts.weak),
            rationales={
                name: " ".join(_rationale(a, facts, say) for a in facts.scored if a.competency == name)
                for name in scores
            },
        )


def _strength(answer: AnswerReport, facts: Facts, say: Texts) -> str:
    topic = _topic(answer, facts)
    best = max(answer.findings, key=lambda f: (f.credit > 0, not f.criterion.aspect, f.credit), default=None)
    if answer.score != answer.judged_score or best is None or not best.quotes:
        return say("point.overridden", topic=topic)
    return say("point.strength", topic=topic, quote=_shortened(best.quotes[0]))


def _weakness(answer: AnswerReport, facts: Facts, say: Texts) -> str:
    topic = _topic(answer, facts)
    if answer.score != answer.judged_score:
        return say("point.overridden", topic=topic)
    if answer.reason in (Reason.SKIPPED, Reason.DONT_KNOW, Reason.UNANSWERED):
        return say(f"point.{answer.reason}", topic=topic)
    for flag in answer.red_flags:
        if flag.verdict is Verdict.MET:
            return say("point.red_flag", topic=topic, criterion=flag.criterion.text.rstrip("."))
    for verdict in (Verdict.CONTRADICTED, Verdict.MISSING, Verdict.PARTIAL):
        if found := [finding for finding in answer.findings if finding.verdict is verdict]:
            return say(f"point.{verdict}", topic=topic, criterion=found[0].criterion.text.rstrip("."))
    return say("point.thin", topic=topic)


def _rationale(answer: AnswerReport, facts: Facts, say: Texts) -> str:
    if answer.score != answer.judged_score or not answer.findings:
        return _weakness(answer, facts, say)
    counts = Counter(finding.verdict for finding in answer.findings)
    verdicts = ", ".join(say(f"count.{each}", count=counts[each]) for each in Verdict if counts[each])
    counted = say("rationale", topic=_topic(answer, facts), verdicts=verdicts)
    short = [finding for finding in answer.findings if finding.verdict is not Verdict.MET]
    if not short:
        return counted
    costliest = max(short, key=lambda finding: (1 - finding.credit) * finding.criterion.weight)
    return f"{counted} {say('shortfall', criterion=costliest.criterion.text.rstrip('.'))}"


def _topic(answer: AnswerReport, facts: Facts) -> str:
    topics = {question.id: question.topic for question in facts.kit.questions}
    return topics.get(answer.question_id) or f"“{_shortened(answer.question, _LONGEST_TOPIC)}”"


def _shortened(text: str, longest: int = _LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0] + "…"
