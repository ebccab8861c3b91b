"""Reports of fictional people, one in each language, with every part filled in."""

from datetime import UTC, datetime

from interviewer.state_contract import (
    AnswerReport,
    ClaimReport,
    ClaimStatus,
    CompetencyReport,
    Criterion,
    Decision,
    Finding,
    Grade,
    Interval,
    Language,
    Mode,
    MustHaveReport,
    Origin,
    Outcome,
    Override,
    QuestionKind,
    Ranking,
    RankingRow,
    Reason,
    Recommendation,
    Record,
    Report,
    Skill,
    SkillSource,
    Standing,
    Verdict,
)

AT = datetime(2026, 3, 9, 14, 30, tzinfo=UTC)
WORDS = {
    Language.EN: {
        "candidate": "Mara Lindqvist",
        "job": "Backend Engineer, Payments",
        "competencies": ("Database design", "Incident response", "API design", "Working with others"),
        "questions": (
            "A query on a large table has become slow. How do you find out why?",
            "Tell me about an outage that you helped to resolve.",
            "How do you make a payment endpoint safe to retry?",
            "Describe a disagreement with a colleague and how it ended.",
        ),
        "sentences": (
            "I start with the query plan and look for a sequential scan.",
            "Usually I ask the team what changed that week.",
            "Then I add an index on the filtered columns and measure again.",
        ),
        "criteria": (
            "Reads the execution plan first",
            "Verifies the mend by measuring",
            "Weighs the cost to writes",
        ),
        "flag": "Would experiment on the live database",
        "follow_up": "What does that change cost elsewhere?",
        "requirement": "Can join the on-call rota",
        "claim": "Cut checkout latency by 40% by redesigning the order tables",
        "next": "Ask how they would shard the ledger.",
        "staff": "Asked whether the next round can be held remotely.",
        "override": "The second answer covered the rollback in detail.",
        "decision": "Strong on data; probe incidents in the next round.",
        "shown": "Showed: ",
        "lacked": "Did not show: ",
    },
    Language.KO: {
        "candidate": "한서윤",
        "job": "결제 백엔드 엔지니어",
        "competencies": ("데이터베이스 설계", "장애 대응", "API 설계", "협업"),
        "questions": (
            "큰 테이블의 쿼리가 느려졌습니다. 원인을 어떻게 찾으시겠습니까?",
            "직접 해결에 참여한 장애 경험을 말씀해 주세요.",
            "결제 API를 재시도해도 안전하게 만들려면 어떻게 해야 하나요?",
            "동료와 의견이 달랐던 경험과 그 결과를 말씀해 주세요.",
        ),
        "sentences": (
            "먼저 실행 계획을 보고 풀 스캔이 있는지 확인합니다.",
            "그 주에 무엇이 바뀌었는지 팀에 물어보기도 합니다.",
            "그다음 조건 컬럼에 인덱스를 추가하고 다시 측정합니다.",
        ),
        "criteria": ("실행 계획부터 읽는다", "측정으로 개선을 검증한다", "쓰기 비용을 따져 본다"),
        "flag": "운영 데이터베이스에서 바로 실험한다",
        "follow_up": "그 변경 때문에 다른 곳에서 치르는 비용은 무엇인가요?",
        "requirement": "온콜 근무 가능",
        "claim": "주문 테이블을 재설계해 결제 지연 시간을 40% 단축",
        "next": "원장을 어떻게 샤딩할지 물어보세요.",
        "staff": "다음 면접을 화상으로 볼 수 있는지 문의했습니다.",
        "override": "두 번째 답변에서 롤백 과정을 자세히 설명함.",
        "decision": "데이터 역량이 좋아 다음 면접에서 장애 대응을 더 확인.",
        "shown": "보여 준 점: ",
        "lacked": "드러나지 않은 점: ",
    },
}


