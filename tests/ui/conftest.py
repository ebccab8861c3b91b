import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from interviewer import Workspace
from tests.interviews import GOOD, HALF, add_job, sit
from tests.ui.driving import API_KEY, CHROMIUM, PATIENCE, foreign_settings, launch, running, settle
from tests.ui.provider import Provider


@pytest.fixture(scope="session")
def microphone(tmp_path_factory):
    """The WAV file that the browser hears when a page records."""
    return tmp_path_factory.mktemp("microphone") / "speech.wav"


@pytest.fixture(scope="package")
def browser(microphone):
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH, so the dashboard's browser tests cannot run")
    expect.set_options(timeout=PATIENCE)
    recording = (
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
    )
    with sync_playwright() as playwright:
        yield launch(playwright, *recording)


@pytest.fixture(scope="package")
def hiring(browser, tmp_path_factory):
    """The workspace that the dashboard serves, opened here too."""
    home = tmp_path_factory.mktemp("dashboard")
    (home / "interviewer.toml").write_text('[speech]\nmodel = "base"\n')
    with pytest.MonkeyPatch.context() as patch:
        for name in foreign_settings():
            patch.delenv(name)
        workspace = Workspace(home)
    with workspace:
        yield workspace


@pytest.fixture(scope="package")
def provider():
    with Provider() as started:
        yield started
        started.shutdown()


@pytest.fixture(scope="package")
def dashboard(hiring, provider):
    # The provider has to be told the port before the dashboard starts.
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (hiring.path / "secrets.toml").write_text(provider.secrets(f"http://127.0.0.1:{port}"))
    with running(hiring.path, port=port, environment={"OPENAI_API_KEY": API_KEY}) as started:
        yield started


@pytest.fixture(scope="package")
def support(hiring):
    """An approved job with two finished interviews."""
    job = add_job(hiring, follow_ups=0, personal_questions=0)
    job.approve(by="Noor")
    for name, answers in (("Ada Fennimore", GOOD), ("Bo Larkspur", HALF)):
        sit(hiring.start_interview(job, name=name), answers).report()
    return job


@pytest.fixture
def visitor(browser):
    """Opens an address in a new browser profile. No page may show a traceback or ask another host."""
    contexts, requests = [], []

    def visit(address, link=None, **options):
        contexts.append(
            context := browser.new_context(**{"viewport": {"width": 1400, "height": 1000}} | options)
        )
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: requests.append(request.url))
        if link:
            context.request.get(link)
        page = context.new_page()
        page.goto(address)
        return settle(page)

    visit.requests = requests
    yield visit
    faults = [page.locator("body").inner_text() for context in contexts for page in context.pages]
    for context in contexts:
        context.close()
    assert not [text for text in faults if "Traceback" in text or "in Interviewer itself" in text]
    assert not [
        url for url in requests if not url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:"))
    ]


@pytest.fixture
def staff(visitor, dashboard):
    """Opens a staff page in a browser that has followed the printed link."""

    return lambda path="", **options: visitor(f"{dashboard.url}/{path}", link=dashboard.link, **options)
