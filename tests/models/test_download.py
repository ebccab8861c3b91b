"""The real hub client, against a hub on loopback."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from interviewer.errors import SettingsError
from interviewer.models import download
from interviewer.models.download import HubModel, prepared

MODEL = HubModel("someone/tiny", "a" * 40)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.body = self.path.rpartition("/")[2].encode()
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.send_header("ETag", hashlib.sha1(self.body).hexdigest())
        self.send_header("Content-Length", str(len(self.body)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.fetched.append(self.body.decode())
        self.wfile.write(self.body[: -1 if self.server.cuts else None])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.cuts, server.fetched = 200, False, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        fetch = partial(huggingface_hub.hf_hub_download, endpoint=f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", fetch)
        monkeypatch.setattr(download, "user_cache_path", lambda name: tmp_path / name)
        yield server
        server.shutdown()


def copy(config, checkpoint, folder):
    (folder / "weights").write_bytes(checkpoint.read_bytes())


def test_several_callers_at_once_download_once(hub):
    with ThreadPoolExecutor(3) as pool:
        (folder,) = set(pool.map(lambda _: prepared(MODEL, copy), range(3)))
    assert (folder / "weights").read_text() == "model.safetensors"
    assert hub.fetched.count("model.safetensors") == 1


def test_interrupted_conversion_recovers_without_a_second_download(hub):
    def interrupted(config, checkpoint, folder):
        (folder / "weights").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prepared(MODEL, interrupted)
    assert not MODEL.folder.exists()
    assert (prepared(MODEL, copy) / "weights").read_text() == "model.safetensors"
    assert hub.fetched.count("model.safetensors") == 1


@pytest.mark.parametrize(("fault", "value"), [("status", 403), ("cuts", True)])
def test_failed_download_is_a_clear_error_and_the_next_try_works(hub, monkeypatch, fault, value):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    setattr(hub, fault, value)
    with pytest.raises(SettingsError, match="someone/tiny could not be downloaded"):
        prepared(MODEL, copy)
    hub.status, hub.cuts = 200, False
    assert (prepared(MODEL, copy) / "weights").read_text() == "model.safetensors"


def test_a_timeout_that_means_never_still_downloads(hub, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_ETAG_TIMEOUT", 10**10)
    assert (prepared(MODEL, copy) / "weights").read_text() == "model.safetensors"
