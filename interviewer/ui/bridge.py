"""The page's style sheet, and the little that has to happen in the browser (static/bridge.js)."""

from functools import cache
from pathlib import Path

import streamlit as st

from interviewer import Language
from interviewer.data import texts

from .markup import tag

STATIC = Path(__file__).parent / "static"


@cache
def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def set_icon() -> None:
    """Before the menu is drawn, or Streamlit asks a font host for the open page's icon."""
    st.set_page_config(page_icon=_read("icon.svg"))


def dress(title: str, language: Language, *, wide: bool) -> None:
    st.set_page_config(title, layout="wide" if wide else "centered")
    words = texts(language, "dashboard")["upload"]
    variables = "".join(f'--upload-{name}:"{text}";' for name, text in words.items())
    st.html(f"<style>:root{{{variables}}}{_read('style.css')}</style>")


def show_logo() -> None:
    st.logo(_read("logo.svg"), icon_image=_read("icon.svg"))


def mount(language: Language, *, cookie: str = "") -> tuple[str, str]:
    """Returns the link that was just followed and the button that was just pressed, if any."""
    component = st.components.v2.component("bridge", js=_read("bridge.js"))
    result = component(
        key="bridge",
        data={"language": language, "cookie": cookie},
        on_go_change=lambda: None,
        on_press_change=lambda: None,
    )
    return result.get("go") or "", result.get("press") or ""


def copy_button(label: str, done: str, text: str) -> str:
    return tag("button.small", label, type="button", data_copy=text, data_done=done)
