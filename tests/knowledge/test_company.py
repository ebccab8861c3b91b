import socket
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from interviewer.documents import Upload
from interviewer.errors import InputError, NotFoundError, SettingsError, StorageError
from interviewer.knowledge import vectors
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.company import CompanyDocuments
from interviewer.knowledge.vectors import copy_to_server
from interviewer.models.encoder import encoder
from interviewer.state_contract import Language

HANDBOOK = """# Benefits
- 25 days of paid leave
- Free lunch

# Remote work
Up to three days a week.

# Parking
The garage is free for staff.
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "knowledge"


@pytest.fixture
def documents(folder):
    documents = CompanyDocuments(folder, "job")
    documents.add("handbook.md", HANDBOOK)
    return documents


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def server(tmp_path):
    port = free_port()
    command = [Path(sys.executable).with_name("chroma"), "run", "--path", tmp_path / "server"]
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", str(port)], stdout=subprocess.DEVNULL
    ) as run:
        url = f"http://127.0.0.1:{port}"
        try:
            for _ in range(600):
                try:
                    httpx.get(f"{url}/api/v2/heartbeat")
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield url
        finally:
            run.kill()


@pytest.mark.parametrize("question", ["Can I work from home?", "원격 근무가 가능한가요?"])
def test_heading_helps_to_find_a_chunk_in_either_language(documents, question):
    best = documents.search(question)[0]
    assert (best.text, best.heading, best.source) == (
        "Up to three days a week.",
        "Remote work",
        "handbook.md",
    )


def test_jobs_do_not_see_each_others_documents(documents, folder):
    other = CompanyDocuments(folder, "other")
    assert other.names() == [] == other.search("parking")
    other.add("handbook.md", "There is no parking.")
    other.remove("handbook.md")
    assert documents.names() == ["handbook.md"]


def test_document_added_again_leaves_nothing_of_the_old_one(documents):
    documents.add("handbook.md", "We have moved to Busan.")
    assert [chunk.text for chunk in documents.search("parking", 10)] == ["We have moved to Busan."]


@pytest.mark.parametrize(
    "text", ["", "# Title only", "\n\n".join(f"Rule {n}." for n in range(5001))], ids=range(3)
)
def test_refused_document_leaves_the_old_one(documents, text):
    with pytest.raises(InputError, match=r"handbook\.md"):
        documents.add("handbook.md", text)
    assert "garage" in documents.search("parking")[0].text


def test_removing_an_unknown_document_is_an_error(documents):
    with pytest.raises(NotFoundError, match="nothing"):
        documents.remove("nothing")


def test_folder_is_private_and_keeps_nothing_that_was_searched_for(documents, folder):
    documents.search("I am Zebulon, where do I park?")
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert not any(b"Zebulon" in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_what_another_process_writes_is_seen_at_once(documents, folder):
    assert "garage" in documents.search("Where can I park?")[0].text
    script = """
import sys, pathlib
from interviewer.knowledge.company import CompanyDocuments
documents = CompanyDocuments(pathlib.Path(sys.argv[1]), "job")
documents.remove("handbook.md")
documents.add("news", "Park in the street.")
"""
    subprocess.run([sys.executable, "-c", script, folder], check=True)
    assert [chunk.text for chunk in documents.search("Where can I park?")] == ["Park in the street."]


def test_threads_write_and_search_at_once(folder):
    def use(number):
        documents = CompanyDocuments(folder, f"job {number}")
        documents.add("note", f"Our office is number {number}.")
        return [chunk.text for chunk in documents.search("office")]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(use, range(8))) == [[f"Our office is number {number}."] for number in range(8)]


def test_vectors_of_an_earlier_encoder_are_made_again(folder, monkeypatch):
    class Earlier:
        name = "earlier"

        def embed(self, texts):
            return -encoder().embed(texts)

    documents = CompanyDocuments(folder, "job")
    with monkeypatch.context() as patch:
        patch.setattr(vectors, "encoder", Earlier)
        documents.add("handbook.md", HANDBOOK)
    assert "garage" in documents.search("parking")[0].text


def test_chroma_settings_in_the_environment_change_nothing(documents, monkeypatch):
    monkeypatch.setenv("CHROMA_API_IMPL", "chromadb.api.fastapi.FastAPI")
    monkeypatch.setenv("CHROMA_SERVER_HOST", "127.0.0.1")
    monkeypatch.setenv("CHROMA_SERVER_HTTP_PORT", str(free_port()))
    assert documents.names() == ["handbook.md"]


def test_folder_that_cannot_be_written_is_a_clear_error(folder):
    folder.write_text("a file in the way")
    with pytest.raises(StorageError, match="permissions"):
        CompanyDocuments(folder, "job").add("note", "Hello there.")


def test_damaged_database_is_a_clear_error(documents, folder):
    (folder / "chroma.sqlite3").write_bytes(b"not a database" * 500)
    with pytest.raises(StorageError, match="knowledge"):
        documents.search("parking")


def test_server_shows_a_copied_folder_and_later_changes_to_every_machine(documents, folder, server, tmp_path):
    Bank(folder).add(Upload("own.csv", b"id,question,criteria\nbees,How do you calm bees?,Smoke calms bees."))
    assert copy_to_server(folder, server) == copy_to_server(folder, server) == 6

    here, there = (CompanyDocuments(tmp_path / name, "job", server) for name in ("here", "there"))
    assert "garage" in there.search("parking")[0].text
    here.add("handbook.md", "Park in the street.")
    assert [chunk.text for chunk in there.search("parking")] == ["Park in the street."]
    bank = Bank(tmp_path / "there", server)
    assert bank.search("beekeeping", Language.EN)[0].entry == bank.entries()[0]
    assert not (tmp_path / "here").exists() and not (tmp_path / "there").exists()


def test_server_that_is_down_or_misspelt_is_a_clear_error(folder):
    with pytest.raises(StorageError, match="is running"):
        CompanyDocuments(folder, "job", f"http://127.0.0.1:{free_port()}").names()
    with pytest.raises(SettingsError, match="http://host:8000"):
        CompanyDocuments(folder, "job", "127.0.0.1:8000").names()


def test_index_files_hold_nothing_of_the_processs_memory(tmp_path):
    store = vectors.Vectors(tmp_path, "documents")
    store.put([vectors.Item("1", "Free lunch", {"job": "a"})])
    (slots,) = tmp_path.glob("*/data_level0.bin")
    assert not any(slots.read_bytes())
    slots.write_bytes(b"an answer".ljust(slots.stat().st_size, b"."))
    store.put([vectors.Item("2", "Free parking", {"job": "a"})])
    assert not any(slots.read_bytes())
    assert store.delete({"job": "a"}) == 2
