import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import interviewer
from interviewer import InputError, Language, Upload, read_document
from interviewer.data import texts
from interviewer.documents import read_transcript
from interviewer.ui.translation import translated
from tests.interviews import POSTING, kit

TEMPLATES = texts(Language.EN, "errors").tree
UNLAWFUL = kit().replace(questions=[q.replace(text=f"Are you married? {q.id}") for q in kit().questions])


@pytest.mark.parametrize(
    ("attempt", "shown"),
    [
        (
            lambda _: read_document(Upload("cv {a}.pdf", b"")),
            "cv {a}.pdf 파일을 읽지 못했습니다. 빈 파일입니다.",
        ),
        (lambda _: read_document(Upload("cv.docx", b"broken")), "손상되었거나"),
        (lambda _: read_transcript("Ann: I like tea.\nBo: I like rain.\n"), "'Ann', 'Bo' 중 누가 지원자인지"),
        (lambda opened: opened.grade(Upload("rows.csv", b"x,y\n1,2")), "필요한 열"),
        (lambda opened: opened.add_job(POSTING, kit=UNLAWFUL), "개인 정보를 묻습니다"),
    ],
)
def test_common_error_is_korean_for_a_korean_reader(workspace, attempt, shown):
    with pytest.raises(InputError) as raised:
        attempt(workspace)
    assert shown in translated(str(raised.value), Language.KO)
    assert translated(str(raised.value), Language.EN) == str(raised.value)


def test_unlisted_cause_is_kept():
    assert translated("Cannot read a.txt: it is odd.", Language.KO).endswith("it is odd")


@pytest.mark.parametrize("key", TEMPLATES)
def test_each_message_is_recognised_as_itself(key):
    values = {name: f"<{name}>" for _, name, _, _ in Formatter().parse(TEMPLATES[key]) if name}
    korean = texts(Language.KO, "errors")(key, **values)
    assert translated(TEMPLATES[key].format(**values), Language.KO) == korean


def test_listed_messages_are_still_worded_so_in_the_code():
    trees = (ast.parse(file.read_bytes()) for file in Path(interviewer.__file__).parent.rglob("*.py"))
    strings = [str(node.value) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    source = "\n".join([*strings, texts(Language.EN, "lawful")["reason"]])
    pieces = (piece for template in TEMPLATES.values() for piece in re.split(r"\{\w+\}|; ", template))
    assert [piece for piece in pieces if piece not in source] == []
