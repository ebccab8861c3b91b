"""The candidate's room: one conversation, and no scores, criteria or other people."""

import logging
from urllib.parse import urlsplit

import streamlit as st

from interviewer import InterviewerError, Language, NotFoundError, Room, Voice, Workspace
from interviewer.data import Texts, texts

from . import bridge
from .chat import Chat
from .desk import Desk
from .gate import Passes
from .markup import bullets, empty, heading, notice, section, show, tag

PATH = "room"
_TOKEN = "invite"


def invite_link(address: str, token: str) -> str:
    return f"{address}/{PATH}?{_TOKEN}={token}"


def is_asked_for() -> bool:
    """The path counts as well as the token, so that taking the token off leads nowhere else."""
    return _TOKEN in st.query_params or urlsplit(st.context.url or "").path.strip("/") == PATH


def show_room(desk: Desk, workspace: Workspace, passes: Passes) -> None:
    language = workspace.settings.dashboard.language
    token = st.query_params.get(_TOKEN, "")
    try:
        room = workspace.room(token)
        language = room.language
        passes.invited.add(passes.carried(st.context.cookies))
        with st.container(key=PATH):
            _open(Chat(desk, room, lambda opened: opened.room(token), language), room)
    except NotFoundError:
        bridge.dress(texts(language, "dashboard_room")("title"), language, wide=False)
        # Without an invite there is no telling which language its holder reads.
        words = (texts(each, "dashboard_room") for each in Language)
        show(empty(say("invalid.title"), say("invalid.next")) for say in words)
    except InterviewerError as error:
        logging.getLogger("interviewer").warning("A candidate's room cannot go on: %s", error)
        say = texts(language, "dashboard_room")
        show(notice(say("trouble")))
        st.button(say("try_again"), type="primary")


def _open(chat: Chat, room: Room) -> None:
    say, facts = chat.say, room.notice
    bridge.dress(f"{say('title')} · {facts.job}", chat.language, wide=False)
    bridge.mount(chat.language)
    show(heading(facts.job, facts.company or say("title")))
    if not room.consented:
        _ask_consent(chat, room, say)
        return
    turn = chat.waiting_turn(lambda: chat.transcript(thumbs=True))
    if turn is None:
        show(tag("div.bubble", room.closing), empty(say("over.title"), say("over.next")))
        return
    with st.bottom:
        show(chat.progress())
        chat.buttons(turn, person=True)
        chat.box(turn)


def _ask_consent(chat: Chat, room: Room, say: Texts) -> None:
    facts, days = room.notice, room.notice.retention_days
    how = [say("notice.questions", count=facts.questions), say("notice.pause"), say("notice.person")]
    data = [
        say("notice.stored"),
        say("notice.text_leaves" if facts.text_leaves_machine else "notice.text_stays"),
        say("notice.kept_for", days=days) if days else say("notice.kept"),
    ]
    if Voice(chat.desk.settings).available:
        data.insert(2, say("notice.audio_leaves" if facts.audio_leaves_machine else "notice.audio_stays"))
    show(
        tag("p", say("notice.welcome")),
        section(say("notice.how")),
        bullets([say("notice.scored"), *how]),
        section(say("notice.data")),
        bullets(data),
        tag("p.muted", say("notice.decline")),
    )
    if st.button(say("notice.agree"), type="primary", width="stretch"):
        with st.spinner(say("preparing")):
            room.consent()
        st.rerun()
