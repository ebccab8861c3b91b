"""Rank two fictional candidates from a DataFrame. Run: python examples/rank_transcripts.py

In place of the DataFrame, `evaluate` also takes files and folders of transcripts.
"""

from tempfile import TemporaryDirectory

import pandas as pd

from interviewer import Competency, Criterion, Kit, Question, Workspace

POSTING = "Support Agent\nAnswer customer calls about orders, and keep accounts secure."
CHARGED = "A customer was charged twice and is upset. What do you do?"
ADDRESS = "A caller wants to change the address on an account. What do you do?"
CRITERIA = {
    CHARGED: ["I apologise.", "I refund the extra charge."],
    ADDRESS: ["I verify the caller's identity.", "I record the change."],
}
kit = Kit(
    title="Support Agent",
    language="en",
    competencies=[Competency(name="Service", weight=100)],
    checklist=["Calls"],
    questions=[
        Question(
            id=f"q{number}",
            text=text,
            kind="situational",
            language="en",
            competency="Service",
            topic="Calls",
            source="Answer customer calls about orders",
            criteria=[Criterion(text=each, probe="What else would you do?") for each in criteria],
        )
        for number, (text, criteria) in enumerate(CRITERIA.items(), 1)
    ],
)
interviews = pd.DataFrame(
    [
        ("Ada", CHARGED, "I apologise to them for the mistake. Then I refund the extra charge right away."),
        ("Ada", ADDRESS, "First I verify the identity of the caller. Then I record the change in the notes."),
        ("Ben", CHARGED, "I apologise to them for the mistake."),
        ("Ben", ADDRESS, "I don't know."),
    ],
    columns=["candidate", "question", "answer"],
)

with TemporaryDirectory() as folder, Workspace(folder) as workspace:
    results = workspace.evaluate(workspace.add_job(POSTING, kit=kit), interviews)
    print(results.to_dataframe()[["rank", "candidate", "total", "coverage"]].to_string(index=False))
    results.save("reports")
