"""What is known of a candidate. Everything is tied to the words that it came from."""

from enum import StrEnum

from .base import Value, Words


class SkillSource(StrEnum):
    RESUME = "resume"
    ANSWER = "answer"


class Skill(Value):
    name: Words
    source: SkillSource
    quote: str


class Role(Value):
    title: str
    employer: str = ""
    period: str = ""
    line: int
    quote: str


class Claim(Value):
    """Something that the resume says the candidate did, and that an interview can check."""

    text: Words
    line: int
    skills: tuple[str, ...] = ()


class CandidateProfile(Value):
    """Line numbers start at 1 and count the lines of the resume's text."""

    roles: tuple[Role, ...] = ()
    claims: tuple[Claim, ...] = ()
