"""Remembers that a model is failing, so that it is not waited for on every turn."""

import threading
import time

from .messages import Failure, Fault

_SLOW = (Failure.LATE, Failure.TIMEOUT)
_QUICK = (Failure.UNREACHABLE, Failure.SERVER, Failure.BROKEN_STREAM, Failure.QUOTA)
_NOTICED_SECONDS = 5
_MOST_DOUBLINGS = 3


class Health:
    def __init__(self, rest_seconds: float) -> None:
        self._rest_seconds = rest_seconds
        self._lock = threading.Lock()
        self._failures = 0
        self._failed_at = 0.0
        self._rest = 0.0
        self._rests_until = 0.0
        self._asked_to_wait_until = 0.0

    def admit(self, patience: float) -> None:
        """Wait out a Retry-After of up to `patience` seconds. Raise if the model is to be left alone."""
        with self._lock:
            now = time.monotonic()
            wait = max(0, self._asked_to_wait_until - now)
            if wait > patience:
                raise Fault(Failure.RATE_LIMIT)
            if now < self._rests_until:
                raise Fault(Failure.RESTING)
            # After a rest, one caller finds out whether the model is back; the others still pass it by.
            self._rests_until = now + self._rest
        time.sleep(wait)

    def answered(self) -> None:
        with self._lock:
            self._failures, self._rest, self._rests_until = 0, 0, 0

    def failed(self, fault: Fault, seconds: float) -> None:
        """A slow fault earns a long rest at once; a quick one earns a short rest if it repeats."""
        with self._lock:
            now = time.monotonic()
            if fault.retry_after is not None:
                self._asked_to_wait_until = max(self._asked_to_wait_until, now + fault.retry_after)
            if fault.retry_after is not None or fault.kind not in (*_SLOW, *_QUICK):
                self._rest, self._rests_until = 0, 0
                return
            # Requests that were under way together met one outage, not several.
            if self._rest and now - seconds < self._failed_at:
                return
            self._failures, self._failed_at = self._failures + 1, now
            if fault.kind in _SLOW or seconds > _NOTICED_SECONDS:
                doubled = min(2 * self._rest, self._rest_seconds * 2**_MOST_DOUBLINGS)
                self._rest = max(self._rest_seconds, doubled)
            elif self._failures > 1:
                self._rest = self._rest_seconds / 10
            self._rests_until = now + self._rest
