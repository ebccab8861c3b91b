"""The names that `interviewer` exports."""

from interviewer.documents import Document, Upload, read_document
from interviewer.errors import (
    InputError,
    InterviewerError,
    NotFoundError,
    SettingsError,
    StorageError,
    TurnError,
)
from interviewer.state_contract import (
    Competency,
    Criterion,
    Evaluation,
    FixedAnswer,
    Grade,
    Kit,
    Language,
    Mode,
    Outcome,
    Persona,
    Question,
    QuestionKind,
    Recommendation,
    Standing,
    Turn,
    TurnKind,
    Verdict,
)
from interviewer.store.rows import InterviewRow, Status

from .interview import Interview
from .job import Job
from .results import Ranking, Report
from .room import Room
from .workspace import Workspace

__all__ = [
    "Competency",
    "Criterion",
    "Document",
    "Evaluation",
    "FixedAnswer",
    "Grade",
    "InputError",
    "Interview",
    "InterviewRow",
    "InterviewerError",
    "Job",
    "Kit",
    "Language",
    "Mode",
    "NotFoundError",
    "Outcome",
    "Persona",
    "Question",
    "QuestionKind",
    "Ranking",
    "Recommendation",
    "Report",
    "Room",
    "SettingsError",
    "Standing",
    "Status",
    "StorageError",
    "Turn",
    "TurnError",
    "TurnKind",
    "Upload",
    "Verdict",
    "Workspace",
    "read_document",
]
