"""How many unlawful questions are stopped, and how many lawful ones that resemble them.

python -m benchmarks.lawful [--misses]
"""

import argparse
from pathlib import Path

import yaml

from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Language


def labelled(language: Language, label: str) -> list[str]:
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[language][label]
    return [question.strip() for question in listed.split("|")]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    for language in Language:
        for label in ("unlawful", "lawful"):
            stopped = {each: bool(unlawful(each, Language.EN)) for each in labelled(language, label)}
            print(f"{language}, {label}: {sum(stopped.values())} of {len(stopped)} stopped")
            for question in stopped if options.misses else ():
                if stopped[question] != (label == "unlawful"):
                    print(f"  {question}")
