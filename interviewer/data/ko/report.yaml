# Labels of the value types, keyed by their stored values.
grade: {excellent: 우수, adequate: 보통, insufficient: 미흡}
verdict: {met: 충족, partial: 일부 충족, missing: 언급 없음, contradicted: 기준과 상반}
recommendation:
  advance: 다음 전형 진행
  hold: 보류
  do_not_advance: 진행 비추천
  insufficient_evidence: 근거 부족
outcome: {advance: 다음 전형 진행, hold: 보류, do_not_advance: 진행하지 않음}
standing:
  ranked: 순위 산정
  unstructured: 비구조화
  needs_rescore: 재채점 필요
  incomplete: 미완료
  failed: 처리 실패
reason:
  skipped: 질문을 건너뛰었습니다.
  dont_know: 모르거나 해 본 적이 없다고 답했습니다.
  unanswered: 답변하지 않았습니다.
  not_asked: 묻지 않은 질문입니다.
  no_criteria: 답변을 확인할 평가 기준이 없었습니다.
  not_assessed: 채점 모델이 답변을 평가하지 못했습니다.
claim_status:
  supported: 답변으로 확인
  contradicted: 답변과 상반
  unconfirmed: 확인되지 않음
  not_probed: 묻지 않음
question_kind: {knowledge: 지식, situational: 상황, experience: 경험, must_have: 필수 요건}
origin:
  core: 공통 질문
  must_have: 필수 요건
  resume: 이력서 질문
  skill: 기술 질문
  outside: 키트 밖 질문
mode:
  interview: 자동 면접
  practice: 연습
  copilot: 면접관 진행(코파일럿)
  transcript: 면접 녹취록
skill_source: {resume: 이력서에 기재, answer: 답변에서 확인}
must_have: {met: 충족, not_met: 미충족, unclear: 불분명, not_asked: 묻지 않음, no_answer: 답변 없음}

title: {report: 면접 보고서, feedback: 면접 피드백, ranking: 순위표}
not_assessed: 평가 안 됨
no_total: 총점에 반영할 질문 중 평가된 것이 없습니다.
out_of: "{points} / 100"
interval: "추정 구간 {low}–{high}"
advice: 참고 의견이며, 결정은 사람이 합니다.
coverage_note: 평가된 질문의 비율(가중치 반영)
chart_note: 점수는 100점 만점입니다.
minimum_note: 세로 눈금은 역량별 최저 기준입니다.
below_minimum: "최저 기준 {minimum}점 미달"
nothing_noted: 해당 사항이 없습니다.

heading:
  competencies: 역량
  strengths: 강점
  concerns: 우려 사항
  assessment: 종합 평가
  rationale: 역량별 평가 근거
  must_haves: 필수 요건
  questions: 질문과 답변
  claims: 이력서 내용 확인
  skills: 보유 기술
  next_round: 다음 면접에서 물어볼 질문
  for_staff: 담당자에게 전달된 요청
  record: 기록
  overrides: 점수 조정 내역

label:
  recommendation: 추천 의견
  total: 총점
  coverage: 평가 범위
  competency: 역량
  weight: 가중치
  score: 점수
  rationale: 평가 근거
  requirement: 요건
  result: 결과
  answer: 답변
  question: 질문
  verdict: 판정
  criterion: 평가 기준
  evidence: 근거
  red_flag: 주의 신호
  claim: 이력서 내용
  status: 확인 결과
  interview: 면접
  mode: 진행 방식
  kit_version: 키트 버전
  judge: 채점 모델
  fallbacks: 내장 엔진이 대신한 단계
  started: 시작
  finished: 종료
  consent: 동의
  decision: 결정
  reason: 사유
  by: 담당자

notice:
  incomplete: "미완료: 면접이 일찍 끝났거나 평가된 범위가 너무 좁습니다. 순위에 넣지 않습니다."
  unstructured: "비구조화: 키트 밖 질문으로 낸 총점이므로 다른 총점과 비교할 수 없습니다."
  overridden: "점수 조정: 담당자가 {questions}의 점수를 바꿨습니다."
  needs_review: "검토 필요: {questions:을} 사람이 확인해야 합니다."
  must_haves: "충족하지 못한 필수 요건: {questions}"
  unclear: "답변이 분명하지 않은 필수 요건: {questions}"
  red_flags: "주의 신호: {questions:을} 확인하세요."
  for_staff: "담당자에게 전달된 요청: {count}건"
  decision: "결정: {outcome}({by}, {at})"

question:
  number: "{number}번 질문"
  not_counted: 총점 미반영
  follow_up: "이어서 물은 질문: {text}"
  source: "출처: {text}"
  highlights: 강조된 부분이 점수의 근거입니다.
  overridden: "{by} 님이 점수를 조정했습니다. 채점 모델의 점수: {judged}. 사유: {reason}"
  needs_review: "검토 필요: 답변을 직접 읽어 보시고, 점수가 맞지 않으면 조정하세요."
  capped_story: "판정을 합하면 {mean}점이지만, 질문한 업무나 본인이 직접 한 일의 근거가 부족해 채점 모델의 점수는 {score}점으로 제한되었습니다."
  capped_flag: "판정을 합하면 {mean}점이지만, 주의 신호가 있어 채점 모델의 점수는 {score}점으로 제한되었습니다."

record:
  not_recorded: 기록 없음
  no_decision: 아직 없음
  decision: "{outcome}({by}, {at})"

feedback:
  intro: 면접에 참여해 주셔서 감사합니다. 답변이 어떻게 전달되었는지 정리한 것으로, 합격 여부를 알리는 문서가 아닙니다.
  incomplete: 면접의 일부만 평가할 수 있었습니다.
  strengths: 잘 보여 주신 역량
  to_develop: 더 보여 주시면 좋을 역량

ranking:
  sheet: 순위표
  about: 안내
  job: 직무
  left_out: 총점에서 제외
  close_note: “우열 판단 불가”는 이 면접만으로는 순위가 이웃한 지원자와 차이를 가릴 수 없다는 뜻입니다.
  "yes": 예
  column:
    candidate: 지원자
    total: 총점
    coverage: 평가 범위
    rank: 순위
    interval_low: 구간 하한
    interval_high: 구간 상한
    standing: 상태
    recommendation: 추천 의견
    too_close_to_call: 우열 판단 불가
    decision: 결정
    not_asked: 묻지 않은 질문
    asked_outside_kit: 키트 밖 질문
    interview_id: 면접
    error: 오류

notion:
  unfinished: 내보내기가 끝나지 않아 일부 내용이 빠져 있습니다.
  finished: 다시 내보내면 이 상자의 내용이 바뀝니다. 메모는 상자 밖에 적어 주세요.
  rest: 질문과 답변, 기록은 전체 보고서에 있습니다.