def sample_report(language=Language.EN):
    words = WORDS[language]
    names, sentences, criteria = words["competencies"], words["sentences"], words["criteria"]
    shown, lacked = words["shown"] + criteria[0], words["lacked"] + criteria[2]

    def finding(text, verdict, credit, *quotes):
        return Finding(criterion=Criterion(text=text), verdict=verdict, credit=credit, quotes=quotes)

    def answer(index, **fields):
        return AnswerReport(
            question_id=f"q{index + 1}",
            question=words["questions"][index],
            competency=names[index],
            kind=QuestionKind.KNOWLEDGE,
            origin=Origin.CORE,
            counted=True,
            **{"answer": "", "score": None, "grade": None, "evidence": (), **fields},
        )

    judged = {
        "answer": " ".join(sentences),
        "evidence": (sentences[0], sentences[2]),
        "findings": (
            finding(criteria[0], Verdict.MET, 1, sentences[0]),
            finding(criteria[1], Verdict.PARTIAL, 0.5, sentences[2]),
            finding(criteria[2], Verdict.MISSING, 0),
        ),
    }
    flag = finding(words["flag"], Verdict.MET, 1, sentences[2])
    return Report(
        candidate=words["candidate"],
        job=words["job"],
        language=language,
        total=52.4,
        interval=Interval(low=38, high=66.5),
        coverage=0.85,
        complete=True,
        structured=True,
        recommendation=Recommendation.HOLD,
        assessment=f"{shown}. {lacked}.",
        strengths=(shown,),
        weaknesses=(lacked,),
        competencies=(
            CompetencyReport(name=names[0], weight=0.35, score=0.83, rationale=shown, minimum=0.4),
            CompetencyReport(name=names[1], weight=0.25, score=0.62, rationale=lacked),
            CompetencyReport(name=names[2], weight=0.25, score=0, rationale=lacked, minimum=0.4),
            CompetencyReport(name=names[3], weight=0.15, score=None, rationale=""),
        ),
        answers=(
            answer(0, score=0.83, grade=Grade.EXCELLENT, follow_ups=(words["follow_up"],), **judged),
            answer(
                1,
                score=0.62,
                judged_score=0.31,
                grade=Grade.ADEQUATE,
                needs_review=True,
                red_flags=(flag,),
                **judged,
            ),
            answer(2, score=0, grade=Grade.INSUFFICIENT, reason=Reason.SKIPPED),
            answer(3, reason=Reason.NOT_ASKED),
        ),
        must_haves=(
            MustHaveReport(question_id="m1", requirement=words["requirement"], answer="OK", met=True),
        ),
        skills=(
            Skill(name="PostgreSQL", source=SkillSource.ANSWER, quote=sentences[0]),
            Skill(name="C#", source=SkillSource.RESUME, quote="C#"),
        ),
        claims=(ClaimReport(claim=words["claim"], status=ClaimStatus.SUPPORTED, quotes=(sentences[2],)),),
        next_round=(words["next"],),
        for_staff=(words["staff"],),
        record=Record(
            interview_id="7f3a9c",
            mode=Mode.INTERVIEW,
            kit_version=2,
            judges=("embedded",),
            started_at=AT,
            finished_at=AT,
            consented_at=AT,
            overrides=(
                Override(question_id="q2", score=0.62, reason=words["override"], by="J. Okafor", at=AT),
            ),
            decision=Decision(outcome=Outcome.ADVANCE, reason=words["decision"], by="J. Okafor", at=AT),
        ),
    )


def saying(text, language=Language.EN):
    """A report with this text wherever a candidate's words can land."""
    report = sample_report(language)
    first = report.answers[0]
    quoted = first.findings[0].replace(quotes=(text,))
    return report.replace(
        candidate=text,
        assessment=text,
        strengths=(text,),
        for_staff=(text,),
        answers=(
            first.replace(question=text, answer=text, evidence=(text,), findings=(quoted,)),
            *report.answers[1:],
        ),
        claims=(report.claims[0].replace(claim=text),),
    )


def sample_ranking(language=Language.EN):
    words = WORDS[language]
    return Ranking(
        job=words["job"],
        language=language,
        kit_version=2,
        judge="embedded",
        competencies=words["competencies"][:2],
        rows=(
            RankingRow(
                candidate=words["candidate"],
                standing=Standing.RANKED,
                rank=1,
                total=72.5,
                interval=Interval(low=60, high=85),
                coverage=1,
                recommendation=Recommendation.ADVANCE,
                too_close_to_call=True,
                scores=(0.9, 0),
                decision=Outcome.HOLD,
            ),
            RankingRow(
                candidate="=SUM(A1:A9)",
                standing=Standing.INCOMPLETE,
                coverage=0.4,
                scores=(0.5, None),
                not_asked=words["questions"][:2],
            ),
            RankingRow(candidate="broken", standing=Standing.FAILED, error="broken.vtt is empty."),
        ),
    )
