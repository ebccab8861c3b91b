"""What a server does before its first visitor comes."""

from interviewer.state_contract import Language

from .job import Job
from .pool import Progress
from .sample import Sample
from .warming import warm
from .workspace import Workspace


def load_models() -> None:
    """Download what is missing, and load what an interview in either language needs."""
    for language in Language:
        warm(language)


def seat_sample(workspace: Workspace, language: Language, progress: Progress) -> Job:
    """`Workspace.add_sample`, one candidate at a time."""
    total = len(Sample.of(language).candidates)
    for done in range(total + 1):
        job = workspace.add_sample(language, candidates=done)
        progress(done, total)
    return job
