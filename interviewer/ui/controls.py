"""Controls that several pages use."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from math import ceil

import streamlit as st
from pydantic import ValidationError
from streamlit.runtime.uploaded_file_manager import UploadedFile

from interviewer import InputError, InterviewerError, NotFoundError, Progress, Upload, Workspace

from .markup import notice, show, tag
from .visit import Visit

_PAGE_SIZE = 25
_POLL_SECONDS = 2


@contextmanager
def problems(visit: Visit) -> Iterator[None]:
    """Show staff an error that they can mend, and carry on with the rest of the page."""
    try:
        yield
    except InterviewerError as error:
        show(notice(visit.say("failed"), visit.explain(error), tone="bad"))
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, f["loc"]), visit.explain(f["msg"].removeprefix("Value error, "))])
            for f in error.errors()
        )
        show(notice(visit.say("failed"), *faults, tone="bad"))


def with_progress[Item](visit: Visit, label: str, work: Callable[[Workspace, Progress], Item]) -> Item:
    """The work goes on to its end even if the reader leaves the page."""
    counts: deque[tuple[int, int | None]] = deque([(0, None)], 1)
    future = visit.desk.start(lambda workspace: work(workspace, lambda *count: counts.append(count)))
    with st.spinner(label):
        bar = st.empty()
        while wait([future], timeout=0.2).not_done:
            done, total = counts[-1]
            if total:
                bar.progress(done / total, f"{done} / {total}")
            else:
                # Any call to Streamlit lets a click elsewhere take over.
                bar.empty()
        bar.empty()
    return future.result()


def distinct(names: Mapping[str, str]) -> dict[str, str]:
    """Streamlit tells options apart by their words, so two people of one name need more."""
    counts = Counter(names.values())
    return {key: name if counts[name] == 1 else f"{name} #{key[:6]}" for key, name in names.items()}


def pick(label: str, names: Mapping[str, str], current: str | None, placeholder: str = " ") -> str | None:
    """A select box that shows `current`, and returns an id only when another is picked."""
    ids, shown = list(names), distinct(names)
    index = ids.index(current) if current and current in names else None
    picked = st.selectbox(label, ids, index, shown.__getitem__, placeholder=placeholder)
    return None if picked == current else picked


def tab(visit: Visit, area: str, names: Sequence[str]) -> str:
    """Only the open tab is drawn. Returns its name."""
    labels = [visit.say(f"{area}.tab.{name}") for name in names]
    tabs = st.tabs(labels, key=f"{area}-{visit.language}", on_change="rerun")
    return next((name for name, each in zip(names, tabs, strict=True) if each.open), names[0])


def paged[Item](items: Sequence[Item], key: str) -> Sequence[Item]:
    pages = ceil(len(items) / _PAGE_SIZE)
    page = st.pagination(pages, key=f"{key}-{pages}") if pages > 1 else 1
    return items[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]


def confirmed(label: str, warning: str, confirm: str, *, key: str, icon: str | None = None) -> bool:
    """A button for what cannot be undone: it says what will happen, and asks again."""
    with st.popover(label, icon=icon, key=f"ask-{key}"):
        show(tag("p", warning))
        return st.button(confirm, key=key, type="primary")


@contextmanager
def fresh_form(name: str, *, border: bool = True) -> Iterator[str]:
    """A form that `submitting` empties, unless the work fails. Yields a prefix for its fields' keys."""
    prefix = f"{name}-{st.session_state.get(f'round-{name}', 0)}"
    with st.form(prefix, border=border, enter_to_submit=False):
        yield prefix


@contextmanager
def submitting(visit: Visit, name: str) -> Iterator[None]:
    """Retires a `fresh_form` before its work begins, so that a second press cannot do the work twice."""
    key = f"round-{name}"
    st.session_state[key] = st.session_state.get(key, 0) + 1
    with problems(visit):
        try:
            yield
        except InterviewerError:
            st.session_state[key] -= 1
            raise


def require(visit: Visit, label: str, *entered: object) -> None:
    """In place of Streamlit's own check, which speaks only English."""
    if not all(str(each).strip() for each in entered):
        raise InputError(visit.say("required", field=label))


def upload(file: UploadedFile) -> Upload:
    return Upload(file.name, file.getvalue())


def lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


def redraw_when_changed(look: Callable[[], object], seen: object) -> None:
    """Polling shows nothing by itself: the whole page runs again, through the access check."""

    @st.fragment(run_every=_POLL_SECONDS)
    def poll() -> None:
        with suppress(NotFoundError):
            if look() == seen:
                return
        st.rerun()

    poll()
