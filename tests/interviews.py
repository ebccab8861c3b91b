"""A small job, and ways to sit its interview."""

from interviewer.state_contract import Competency, Criterion, Kit, Limits, Question

POSTING = """# Support Agent

## Responsibilities
- Answer customer calls about orders and deliveries
- Keep customer accounts secure

## Benefits
- 25 days of paid leave a year
"""
RESUME = """Ada Fennimore
ada.fennimore@example.com

## Experience
Support Agent, Harbour Goods, 2021-2025
- Resolved 60 customer calls a day about orders and deliveries
- Cut repeat complaints by 30% with a new refund checklist
"""
QUESTIONS = {
    "q1": (
        "Service",
        "A customer was charged twice and is upset. What do you do?",
        {
            "I apologise.": "What would you say first?",
            "I refund the extra charge.": "How do you put it right?",
        },
        "I apologise to them for the mistake. Then I refund the extra charge right away.",
    ),
    "q2": (
        "Service",
        "You cannot solve a caller's problem yourself. What do you do?",
        {
            "I ask a colleague for help.": "Where would you turn?",
            "I call the customer back.": "How does it end?",
        },
        "I ask a senior colleague to help me. Afterwards I call the customer back with the answer.",
    ),
    "q3": (
        "Security",
        "A caller wants to change the address on an account. What do you do?",
        {"I verify the caller's identity.": "What comes first?", "I record the change.": "And afterwards?"},
        "First I verify the identity of the caller. Then I record the change in the account notes.",
    ),
    "q4": (
        "Security",
        "You get a suspicious e-mail with a link. What do you do?",
        {
            "I report the e-mail.": "Who needs to know?",
            "I delete the e-mail.": "What happens to the message?",
        },
        "I report the e-mail to our security team. After that I delete the e-mail.",
    ),
}
GOOD = {question_id: answer for question_id, (*_, answer) in QUESTIONS.items()}
HALF = {question_id: answer.split(". ")[0] + "." for question_id, answer in GOOD.items()}
DONT_KNOW = "I don't know."


def kit(**limits):
    return Kit(
        title="Support Agent",
        language="en",
        competencies=[Competency(name="Service", weight=60), Competency(name="Security", weight=40)],
        checklist=[f"Topic {question_id}" for question_id in QUESTIONS],
        questions=[
            Question(
                id=question_id,
                text=text,
                kind="situational",
                language="en",
                competency=competency,
                topic=f"Topic {question_id}",
                source="Answer customer calls about orders and deliveries",
                criteria=[Criterion(text=criterion, probe=probe) for criterion, probe in criteria.items()],
            )
            for question_id, (competency, text, criteria, _) in QUESTIONS.items()
        ],
        limits=Limits(**limits),
    )


def add_job(workspace, *, practice=False, **limits):
    return workspace.add_job(POSTING, kit=kit(**limits), practice=practice)


def say(interview, text):
    return interview.reply(text, turn_id=interview.turn.id)


def sit(interview, answers):
    """Answer each question from `answers`, and know nothing more than that."""
    while turn := interview.turn:
        say(interview, answers.get(turn.question_id, DONT_KNOW) if turn.kind == "question" else DONT_KNOW)
    return interview
