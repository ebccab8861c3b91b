"""The staff pages, beyond the main path."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from interviewer import NotFoundError, Question
from tests.fake_server import MODEL
from tests.interviews import GOOD, HALF, POSTING, QUESTIONS, kit, sit
from tests.ui.driving import (
    API_KEY,
    box,
    button,
    download,
    follow,
    menu,
    press,
    send,
    settle,
    tab,
    upload,
    words,
)


@pytest.fixture
def own_job(hiring):
    return hiring.add_job(POSTING, kit=kit(personal_questions=0))


def test_blind_reviewer_sees_no_name_and_no_score_until_they_have_rated(staff, hiring, support):
    interview = hiring.interview(support.interviews()[0].id)
    interview.rate(dict.fromkeys(QUESTIONS, 0.25), by="Noor")
    page = staff(f"candidates?job={support.id}")
    page.get_by_role("row", name="Ada Fennimore").get_by_role("link", name="Rate blind").click()
    expect(page.get_by_text("Rate each answer")).to_be_visible()
    page.reload()
    shown = words(settle(page))
    assert GOOD["q1"] in shown
    assert not [hidden for hidden in ("Fennimore", "Excellent", "Recommendation", "Noor") if hidden in shown]
    assert page.locator("mark").count() == 0
    for group in page.get_by_test_id("stForm").get_by_test_id("stButtonGroup").all():
        group.get_by_text("75").click()
    page.get_by_test_id("stForm").get_by_label("Your name").fill("Imani")
    press(page, "Submit my ratings")
    tab(page, "Decision and ratings")
    assert interview.ratings(by="Imani")["Imani"] == dict.fromkeys(QUESTIONS, 0.75)
    assert "Noor" in words(page)
    assert "Fennimore" not in page.content()
    for title in ("Compare", "Candidates"):
        assert "Fennimore" not in menu(page, title).content()


def test_copilot_records_the_suggestion_that_was_pressed_and_grades_it(staff, hiring, own_job):
    page = staff(f"interview?job={own_job.id}")
    page.get_by_label("Candidate's name").fill("Flo")
    press(page, "Start the interview")
    page.get_by_role("button", name=QUESTIONS["q3"][1]).click()
    expect(page.locator('[aria-pressed="true"]', has_text=QUESTIONS["q3"][1])).to_be_visible()
    send(settle(page), GOOD["q3"])
    expect(page.get_by_text("Checklist: 1 of 4")).to_be_visible()
    (exchange,) = hiring.interview(own_job.interviews()[0].id).history
    assert exchange.question.id == "q3"
    expect(page.locator(".verdict")).to_contain_text(exchange.evaluation.grade.title())
    press(press(settle(page), "Finish"), "End the interview")
    expect(page.get_by_role("link", name="Open the report")).to_be_visible()
    assert box(page).count() == 0


def test_copilot_says_why_a_question_is_unlawful_and_keeps_what_was_typed(staff, hiring, own_job):
    interview = hiring.start_interview(own_job, mode="copilot")
    page = staff(f"interview?id={interview.id}")
    own = page.get_by_test_id("stMain").get_by_test_id("stTextInput").locator("input")
    own.fill("How old are you?")
    own.press("Enter")
    send(settle(page), "I am 52.")
    expect(page.get_by_text("must not affect hiring")).to_be_visible()
    expect(own).to_have_value("How old are you?")
    expect(box(page)).to_have_value("I am 52.")
    assert interview.history == ()


def test_new_weights_are_a_new_version_and_rescoring_brings_totals_to_it(staff, hiring, own_job):
    interview = sit(hiring.start_interview(own_job, name="Gil"), {"q1": GOOD["q1"], "q2": GOOD["q2"]})
    before = interview.report().total
    page = tab(staff(f"?job={own_job.id}"), "Weights and rules")
    page.get_by_label("Weight 1").fill("10")
    press(page, "Save")
    expect(page.get_by_text("Kit version 2")).to_be_visible()
    press(menu(page, "Compare"), "Rescore on the latest kit")
    expect(page.get_by_text("The interviews were rescored")).to_be_visible()
    assert interview.report().total == pytest.approx(before / 3, abs=0.1)


def test_candidate_is_exported_and_erased(staff, hiring, own_job):
    interview = sit(hiring.start_interview(own_job, name="Hal Winterbourne"), HALF)
    page = staff(f"candidates?id={interview.id}")
    assert json.loads(download(page, "Export")[0])["interviews"][0]["candidate"] == "Hal Winterbourne"
    press(press(page, "Erase"), "Erase for good")
    expect(page.get_by_text("No candidates yet")).to_be_visible()
    with pytest.raises(NotFoundError):
        hiring.interview(interview.id)


def test_batch_goes_on_after_its_tab_is_closed(staff, hiring, dashboard):
    rows = "".join(
        f'{key},"{text}",{GOOD[key]},{next(iter(criteria))}\n'
        for key, (_, text, criteria, _) in QUESTIONS.items()
    )
    page = staff("batch")
    upload(page, {"answers.csv": f"id,question,answer,criteria\n{rows}"}, number=-1)
    button(page, "Grade the answers").click()
    page.wait_for_url("**/batch?batch=*")
    address, context = page.url, page.context
    page.close()
    page = follow(context.new_page(), address)
    expect(page.get_by_text("4 / 4")).to_be_visible()
    results = csv.DictReader(io.StringIO(download(settle(page), "CSV")[0].decode("utf-8-sig")))
    assert [(row["id"], float(row["score"]) > 0.5) for row in results] == [(key, True) for key in QUESTIONS]


def test_model_is_tested_before_it_is_saved_and_its_faults_never_reach_a_candidate(
    staff, visitor, dashboard, hiring, support, fake_server
):
    page = staff("settings")
    page.get_by_test_id("stRadio").get_by_text("Chat model").click()
    page.get_by_label("Model", exact=True).fill(MODEL)
    page.get_by_label("Server address", exact=True).fill(fake_server.url)
    fake_server.key = "another key"
    press(page, "Test and save")
    expect(page.get_by_role("alert").filter(has_text="That did not work")).to_contain_text("OPENAI_API_KEY")
    assert MODEL not in (hiring.path / "interviewer.toml").read_text()
    fake_server.key = API_KEY
    press(page, "Test and save")
    try:
        expect(page.get_by_text("Masked text goes to the model server on this machine")).to_be_visible()
        assert API_KEY not in page.content() + (hiring.path / "interviewer.toml").read_text()
        interview = hiring.invite(support, name="Ivy")
        hiring.room(interview.row.invite).consent()
        fake_server.key = "withdrawn"
        room = send(visitor(dashboard.room(interview)), GOOD["q1"])
        expect(room.get_by_text("Something went wrong on our side")).to_be_visible()
        assert "OPENAI" not in words(room)
    finally:
        page.get_by_test_id("stRadio").get_by_text("Embedded").click()
        press(settle(page), "Save")
        expect(page.get_by_text("The embedded engine runs here")).to_be_visible()
    press(room, "Try again")
    expect(room.get_by_text(QUESTIONS["q2"][1])).to_be_visible()


def test_report_logs_one_view_for_a_visit_however_often_it_is_drawn(staff, hiring, support):
    interview_id = support.interviews()[1].id
    before = len(hiring.log(interview_id))
    page = staff(f"report?id={interview_id}")
    for title in ("Answers and evidence", "Claims and record", "Summary"):
        tab(page, title)
    assert [entry.action for entry in hiring.log(interview_id)[before:]] == ["viewed"]


def test_request_for_a_person_reaches_staff_while_the_interview_is_open(staff, hiring, own_job):
    interview = hiring.start_interview(own_job, name="Jo")
    interview.press("person", turn_id=interview.turn.id, label="Could someone ring me?")
    page = staff(f"candidates?job={own_job.id}")
    expect(page.get_by_role("row", name="Jo")).to_contain_text("Request or answer to review")
    expect(
        tab(menu(page, "Insights"), "From candidates").get_by_text("Could someone ring me?")
    ).to_be_visible()


def test_language_lasts_over_a_refresh_and_reaches_the_report(staff, support):
    page = staff(f"report?id={support.interviews()[0].id}")
    page.get_by_text("한국어").click()
    expect(page.get_by_role("tab", name="답변과 근거")).to_be_visible()
    settle(page).reload()
    expect(page.get_by_text("추천 의견", exact=True)).to_be_visible()


def test_unreadable_resume_is_explained_in_the_readers_language(staff, support):
    page = staff(f"candidates?job={support.id}")
    page.get_by_text("한국어").click()
    settle(page).get_by_text("지원자 추가").click()
    upload(page, {"이력서.docx": "Not a Word file."})
    press(page, "초대 링크 만들기")
    expect(page.get_by_text("이력서.docx 파일을 읽지 못했습니다. 손상되었거나")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("English", ("Question bank", "Add your own questions", "Download an example", "Add to the bank")),
        ("한국어", ("질문 은행", "질문 은행에 직접 만든", "예시 파일 내려받기", "질문 은행에 추가")),
    ],
)
def test_example_file_is_taken_by_the_bank_and_own_questions_are_listed(
    staff, hiring, own_job, language, names
):
    bank, expander, example, adding = names
    page = staff(f"?job={own_job.id}")
    page.get_by_test_id("stSidebar").get_by_text(language).click()
    tab(settle(page), bank).get_by_text(expander).click()
    upload(settle(page), {"questions.csv": download(page, example)[0].decode()})
    press(page, adding)
    expect(page.locator(".notice.good")).to_be_visible()
    (entry,) = (each for each in hiring.bank.entries() if each.own)
    (wording,) = entry.wordings.values()
    assert [bool(each.probe) for each in wording.criteria] == [True, True]
    if entry.en:
        expect(page.get_by_role("heading", name=wording.question)).to_be_visible()
        expect(page.get_by_text(f"If not, it asks: {wording.criteria[0].probe}")).to_be_visible()
    hiring.bank.remove(entry.id)


def test_korean_has_a_font_on_a_machine_without_one(visitor, dashboard):
    page = visitor(f"{dashboard.url}/room?invite=none")
    assert "Served Hangul" in page.locator(".iv h2").first.evaluate("e => getComputedStyle(e).fontFamily")
    loaded = "async font => (await document.fonts.load(font, '면접')).map(face => face.status)"
    for weight in (400, 700):
        assert page.evaluate(loaded, f"{weight} 1em 'Served Hangul'") == ["loaded"]


def test_unmet_must_have_shows_in_the_ranking_until_staff_override_it(staff, hiring):
    weekends = Question(
        id="m1", text="Can you work weekends?", kind="must_have", origin="must_have", language="en"
    )
    job = hiring.add_job(POSTING, kit=kit(personal_questions=0).replace(must_haves=(weekends,)))
    interview = sit(hiring.start_interview(job, name="Jo"), GOOD | {"m1": "No."})
    interview.report()
    page = staff(f"compare?job={job.id}")
    expect(page.get_by_role("row", name="Advance")).to_contain_text("Must-have not met")

    tab(menu(page, "Report"), "Answers and evidence")
    button(page, "Override").last.click()
    form = page.get_by_test_id("stPopoverBody")
    form.get_by_text("Met", exact=True).click()
    form.get_by_label("Reason").fill("Confirmed by phone.")
    form.get_by_label("Your name").fill("Imani")
    press(page, "Save the override")
    expect(page.locator(".st-key-answer-m1 .chip")).to_have_text("Met")
    expect(page.get_by_text("Overridden by Imani. Reason: Confirmed by phone.")).to_be_visible()
    page.get_by_role("link", name="Read the whole conversation").click()
    expect(page.get_by_text(GOOD["q4"]).first).to_be_visible()
    expect(menu(page, "Compare").get_by_role("row", name="Advance")).not_to_contain_text("Must-have")


def test_kit_shows_each_questions_share_and_says_when_an_upload_changed_nothing(staff, own_job):
    page = staff(f"?job={own_job.id}")
    expect(page.get_by_text("30% of the total")).to_have_count(2)
    upload(tab(page, "Posting and versions"), {"kit.yaml": own_job.kit_yaml()})
    press(page, "Save as a new version")
    expect(page.get_by_text("Nothing changed")).to_be_visible()
