import os
import subprocess
import sys

import pytest

from interviewer.documents import Upload
from interviewer.errors import NotFoundError
from interviewer.knowledge import bank as bank_module
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.entry import built_in
from interviewer.knowledge.vectors import Vectors
from interviewer.state_contract import Language, QuestionKind

EN, KO = Language.EN, Language.KO
BEES = "How do you calm a beehive before opening it?"


def table(*rows):
    return Upload("own.csv", "\n".join(("id,question,criteria", *rows)).encode())


@pytest.fixture
def bank(tmp_path):
    return Bank(tmp_path / "knowledge")


@pytest.mark.parametrize(
    ("line", "language", "field"),
    [
        ("Administer medications and monitor patients", EN, "health"),
        ("Prepare monthly financial statements", EN, "finance"),
        ("ISMS 인증 심사 대응", KO, "security"),
        ("Coach call centre agents", KO, "support"),
    ],
)
def test_line_of_a_posting_finds_its_field_in_either_language(bank, line, language, field):
    matches = bank.search(line, language)
    assert matches[0].entry.field == field
    assert len({match.entry.id for match in matches}) == 5
    assert matches[0].similarity > matches[-1].similarity


def test_search_many_keeps_order_and_kind_and_skips_blank_texts(bank):
    found = bank.search_many(["SQL", " ", "nursing", "SQL"], EN, 2, QuestionKind.EXPERIENCE)
    assert [len(matches) for matches in found] == [2, 0, 2, 2]
    assert found[0] == found[3] != found[2]
    assert {match.entry.kind for match in found[0] + found[2]} == {QuestionKind.EXPERIENCE}


def test_search_by_wording_ignores_keywords(bank):
    wording = built_in()[0].en
    subject = ", ".join((wording.topic, *wording.keywords))
    assert bank.search(subject, EN)[0].similarity == pytest.approx(1, abs=1e-3)
    assert bank.search(subject, EN, by_wording=True)[0].similarity < 0.9


def test_unused_bank_and_documents_touch_nothing_and_do_not_load_chroma(tmp_path):
    script = """
import sys, pathlib
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.company import CompanyDocuments
folder = pathlib.Path(sys.argv[1])
documents = CompanyDocuments(folder, "job")
assert Bank(folder).entries() and documents.names() == [] == documents.search("pay")
assert "chromadb" not in sys.modules and not folder.exists()
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "new"], check=True)


def test_own_question_is_found_replaced_and_removed(bank):
    bank.add(table(f"bees,{BEES},Smoke calms bees.", "bees,벌통을 열기 전에 무엇을 하나요?,연기를 피운다."))
    assert bank.search("beekeeping", EN)[0].entry.id == bank.search("벌통", KO)[0].entry.id == "own-bees"

    bank.add(table(f"bees,{BEES},Slow movements calm bees."))
    (own,) = (entry for entry in bank.entries() if entry.own)
    assert own.question(EN).criteria[0].text == "Slow movements calm bees."
    assert own not in bank.entries(KO)
    assert not any(match.entry.own for match in bank.search("벌통", KO))

    bank.remove("own-bees")
    assert bank.entries() == built_in()


def test_own_question_cannot_displace_a_built_in_one(bank):
    bank.add(table(f"caching,{BEES},Smoke calms bees."))
    assert {"caching", "own-caching"} <= {entry.id for entry in bank.entries()}
    with pytest.raises(NotFoundError):
        bank.remove("caching")


class TestBuiltInIndex:
    @pytest.fixture
    def indexes(self, tmp_path, monkeypatch):
        monkeypatch.setattr(bank_module, "user_cache_path", lambda _: tmp_path / "cache")
        monkeypatch.setattr(bank_module, "_built_in_key", bank_module._built_in_key.__wrapped__)
        monkeypatch.setattr(bank_module, "built_in", lambda: built_in()[:2])
        return tmp_path / "cache" / "bank"

    def test_interrupted_build_is_never_used(self, bank, indexes, monkeypatch):
        put = Vectors.put

        def interrupted(self, items):
            put(self, items[:1])
            raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Vectors, "put", interrupted)
            bank.search("files", EN)
        assert len(bank.search("files", EN)) == 2

    def test_index_emptied_by_a_cache_cleaner_is_built_again(self, bank, indexes):
        bank.search("files", EN)
        next(indexes.glob("*/*.sqlite3")).unlink()
        assert len(bank.search("files", EN)) == 2

    def test_changed_questions_get_a_new_index_and_a_long_unused_one_goes(self, bank, indexes, monkeypatch):
        bank.search("files", EN)
        old = next(indexes.glob("*/*.sqlite3"))
        os.utime(old, (0, 0))
        monkeypatch.setattr(bank_module, "built_in", lambda: built_in()[:3])
        assert len(bank.search("files", EN)) == 3
        assert not old.exists()
