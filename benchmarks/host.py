"""How the embedded host answers candidates' questions from a posting.

python -m benchmarks.host [--all]
"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from interviewer.agents.host.embedded import EmbeddedResponder
from interviewer.agents.host.protocol import Enquiry
from interviewer.knowledge.company import CompanyDocuments
from interviewer.state_contract import Language, Persona


def measure(folder: Path, show_all: bool) -> None:
    count = Counter[str]()
    for number, job in enumerate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())):
        documents = CompanyDocuments(folder, str(number))
        documents.add("posting", job["posting"])
        for question, words in job["questions"].items():
            enquiry = Enquiry(question, Language(job["language"]), Persona(), documents.search)
            said = EmbeddedResponder().answer(enquiry)
            outcome = "passed on" if not said else "answered" if words and words in said else "wrong passage"
            count[f"{'answerable' if words else 'not answerable'}, {outcome}"] += 1
            if show_all or outcome != ("answered" if words else "passed on"):
                print(f"  {outcome}: {question} {said or ''}")
    print(*(f"{name}: {number}" for name, number in sorted(count.items())), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="show every answer, not only the misses")
    with TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args().all)
