"""Names the fault behind an error from the OpenAI SDK. Servers word the same fault in different ways."""

import re
import time
from email.utils import mktime_tz, parsedate_tz

import httpx2
import openai
from langchain_core.exceptions import ContextOverflowError

from .messages import Failure, Fault

_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum model length", re.IGNORECASE)
_WRONG_KEY = re.compile(r"api key not valid|valid api key|incorrect api key", re.IGNORECASE)
_WRONG_MODEL = re.compile(r"model_not_found|invalid model|not a valid model|unknown model", re.IGNORECASE)


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, openai.APIStatusError):
        return _of_status(error)
    if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
        return Fault(Failure.UNREACHABLE)
    if isinstance(error, httpx2.TimeoutException):
        return Fault(Failure.TIMEOUT)
    if isinstance(error, ContextOverflowError):
        return Fault(Failure.CONTEXT)
    return fault_of(error.__cause__) if error.__cause__ else Fault(Failure.BROKEN_STREAM)


def _of_status(error: openai.APIStatusError) -> Fault:
    status, retry_after = error.status_code, _retry_after(error.response.headers)
    if status == 402 or error.code == "insufficient_quota":
        return Fault(Failure.QUOTA)
    if status == 429:
        return Fault(Failure.RATE_LIMIT, 1 if retry_after is None else retry_after)
    # A firewall or a moderator refuses one text with a 403. As a wrong key, it would halt the interview.
    if status == 403 and (not isinstance(error.body, dict) or "flagged" in error.message):
        return Fault(Failure.REFUSED)
    if status in (401, 403) or (status == 400 and _WRONG_KEY.search(error.message)):
        return Fault(Failure.KEY)
    if status in (404, 405) or status < 400 or (status == 400 and _WRONG_MODEL.search(error.message)):
        return Fault(Failure.MODEL)
    if _TOO_LONG.search(error.message):
        return Fault(Failure.CONTEXT)
    return Fault(Failure.SERVER, retry_after) if status >= 500 or status == 408 else Fault(Failure.REFUSED)


def _retry_after(headers: httpx2.Headers) -> float | None:
    """Seconds, from Azure's header in milliseconds or the standard one, which may be a date."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
            return float(value) * unit
        if date := parsedate_tz(value):
            return max(0, mktime_tz(date) - time.time())
    return None
