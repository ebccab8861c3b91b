"""How a job's interviews are going: its questions, its candidates' experience, and its judge."""

from collections.abc import Sequence
from statistics import fmean, pstdev

from interviewer.quality.calibration import Calibration, Pair, calibrate
from interviewer.state_contract import Question, Reason, Value
from interviewer.store.rows import InterviewRow

from .digests import Digest, digests
from .parts import Parts

_BANDS = 5


class QuestionInsight(Value):
    """`bands` counts scores in fifths of the scale. `stopped` and `waiting` count interviews left here."""

    question: Question
    asked: int
    skipped: int
    dont_know: int
    mean: float | None
    spread: float | None
    bands: tuple[int, ...]
    stopped: int
    waiting: int


class Completion(Value):
    """Of the interviews that the AI leads."""

    entered: int
    begun: int
    finished: int
    complete: int


class Moment(Value):
    """A turn of an interview, counted from 1."""

    interview_id: str
    turn: int


class Insights(Value):
    """Moments are newest first. `agreement` sets the judge against the mean of the reviewers' ratings."""

    questions: tuple[QuestionInsight, ...]
    completion: Completion
    thumbs_up: tuple[Moment, ...]
    thumbs_down: tuple[Moment, ...]
    unmatched: tuple[Moment, ...]
    for_staff: tuple[Moment, ...]
    agreement: Calibration


def insights(parts: Parts, job_id: str) -> Insights:
    store, kit = parts.interviews, parts.jobs.kit(job_id).kit
    everyone = digests(parts, job_id)[::-1]
    led = [row for row, _ in everyone if not row.mode.led_by_person]
    rated = sorted(store.rated_turns(job_id), key=lambda turn: turn.asked_at, reverse=True)
    thumbs = [(turn.thumb, Moment(interview_id=turn.interview_id, turn=turn.number)) for turn in rated]
    return Insights(
        questions=tuple(_question(question, everyone) for question in (*kit.must_haves, *kit.questions)),
        completion=Completion(
            entered=len(led),
            begun=sum(row.started_at is not None for row in led),
            finished=sum(row.finished_at is not None for row in led),
            complete=sum(bool(row.summary and row.summary.complete) for row in led),
        ),
        thumbs_up=tuple(moment for up, moment in thumbs if up),
        thumbs_down=tuple(moment for up, moment in thumbs if not up),
        unmatched=tuple(
            Moment(interview_id=row.id, turn=n) for row, each in everyone for n in each.unmatched
        ),
        for_staff=tuple(
            Moment(interview_id=row.id, turn=n) for row, each in everyone for n in each.for_staff
        ),
        agreement=calibrate(_pairs(parts, job_id, everyone)),
    )


def _question(question: Question, everyone: Sequence[tuple[InterviewRow, Digest]]) -> QuestionInsight:
    answered = [(row, judged) for row, digest in everyone if (judged := digest.answers.get(question.id))]
    # A finished interview's summary has the score after any override.
    marks = (
        row.summary.scores.get(question.id, each.score) if row.summary else each.score
        for row, each in answered
    )
    scores = [score for score in marks if score is not None]
    bands = [min(int(score * _BANDS), _BANDS - 1) for score in scores]
    left = [row for row, digest in everyone if digest.left_at == question.id and not row.mode.led_by_person]
    return QuestionInsight(
        question=question,
        asked=len(answered),
        skipped=sum(judged.reason == Reason.SKIPPED for _, judged in answered),
        dont_know=sum(judged.reason == Reason.DONT_KNOW for _, judged in answered),
        mean=fmean(scores) if scores else None,
        spread=pstdev(scores) if len(scores) > 1 else None,
        bands=tuple(map(bands.count, range(_BANDS))),
        stopped=sum(row.finished_at is not None for row in left),
        waiting=sum(row.finished_at is None for row in left),
    )


def _pairs(parts: Parts, job_id: str, everyone: Sequence[tuple[InterviewRow, Digest]]) -> list[Pair]:
    """An answer that was skipped or not given is left out: agreeing on its zero says nothing of the judge."""
    ratings = parts.interviews.ratings(job_id=job_id)
    return [
        Pair(f"{row.id}/{question_id}", judged.score, fmean(given))
        for row, digest in everyone
        for question_id, judged in digest.answers.items()
        if (given := [each[question_id] for each in ratings.get(row.id, {}).values() if question_id in each])
        and judged.reason not in (Reason.SKIPPED, Reason.DONT_KNOW, Reason.UNANSWERED)
    ]
