"""Seconds until each staff page is drawn, in Chromium, for a job with many finished interviews.

    python -m benchmarks.dashboard [--candidates 1000] [--rounds 5]

The sample's interviews are really held; the others are copies of their rows under new names. Every answer
therefore has hundreds of near-copies, which is the worst case for the report's record.
"""

import argparse
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from interviewer import Workspace
from interviewer.store.database import FILE
from tests.ui.driving import PAGES, launch, running, settle

COPIED = ("documents", "checkpoints", "turns", "steps")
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


def copy_rows(database, table, column, value, **changes):
    for row in database.execute(f"SELECT * FROM {table} WHERE {column} = ?", [value]).fetchall():
        copy = dict(row) | changes
        marks = ", ".join("?" * len(copy))
        database.execute(f"INSERT INTO {table} ({', '.join(copy)}) VALUES ({marks})", list(copy.values()))


def fill(home, candidates):
    with Workspace(home) as workspace:
        job = workspace.add_sample()
        job.ranking()
        held = job.interviews()
    with closing(sqlite3.connect(home / FILE)) as database, database:
        database.row_factory = sqlite3.Row
        for number in range(len(held), candidates):
            row, new = held[number % len(held)], f"{number:016x}"[::-1]
            copy_rows(
                database, "candidates", "id", row.candidate_id, id=new, name=f"Fictional Person {number}"
            )
            copy_rows(database, "interviews", "id", row.id, id=new, candidate_id=new)
            for table in COPIED:
                own_key = {"id": None} if table == "steps" else {}
                copy_rows(database, table, "interview_id", row.id, interview_id=new, **own_key)


def one_round(page):
    for place in (*range(1, len(PAGES)), 0):
        name = PAGES[place] or "jobs"
        yield name, page.get_by_test_id("stSidebarNavLink").nth(place).evaluate(TIMED_CLICK)
        for tab in settle(page).get_by_role("tab").all()[1:]:
            yield f"{name}: {tab.inner_text()}", tab.evaluate(TIMED_CLICK)
            settle(page)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--candidates", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "interviewer.toml").write_text("[speech]\nenabled = false\n")
        fill(home, options.candidates)
        with running(home) as dashboard, sync_playwright() as playwright:
            page = launch(playwright).new_page(viewport={"width": 1400, "height": 1000})
            page.goto(dashboard.link)
            for _ in range(options.rounds):
                for name, taken in one_round(settle(page)):
                    seconds.setdefault(name, []).append(taken)
    print(f"{'page':<36}{'first':>8}{'median':>8}")
    for name, taken in seconds.items():
        print(f"{name:<36}{taken[0]:>8.2f}{statistics.median(taken):>8.2f}")


if __name__ == "__main__":
    main()
