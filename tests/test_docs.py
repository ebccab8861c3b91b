import re
import runpy
from pathlib import Path

import pytest
import typer.main

from interviewer.cli import app
from tests.interviews import DONT_KNOW, POSTING, RESUME

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def test_generated_contract_table_and_diagram_are_current():
    script = runpy.run_path(ROOT / "scripts" / "generate_docs.py")
    page = script["PAGE"].read_text()
    assert script["current"](page) == page, "run `make docs`"


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/api.md"])
def test_python_snippets_run(page, tmp_path, monkeypatch):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (tmp_path / "posting.md").write_text(POSTING)
    (tmp_path / "resume.md").write_text(RESUME)
    monkeypatch.chdir(tmp_path)
    for snippet in snippets:
        exec(snippet, {"input": lambda _: DONT_KNOW})
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_links_lead_somewhere():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([\w./-]+)[)#]", page.read_text())
    ]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_commands_and_options_in_the_docs_exist():
    commands = typer.main.get_command(app).commands
    text = "\n".join(page.read_text() for page in PAGES)
    for name, rest in re.findall(r"(?:^|`|bin/)interviewer ([a-z]+)([^`#\n]*)", text, re.MULTILINE):
        options = {option for each in commands[name].params for option in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", rest)) <= {*options, "--help"}, name
