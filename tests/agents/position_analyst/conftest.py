from pathlib import Path
from types import SimpleNamespace

import pytest

from interviewer.agents.context import Context
from interviewer.agents.position_analyst.agent import analyse_position
from interviewer.agents.position_analyst.chat import ChatKitWriter
from interviewer.agents.position_analyst.embedded import EmbeddedKitWriter
from interviewer.knowledge.bank import Bank
from interviewer.state_contract import KitRequest, Sources


@pytest.fixture(scope="session")
def posting():
    """A model-written posting of a fictional employer."""
    return lambda name: next((Path(__file__).parent / "postings").glob(f"{name}.*")).read_text("utf-8")


@pytest.fixture(scope="session")
def make_kit(tmp_path_factory):
    bank = Bank(tmp_path_factory.mktemp("bank"))

    def make(text, chat=None, **request):
        embedded = SimpleNamespace(kit_writer=EmbeddedKitWriter(bank))
        chatting = chat and SimpleNamespace(kit_writer=ChatKitWriter(chat, bank))
        context = Context(embedded, chatting, mask=None, bank=bank, company=None, read=lambda _: text)
        sources = Sources(posting="posting", kit_request=KitRequest(**request))
        return analyse_position({"sources": sources}, context)["position"]

    return make
