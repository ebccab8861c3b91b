"""Grade single answers against criteria or a model answer. Run: python examples/grade_answers.py"""

from tempfile import TemporaryDirectory

from interviewer import Workspace

rows = [
    {
        "id": "refund",
        "question": "A customer was charged twice and is upset. What do you do?",
        "criteria": ["I apologise.", "I refund the extra charge."],
        "answer": "I apologise to them for the mistake. Then I refund the extra charge right away.",
    },
    {
        "id": "stack",
        "question": "스택은 어떤 순서로 데이터를 꺼냅니까?",
        "reference": "스택은 가장 나중에 넣은 데이터를 가장 먼저 꺼낸다.",
        "answer": "점심으로는 김치찌개를 좋아합니다.",
    },
    {"id": "broken", "answer": "This row has no question, so it gets an error and stops nothing."},
]

with TemporaryDirectory() as folder, Workspace(folder) as workspace:
    results = workspace.grade(rows)

for result in results:
    print(result.id, result.score, result.grade, result.error or result.evidence)
results.save("grades.xlsx")
