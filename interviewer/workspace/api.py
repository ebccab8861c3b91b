"""The names that `interviewer` exports."""

from interviewer.documents import (
    DOCUMENT_FORMATS,
    TRANSCRIPT_FORMATS,
    Document,
    Upload,
    pasted,
    read_document,
)
from interviewer.documents import TABLE_FORMATS as READABLE_TABLES
from interviewer.errors import (
    InputError,
    InterviewerError,
    NotFoundError,
    SettingsError,
    StorageError,
    TurnError,
)
from interviewer.integrations.extras import install_command, installed
from interviewer.knowledge.bank import Entry
from interviewer.models.settings import OPENAI_URL
from interviewer.reports import RANKING_FORMATS, REPORT_FORMATS, TABLE_FORMATS, Span, highlight, render_table
from interviewer.reports.blocks import Block
from interviewer.reports.figures import figure, percent, points
from interviewer.reports.layout import report_page
from interviewer.state_contract import (
    AnswerReport,
    Competency,
    Criterion,
    Evaluation,
    FixedAnswer,
    Grade,
    IntentKind,
    Interval,
    Kit,
    Language,
    Mode,
    Origin,
    Outcome,
    Persona,
    Question,
    QuestionKind,
    RankingRow,
    Reason,
    Recommendation,
    Standing,
    Turn,
    TurnKind,
    Verdict,
)
from interviewer.state_contract.describe import contract_rows
from interviewer.store.batches import BatchKind, BatchRow
from interviewer.store.rows import InterviewRow, Status, TurnRow

from .batch import Batch
from .conversation import LONGEST_REPLY, Conversation
from .copies import NearCopy
from .evaluation import Evaluated
from .feedback import Feedback
from .grades import Graded, Grades
from .insights import Insights, Moment
from .inspection import graph_diagram
from .interview import Interview
from .job import Job
from .pool import Progress
from .results import Ranking, Report
from .room import Room
from .settings import Settings
from .spending import Spent
from .usage import StepUsage
from .voice import Voice
from .warming import load_models
from .workspace import Workspace

__all__ = [
    "DOCUMENT_FORMATS",
    "LONGEST_REPLY",
    "OPENAI_URL",
    "RANKING_FORMATS",
    "READABLE_TABLES",
    "REPORT_FORMATS",
    "TABLE_FORMATS",
    "TRANSCRIPT_FORMATS",
    "AnswerReport",
    "Batch",
    "BatchKind",
    "BatchRow",
    "Block",
    "Competency",
    "Conversation",
    "Criterion",
    "Document",
    "Entry",
    "Evaluated",
    "Evaluation",
    "Feedback",
    "FixedAnswer",
    "Grade",
    "Graded",
    "Grades",
    "InputError",
    "Insights",
    "IntentKind",
    "Interval",
    "Interview",
    "InterviewRow",
    "InterviewerError",
    "Job",
    "Kit",
    "Language",
    "Mode",
    "Moment",
    "NearCopy",
    "NotFoundError",
    "Origin",
    "Outcome",
    "Persona",
    "Progress",
    "Question",
    "QuestionKind",
    "Ranking",
    "RankingRow",
    "Reason",
    "Recommendation",
    "Report",
    "Room",
    "Settings",
    "SettingsError",
    "Span",
    "Spent",
    "Standing",
    "Status",
    "StepUsage",
    "StorageError",
    "Turn",
    "TurnError",
    "TurnKind",
    "TurnRow",
    "Upload",
    "Verdict",
    "Voice",
    "Workspace",
    "contract_rows",
    "figure",
    "graph_diagram",
    "highlight",
    "install_command",
    "installed",
    "load_models",
    "pasted",
    "percent",
    "points",
    "read_document",
    "render_table",
    "report_page",
]
