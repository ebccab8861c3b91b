"""What job-wide views need of each interview, worked out once for each change to it.

Reading a thousand histories takes seconds, and a page has less than one. A digest holds positions, scores
and hashes but no text, so nothing of an erased candidate's stays in memory.
"""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from interviewer.state_contract import IntentKind, dump
from interviewer.store.rows import InterviewRow

from .parts import Parts

Shingles = NDArray[np.uint32]
# In UTF-8 this is twelve Latin letters or four Hangul syllables: two or three words of either.
_SHINGLE_BYTES = 12
_POWERS = np.array([pow(16_777_619, power, 2**32) for power in range(_SHINGLE_BYTES)], np.uint32)
_ONE_BY_ONE = 20


@dataclass(frozen=True)
class Judged:
    """`score` is the judge's, before any override."""

    score: float | None
    reason: str | None
    shingles: Shingles


@dataclass(frozen=True)
class Digest:
    """`for_staff` and `unmatched` hold turn numbers. `left_at` is empty for a complete interview."""

    updated_at: datetime
    answers: Mapping[str, Judged]
    for_staff: tuple[int, ...]
    unmatched: tuple[int, ...]
    left_at: str


_KEPT: WeakKeyDictionary[Parts, dict[str, dict[str, Digest]]] = WeakKeyDictionary()
_LOCK = threading.Lock()


def digests(parts: Parts, job_id: str) -> list[tuple[InterviewRow, Digest]]:
    """Each of the job's interviews, oldest first."""
    with _LOCK:
        rows, jobs = parts.interviews.find(job_id=job_id), _KEPT.setdefault(parts, {})
        kept = jobs.get(job_id, {})
        stale = {
            row.id: row for row in rows if row.id not in kept or kept[row.id].updated_at != row.updated_at
        }
        fresh = {
            interview_id: _digest(parts, stale[interview_id], history)
            for interview_id, history in _histories(
                parts, job_id, [i for i, row in stale.items() if row.started_at]
            )
            if interview_id in stale
        }
        fresh |= {row.id: _digest(parts, row, ()) for row in stale.values() if row.id not in fresh}
        jobs[job_id] = {row.id: fresh.get(row.id) or kept[row.id] for row in rows}
        return [(row, jobs[job_id][row.id]) for row in rows]


def _histories(parts: Parts, job_id: str, wanted: Sequence[str]) -> Iterable[tuple[str, Any]]:
    if len(wanted) > _ONE_BY_ONE:
        return parts.interviews.stored(job_id, "history")
    return ((each, dump(parts.interviews.checkpoint(each)[0]).get("history", ())) for each in wanted)


def _digest(parts: Parts, row: InterviewRow, history: Sequence[Mapping[str, Any]]) -> Digest:
    latest = {each["question"]["id"]: each for each in history if each.get("evaluation")}
    numbered = list(enumerate(history, 1))
    complete = row.summary and row.summary.complete
    turns = [] if complete or not row.started_at else parts.interviews.turns(row.id)
    return Digest(
        updated_at=row.updated_at,
        answers={question_id: _judged(exchange) for question_id, exchange in latest.items()},
        for_staff=tuple(number for number, each in numbered if _passed_on(each)),
        unmatched=tuple(
            number for number, each in numbered if each["intent"]["kind"] == IntentKind.UNMATCHED
        ),
        left_at=turns[-1].turn.question_id if turns else "",
    )


def _passed_on(exchange: Mapping[str, Any]) -> bool:
    return any((exchange.get(said) or {}).get("for_staff") for said in ("response", "aside"))


def _judged(exchange: Mapping[str, Any]) -> Judged:
    """Repeating the question is not copying, so its words are taken out."""
    evaluation = exchange["evaluation"]
    own = np.setdiff1d(
        _shingles(evaluation["answer"]), _shingles(exchange["question"]["text"]), assume_unique=True
    )
    return Judged(evaluation["score"], evaluation.get("reason"), own)


def _shingles(text: str) -> Shingles:
    letters = np.frombuffer("".join(filter(str.isalnum, text.casefold())).encode(), np.uint8)
    if len(letters) < _SHINGLE_BYTES:
        return np.empty(0, np.uint32)
    return np.unique(np.convolve(letters.astype(np.uint32), _POWERS, "valid"))
