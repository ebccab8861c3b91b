"""The candidate's room."""

import shutil

import pytest
from playwright.sync_api import expect

from interviewer import Language, Reason, installed
from tests.integrations.spoken import error_rate, spoken
from tests.interviews import GOOD, QUESTIONS
from tests.ui.driving import PHONE, box, button, follow, press, send, settle, words

# Headless Chromium has no voices. These stand in for the system's, and note what they are given.
VOICES = """
const voices = [
  {lang: "en-US", localService: false, name: "online"},
  {lang: "en-GB", localService: true, name: "local"},
];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices, cancel() {}, addEventListener() {},
  speak: (utterance) => (window.said = [utterance.voice.name, utterance.text]),
}});
"""


@pytest.fixture
def interview(hiring, support):
    invited = hiring.invite(support, name="Cy Okafor")
    hiring.room(invited.row.invite).consent()
    return invited


def replies(interview):
    return [row.reply.text for row in interview.turns if row.reply]


def test_refresh_second_tab_and_double_click_lose_and_double_nothing(visitor, dashboard, interview):
    first = visitor(dashboard.room(interview), **PHONE)
    second = follow(first.context.new_page(), dashboard.room(interview))
    box(first).fill(GOOD["q1"])
    first.reload()
    expect(box(first)).to_have_value(GOOD["q1"])
    box(first).press("Enter")
    expect(first.locator(".reply")).to_have_count(1)
    first.reload()
    expect(first.get_by_text(QUESTIONS["q2"][1])).to_be_visible()
    expect(box(first)).to_have_value("")

    send(second, "Meant for the first question.")
    expect(second.get_by_text("already answered")).to_be_visible()
    expect(box(second)).to_have_value("Meant for the first question.")
    assert replies(interview) == [GOOD["q1"]]

    press(first, "Skip")
    expect(first.get_by_text("A skipped question scores 0")).to_be_visible()
    button(first, "Skip this question").dblclick()
    expect(first.get_by_text(QUESTIONS["q3"][1])).to_be_visible()
    button(settle(first), "Repeat").dblclick(delay=150)
    expect(first.locator(".reply")).to_have_count(3)
    settle(first)
    assert [exchange.intent.kind for exchange in interview.history] == ["answer", "skip", "repeat"]
    assert interview.history[1].evaluation.reason is Reason.SKIPPED


def test_candidate_rates_a_turn_asks_for_a_person_and_finishes(visitor, dashboard, interview):
    page = visitor(dashboard.room(interview))
    page.get_by_test_id("stFeedback").locator("button").last.click()
    press(settle(page), "Ask for a person")
    expect(page.locator(".bubble")).to_have_count(3)
    press(press(settle(page), "Finish"), "End the interview")
    expect(page.get_by_text("The interview is over")).to_be_visible()
    assert interview.turns[0].thumb is False
    report = interview.report()
    assert not report.complete
    assert len(report.for_staff) == 1


def test_reply_past_the_limit_stays_in_the_box_and_revoking_shuts_an_open_room(visitor, dashboard, interview):
    page = send(visitor(dashboard.room(interview)), long := "word " * 4_001 + "end")
    expect(page.get_by_text("longer than 20,000")).to_be_visible()
    expect(box(page)).to_have_value(long)
    interview.revoke()
    send(page, "Too late.")
    expect(page.get_by_text("This link does not open an interview")).to_be_visible()
    assert replies(interview) == []
    assert QUESTIONS["q1"][1] not in words(page)


def test_questions_are_read_aloud_only_by_a_voice_on_the_device(visitor, dashboard, interview):
    page = visitor(dashboard.room(interview))
    page.add_init_script(VOICES)
    page.reload()
    press(page, "Read aloud")
    assert page.evaluate("window.said") == ["local", interview.turn.text]


@pytest.mark.skipif(not installed("voice"), reason="the voice extra is not installed")
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_spoken_answer_is_shown_for_correction_before_it_is_sent(visitor, dashboard, interview, microphone):
    said = "I call the customer and refund the money."
    microphone.write_bytes(spoken(said, Language.EN))
    page = visitor(dashboard.room(interview))
    page.get_by_test_id("stChatInputMicButton").click()
    page.get_by_test_id("stChatInputApproveButton").wait_for()
    page.wait_for_timeout(4_000)
    page.get_by_test_id("stChatInputApproveButton").click()
    expect(page.get_by_text("This is what was heard")).to_be_visible()
    assert error_rate(said, box(settle(page)).input_value()) < 0.4
    assert replies(interview) == []
    send(page, GOOD["q1"])
    expect(page.get_by_text(QUESTIONS["q2"][1])).to_be_visible()
    assert replies(interview) == [GOOD["q1"]]
