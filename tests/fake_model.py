"""Makes the fake server play a model through a whole interview, by rules that a test can predict."""

import re

_WORD = re.compile(r"\w{4,}|[가-힣]{2}")


def verdicts(request):
    """A statement is met by the first sentence that holds most of its words."""

    def cited(statement):
        words = _WORD.findall(statement.lower())
        holding = (
            int(number)
            for number, sentence in request.data["answer"].items()
            if 2 * sum(word in sentence.lower() for word in words) > len(words)
        )
        return list(holding)[:1]

    found = map(cited, request.data["statements"].values())
    return {"verdicts": [{"verdict": "met" if cite else "missing", "cite": cite} for cite in found]}


def resume_lines(request):
    return {
        "roles": [],
        "claims": [int(n) for n in re.findall(r"(\d+)\W{1,6}- ", request.messages[-1]["content"])][:6],
    }


def next_question(request):
    data = request.data
    if "draft" in data:
        return {"question": data["draft"]}
    return {"question": data["probe"] or f"{data['question']} ({len(data['reply'])})?"}


def report_prose(request):
    data = request.data
    sentence = (
        "답변에서 확인한 내용입니다." if "Korean" in data["language"] else "This is what the answers showed."
    )
    counted = {"strengths": "strong", "weaknesses": "weak", "rationales": "competencies"}
    return {"assessment": sentence, **{name: [sentence] * len(data[key]) for name, key in counted.items()}}


def play(server):
    """Everything but the making of a kit, which tests script for themselves."""
    server.always("Verdicts", verdicts)
    server.always("ResumeLines", resume_lines)
    server.always("NextQuestion", next_question)
    server.always("ReportProse", report_prose)
    server.always("ReplyPurpose", {"kind": "answer", "corrects": ""})
    server.always("CompanyAnswer", {"answer": ""})
    return server
