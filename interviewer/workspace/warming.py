"""Does what only a process's first reply would have to wait for, while nobody is waiting."""

from importlib import import_module

from interviewer.agents.answer_evaluator import embedded
from interviewer.agents.answer_evaluator.answer import admissible
from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.intent_router.embedded import listen
from interviewer.agents.intent_router.protocol import Moment
from interviewer.data import texts
from interviewer.knowledge.lawful import unlawful
from interviewer.knowledge.skills import skills_in
from interviewer.models.encoder import encoder
from interviewer.privacy.mask import Mask
from interviewer.privacy.vocabulary import is_given_name
from interviewer.state_contract import Criterion, Language, Question, QuestionKind, SkillSource


def load_encoder() -> None:
    """Loading it leaves the interpreter free, so it can go on beside the graph's imports."""
    encoder().embed([""])


def load_models(*languages: Language) -> None:
    """Download what is missing, and load what an interview needs in these languages, or in any."""
    for language in languages or Language:
        warm(language)


def warm(language: Language = Language.EN, *, judge: bool = True) -> None:
    """Rehearse a turn, which loads the models and compiles the patterns.

    The router and the mask are local on both engines; the judge's models are not needed beside a chat model.
    """
    said = texts(language, "scoring")("must_have.text")
    question = Question(
        id="rehearsal",
        text=texts(language, "interview")("personal.skill", skill="SQL"),
        kind=QuestionKind.EXPERIENCE,
        language=language,
        criteria=(Criterion(text=said),),
    )
    listen(Moment(question=question, text=said))
    admissible([said], question, Mask())
    is_given_name("Ada")
    skills_in(said, SkillSource.ANSWER)
    unlawful(question.text, language)
    if judge:
        embedded.warm(language)
        assess(question, [said], embedded.EmbeddedJudge(), Mask())
    # Last, since only a question about the company needs it.
    import_module("chromadb.api.rust")
