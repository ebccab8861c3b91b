"""Works on a batch's items side by side, a bounded number at a time."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from interviewer.errors import InputError, InterviewerError, NotFoundError

from .parts import Parts

Progress = Callable[[int, int | None], object]

# What an item's own content can cause. A wrong setting or a full disk would fail every item, and stops all.
ITEM_FAULTS = (InputError, NotFoundError, ValueError, LookupError, ArithmeticError, RecursionError)

_MOST_AT_ONCE = 64
# Results come out in order, so work runs this far ahead of a slow item.
_AHEAD = 4


def cause_of(fault: BaseException) -> str:
    """Only our own messages are passed on: a library's may quote the candidate."""
    if isinstance(fault, InterviewerError):
        return str(fault)
    return f"An unexpected {type(fault).__name__} stopped the work. Please report it."


def at_once(parts: Parts, wanted: int | None) -> int:
    """The local models take a core for a text, and a chat server on this machine has few slots."""
    if wanted is None:
        if parts.settings.chat:
            return 8 if parts.settings.text_leaves_machine else 4
        return min(os.cpu_count() or 1, 8)
    if not 1 <= wanted <= _MOST_AT_ONCE:
        raise InputError(f"concurrency runs from 1 to {_MOST_AT_ONCE}, not {wanted}.")
    return wanted


def in_order[Given, Made](
    work: Callable[[Given], Made], items: Iterable[Given], concurrency: int
) -> Generator[Made]:
    """If the caller stops early, what is under way is finished and the rest is not begun."""
    pool, begun = ThreadPoolExecutor(concurrency, "interviewer-batch"), deque[Future[Made]]()
    try:
        for item in items:
            begun.append(pool.submit(work, item))
            while begun and (begun[0].done() or len(begun) >= _AHEAD * concurrency):
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
