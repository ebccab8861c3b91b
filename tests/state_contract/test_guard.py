import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from interviewer.state_contract import (
    CONTRACT,
    Agent,
    CandidateProfile,
    Claim,
    ContractError,
    Intent,
    IntentKind,
    Skill,
    SkillSource,
    checked,
    dump,
    load,
    stages,
    view,
)

AGENTS = [agent for agent in Agent if agent is not Agent.CALLER]
PAIRS = [(agent, key) for agent in AGENTS for key in CONTRACT.values()]
JUNK = st.one_of(
    st.integers(), st.text(), st.dictionaries(st.text(), st.text()), st.lists(st.integers(), min_size=1)
)
SKILLS = st.lists(
    st.builds(
        Skill,
        name=st.sampled_from(["SQL", "sql", "Go", "회계"]),
        source=st.sampled_from(SkillSource),
        quote=st.text(),
    )
).map(tuple)


def test_no_agent_writes_a_key_that_it_does_not_own():
    for agent, key in PAIRS:
        if agent not in key.rule.writers:
            with pytest.raises(ContractError, match=f"{agent} may not write '{key.name}'"):
                checked(agent, {key.name: ()})


def test_an_agent_sees_exactly_the_keys_that_it_may_read():
    values = {name: f"<{name}>" for name in CONTRACT}
    for agent, key in PAIRS:
        seen = view(agent, values)
        if agent in key.rule.readers:
            assert getattr(seen, key.name) == values[key.name]
        else:
            assert values[key.name] not in vars(seen).values()
            with pytest.raises(ContractError, match=f"{agent} may not read '{key.name}'"):
                getattr(seen, key.name)


def test_the_evaluator_never_sees_the_resume():
    assert not any(
        Agent.ANSWER_EVALUATOR in CONTRACT[key].rule.readers for key in ("sources", "candidate", "skills")
    )


def test_an_unknown_key_is_refused():
    with pytest.raises(ContractError, match="planner wrote 'plna', which is not in the contract"):
        checked(Agent.PLANNER, {"plna": 1})


@given(st.sampled_from(list(CONTRACT.values())), JUNK)
def test_a_wrong_type_is_refused(key, junk):
    with pytest.raises(ContractError, match=f"{key.rule.writers[0]} wrote a value to '{key.name}'"):
        checked(key.rule.writers[0], {key.name: junk})


@pytest.mark.parametrize(
    "value", [{"kind": IntentKind.ANSWER}, Intent.model_construct(kind="shrug"), CandidateProfile()]
)
def test_a_look_alike_is_refused(value):
    with pytest.raises(ContractError, match="not a valid Intent"):
        checked(Agent.INTENT_ROUTER, {"intent": value})


def test_state_cannot_be_changed_in_place():
    seen = view(Agent.PLANNER, {"candidate": CandidateProfile(claims=[Claim(text="Led a team", line=1)])})
    with pytest.raises(ContractError, match="planner changed 'candidate' in place"):
        seen.candidate = CandidateProfile()
    with pytest.raises(ValidationError, match="frozen"):
        seen.candidate.claims[0].text = "Led an army"
    assert isinstance(seen.candidate.claims, tuple)


@given(SKILLS, SKILLS)
def test_skills_are_a_union_that_survives_storage(old, new):
    union = CONTRACT["skills"].rule.reducer
    merged = union(old, new)
    assert {(s.name.lower(), s.source) for s in merged} == {(s.name.lower(), s.source) for s in old + new}
    assert union(merged, new) == merged
    assert load(dump({"skills": merged})) == {"skills": merged}


@pytest.mark.parametrize(
    ("have", "want", "planned"),
    [
        ({"sources"}, "plan", [(Agent.POSITION_ANALYST, Agent.RESUME_ANALYST), (Agent.PLANNER,)]),
        ({"sources", "position"}, "plan", [(Agent.RESUME_ANALYST,), (Agent.PLANNER,)]),
        ({"sources", "position", "candidate"}, "plan", [(Agent.PLANNER,)]),
        ({"sources"}, "position", [(Agent.POSITION_ANALYST,)]),
        ({"position"}, "position", []),
    ],
)
def test_preparation_runs_only_what_is_missing(have, want, planned):
    assert stages(have, want) == planned


def test_preparation_names_what_the_caller_left_out():
    with pytest.raises(ContractError, match="caller must supply 'sources'"):
        stages(set(), "plan")
