"""Who gets to see what."""

import socket
import subprocess
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.interviews import GOOD, kit, sit
from tests.ui.driving import COMMAND, button, choose, download, follow, menu, press, settle, tab, words

SIGN_IN = "Sign in to Interviewer"
CLOSED = "This link does not open an interview"


def shows_nothing_of_staff(page):
    return not page.get_by_test_id("stSidebar").count() and "Fennimore" not in page.content()


def test_staff_pages_need_sign_in_even_on_loopback(visitor, dashboard, support):
    page = visitor(f"{dashboard.url}/?token=wrong")
    for path in ("", f"report?id={support.interviews()[0].id}", "settings?token="):
        follow(page, f"{dashboard.url}/{path}")
        assert SIGN_IN in words(page)
        assert shows_nothing_of_staff(page)


def test_link_signs_in_leaves_the_address_and_lasts_until_sign_out(visitor, dashboard, support):
    page = visitor(dashboard.link)
    assert "token" not in page.url
    assert "pass" not in page.evaluate("document.cookie")
    follow(page, f"{dashboard.url}/candidates?job={support.id}").reload()
    expect(page.get_by_text("Ada Fennimore")).to_be_visible()
    press(page, "Sign out")
    page.reload()
    assert SIGN_IN in words(settle(page))


def test_invite_opens_only_its_room_even_in_a_signed_in_browser(staff, dashboard, hiring, support):
    valid, expired, revoked = (hiring.invite(support, name="Cy") for _ in range(3))
    token, withdrawn = valid.row.invite, revoked.row.invite
    revoked.revoke()
    page = staff(f"report?id={support.interviews()[0].id}&invite={token}")
    assert "I agree" in words(page)
    assert shows_nothing_of_staff(page)
    for path in (
        "room",
        "?invite=",
        f"room?invite={token}x",
        f"room?invite={expired.invite(days=-1)}",
        f"room?invite={withdrawn}",
    ):
        follow(page, f"{dashboard.url}/{path}")
        assert CLOSED in words(page)
        assert shows_nothing_of_staff(page)
        assert support.title not in words(page)


def test_downloads_and_uploads_are_closed_to_strangers(staff, dashboard, support):
    page = staff(f"compare?job={support.id}")
    content, address = download(page, "CSV")
    assert b"Ada Fennimore" in content
    assert httpx.get(address, trust_env=False).status_code == 403
    assert httpx.put(f"{dashboard.url}/_stcore/upload_file/a/b", trust_env=False).text == "Sign in first."


def test_other_host_names_and_other_sites_are_refused(dashboard):
    assert httpx.get(dashboard.url, trust_env=False).status_code == 200
    refused = httpx.get(dashboard.link, headers={"Host": "elsewhere.example"}, trust_env=False)
    assert (refused.status_code, dict(refused.cookies)) == (403, {})
    stream = f"ws://{urlsplit(dashboard.url).netloc}/_stcore/stream"
    with connect(stream, origin=dashboard.url, proxy=None):
        pass
    # Cookies do not tell ports apart, so a page on another port of this machine is another site.
    for origin in ("http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), connect(stream, origin=origin, proxy=None):
            pass


def test_public_address_is_served_and_begins_invite_links(staff, dashboard, hiring, support):
    public, interview = "https://interviews.example", hiring.invite(support, name="Cy")
    page = tab(staff("settings"), "Links and retention")
    page.get_by_label("Public address", exact=True).fill(public)
    expect(press(page, "Save").get_by_text("The settings are saved")).to_be_visible()
    try:
        signed_in = httpx.get(dashboard.link, headers={"Host": "interviews.example"}, trust_env=False)
        assert "Secure" in signed_in.headers["set-cookie"]
        # As through a proxy that rewrites Host.
        with connect(f"ws://{urlsplit(dashboard.url).netloc}/_stcore/stream", origin=public, proxy=None):
            pass
        shown = follow(page.context.new_page(), f"{dashboard.url}/candidates?id={interview.id}")
        assert f"{public}/room?invite={interview.row.invite}" in words(shown)
    finally:
        page.get_by_label("Public address", exact=True).fill("")
        press(page, "Save")


def test_work_account_sees_only_its_jobs_and_only_while_listed(
    staff, visitor, dashboard, provider, hiring, support
):
    other = hiring.add_job(
        "# Night Porter\n\n- Keep the door\n", kit=kit(personal_questions=0).replace(title="Night Porter")
    )
    own = sit(hiring.start_interview(other, name="Dee Marlowe"), GOOD)
    owner = tab(staff("settings"), "People")
    owner.get_by_label("E-mail address").fill("Lee@example.com")
    choose(owner, "Jobs", "Night Porter").keyboard.press("Escape")
    press(owner, "Allow this person")
    expect(owner.get_by_text("lee@example.com")).to_be_visible()

    def signed_in(**claims):
        provider.claims = claims
        page = visitor(dashboard.url)
        button(page, "Sign in with your work account").click()
        expect(button(page, "Sign out")).to_be_visible()
        return settle(page)

    for claims in ({"email": "kim@example.com"}, {"email": "lee@example.com", "email_verified": False}):
        assert shows_nothing_of_staff(signed_in(**claims))

    page = signed_in(email="LEE@example.com", email_verified=True)
    assert button(page, "New job").count() == 0
    expect(menu(page, "Report").get_by_role("heading", name="Dee Marlowe")).to_be_visible()
    assert hiring.log(own.id)[-1].by == "lee@example.com"
    assert b"Dee Marlowe" in download(menu(page, "Compare"), "CSV")[0]
    foreign = support.interviews()[0].id
    for path in (
        *(f"{name}?id={foreign}" for name in ("candidates", "interview", "report", "inspect")),
        f"compare?job={support.id}",
        "settings",
    ):
        shown = follow(page, f"{dashboard.url}/{path}").content()
        assert "Fennimore" not in shown
        assert support.title not in shown
    assert "Only people with access to all jobs" in words(page)

    press(press(owner, "Remove"), "Remove this person")
    expect(owner.get_by_text("lee@example.com")).to_have_count(0)
    assert "is not on this workspace's list" in words(menu(page, "Candidates"))


def test_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        ended = subprocess.run([*COMMAND, "--port", port, "--no-browser"], capture_output=True, text=True)
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
    assert port in line
    assert "--port" in line
