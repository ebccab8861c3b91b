"""What an invite link opens: one conversation, behind the candidate's consent."""

from interviewer.errors import NotFoundError
from interviewer.state_contract import Value
from interviewer.store.rows import InterviewRow, Status
from interviewer.store.tables import now

from .conversation import Conversation
from .driver import settled
from .parts import Parts


class Notice(Value):
    """The facts that a candidate is told before they consent."""

    job: str
    company: str
    questions: int
    text_leaves_machine: bool
    audio_leaves_machine: bool
    retention_days: float | None


class Room(Conversation):
    def __init__(self, parts: Parts, token: str) -> None:
        self._token = token
        found = parts.interviews.find(invite=token) if token.isascii() and token.isprintable() else []
        super().__init__(parts, found[0].id if found else "")
        self._row()

    @property
    def notice(self) -> Notice:
        settings, job_id = self._parts.settings, self._row().job_id
        kit = self._parts.jobs.approved_kit(job_id) or self._parts.jobs.kit(job_id).kit
        return Notice(
            job=kit.title,
            company=kit.company,
            questions=len(kit.questions),
            text_leaves_machine=settings.text_leaves_machine,
            audio_leaves_machine=settings.speech.leaves_machine,
            retention_days=settings.retention_days,
        )

    @property
    def consented(self) -> bool:
        return self._row().consented_at is not None

    def consent(self) -> None:
        """Record the consent and begin. Nothing of the candidate's reaches a model before this."""
        with self._parts.database.lock(self.id):
            if not self.consented:
                status = Status.WORKING if self.status is Status.INVITED else self.status
                self._parts.interviews.change(self.id, consented_at=now(), status=status)
        settled(self._parts, self.id)
        self.warm()

    def _row(self) -> InterviewRow:
        """Checked on every use, so that revoking also shuts a room that is open."""
        for row in self._parts.interviews.find(id=self.id, invite=self._token) if self.id else ():
            if row.invite_expires_at and row.invite_expires_at > now():
                return row
        raise NotFoundError("This invite link is not valid: it is wrong, has expired or was withdrawn.")
