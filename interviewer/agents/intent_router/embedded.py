"""Hears a reply with no chat model."""

from interviewer.state_contract import Intent, IntentKind, QuestionKind

from .cues import Mark, read
from .protocol import Moment


class EmbeddedListener:
    def hear(self, moment: Moment) -> Intent:
        reading = read(moment.text)
        if len(reading.rest.split()) > 5:
            return Intent(kind=IntentKind.ANSWER)
        if moment.confirming_stop and not reading.rest:
            if reading.cues & {Mark.NO, IntentKind.CONTINUE}:
                return Intent(kind=IntentKind.CONTINUE)
            if Mark.YES in reading.cues:
                return Intent(kind=IntentKind.CONFIRM_STOP)
        if Mark.NO_EXPERIENCE in reading.cues and moment.question.kind is not QuestionKind.MUST_HAVE:
            return Intent(kind=IntentKind.DONT_KNOW)
        for kind in IntentKind:
            if kind in reading.cues and not reading.rest:
                return Intent(kind=kind)
        return Intent(kind=IntentKind.ANSWER if reading.rest or reading.cues else IntentKind.UNMATCHED)
