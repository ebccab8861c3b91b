"""Runs the real `interviewer dashboard` command, and drives Chromium against it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PAGES = ("", "candidates", "interview", "report", "compare", "batch", "insights", "inspect", "settings")
PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
COMMAND = [sys.executable, "-c", "from interviewer.cli import main; main()", "dashboard"]
PATIENCE = 60_000
API_KEY = "key-that-is-never-shown"


@dataclass(frozen=True)
class Dashboard:
    url: str
    link: str

    def room(self, interview):
        return f"{self.url}/room?invite={interview.row.invite}"


def foreign_settings():
    return [name for name in os.environ if name.startswith(("INTERVIEWER_", "OPENAI_", "NOTION_"))]


@contextmanager
def running(home, *options, port=0, environment=None):
    own = {name: value for name, value in os.environ.items() if name not in foreign_settings()}
    command = [*COMMAND, "--home", str(home), "--port", str(port), "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=own | (environment or {})
    ) as server:
        try:
            links = (re.search(r"(http://\S+)/\?token=\S+", line) for line in server.stdout)
            link = next(filter(None, links), None)
            assert link, "The dashboard stopped before it printed a link."
            yield Dashboard(link[1], link[0])
        finally:
            server.send_signal(signal.SIGINT)
            try:
                server.wait(20)
            except subprocess.TimeoutExpired:
                server.kill()


def launch(playwright, *flags):
    """The browser can look up no name, so whatever a page asks for, nothing leaves the machine."""
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[rules, *flags])


def settle(page):
    """Wait until Streamlit has drawn the page, and has stayed idle for a moment."""
    page.wait_for_function(
        """() => {
            const state = document.querySelector('[data-testid="stApp"]')?.dataset.testScriptState;
            const busy = state !== "notRunning" || !document.querySelector(".iv")
                || document.querySelector('[data-testid="stSkeleton"]');
            if (busy || !window.idleSince) window.idleSince = performance.now();
            if (performance.now() - window.idleSince < 200) return false;
            window.idleSince = 0;
            return true;
        }""",
        polling=20,
    )
    return page


def menu(page, title):
    page.get_by_test_id("stSidebarNavLink").filter(has_text=title).click()
    return settle(page)


def button(page, name):
    """Icons are part of a button's name."""
    return page.get_by_role("button", name=re.compile(rf"(^| ){re.escape(name)}( expand_\w+)?$")).filter(
        visible=True
    )


def press(page, name):
    button(page, name).first.click()
    return settle(page)


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return settle(page)


def upload(page, files, number=0):
    given = [
        {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
        for name, text in files.items()
    ]
    page.locator('[data-testid="stFileUploader"] input').nth(number).set_input_files(given)
    page.wait_for_load_state("networkidle")
    settle(page)


def box(page):
    return page.get_by_test_id("stChatInputTextArea")


def send(page, text):
    box(page).fill(text)
    box(page).press("Enter")
    return settle(page)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).first.click()
    return Path(started.value.path()).read_bytes(), started.value.url


def choose(page, label, option):
    page.get_by_role("main").or_(page.get_by_test_id("stMain")).get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()
    return settle(page)


def words(page):
    return page.locator("body").inner_text()


def follow(page, address):
    page.goto(address)
    return settle(page)
