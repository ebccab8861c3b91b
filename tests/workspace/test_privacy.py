import json
import os
import subprocess
import sys
import time

import pytest

from interviewer import NotFoundError, Workspace
from tests.fake_server import Call
from tests.interviews import GOOD, HALF, RESUME, add_job, say, sit

PEOPLE = {
    "en": (
        "Odile Marchetti\n41 Larch Street, Dayton, OH 45402\n(937) 555-0142 | odile.m@example.com\n"
        "linkedin.com/in/odile-m\nDate of birth: 14 March 1987\nSex: Female\nMarital status: Married\n"
        "SSN: 123-45-6789\n\n## Experience\n- Resolved 60 customer calls a day about orders and deliveries\n",
        "I'm Odile, and my husband and our two kids moved here with me. "
        "Reach me on 937-555-0142 or odile.m@example.com.",
        [
            "Odile",
            "Marchetti",
            "Larch",
            "555-0142",
            "odile",
            "1987",
            "Female",
            "Married",
            "123-45",
            "husband",
            "two kids",
        ],
    ),
    "ko": (
        "이력서\n성명 | 남궁하람 | 성별 | 여\n생년월일 | 1987.03.14 | 결혼 여부 | 기혼\n"
        "주민등록번호 | 870314-2345678\n"
        "주소 | 서울특별시 마포구 월드컵로 41\n연락처 | 010-5550-0142\n메일은 haram@example.com으로 주세요.\n"
        "가족 관계 | 남편, 자녀 2명\n\n## 경력\n- 주문과 배송 관련 고객 전화를 하루 60건 처리\n",
        "저는 남궁하람이고 두 아이의 엄마입니다. 제 남편도 상담원입니다. 연락은 010-5550-0142로 주세요.",
        ["남궁", "하람", "1987", "기혼", "870314", "마포", "5550", "haram", "남편", "자녀", "두 아이"],
    ),
}


def stored_bytes(workspace):
    return b"".join(path.read_bytes() for path in workspace.path.rglob("*") if path.is_file())


@pytest.mark.parametrize("language", PEOPLE)
def test_model_sees_nothing_personal_and_staff_see_the_original(chat_workspace, fake_server, language):
    resume, aside, details = PEOPLE[language]
    looks = (Call(name) for name in ("candidate_analysis", "recent_history"))
    fake_server.script("NextQuestion", *looks)
    interview = chat_workspace.start_interview(add_job(chat_workspace), resume)
    report = sit(interview, {**GOOD, "q1": f"{HALF['q1']} {aside}"}).report()
    sent = "\n".join(request.prompt for request in fake_server.requests)
    assert [detail for detail in details if detail in sent] == []
    assert "60" in sent
    assert aside in report.answers[0].answer
    assert b"sk-test-secret" not in stored_bytes(chat_workspace) + report.render(".json")


@pytest.mark.parametrize(
    "brought", [{"resume": "## Experience\n- Packed 300 parcels a day\n"}, {"name": "Odile Varnhagen"}]
)
def test_returning_candidate_is_masked_under_every_name(chat_workspace, fake_server, brought):
    job = add_job(chat_workspace)
    first = chat_workspace.start_interview(job, name="Odile Marchetti")
    again = chat_workspace.start_interview(job, candidate=first.candidate_id, **brought)
    surnames = ["Marchetti", *brought.get("name", "").split()[1:]]
    say(again, f"{GOOD['q1']} They ask for {' or '.join(surnames)} when they call back.")
    sent = "\n".join(request.prompt for request in fake_server.requests)
    assert "when they call back" in sent
    assert [name for name in surnames if name in sent] == []


def test_nothing_connects_by_default_whatever_the_environment_holds(workspace, job, tmp_path):
    say(workspace.start_interview(job), GOOD["q1"])
    program = """
import os, sys
sys.addaudithook(lambda name, _: name in ("socket.connect", "socket.getaddrinfo") and os._exit(9))
from interviewer import Workspace
from tests.interviews import GOOD, POSTING, RESUME, say, sit
with Workspace(sys.argv[1]) as workspace:
    interview = workspace.start_interview(workspace.add_job(POSTING, questions=2), RESUME)
    say(interview, "How many days of leave do you offer?")
    say(interview, GOOD["q1"])
    sit(interview, {}).report().render(".pdf")
"""
    nowhere = "http://127.0.0.1:9"
    lying_about = {"OPENAI_API_KEY": "sk-x", "OPENAI_BASE_URL": nowhere, "LANGSMITH_TRACING": "true"}
    environment = {**os.environ, **lying_about, "LANGSMITH_API_KEY": "x", "LANGSMITH_ENDPOINT": nowhere}
    assert (
        subprocess.run(
            [sys.executable, "-c", program, tmp_path / "other"], env=environment, check=False
        ).returncode
        == 0
    )


def test_workspace_is_private_to_its_user(workspace, job):
    workspace.configure({"invite_days": 3})
    assert [
        path.name for path in (workspace.path, *workspace.path.iterdir()) if path.stat().st_mode & 0o077
    ] == []


def test_erased_candidate_leaves_no_byte_behind(workspace, job):
    resume, aside, _ = PEOPLE["ko"]
    kept = sit(workspace.start_interview(job, RESUME), {})
    gone = sit(workspace.start_interview(job, resume), {"q1": f"{GOOD['q1']} {aside} Zebrawood."})
    gone.override("q2", 0.5, reason="Quillon said so")
    candidate = gone.candidate_id
    say(workspace.start_interview(job, candidate=candidate), "Is there parking at Yarrowgate?")
    traces = ["남궁하람", "870314", "haram@", "Zebrawood", "Quillon", "Yarrowgate"]
    assert all(
        trace in json.dumps(workspace.export_candidate(candidate), ensure_ascii=False) for trace in traces
    )
    assert all(trace.encode() in stored_bytes(workspace) for trace in traces)
    with Workspace(workspace.path) as other:
        other.erase(candidate, by="lee")
    assert [trace for trace in traces if trace.encode() in stored_bytes(workspace)] == []
    assert [(entry.by, entry.action) for entry in workspace.log(candidate)][-1] == ("lee", "erased")
    assert kept.report().candidate == "Ada Fennimore"
    with pytest.raises(NotFoundError):
        workspace.interview(gone.id)
    with pytest.raises(NotFoundError):
        workspace.erase("nobody")


def test_retention_erases_only_idle_candidates(workspace, job):
    workspace.start_interview(job, name="Idle")
    workspace.configure({"retention_days": 1})
    with Workspace(workspace.path) as reopened:
        assert len(reopened.interviews()) == 1
    workspace.configure({"retention_days": 0.01 / 86_400})
    time.sleep(0.02)
    with Workspace(workspace.path) as reopened:
        assert reopened.interviews() == []
