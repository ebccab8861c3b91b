"""Works out which speaker is the candidate."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..limits import Unreadable
from ..vocabulary import pattern, squeezed
from .layouts import Utterance
from .speech import Act, act_of, sentences_of


def candidate_among(utterances: Sequence[Utterance], given: str | None) -> tuple[str, list[Utterance]]:
    """The candidate, and the dialogue without header lines such as `Candidate: Jane Doe`."""
    everyone = {utterance.speaker for utterance in utterances}
    cast = [said for said in utterances[:6] if _role(said.speaker) and _is_a_name_among(said.text, everyone)]
    dialogue = [utterance for utterance in utterances if utterance not in cast]
    speakers = list(dict.fromkeys(utterance.speaker for utterance in dialogue))
    if given:
        return named(given, speakers), dialogue
    roles = {speaker: _role(speaker) for speaker in speakers}
    roles |= {name: _role(said.speaker) for said in cast for name in _matching(said.text, speakers)}
    likely = [speaker for speaker in speakers if roles[speaker] == "candidate"]
    likely = likely or [speaker for speaker in speakers if roles[speaker] != "interviewer"]
    if len(likely) > 1:
        likely = [speaker for speaker in _answering(dialogue) if speaker in likely]
    return likely[0] if len(likely) == 1 else named(None, speakers), dialogue


def named(given: str | None, speakers: Sequence[str]) -> str:
    if given and len(matching := _matching(given, speakers)) == 1:
        return matching[0]
    listed = ", ".join(f"'{speaker}'" for speaker in speakers[:10])
    cause = (
        f"'{given}' is not exactly one of {listed}"
        if given
        else f"it is ambiguous which of {listed} is the candidate"
    )
    raise Unreadable(f"{cause}; name one of them with the `candidate` option")


def _matching(name: str, speakers: Sequence[str]) -> list[str]:
    """The same name, or else one whose words hold the other's: `Jane` and `Jane Doe`."""
    if same := [speaker for speaker in speakers if squeezed(speaker) == squeezed(name)]:
        return same
    words = _words(name)
    return [
        speaker for speaker in speakers if words and (words <= _words(speaker) or _words(speaker) <= words)
    ]


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))


def _is_a_name_among(text: str, speakers: set[str]) -> bool:
    names = [speaker for speaker in speakers if not _role(speaker)]
    plain = len(text.split()) <= 4 and not re.search(r"[.?!]$|니다|\b[a-z]", text)
    return plain and bool(_matching(text, names))


def _role(speaker: str) -> str:
    """A role may be the whole label, or one word of it: `Jane (Candidate)`, `면접관 김철수`."""
    parts = [squeezed(speaker), *(word for word in _words(speaker) if len(word) > 2)]
    roles = ("candidate", "interviewer")
    return next(
        (role for role in roles if any(map(pattern(f"roles.{role}", "transcripts").fullmatch, parts))), ""
    )


def _answering(dialogue: Sequence[Utterance]) -> list[str]:
    """Those who answer far more often than they ask. Word counts would miss a terse candidate."""
    asked, answered = Counter[str](), Counter[str]()
    asker = inviter = ""
    for speaker, said in groupby(dialogue, lambda utterance: utterance.speaker):
        acts = [act_of(sentence) for sentence in sentences_of(" ".join(part.text for part in said))]
        if Act.INVITATION in acts and answered:
            inviter = speaker
            break
        if (
            asker not in ("", speaker)
            and Act.STATEMENT in acts
            and not (Act.QUESTION in acts and asked[speaker])
        ):
            answered[speaker] += 1
            asker, acts = "", acts[-1:]
        if Act.QUESTION in acts:
            asked[speaker] += 1
            asker = speaker
    most = max(answered.values(), default=0)
    return [
        speaker
        for speaker, count in answered.items()
        if speaker != inviter and count >= 2 * asked[speaker] and 3 * count > most
    ]
