"""Who said what, from the layouts that meeting programs export and that people type."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..lines import clean
from ..vocabulary import pattern, squeezed

_TIME = r"\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?(?: ?[AP]M)?"
_STAMP = rf"[\[(]?{_TIME}(?: ?[-–~] ?{_TIME})?[\])]?"
_NAME = r"(?P<name>[^\W\d][^:|\[\]?!]{0,59}?)"
_TIMING = re.compile(rf"{_TIME} ?-{{1,2}}[>→] ?{_TIME}")
_CUE_ID = re.compile(r"\d+|[\da-f-]{30,}\S*")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]+)>")
_MARKUP = re.compile(rf"</?(?:[vcibu]|font|lang|ruby|rt)(?:[. ][^<>]*)?>|<{_TIME}>|\{{\\an\d\}}")
_HEADERS = (
    re.compile(rf"\[?{_NAME}\]?(?: \|| -| ·)? ?(?<![\d:]){_STAMP}:?"),
    re.compile(rf"{_STAMP}(?: \|| -)? \[?{_NAME}\]?:?"),
)
_LEADING = re.compile(rf"(?:{_STAMP}(?: \|| -)?(?: |$))?(?:>> ?|- )?")
_LABELS = (
    re.compile(r"(?P<name>[QA]|질문|답변|문|답) ?\d{0,2} ?(?:[:)]|\.(?![A-Za-z]\.)) ?"),
    re.compile(rf"{_NAME}(?: \|)?(?: ?{_STAMP})? ?(?::(?!//|:|\d)| \|) ?"),
    re.compile(rf"\[{_NAME}\](?: ?{_STAMP})?:? ?"),
)


@dataclass(frozen=True)
class Utterance:
    """The speaker is empty where the recording program could not tell who spoke."""

    speaker: str
    text: str


def utterances_in(text: str) -> list[Utterance]:
    lines = [clean(line) for line in text.splitlines()]
    if any(map(_TIMING.match, lines)):
        found = _from_cues(_cues(lines))
    else:
        lines = [line for line in lines if line and not pattern("notices", "transcripts").fullmatch(line)]
        found = max(_under_headers(lines), _labelled(lines), key=_changes_of_speaker)
    spellings: dict[str, str] = {}
    return [
        Utterance(spellings.setdefault(squeezed(said.speaker), said.speaker), said.text) for said in found
    ]


def _changes_of_speaker(utterances: Sequence[Utterance]) -> int:
    return sum(a.speaker != b.speaker for a, b in pairwise(utterances))


def _cues(lines: Sequence[str]) -> list[list[str]]:
    cues: list[list[str]] = []
    in_note = True
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if _TIMING.match(line):
            cues.append([])
            in_note = False
        elif not before and re.match(r"(?:NOTE|STYLE|REGION)\b", line):
            in_note = True
        elif _TIMING.match(after) and (_CUE_ID.fullmatch(line) or (not before and cues and cues[-1])):
            continue
        elif line and not in_note:
            cues[-1].append(line)
    # Some programs put a blank line after every line, so a cue's number lands in the cue before it.
    for number, cue in enumerate(cues, 2):
        if len(cue) > 1 and cue[-1] == str(number):
            cue.pop()
    return [cue for cue in cues if cue]


def _from_cues(cues: Sequence[Sequence[str]]) -> list[Utterance]:
    if any(_VOICE.search(line) for cue in cues for line in cue):
        return _voiced([" ".join(cue) for cue in cues])
    cues = [[_plain(line) for line in cue] for cue in cues]
    labelled = _labelled([line for cue in cues for line in cue])
    names = {cue[0] for cue in cues if len(cue) > 1 and _is_name(cue[0])}
    if sum(cue[0] in names for cue in cues) > max(0.7 * len(cues), len(labelled)):
        return [
            Utterance(cue[0], " ".join(cue[1:])) if cue[0] in names else Utterance("", " ".join(cue))
            for cue in cues
        ]
    return labelled


def _plain(line: str) -> str:
    return clean(html.unescape(_MARKUP.sub("", line)))


def _voiced(cues: Sequence[str]) -> list[Utterance]:
    found: list[Utterance] = []
    for cue in cues:
        unvoiced, *rest = map(_plain, _VOICE.split(cue))
        if unvoiced:
            goes_on = found and not found[-1].text.endswith((".", "?", "!"))
            found.append(Utterance(found[-1].speaker if goes_on else "", unvoiced))
        found += map(Utterance, rest[::2], rest[1::2], strict=True)
    return found


def _is_name(label: str) -> bool:
    """Capitalised words, one handle, or a short Korean name with its title."""
    words = re.sub(r"\([^()]*\)", " ", label).split()
    if not 1 <= len(words) <= 5 or pattern("not_speakers", "transcripts").fullmatch(" ".join(words)):
        return False
    if re.search("[가-힣]", label):
        return len(words) <= 3 and not re.search(r"(?:니다|[어아에예해세]요|[은는을를]\s.*|[.?!])$", label)
    lower = [
        word for word in words if word[0].islower() and word not in ("de", "van", "von", "der", "da", "bin")
    ]
    return (len(words) == 1 or not lower) and not re.search(r"[a-z]{3}[.?!,]$", label)


def _under_headers(lines: Sequence[str]) -> list[Utterance]:
    """A line with the speaker and the time, and their words below it."""
    turns: list[tuple[str, list[str]]] = []
    alone = Counter(line for line in lines if len(line) < 40 and _is_name(line) and ":" not in line)
    for line in lines:
        header = next(filter(None, (form.fullmatch(line) for form in _HEADERS)), None)
        if header and (_is_name(header["name"]) or _is_role(header["name"])):
            turns.append((header["name"].strip(), []))
        elif line in alone and (_is_role(line) or (alone[line] > 1 and line[0].isupper() and " " in line)):
            turns.append((line, []))
        elif turns and not re.fullmatch(_STAMP, line):
            turns[-1][1].append(line)
    return [Utterance(speaker, " ".join(said)) for speaker, said in turns if said]


def _is_role(label: str) -> bool:
    roles = ("candidate", "interviewer", "numbered")
    return any(pattern(f"roles.{role}", "transcripts").fullmatch(squeezed(label)) for role in roles)


def _labelled(lines: Sequence[str]) -> list[Utterance]:
    """`Name: words`. A line with no speaker, or with a label such as `Result:`, goes on from the last."""
    lines = [_LEADING.sub("", line, count=1) for line in lines]
    labels = [next(filter(None, (form.match(line) for form in _LABELS)), None) for line in lines]
    counts = Counter(label["name"].strip() for label in labels if label)
    words = set(re.findall(r"(?<![\w@./])[a-z]+\b(?!:)", " ".join(lines)))
    speakers = {
        name
        for name, count in counts.items()
        if _is_role(name) or (_is_name(name) and (count > 1 or len(counts) <= 2 or name.lower() not in words))
    }
    turns: list[tuple[str, list[str]]] = []
    for line, label in zip(lines, labels, strict=True):
        if label and label["name"].strip() in speakers:
            turns.append((label["name"].strip(), [line[label.end() :]]))
        elif turns:
            turns[-1][1].append(line)
    return [Utterance(speaker, " ".join(said).strip()) for speaker, said in turns]
