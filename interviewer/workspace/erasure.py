"""A candidate's rights over their data: to get it, and to have it gone."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import timedelta
from typing import Any

from interviewer.state_contract import dump
from interviewer.store.books import Action
from interviewer.store.tables import now

from .parts import Parts

# A shorter answer, such as "I don't know", may be anyone's.
_OWN_WORDS_BYTES = 60


def erase(parts: Parts, candidate_ids: Sequence[str], by: str | None) -> None:
    """All of a candidate's text is in the database: files are never copied, and Chroma holds none."""
    for candidate_id in candidate_ids:
        with ExitStack() as locks:
            for row in parts.interviews.find(candidate_id=candidate_id):
                locks.enter_context(parts.database.lock(row.id))
            # Another process may have erased them while this one waited for the locks.
            rows = parts.interviews.find(candidate_id=candidate_id)
            names = {name for row in rows for name in (row.id, row.candidate_id, row.candidate) if name}
            parts.batches.forget(names, {said for row in rows for said in _own_words(parts, row.id)})
            parts.interviews.erase(candidate_id)
        parts.note(Action.ERASED, candidate_id, by)
    if candidate_ids:
        parts.database.scrub()


def erase_expired(parts: Parts) -> int:
    days = parts.settings.retention_days
    expired = parts.interviews.idle_since(now() - timedelta(days=days)) if days else []
    erase(parts, expired, "retention")
    if days and parts.batches.expire(now() - timedelta(days=days)):
        parts.database.scrub()
    return len(expired)


def candidate_data(parts: Parts, candidate_id: str) -> dict[str, Any]:
    store = parts.interviews
    return {
        "candidate_id": candidate_id,
        "identity": store.identity(candidate_id).model_dump(mode="json"),
        "interviews": [
            {
                **row.model_dump(mode="json", exclude={"invite", "batch_key"}),
                "documents": store.documents(row.id),
                "turns": [turn.model_dump(mode="json") for turn in store.turns(row.id)],
                "ratings": list(store.ratings(id=row.id).get(row.id, {}).values()),
                "report": dump(store.checkpoint(row.id)[0]).get("report"),
            }
            for row in store.find(candidate_id=candidate_id)
        ],
    }


def _own_words(parts: Parts, interview_id: str) -> list[str]:
    """Each reply, and each whole answer as a report gives it."""
    history = parts.interviews.checkpoint(interview_id)[0].get("history", ())
    said = [each.reply.text for each in history]
    said += [each.evaluation.answer for each in history if each.evaluation]
    return [text for text in said if len(text.encode()) >= _OWN_WORDS_BYTES]
