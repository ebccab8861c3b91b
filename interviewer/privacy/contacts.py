"""Details that are written alike in every language: e-mail, profile links, phone and ID numbers."""

import re

from .patterns import LOWER, UPPER
from .replacing import hide

_DASH = "-‐‑–—−"
_GAP = rf"[{_DASH}. \u00a0\u00ad]{{1,3}}"
_PATH = r"[A-Za-z0-9_~%/@?=&#+.-]{0,200}[A-Za-z0-9_/]"
_MAILBOX = rf"[{UPPER}{LOWER}0-9._%+-]"
_AT = r"(?:[@＠]| @ | ?[\[(]at[\])] ?)"
_DOT = r"(?:\.| ?[\[(]dot[\])] ?)"
_SITE_START = r"(?<![A-Za-z0-9@./-])(?:https?://)?"
_ENDINGS = "com|net|org|io|dev|me|co|kr|ai|app|page|site|blog|xyz|info|tech|design|uk|ca|in|us"

EMAIL = re.compile(
    rf"(?<!{_MAILBOX})(?!git@){_MAILBOX}{{1,64}}{_AT}(?:[A-Za-z0-9-]{{1,63}}{_DOT}){{1,5}}[A-Za-z]{{2,24}}"
    rf"|(?<!{_MAILBOX}){_MAILBOX}{{1,64}}(?: dot [a-z0-9]{{1,30}})? at [a-z0-9-]{{1,63}} dot (?:{_ENDINGS})\b"
)
PROFILE = re.compile(
    _SITE_START
    + r"(?:(?:[a-z]{1,4}\.)?(?:(?:linkedin|github|gitlab|twitter|x|facebook|instagram|medium|dribbble"
    r"|kaggle|youtube|tiktok|rocketpunch|leetcode|(?:blog|cafe)\.naver|open\.kakao|scholar\.google)\.com"
    r"|stackoverflow\.com(?=/users)|behance\.net|velog\.io|brunch\.co\.kr|notion\.so|orcid\.org|linktr\.ee|t\.me"
    rf"|bitbucket\.org)/{_PATH}|[a-z0-9-]{{1,63}}\.(?:github\.io|tistory\.com|notion\.site|medium\.com"
    rf"|substack\.com|wordpress\.com|blogspot\.com|oopy\.io)(?:/{_PATH})?)",
    re.IGNORECASE,
)
# Lower case only, and no `.io` or `.net` of a library, so that ASP.NET and Socket.io stay skills.
WEBSITE = re.compile(
    rf"{_SITE_START}(?:(?<=//)[A-Za-z0-9.-]{{3,200}}[A-Za-z]|(?!(?:socket\.io|asp\.net|vb\.net)\b)"
    rf"(?:[a-z0-9-]{{2,63}}\.){{1,4}}(?:{_ENDINGS})(?![A-Za-z0-9]))(?:/(?:{_PATH})?)?"
)
PHONE = re.compile(
    rf"""(?<![0-9A-Za-z$₩€£])(?<![0-9][.,-])(?:
        \(?\+[1-9]\d{{0,2}}\)?(?=(?:[{_DASH}.() ]{{0,3}}\d){{8}})(?:[{_DASH}.() ]{{0,3}}\d{{1,4}}){{2,6}}
      | (?:1[ .-]?)?\(\d{{3}}\)\s{{0,3}}\d{{3}}(?:{_GAP})?\d{{4}}
      | (?:1[ .-])?\d{{3}}[{_DASH}./]\d{{3}}[{_DASH}.]\d{{4}}
      | (?!\d00)[2-9]\d\d[ ]\d{{3}}[{_DASH} ]\d{{4}}
      | \(?0[1-9]\d{{0,2}}(?:\)[ ]?|{_GAP})\d{{3,4}}{_GAP}\d{{4}}
      | 01[016789][ -]?\d{{7,8}} | 0\d{{4}}[ ]\d{{6}}
    )(?![0-9]|[.,-][0-9])""",
    re.VERBOSE,
)
ID_NUMBER = re.compile(
    rf"(?<![0-9A-Za-z])(?<![0-9][.,-])(?:\d\d(?:0[1-9]|1[0-2])[0-3]\d"
    rf"(?: ?[{_DASH}] ?[1-8][0-9*xX●]{{6}}|[1-4]\d{{6}})"
    r"|\d{3}-\d\d-\d{4}|\d\d-\d\d-\d{6}-\d\d)(?![0-9]|-[0-9])"
)
KINDS = ((EMAIL, "email"), (PROFILE, "link"), (ID_NUMBER, "id"), (PHONE, "phone"))


def hide_contacts(text: str) -> str:
    for pattern, kind in KINDS:
        text = hide_matches(text, pattern, kind)
    return text


def hide_matches(text: str, pattern: re.Pattern[str], kind: str) -> str:
    return hide(text, (found.span() for found in pattern.finditer(text)), kind)
