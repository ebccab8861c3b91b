"""Seconds until each staff page is drawn and each action is done, in Chromium, at two sizes.

python -m benchmarks.dashboard [--candidates 1000] [--rounds 3]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.features_inputs import FORMATS, own_questions, posting, resume, sentences
from benchmarks.features_table import show_table
from benchmarks.features_workspace import filled, hold_sample
from interviewer import Language, Workspace
from tests.interviews import GOOD, add_job
from tests.ui.driving import PAGES, PATIENCE, box, button, follow, launch, press, running, settle, tab, upload
from tests.workspace.batching import dialogue

# Runs in the page: from the click until new words are there, the script is idle and a frame is painted.
TIMED_CLICK = """(target) => new Promise((resolve, reject) => {
    const app = document.querySelector('[data-testid="stApp"]'), started = performance.now();
    const words = () => document.querySelector(".st-key-staff")?.textContent, before = words();
    new MutationObserver((_, observer) => {
        if (app.dataset.testScriptState !== "notRunning" || words() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - started) / 1000)));
    }).observe(app, {attributeFilter: ["data-test-script-state"], childList: true, subtree: true});
    setTimeout(() => reject(new Error(`${target.innerText} was not drawn in a minute`)), 60000);
    target.click();
})"""


def one_round(page):
    for place in (*range(1, len(PAGES)), 0):
        name = PAGES[place] or "jobs"
        yield name, page.get_by_test_id("stSidebarNavLink").nth(place).evaluate(TIMED_CLICK)
        for each in settle(page).get_by_role("tab").all()[1:]:
            yield f"{name}: {each.inner_text()}", each.evaluate(TIMED_CLICK)
            settle(page)


def pages(page, rounds):
    seconds = {}
    for _ in range(rounds):
        for name, taken in one_round(settle(page)):
            seconds.setdefault(name, []).append(taken)
    yield from ((name, statistics.median(taken)) for name, taken in seconds.items())
    yield "the slowest first visit", max(taken[0] for taken in seconds.values())


def until(page, words, act):
    """Seconds from `act` until the page shows these words."""
    started = time.perf_counter()
    act()
    page.wait_for_function("words => document.body.textContent.includes(words)", arg=words, polling=20)
    return time.perf_counter() - started


def submitted(page, files, name, words, number=0):
    upload(page, files, number)
    return until(page, words, button(page, name).first.click)


def downloaded(page, name):
    started = time.perf_counter()
    with page.expect_download() as download:
        button(page, name).first.click()
    download.value.path()
    return time.perf_counter() - started


def on_records(page, url, job):
    first, *_, last = job.interviews()
    yield "download the ranking, XLSX", downloaded(follow(page, f"{url}/compare?job={job.id}"), "XLSX")
    press(follow(page, f"{url}/report?id={first.id}"), "Export")
    yield "download a report, PDF", downloaded(page, "PDF")
    tab(follow(page, f"{url}/report?id={first.id}"), "Answers and evidence")
    button(page, "Override").last.click()
    page.get_by_label("Reason").filter(visible=True).fill("Explained it well by phone.")
    page.get_by_test_id("stPopoverBody").get_by_label("Your name").fill("Imani")
    yield "override", until(page, "Overridden by Imani", button(page, "Save the override").click)
    yield "export a candidate", downloaded(follow(page, f"{url}/candidates?id={last.id}"), "Export")
    yield "erase a candidate", until(press(page, "Erase"), "was erased", button(page, "Erase for good").click)


def on_inputs(page, url, workspace, scale):
    job = add_job(workspace)
    job.approve()
    files = {"resume.pdf": FORMATS["pdf"](resume(2 * scale).splitlines()).decode()}
    follow(page, f"{url}/candidates?job={job.id}")
    yield "upload a resume, PDF, 2 pages", submitted(page, files, "Create invite links", "Copy link")
    follow(page, f"{url}/room?invite={job.interviews()[0].invite}")
    first, second = (question.text for question in job.kit.questions[:2])
    yield "start an interview", until(page, first, button(page, "I agree, start the interview").click)
    box(settle(page)).fill(" ".join([GOOD["q1"], *sentences(120 * scale)]))
    yield "reply, 120 words", until(page, second, lambda: box(page).press("Enter"))
    tab(follow(page, f"{url}/?job={job.id}"), "Company documents")
    files = {"handbook.txt": "\n\n".join(sentences(450 * scale))}
    yield "upload a company document, 1 page", submitted(page, files, "Add documents", "were added")
    tab(page, "Question bank").get_by_text("Add your own questions").click()
    files = {"own.jsonl": own_questions(20 * scale).decode()}
    yield "upload 20 own questions", submitted(settle(page), files, "Add to the bank", "Refused")
    files = {f"{number}.txt": dialogue("Ada", GOOD) for number in range(10 * scale)}
    follow(page, f"{url}/batch?job={job.id}")
    done = f"{len(files)} / {len(files)}"
    yield "score 10 transcripts", submitted(page, files, "Score the transcripts", done)
    follow(page, f"{url}/?new=1").get_by_label("Paste the posting").fill(posting(400 * scale, Language.EN))
    yield "make a kit, 400 words", until(page, "Approve the kit", button(page, "Draft the kit").click)


def measure(home, scale, rounds):
    started = time.perf_counter()
    with running(home) as dashboard:
        yield "start, until the link is printed", time.perf_counter() - started
        with sync_playwright() as playwright, Workspace(home, "embedded") as workspace:
            page = launch(playwright).new_page(viewport={"width": 1400, "height": 1000})
            page.set_default_timeout(PATIENCE)
            page.goto(dashboard.link)
            yield from pages(page, rounds)
            yield from on_records(page, dashboard.url, workspace.jobs()[0])
            yield from on_inputs(page, dashboard.url, workspace, scale)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--candidates", type=int, default=1000, help="in the larger workspace")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        hold_sample(sample := Path(folder, "sample"))
        for scale in (1, 10):
            home = filled(sample, Path(folder, str(scale)), options.candidates * scale // 10)
            for name, taken in measure(home, scale, options.rounds):
                seconds.setdefault((name, "dashboard"), []).append(taken)
    show_table(seconds)


if __name__ == "__main__":
    main()
