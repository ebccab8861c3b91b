"""Characters that break a file, or that change how the text around them looks."""

import re
from typing import Annotated

from pydantic import BeforeValidator

_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Controls, which XML forbids, and direction overrides, which can make a quote read backwards.
_HIDDEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text with one kind of line break, and each hidden character spelled as its escape."""
    return _HIDDEN.sub(lambda found: ascii(found[0])[1:-1], _LINE_BREAK.sub("\n", text))


Printable = Annotated[str, BeforeValidator(printable)]
