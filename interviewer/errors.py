"""Errors that a user can mend. Each message names the file or setting, the cause and the mend."""


class InterviewerError(Exception):
    """Shown to people as one line, without a traceback."""


class InputError(InterviewerError):
    """A file, row or argument cannot be used."""


class SettingsError(InterviewerError):
    """A setting, key or model name is wrong, or something that is needed is not installed."""


class NotFoundError(InterviewerError):
    """No such job, candidate, interview or invite."""


class TurnError(InterviewerError):
    """A reply does not belong to the turn that is waiting."""


class StorageError(InterviewerError):
    """The workspace cannot be read or written."""


class ModelError(InterviewerError):
    """No chat model gave a usable result, so the embedded engine takes the step.

    The message is recorded, so it never holds a candidate's or a model's text.
    """
