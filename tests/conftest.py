import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.fake_server"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test may reach the developer's own workspace, model or keys."""
    for name in list(os.environ):
        if name.startswith(("INTERVIEWER_", "OPENAI_", "NOTION_")) and not name.startswith(
            "INTERVIEWER_TEST_"
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("INTERVIEWER_HOME", str(tmp_path / "home"))


@pytest.fixture
def workspace(tmp_path):
    from interviewer import Workspace

    with Workspace(tmp_path / "hiring") as opened:
        yield opened


@pytest.fixture
def job(workspace):
    from tests.interviews import add_job

    return add_job(workspace)


@pytest.fixture
def chat_workspace(tmp_path, fake_server):
    """A workspace whose model is the fake server, playing along."""
    from interviewer import Workspace
    from tests.fake_model import play

    with Workspace(
        tmp_path / "hiring", "fake", base_url=play(fake_server).url, api_key="sk-test-secret"
    ) as opened:
        yield opened
