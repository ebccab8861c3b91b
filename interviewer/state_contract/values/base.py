"""What every value has in common."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
Weight = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Value(BaseModel):
    """Frozen all the way down: fields hold tuples, never lists or dicts."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        """Return a changed copy. Unlike `model_copy`, this validates the changes."""
        return type(self)(**{**dict(self), **changes})


class Language(StrEnum):
    EN = "en"
    KO = "ko"
