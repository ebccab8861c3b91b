from interviewer.agents.position_analyst.chat import DraftedQuestions, DraftReview
from tests.fake_server import Status

TEXTS = [
    "Which journal entries do you check twice before the books close?",
    "How would you present a loss to the finance chief?",
    "What do you do when a bank balance is off by a cent?",
    "How do you get evidence ready for auditors?",
]


def draft(line, **changes):
    return {
        "line": line,
        "competency": f"Area {line}",
        "topic": f"Topic {line}",
        "kind": "situational",
        "text": TEXTS[(line - 1) % 4],
        "rephrased": "Tell me how you would go about it.",
        "criteria": [{"text": "I check the figures.", "probe": "What comes before you sign off?"}],
    } | changes


def reviewer(rejects=""):
    def review(request):
        drafts = request.data["drafts"]
        return {
            "verdicts": [
                {"number": d["number"], "passes": d["text"] != rejects, "reason": "Too vague."}
                for d in drafts
            ]
        }

    return review


def test_cited_lines_become_the_questions_sources(make_kit, posting, fake_server):
    fake_server.script(DraftedQuestions, {"questions": [draft(line) for line in (1, 2, 3, 4)]})
    fake_server.always(DraftReview, reviewer())
    kit = make_kit(posting("accountant"), fake_server.chat(), questions=4)
    assert {question.text for question in kit.questions} == set(TEXTS)
    assert {q.text: q.source for q in kit.questions}[TEXTS[3]] == "Support the annual external audit"
    assert "Unlimited soup" not in str(fake_server.asked(DraftedQuestions)[0].data)


def test_a_draft_goes_back_twice_with_the_reason_and_is_then_replaced(make_kit, posting, fake_server):
    again = {"questions": [draft(4)]}
    fake_server.script(DraftedQuestions, {"questions": [draft(line) for line in (1, 2, 3, 4)]}, again, again)
    fake_server.always(DraftReview, reviewer(rejects=TEXTS[3]))
    kit = make_kit(posting("accountant"), fake_server.chat(), questions=4)
    requests = fake_server.asked(DraftedQuestions)
    assert [[each["reason"] for each in r.data["sent_back"]] for r in requests] == [
        [],
        ["Too vague."],
        ["Too vague."],
    ]
    assert {question.text for question in kit.questions} & set(TEXTS) == set(TEXTS[:3])
    assert len(kit.questions) == len(kit.competencies) == 4
    assert any(TEXTS[3] in note and "Too vague." in note for note in kit.notes)


def test_code_sends_back_what_a_lax_reviewer_would_pass(make_kit, posting, fake_server):
    bad = [draft(1, text="How old are you?"), draft(99), draft(3, criteria=[]), draft(4)]
    fake_server.script(DraftedQuestions, {"questions": bad}, {"questions": [draft(1), draft(2), draft(3)]})
    fake_server.always(DraftReview, reviewer())
    kit = make_kit(posting("accountant"), fake_server.chat(), questions=4)
    assert len(fake_server.asked(DraftedQuestions)[1].data["sent_back"]) == 3
    assert {question.text for question in kit.questions} == set(TEXTS)


def test_a_failing_server_gives_the_embedded_kit(make_kit, posting, fake_server):
    fake_server.always(DraftedQuestions, lambda request: Status(500))
    assert make_kit(posting("nurse"), fake_server.chat()) == make_kit(posting("nurse"))
