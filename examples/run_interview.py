"""Hold an interview in the terminal. Run: python examples/run_interview.py posting.md resume.pdf"""

import sys

from interviewer import Workspace

posting, resume = sys.argv[1:]

with Workspace() as workspace:
    interview = workspace.start_interview(workspace.add_job(posting, questions=4), resume=resume)
    while (turn := interview.turn) is not None:
        interview.reply(input(f"\n{turn.text}\n> "), turn_id=turn.id)
    print(interview.report().save("report.pdf"))
