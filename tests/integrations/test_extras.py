import json
import shlex
import sys
from importlib.metadata import PathDistribution

import pytest

from interviewer.errors import SettingsError
from interviewer.integrations import extras
from interviewer.integrations.notion import NotionSettings, publish
from interviewer.integrations.speech import SpeechSettings, available, transcribe
from tests.reports.samples import sample_report


def test_missing_extra_gives_the_command_that_adds_it(monkeypatch):
    for module in ("mcp", "ctranslate2"):
        monkeypatch.setitem(sys.modules, module, None)
    assert not available(SpeechSettings())
    with pytest.raises(SettingsError, match=r"pip install .*\[voice\]"):
        transcribe(b"", "en", SpeechSettings())
    with pytest.raises(SettingsError, match=r"pip install .*\[notion\]"):
        publish(sample_report(), NotionSettings(token="t", parent="a" * 32, command=("no-such-program",)))


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        ({"url": "file:///my%20code", "dir_info": {"editable": True}}, ["-e", "/my code[voice]"]),
        (
            {"url": "file:///repo", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["interviewer-agents[voice] @ git+file:///repo@abc"],
        ),
        ({"url": "file:///a.whl", "archive_info": {}}, ["interviewer-agents[voice] @ file:///a.whl"]),
    ],
)
def test_command_installs_from_where_this_copy_came(tmp_path, monkeypatch, origin, wanted):
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(extras, "distribution", lambda _: PathDistribution(tmp_path))
    assert shlex.split(extras.install_command("voice"))[-len(wanted) :] == wanted
