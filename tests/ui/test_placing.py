"""Staff see that their own question was not matched, and say which it was."""

from playwright.sync_api import expect

from tests.interviews import GOOD, POSTING, QUESTIONS, kit
from tests.ui.driving import press, send, settle, tab

VAGUE = "And the thing we spoke about on the phone, how would that go?"


def choose(page, question_id):
    page.get_by_role("combobox", name="Score the answer as").click()
    page.get_by_role("option", name=QUESTIONS[question_id][1]).click()
    return settle(page)


def test_unmatched_question_is_placed_before_its_answer_is_sent(staff, hiring):
    interview = hiring.start_interview(hiring.add_job(POSTING, kit=kit()), mode="copilot")
    page = staff(f"interview?id={interview.id}")
    own = page.get_by_test_id("stMain").get_by_test_id("stTextInput").locator("input")
    own.fill(VAGUE)
    own.press("Enter")
    expect(page.get_by_text("not matched to a kit question")).to_be_visible()
    send(choose(settle(page), "q3"), GOOD["q3"])
    expect(page.get_by_text("Checklist: 1 of 4")).to_be_visible()
    assert [each.question.id for each in interview.history] == ["q3"]


def test_unmatched_question_is_assigned_from_the_report(staff, hiring):
    interview = hiring.start_interview(hiring.add_job(POSTING, kit=kit()), mode="copilot")
    interview.record(VAGUE, GOOD["q3"], turn_id=interview.turn.id)
    interview.finish()
    page = press(tab(staff(f"report?id={interview.id}"), "Answers"), "This was a kit question")
    choose(page, "q3").get_by_test_id("stPopoverBody").get_by_label("Your name").fill("Noor")
    press(page, "Score it as that question")
    expect(page.get_by_text("scored as that question")).to_be_visible()
    assert interview.report().answers[2].grade == "excellent"
