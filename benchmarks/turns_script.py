"""The benchmarks' candidate, and what the fake server says when it plays a model for either design."""

from collections.abc import Iterator
from itertools import count, cycle

from benchmarks.turns_data import Candidate, candidate
from interviewer.documents.kits import read_kit
from interviewer.state_contract import Kit, Language
from interviewer.workspace.sample import Sample
from tests.fake_model import play
from tests.fake_server import Call, FakeServer, Request

# For each reply that draws a follow-up, by its first words: how many criteria are met by then.
_MET_SO_FAR = {
    "The main gain is speed": 1,
    "First I would check": 1,
    "If the errors started": 1,
    "That depends a lot": 0,
    "Before it reaches production": 1,
}
_PICKED_UP_WORDS = 8
RATIONALE = "The candidate gave a concrete, relevant example, but said little about the trade-offs involved."


def sample_kit() -> Kit:
    return read_kit(Sample.of(Language.EN).kit)


def long_interview() -> tuple[Kit, Candidate]:
    """Six questions, which take nine turns, four times over. So turn 30 is like turn 3 in all but history."""
    kit, person = sample_kit(), candidate()
    rounds = [(f"{each.id}r{n}", n, each) for n in range(4) for each in kit.questions[:6]]
    questions = [each.replace(id=name, text=f"Round {n + 1}. {each.text}") for name, n, each in rounds]
    replies = {name: [r for r in person.replies[each.id] if not r.endswith("?")] for name, _, each in rounds}
    longer = kit.replace(
        questions=(*questions, *kit.questions[6:]), must_haves=(), limits=kit.limits.replace(turns=60)
    )
    return longer, person.replace(replies={**person.replies, **replies})


def play_both(server: FakeServer) -> None:
    play(server)
    places = count()
    server.always("Verdicts", _verdicts)
    server.always("NextQuestion", lambda request: _next_question(request, places))
    server.always("DraftedQuestions", _drafts)
    server.always("DraftReview", _passes)
    server.always("CompanyAnswer", {"answer": "Yes, you can work remotely up to three days a week."})
    server.always("AnswerReview", {"grounded": True, "in_persona": True, "fault": ""})
    server.always("ReportProse", _report)
    server.always("Assessment", _assessment)


def _verdicts(request: Request) -> dict:
    sentences, statements = request.data["answer"], len(request.data["statements"])
    said = " ".join(sentences.values())
    replies = (reply for given in candidate().replies.values() for reply in given if reply[:30] in said)
    latest = max(replies, key=lambda reply: said.index(reply[:30]), default="")
    met = next((met for start, met in _MET_SO_FAR.items() if latest.startswith(start)), statements)
    cited = cycle([[1], [1, len(sentences)]])
    return {
        "verdicts": [
            {"verdict": "met", "cite": next(cited)} if n < met else {"verdict": "missing", "cite": []}
            for n in range(statements)
        ]
    }


def _next_question(request: Request, places: Iterator[int]) -> dict | Call:
    data = request.data
    if "draft" in data:
        return {"question": data["draft"]}
    if data["reply"].startswith("That depends") and not request.tool_results:
        return Call("candidate_analysis")
    start = next(places) * _PICKED_UP_WORDS % 100
    words = " ".join(data["reply"].split()[start : start + _PICKED_UP_WORDS])
    return {"question": f"You said “{words}”. {data['probe']}"}


def _drafts(request: Request) -> dict:
    fields = {"competency", "topic", "kind", "text", "rephrased", "criteria"}
    return {"questions": [{"line": 1, **each.model_dump(include=fields)} for each in sample_kit().questions]}


def _passes(request: Request) -> dict:
    return {
        "verdicts": [{"number": d["number"], "reason": "", "passes": True} for d in request.data["drafts"]]
    }


def _report(request: Request) -> dict:
    counted = {"strengths": "strong", "weaknesses": "weak", "rationales": "competencies"}
    lists = {name: [RATIONALE] * len(request.data[key]) for name, key in counted.items()}
    return {"assessment": " ".join([RATIONALE] * 3), **lists}


def _assessment(request: Request) -> dict:
    dimensions = request.data["rubric"]["dimensions"]
    scores = [{"dimension": name, "rationale": RATIONALE, "score": 4} for name in dimensions]
    return {"scores": scores, "follow_up": False}
