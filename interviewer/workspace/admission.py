"""Reads what a candidate brings, and enters them for an interview."""

from collections.abc import Sequence
from pathlib import Path

from interviewer.data import texts
from interviewer.documents import Document, Source, pasted, read_documents
from interviewer.errors import InputError
from interviewer.privacy.mask import Identity
from interviewer.state_contract import ClaimStatus, Mode, Transcript
from interviewer.store.rows import InterviewRow, Status

from .driver import EARLIER
from .parts import Parts

Readable = Source | Document | Sequence[Source]
_LONGEST_FILE_NAME = 255
_MOST_EARLIER = 3


def read(given: Readable) -> Document:
    """A file, several files, or the text itself: a string that cannot be a file's name is text."""
    if isinstance(given, Document):
        return given
    if isinstance(given, str) and ("\n" in given or len(Path(given).name) > _LONGEST_FILE_NAME):
        return pasted(given)
    return read_documents(given if isinstance(given, Sequence) and not isinstance(given, str) else [given])


def admit(
    parts: Parts, job_id: str, mode: Mode, resume: Readable | None, name: str, candidate_id: str | None
) -> str:
    """A candidate who has been here before keeps their name, and their resume unless they bring one."""
    if parts.jobs.get(job_id).practice != (mode is Mode.PRACTICE):
        raise InputError(
            "Practice shows the criteria, so it never runs on a kit used for hiring, nor hiring on a "
            "practice kit. Add the posting again, with practice=True for practice."
        )
    document = None if resume is None else read(resume)
    identity = Identity.found_in(document.text if document else "", name)
    documents = {"resume": document.text} if document else {}
    if candidate_id is not None:
        identity = identity.joined(parts.interviews.identity(candidate_id))
        earlier = parts.interviews.find(candidate_id=candidate_id)
        name = name or earlier[-1].candidate
        if document is None:
            documents = {k: v for k, v in parts.interviews.documents(earlier[-1].id).items() if k == "resume"}
        finished = [row for row in earlier if row.status is Status.FINISHED and row.mode is not Mode.PRACTICE]
        for number, row in enumerate(finished[-_MOST_EARLIER:]):
            documents[f"{EARLIER}{number}"] = _summary(parts, row)
    return parts.interviews.add(
        job_id,
        mode,
        name=name or identity.name or (Path(document.name).stem if document else ""),
        identity=identity,
        texts=documents,
        warnings=document.warnings if document else (),
        candidate_id=candidate_id,
    )


def admit_transcript(parts: Parts, job_id: str, transcript: Transcript, name: str, batch_key: str) -> str:
    return parts.interviews.add(
        job_id,
        Mode.TRANSCRIPT,
        name=name,
        identity=Identity.found_in("", transcript.candidate),
        texts={"transcript": transcript.model_dump_json()},
        warnings=transcript.warnings,
        batch_key=batch_key,
    )


def _summary(parts: Parts, row: InterviewRow) -> str:
    report = parts.interviews.checkpoint(row.id)[0]["report"]
    discussed = (each.claim for each in report.claims if each.status is ClaimStatus.SUPPORTED)
    return texts(report.language, "interview")(
        "earlier",
        job=report.job,
        date=row.updated_at.date(),
        strengths=" ".join(report.strengths) or "-",
        weaknesses=" ".join(report.weaknesses) or "-",
        claims="; ".join(discussed) or "-",
    )
