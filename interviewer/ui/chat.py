"""A conversation on screen: what was said, the box for a typed or spoken reply, and the buttons."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

import streamlit as st
from markupsafe import Markup

from interviewer import (
    LONGEST_REPLY,
    Conversation,
    InputError,
    IntentKind,
    InterviewerError,
    Language,
    Turn,
    TurnError,
    TurnRow,
    Voice,
    Workspace,
)
from interviewer.data import Texts, texts

from .charts import track
from .desk import Desk
from .markup import notice, show, tag

_BOX, _SENDING, _RETURNED = "reply", "sending", "returned"


@dataclass(frozen=True)
class _Sending:
    """A reply or a recording on its way. The record is in the workspace, never here."""

    interview_id: str
    turn_id: str
    text: str
    spoken: bool
    work: Future[object]


@dataclass(frozen=True)
class Chat:
    """`find` opens the conversation afresh, because a callback may outlive this page's workspace.

    `explain` words the reason why a reply was refused. A candidate's room has none, and gives no reason.
    """

    desk: Desk
    conversation: Conversation
    find: Callable[[Workspace], Conversation]
    language: Language
    explain: Callable[[InputError], str] | None = None

    @property
    def say(self) -> Texts:
        return texts(self.language, "dashboard_room")

    def progress(self) -> Markup:
        progress = self.conversation.progress
        words = self.say("progress", done=progress.done, planned=progress.planned)
        return tag("div.progress.accent", track(progress.done / progress.planned), tag("small", words))

    def transcript(self, *, thumbs: bool) -> None:
        sending, spoken_in = self._sending(), self.conversation.language
        with st.container(key="transcript"):
            for row in self.conversation.turns:
                speak = tag(
                    "button.small",
                    self.say("read_aloud"),
                    type="button",
                    data_speak=row.turn.text,
                    data_language=spoken_in,
                )
                show(tag("div.bubble", row.turn.text, speak, aria_live=None if row.reply else "polite"))
                if thumbs:
                    self._thumbs(row)
                if row.reply:
                    show(reply_bubble(row.reply.text))
                elif sending and sending.turn_id == row.turn.id and not sending.spoken:
                    show(reply_bubble(sending.text))

    def waiting_turn(self, draw: Callable[[], object]) -> Turn | None:
        """Draw what was said, and wait for whatever is on its way, from this tab or any other."""
        drawn = len(self.conversation.turns)
        draw()
        if sending := self._sending():
            with st.spinner(self.say("transcribing" if sending.spoken else "thinking")):
                error = sending.work.exception()
                st.session_state[_RETURNED] = self._outcome(sending, error)
                del st.session_state[_SENDING]
            if error and not isinstance(error, InterviewerError):
                raise error
            st.rerun()
        with st.spinner(self.say("thinking")):
            turn = self.conversation.turn
        if len(self.conversation.turns) != drawn:
            st.rerun()
        return turn

    def box(
        self, turn: Turn, send: Callable[[Workspace, str], object] | None = None, placeholder: str = ""
    ) -> None:
        """A spoken answer comes back as text in the box, and is sent only when its speaker sends it."""
        text, message = st.session_state.pop(_RETURNED, ("", ""))
        if text:
            st.session_state[_BOX] = text
        show(tag("div", notice(message, tone="accent"), data_turn=turn.id))
        voice = Voice(self.desk.settings).available
        st.chat_input(
            placeholder or self.say("type_or_speak" if voice else "type"),
            key=_BOX,
            accept_audio=voice,
            submit_mode="disable",
            on_submit=self._submitted,
            args=(turn, send or (lambda opened, said: self.find(opened).reply(said, turn_id=turn.id))),
        )

    def buttons(self, turn: Turn, *, person: bool) -> None:
        """Each belongs to one turn, so a second press, or a press in a stale tab, does nothing more."""
        say = self.say

        def button(kind: IntentKind, icon: str | None = None, *, primary: bool = False) -> None:
            st.button(
                say(f"button.{kind}"),
                key=f"{kind}-{turn.id}",
                icon=icon and f":material/{icon}:",
                type="primary" if primary else "secondary",
                on_click=self._pressed,
                args=(turn, kind),
            )

        def asking(name: str, kind: IntentKind, icon: str) -> None:
            with st.popover(say(f"ask.{name}"), icon=f":material/{icon}:", key=f"{name}-menu-{turn.id}"):
                show(tag("p", say(f"warning.{name}")))
                button(kind, primary=True)

        with st.container(horizontal=True, key="controls"):
            if self.conversation.confirming_stop:
                button(IntentKind.CONTINUE, primary=True)
                button(IntentKind.CONFIRM_STOP)
                return
            button(IntentKind.REPEAT, "replay")
            asking("skip", IntentKind.SKIP, "skip_next")
            if person:
                button(IntentKind.PERSON, "support_agent")
            asking("finish", IntentKind.CONFIRM_STOP, "stop_circle")

    def _thumbs(self, row: TurnRow) -> None:
        key = f"thumb-{row.turn.id}"

        def rate(workspace: Workspace, given: int | None) -> None:
            self.find(workspace).thumb(row.turn.id, None if given is None else bool(given))

        def changed() -> None:
            self.desk.start(partial(rate, given=st.session_state[key]))

        st.feedback(key=key, default=None if row.thumb is None else int(row.thumb), on_change=changed)

    def _submitted(self, turn: Turn, send: Callable[[Workspace, str], object]) -> None:
        given = st.session_state[_BOX]
        text = given if isinstance(given, str) else given.text
        if isinstance(given, str) or not given.audio:
            self._start(turn, text, lambda workspace: send(workspace, text))
            return
        audio = given.audio.getvalue()

        def hear(workspace: Workspace) -> str:
            return Voice(workspace.settings).transcribe(audio, self.find(workspace).language)

        self._start(turn, text, hear, spoken=True)

    def _pressed(self, turn: Turn, kind: IntentKind) -> None:
        def press(workspace: Workspace) -> None:
            conversation = self.find(workspace)
            label = texts(conversation.language, "dashboard_room")(f"said.{kind}")
            conversation.press(kind, turn_id=turn.id, label=label)

        self._start(turn, "", press)

    def _start(
        self, turn: Turn, text: str, work: Callable[[Workspace], object], *, spoken: bool = False
    ) -> None:
        st.session_state[_SENDING] = _Sending(
            self.conversation.id, turn.id, text, spoken, self.desk.start(work)
        )

    def _sending(self) -> _Sending | None:
        sending: _Sending | None = st.session_state.get(_SENDING)
        return sending if sending and sending.interview_id == self.conversation.id else None

    def _outcome(self, sending: _Sending, error: BaseException | None) -> tuple[str, str]:
        """What goes back into the box, and what is said about it."""
        if sending.spoken:
            if error:
                return sending.text, self.say(
                    "bad_recording" if isinstance(error, InputError) else "no_voice"
                )
            words = sending.work.result()
            return f"{sending.text} {words}".strip(), self.say("check_words" if words else "silence")
        replies = {row.turn.id: row.reply.text for row in self.conversation.turns if row.reply}
        if not error or replies.get(sending.turn_id) == sending.text.strip():
            return "", ""
        if len(sending.text) > LONGEST_REPLY:
            return sending.text, self.say("too_long", limit=LONGEST_REPLY)
        if isinstance(error, TurnError):
            return sending.text, self.say("moved_on" if sending.text else "moved_on_button")
        if isinstance(error, InputError) and self.explain:
            return sending.text, self.explain(error)
        return sending.text, self.say("not_sent")


def reply_bubble(text: str) -> Markup:
    return tag("div.bubble.reply", text) if text else Markup()
