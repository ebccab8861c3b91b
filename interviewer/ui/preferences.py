"""A reader's own choices. A cookie carries them over a refresh; none of them grants anything."""

from urllib.parse import quote, unquote

import streamlit as st
from pydantic import BaseModel, ConfigDict, ValidationError

from interviewer import Language

_COOKIE = "interviewer-preferences"


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True)

    language: Language
    name: str = ""
    job: str = ""
    blind: bool = False

    @property
    def cookie(self) -> str:
        return f"{_COOKIE}={quote(self.model_dump_json())}"


def preferences(language: Language) -> Preferences:
    if _COOKIE not in st.session_state:
        try:
            found = Preferences.model_validate_json(unquote(st.context.cookies.get(_COOKIE, "")))
        except ValidationError:
            found = Preferences(language=language)
        st.session_state[_COOKIE] = found
    kept: Preferences = st.session_state[_COOKIE]
    return kept


def prefer(**changes: object) -> Preferences:
    changed: Preferences = st.session_state[_COOKIE].model_copy(update=changes)
    st.session_state[_COOKIE] = changed
    return changed
