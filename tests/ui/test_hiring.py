"""A hiring team's whole job, in a real browser."""

import pypdfium2
from playwright.sync_api import expect

from interviewer import Outcome, figure
from tests.interviews import RESUME
from tests.ui.driving import PHONE, box, button, download, menu, press, send, tab, upload

POSTING = """# Help Desk Agent

## Responsibilities
- Answer customer calls about orders and deliveries
- Calm upset customers and resolve their complaints
"""
QUESTION = "A parcel arrives broken and the customer rings you. What do you do?"
ANSWER = "I apologise to the customer. Then I send a replacement the same day."


def test_from_posting_to_kit_invite_interview_override_and_pdf(staff, visitor, hiring):
    page = staff("?new=1", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Paste the posting").fill(POSTING)
    page.get_by_label("Number of questions").fill("2")
    press(page, "Draft the kit")
    expect(page.get_by_role("heading", name="Help Desk Agent")).to_be_visible()
    job = hiring.jobs()[0]

    menu(page, "Candidates")
    expect(page.get_by_text("only for a kit that staff approved")).to_be_visible()
    assert button(page, "Create invite links").count() == 0

    menu(page, "Jobs")
    press(page, "Edit")
    page.get_by_label("Question", exact=True).fill(QUESTION)
    for number in range(1, len(job.kit.questions[0].criteria) + 3):
        page.get_by_label(f"Criterion {number}").fill("")
    page.get_by_label("Criterion 1").fill("I apologise.")
    page.get_by_label("Criterion 2").fill("I send a replacement.")
    press(page, "Save")
    press(page, "Approve the kit")
    expect(page.get_by_text("This kit is ready.")).to_be_visible()
    assert [each.text for each in job.kit.questions[0].criteria] == ["I apologise.", "I send a replacement."]

    page.get_by_role("link", name="Invite candidates").click()
    expect(button(page, "Create invite links")).to_be_visible()
    upload(page, {"ada.txt": RESUME, "empty.txt": " "})
    press(page, "Create invite links")
    expect(page.get_by_role("alert").filter(has_text="1 of 2")).to_contain_text("empty.txt")
    press(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")

    room = visitor(link, **PHONE)
    interview = hiring.interview(job.interviews()[0].id)
    assert interview.row.consented_at is None
    press(room, "I agree, start the interview")
    expect(box(room)).to_be_visible()
    while turn := interview.turn:
        send(room, ANSWER if QUESTION in turn.text else "I don't know.")
        expect(room.locator(f'[data-turn="{turn.id}"]')).to_have_count(0)
    expect(room.get_by_text("The interview is over")).to_be_visible()
    assert "I send a replacement." not in room.content()
    assert room.evaluate("document.documentElement.scrollWidth") <= 375
    before = interview.report()

    menu(page, "Report")
    expect(page.locator(".tile").nth(1)).to_contain_text(figure(before.total))
    tab(page, "Answers and evidence")
    expect(page.locator(".finding", has_text="I send a replacement.").locator("mark")).to_contain_text(
        "the same day"
    )
    button(page, "Override").nth(1).click()
    page.get_by_label("Score out of 100").filter(visible=True).fill("80")
    page.get_by_label("Reason").filter(visible=True).fill("Explained it well by phone.")
    page.get_by_test_id("stPopoverBody").get_by_label("Your name").fill("Imani")
    press(page, "Save the override")
    expect(page.get_by_text("Overridden by Imani")).to_be_visible()
    after = interview.report()
    assert after.answers[1].score == 0.8
    assert after.total > before.total

    tab(page, "Decision and ratings")
    page.get_by_test_id("stRadio").get_by_text("Hold").click()
    press(page, "Record the decision")
    expect(page.get_by_text("Hold, by Imani")).to_be_visible()
    assert interview.row.decision.outcome is Outcome.HOLD

    press(page, "Export")
    pdf, _ = download(page, "PDF")
    text = " ".join(
        " ".join(each.get_textpage().get_text_range().split()) for each in pypdfium2.PdfDocument(pdf)
    )
    for expected in ("Ada Fennimore", f"{figure(after.total)} / 100", "Explained it well by phone."):
        assert expected in text
    actions = [entry.action for entry in hiring.log(interview.id) if entry.by == "Imani"]
    assert [action for action in actions if action != "viewed"] == ["overrode", "decided", "exported"]
