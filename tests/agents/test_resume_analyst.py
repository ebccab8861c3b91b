from types import SimpleNamespace

import pytest

from interviewer.agents.resume_analyst.agent import analyse_resume
from interviewer.agents.resume_analyst.chat import ChatResumeReader, ResumeLines
from interviewer.agents.resume_analyst.embedded import EmbeddedResumeReader
from interviewer.errors import ModelError
from interviewer.privacy.mask import Identity, Mask
from interviewer.state_contract import Sources

ENGLISH = """# Mara Quill
mara@example.com
## Summary
Motivated engineer who loves hard problems.
## Experience
Crumb Ltd | Austin, TX
Data Engineer | Jan 2021 - Present
- Helped with various reports for the office
- Cut the nightly load from 6 hours to 40 minutes with Python. This pleased everyone a lot.
- Answered every question that was sent to mara@example.com
Analyst, Rye Bank, 2018 - 2020
## Education
Example College | 2014 - 2018
- Completed a thesis on bread prices"""
KOREAN = """성명 | 한가람 | 생년월일 | 1991.02.03
## 경력
기간 | 회사 | 직위 | 담당 업무
2020.03~현재 | 누리물류 | 대리 | C#과 JavaScript로 출고 화면을 개발. 오배송을 월 30건에서 4건으로 감소
## 자기소개서
저는 성실한 사람입니다. 최고의 개발자가 되고 싶습니다."""


def analysed(resume, reader):
    engine = SimpleNamespace(resume_reader=reader)
    context = SimpleNamespace(
        mask=Mask(Identity.found_in(resume)), read={"cv": resume}.get, consult=lambda ask: ask(engine)
    )
    return analyse_resume.policy(SimpleNamespace(sources=Sources(resume="cv")), context)


def test_roles_and_claims_are_the_resumes_own_words_without_personal_details():
    profile = analysed(ENGLISH, EmbeddedResumeReader())["candidate"]
    assert [(role.title, role.employer, role.period, role.line) for role in profile.roles] == [
        ("Data Engineer", "Crumb Ltd", "Jan 2021 - Present", 7),
        ("Analyst", "Rye Bank", "2018 - 2020", 11),
    ]
    assert [(claim.line, claim.text) for claim in profile.claims] == [
        (9, "Cut the nightly load from 6 hours to 40 minutes with Python."),
        (8, "Helped with various reports for the office"),
    ]
    assert "Python" in profile.claims[0].skills


def test_a_korean_form_gives_its_role_claim_and_skills():
    update = analysed(KOREAN, EmbeddedResumeReader())
    (role,), (claim,) = update["candidate"].roles, update["candidate"].claims
    assert (role.title, role.employer, role.period) == ("대리", "누리물류", "2020.03~현재")
    assert claim.text == "오배송을 월 30건에서 4건으로 감소"
    assert {skill.name for skill in update["skills"]} & {"C#", "JavaScript", "Java"} == {"C#", "JavaScript"}


def test_the_chat_model_sees_masked_lines_and_only_points_at_them(fake_server):
    fake_server.script(ResumeLines, {"roles": [{"lines": [6, 7]}], "claims": [10, 9, 9, 2]})
    profile = analysed(ENGLISH, ChatResumeReader(fake_server.chat()))["candidate"]
    assert [role.employer for role in profile.roles] == ["Crumb Ltd"]
    assert [claim.line for claim in profile.claims] == [9]
    shown = fake_server.requests[-1].data["resume"]
    assert "9: - Cut the nightly load" in shown
    assert "mara" not in shown.lower()


@pytest.mark.parametrize("claims", [[99], []])
def test_invented_lines_or_an_empty_answer_go_to_the_embedded_engine(fake_server, claims):
    fake_server.script(ResumeLines, *[{"roles": [], "claims": claims}] * 2)
    with pytest.raises(ModelError):
        analysed(ENGLISH, ChatResumeReader(fake_server.chat()))


@pytest.mark.parametrize(
    "line",
    [
        "Built by a team of first-year students",
        "Adopted by three banks in its first year",
        "Featured in a national trade magazine",
        "Led an all-women team to the regional final",
    ],
)
def test_what_others_did_or_what_reveals_a_protected_trait_is_no_claim(line):
    resume = f"## Projects\n- {line}\n- Reduced waiting time by 30% with a new rota"
    assert [claim.line for claim in EmbeddedResumeReader().profile(resume).claims] == [3]
