"""Who the candidate is, so that it can be hidden wherever it turns up."""

from typing import Self

from interviewer.state_contract import Value


class Identity(Value):
    name: str = ""

    @classmethod
    def found_in(cls, resume_text: str, name: str = "") -> Self:
        return cls(name=name)
