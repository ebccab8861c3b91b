"""What people asked outside the kit, over all of a job's interviews, and what staff say that it was."""

from collections import defaultdict
from typing import TypedDict

from interviewer.agents.planner.paraphrase import resembled
from interviewer.documents import Source, read_table
from interviewer.documents.tables import Records
from interviewer.documents.vocabulary import squeezed
from interviewer.errors import InputError
from interviewer.state_contract import Kit, Origin, evaluated
from interviewer.store.rows import Summary

from .interview import Interview
from .parts import Parts


class Unmatched(TypedDict):
    """`kit_id` is left empty: a likely question is a hint, and no answer is scored on a hint."""

    asked: str
    interviews: int
    kit_id: str
    likely_id: str
    likely_question: str


def unmatched(parts: Parts, job_id: str) -> list[Unmatched]:
    kit, wordings, where = parts.jobs.kit(job_id).kit, dict[str, str](), defaultdict[str, list[Summary]](list)
    for summary in filter(None, (row.summary for row in parts.interviews.find(job_id=job_id))):
        for asked in summary.outside:
            wordings.setdefault(squeezed(asked), asked)
            where[squeezed(asked)].append(summary)
    rows = (_row(asked, where[key], kit) for key, asked in wordings.items())
    return sorted(rows, key=lambda row: (not row["likely_id"], -row["interviews"], row["asked"]))


def assign_all(parts: Parts, job_id: str, table: Source | Records, by: str | None) -> int:
    wanted, moved = _wanted(table, parts.jobs.kit(job_id).kit), 0
    for row in parts.interviews.find(job_id=job_id):
        if row.summary and wanted.keys() & set(map(squeezed, row.summary.outside)):
            state = (interview := Interview(parts, row.id)).state
            # The interview may be on an older kit, and staff's own score stands.
            known = {each.id for each in (*state.position.must_haves, *state.position.questions)}
            overridden = {each.question_id for each in state.overrides}
            for question, _ in evaluated(state.history).values():
                to = wanted.get(squeezed(question.text), "")
                if question.origin is Origin.OUTSIDE and question.id not in overridden and to in known:
                    interview.assign(question.id, to, by=by)
                    moved += 1
    return moved


def _row(asked: str, summaries: list[Summary], kit: Kit) -> Unmatched:
    """A kit question that most of these interviews already have is not what these words were."""
    missing = (q for q in kit.questions if 2 * sum(q.id in s.asked for s in summaries) <= len(summaries))
    likely = resembled(asked, [*kit.must_haves, *missing])
    return Unmatched(
        asked=asked,
        interviews=len(summaries),
        kit_id="",
        likely_id=likely.id if likely else "",
        likely_question=likely.text if likely else "",
    )


def _wanted(table: Source | Records, kit: Kit) -> dict[str, str]:
    """The whole table is checked before any score moves."""
    ids, wanted = [each.id for each in (*kit.must_haves, *kit.questions)], dict[str, str]()
    for row in read_table(table, ("asked", "kit_id")):
        if row.error:
            raise InputError(row.error)
        if not (to := row["kit_id"].lower()):
            continue
        if not (to := next((each for each in ids if each.lower() == to), "")):
            raise InputError(
                f"Line {row.line}: the kit has no question {row['kit_id']!r}. It has {', '.join(ids)}."
            )
        if wanted.setdefault(squeezed(row["asked"]), to) != to:
            raise InputError(f"Line {row.line} gives the words of an earlier line another kit_id. Keep one.")
    if not wanted:
        raise InputError(
            "No row has a kit_id. Enter the id of the kit question, such as q3, where it was one."
        )
    return wanted
