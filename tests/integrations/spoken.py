"""Synthesized answers, and how far a transcript is from them.

`python -m tests.integrations.spoken` prints the error rate and time of each local model.
"""

import subprocess
import time

import numpy as np

from interviewer.integrations.speech import SpeechSettings, prepare, transcribe
from interviewer.state_contract import Language

ANSWERS = {
    Language.EN: (
        "I added an index to the table and the query became much faster.",
        "First I listen to the customer, and then I explain what we can do.",
        "We did not roll back the release, because the data had already changed.",
        "I check the patient's name and the dose before I give any medicine.",
        "My team missed the deadline, so I changed how we plan our work.",
        "A cache keeps recent results in memory so that the server answers quickly.",
    ),
    Language.KO: (
        "저는 데이터베이스에 인덱스를 추가해서 문제를 해결했습니다.",
        "먼저 고객의 이야기를 듣고 가능한 방법을 설명합니다.",
        "데이터가 이미 바뀌어서 배포를 되돌리지 않았습니다.",
        "약을 드리기 전에 환자의 이름과 용량을 확인합니다.",
        "일정을 지키지 못해서 계획을 세우는 방식을 바꿨습니다.",
        "회의에서 동료의 의견을 듣고 함께 결정했습니다.",
    ),
}


def spoken(text, language):
    voice = {Language.EN: "en-us", Language.KO: "ko"}[language]
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", text]
    return subprocess.run(command, check=True, capture_output=True).stdout


def error_rate(said, heard):
    """Edits per letter said. Case, spaces and punctuation do not count."""
    said, heard = ([letter for letter in text.lower() if letter.isalnum()] for text in (said, heard))
    row = list(range(len(heard) + 1))
    for index, letter in enumerate(said, 1):
        above, row = row, [index]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (letter != other), above[at + 1] + 1, row[at] + 1))
    return row[-1] / len(said)


if __name__ == "__main__":
    for size in ("tiny", "base", "small"):
        prepare(settings := SpeechSettings(model=size))
        for language, answers in ANSWERS.items():
            start = time.process_time()
            rates = [
                error_rate(each, transcribe(spoken(each, language), language, settings)) for each in answers
            ]
            seconds = (time.process_time() - start) / len(answers)
            print(
                f"{size} {language}: {np.mean(rates):.0%} of letters wrong, {seconds:.1f} s of CPU an answer"
            )
