"""Holds requests back so that a provider's rate limit is kept."""

import threading
import time
from collections import deque
from collections.abc import Callable

# Called before each request; returns when that request may be sent.
Limiter = Callable[[], None]


class WindowLimiter:
    """At most `limit` requests in any `seconds`, within one process. A burst under the limit never waits."""

    def __init__(self, limit: int, seconds: float = 60) -> None:
        self._seconds = seconds
        self._starts: deque[float] = deque(maxlen=limit)
        self._lock = threading.Lock()

    def __call__(self) -> None:
        with self._lock:
            start = now = time.monotonic()
            if len(self._starts) == self._starts.maxlen:
                start = max(now, self._starts[0] + self._seconds)
            self._starts.append(start)
        time.sleep(start - now)
