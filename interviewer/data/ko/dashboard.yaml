# The staff pages. Labels that the reports also use are in report.yaml.
language_name: 한국어
language: 언어
job: 직무
practice_job: "{title} (연습)"
your_name: 내 이름
name_hint: 평가와 기록에 남습니다
save: 저장
cancel: 취소
remove: 삭제
failed: 처리하지 못했습니다.
fault: Interviewer 내부에서 문제가 생겼습니다. 자세한 내용은 실행 중인 터미널에 있습니다.
required: "“{field}” 항목을 입력하세요."
no_file: 파일을 먼저 선택하세요.
no_job: 아직 직무가 없습니다
no_job_next: 채용 공고에서 시작합니다. 공고를 등록하거나 샘플을 둘러보세요.
upload: {choose: 파일 선택, drop: 또는 여기에 끌어 놓기}
stage: {all: 전체, invited: 초대됨, queued: 대기 중, in_progress: 진행 중, done: 완료, attention: 확인 필요}

access:
  title: Interviewer 로그인
  candidates: 면접을 보러 오셨나요? 초대받은 링크 전체를 열어 주세요.
  by_link: 담당자는 대시보드를 시작할 때 터미널에 표시된 링크를 여세요.
  sign_in: 회사 계정으로 로그인
  sign_out: 로그아웃
  not_listed: "{email} 계정은 허용 목록에 없습니다. 관리자에게 설정에서 추가해 달라고 요청하세요."
  all_jobs_only: 모든 직무에 접근할 수 있는 사람만 열 수 있습니다.
  no_jobs: 관리자에게 직무 접근 권한을 요청하세요.

blind:
  toggle: 블라인드 평가
  help: 지원자가 누구인지 가리고, 직접 점수를 매기기 전까지 보고서의 점수를 숨깁니다.
  shut: 블라인드 평가 중에는 볼 수 없습니다
  shut_next: 이 페이지에는 이름이나 점수가 나옵니다. 보고서를 평가하거나, 사이드바에서 블라인드 평가를 끄세요.

jobs:
  title: 직무
  new: 새 직무
  back: ← 키트로 돌아가기
  new_about: 채용 공고로 키트 초안을 만듭니다. 키트는 모든 지원자가 받는 질문과 채점 기준입니다.
  paste: 채용 공고 붙여 넣기
  upload: 또는 파일 올리기(PDF, Word, 한글, HTML, 텍스트)
  language: 면접 언어
  as_posting: 공고와 같은 언어
  count: 질문 수
  make: 키트 초안 만들기
  making: 키트를 만들고 있습니다…
  made: 키트 초안을 검토해 주세요.
  one_posting: 공고를 붙여 넣거나 파일을 올리세요. 둘 중 하나만 받습니다.
  sample_title: 먼저 둘러보시겠어요?
  sample_about: 샘플 직무를 만들고, 가상의 지원자들을 그 자리에서 면접하고 채점합니다.
  sample: 샘플 직무 추가
  sampling: 가상의 지원자를 면접하고 있습니다…
  sampled: 샘플이 준비되었습니다.
  approved: 승인됨
  draft: 초안
  facts: "키트 버전 {version} · 질문 {count}개"
  approve: 키트 승인
  now_approved: 승인했습니다. 이제 지원자를 초대할 수 있습니다.
  review: 질문과 평가 기준을 읽고 맞지 않는 부분을 고친 뒤 승인하세요. 승인된 키트로만 초대할 수 있습니다.
  older_in_use: "변경 내용이 아직 승인되지 않았습니다. 초대된 지원자는 버전 {version:으로} 면접을 봅니다."
  next: 키트가 준비되었습니다.
  invite: 지원자 초대하기
  practice_about: 연습 키트는 채용 키트와 질문이 겹치지 않습니다. 면접 페이지에서 연습을 시작하세요.
  tab: {questions: 질문, weights: 가중치와 기준, try: 답변 시험, persona: 면접관 설정, documents: 회사 자료, bank: 질문 은행, file: 공고와 버전}

kit:
  unchanged: 바뀐 내용이 없어 새 버전을 만들지 않았습니다.
  share: "총점의 {share}%"
  saved: 키트의 새 버전으로 저장했습니다.
  add: 질문 추가
  add_must_have: 필수 요건 추가
  must_haves_about: 예·아니요로 답하는 요건이며 맨 먼저 묻습니다. 보고서에는 나오지만 총점에는 넣지 않습니다.
  good_answer: "좋은 답변에 담길 내용:"
  if_missing: "빠지면 묻는 질문: {probe}"
  story: 상황, 행동, 결과, 배운 점도 함께 확인합니다.
  edit: 수정
  up: 위로
  down: 아래로
  remove: 질문 삭제하기
  remove_warning: 이전 버전의 키트에는 남습니다. 역량의 마지막 질문을 지우면 그 역량도 빠집니다.
  rephrased: 지원자가 요청할 때 쓸 다른 표현
  new_competency: 이름을 입력하면 새 역량이 추가됩니다.
  kind: 유형
  topic: 체크리스트 주제
  criteria_about: 평가 기준은 좋은 답변에 담길 짧은 문장 하나입니다. 추가 질문은 답을 알려 주지 않고 그 내용을 묻습니다. 기준을 비우면 삭제되고, 저장하면 빈 줄이 더 생깁니다.
  criterion: "평가 기준 {number}"
  probe: "추가 질문 {number}"
  weight: "가중치 {number}"
  red_flags: 주의 신호(한 줄에 하나)
  no_criterion: 질문에는 평가 기준이 하나 이상 있어야 합니다.
  try_about: 답변이 어떻게 채점되는지 미리 확인합니다. 저장되지 않습니다.
  try: 이 답변 채점하기
  trying: 채점하고 있습니다…
  weights_about: 가중치는 상대적인 값입니다. 역량의 최저 점수에 못 미치는 지원자에게는 다음 전형 진행을 추천하지 않습니다.
  competency: "역량 {number}"
  minimum: "최저 점수 {number}"
  rules: 추천 기준과 한도
  advance: 진행 추천 최저 총점
  hold: 보류 최저 총점
  follow_ups: 질문당 추가 질문 수
  personal_questions: 이력서 질문 수
  job_title: 직무 이름
  company: 회사
  persona_about: 면접관이 자신을 소개하고 말하는 방식입니다. 점수에는 영향이 없습니다. 말투, 규칙, 예시는 채팅 모델에서만 적용됩니다.
  persona_name: 면접관 이름
  tone: 말투
  persona_rules: 규칙(한 줄에 하나)
  examples: 말투 예시(한 줄에 하나)
  fixed: 고정 답변
  fixed_about: 지원자가 이 질문을 하면 적어 둔 문장 그대로 답합니다. 저장하면 빈 줄이 더 생깁니다.
  fixed_question: "질문 {number}"
  fixed_answer: "답변 {number}"
  half_pair: 고정 답변에는 질문과 답변이 모두 있어야 합니다.
  file: 키트 파일
  file_about: 텍스트 편집기로 고치거나 다른 직무에 다시 쓸 수 있습니다.
  download: YAML 내려받기
  upload: 수정한 키트(YAML)
  replace: 새 버전으로 저장
  made: 만든 시각
  approved_by: 승인한 사람
  posting: 채용 공고

documents:
  about: 면접관은 공고와 이 자료를 근거로 지원자의 질문에 답합니다. 지원자에게 공개해도 되는 내용만 올리세요.
  upload: 복리후생, 팀 소개, 채용 절차 등
  add: 자료 추가
  adding: 자료를 읽고 있습니다…
  added: 자료를 추가했습니다.
  remove: 자료 삭제하기
  warning: 면접관이 더 이상 이 자료로 답하지 않습니다.
  removed: 자료를 삭제했습니다.

bank:
  search: 질문 은행 검색
  hint: 기술, 업무, 주제
  searching: 검색하고 있습니다…
  empty: 준비된 질문을 찾아보세요
  empty_next: “화난 고객 응대”처럼 뜻으로 검색하고, 질문을 평가 기준과 함께 키트에 추가하세요.
  use: 키트에 추가
  present: 키트에 있음
  yours: 직접 등록
  own: 질문 은행에 직접 만든 질문 추가
  own_about: 한 줄에 질문 하나와 평가 기준(좋은 답변에 담길 내용)을 적으세요. 꼬리 질문과 역량은 선택입니다. 모든 직무에서 쓸 수 있습니다.
  own_title: 직접 등록한 질문
  own_next: 새 키트를 만들 때 공고에 맞는 질문을 가져다 씁니다. 기본 질문은 검색하면 나옵니다.
  example: 예시 파일 내려받기
  example_rows:
    - 질문: 고객이 주문한 것과 다른 물건을 받았다고 합니다. 어떻게 하시겠어요?
      평가 기준: 고객에게 사과한다. | 주문한 물건으로 바꿔 준다.
      꼬리 질문: 먼저 무슨 말을 하시겠어요? | 물건은 어떻게 하시겠어요?
      역량: 고객 지향
  upload: 질문 파일(CSV, XLSX, JSONL, YAML)
  add: 질문 은행에 추가
  adding: 질문을 추가하고 있습니다…
  added: "{added}개를 추가했고 {refused}개는 받지 않았습니다."
  remove: 질문 은행에서 삭제
  warning: 이 질문을 쓰는 키트에는 그대로 남습니다.
  removed: 질문을 삭제했습니다.

candidates:
  title: 지원자
  add: 지원자 추가
  resumes: 이력서(한 사람에 파일 하나)
  names: 이력서가 없는 지원자(한 줄에 한 명)
  invite: 초대 링크 만들기
  nobody: 이력서나 이름을 하나 이상 넣으세요.
  reading: 이력서를 읽고 있습니다…
  added: 초대 링크를 복사해 보내세요.
  unread: "{total}명 중 {count}명은 추가하지 못했습니다."
  approve_first: 담당자가 승인한 키트로만 초대할 수 있습니다.
  review: 키트 검토하기
  none: 아직 지원자가 없습니다
  none_next: 이력서를 올리면 지원자마다 전용 링크가 생깁니다. 그 링크를 보내 주세요.
  filter: 보기
  search: 이름으로 검색
  no_match: 해당하는 지원자가 없습니다.
  links: 전체 링크
  stage: 상태
  updated: 최근 활동
  link_closed: 링크 만료 또는 취소
  warnings: "경고 {count}건"
  to_read: 확인할 요청·답변 있음
  copy: 링크 복사
  copied: 복사됨
  watch: 참관
  rate: 블라인드로 평가
  local_links: 이 링크는 이 컴퓨터에서만 열립니다. 외부 지원자에게 보내려면 설정에서 공개 주소를 지정하세요.
  back: ← 지원자 목록
  read: 읽어 들인 내용
  no_resume: 이력서가 없습니다.
  link: 초대 링크
  expires: "{at}에 만료됩니다."
  no_link: 쓸 수 있는 링크가 없습니다.
  renew: 새 링크 만들기
  renew_help: 이전 링크는 더 이상 열리지 않습니다. 지금까지의 답변은 유지됩니다.
  renewed: 새 링크를 만들었습니다.
  revoke: 링크 취소
  revoked: 링크를 취소했습니다.
  data: 지원자 정보
  data_about: 지원자가 열람이나 삭제를 요청할 때 사용하세요.
  export: 내보내기
  erase: 삭제
  erase_warning: 지원자와 모든 면접, 보고서를 영구히 삭제합니다. 이미 내려받은 파일과 Notion 페이지는 그대로 남습니다. 일괄 채점에 올린 표에서는 id가 지원자의 이름이거나 답변이 똑같은 행만 삭제합니다.
  erase_now: 영구 삭제
  erasing: 삭제하고 있습니다…
  erased: 지원자를 삭제했습니다.

interview:
  title: 면접
  back: ← 면접 목록
  mode: 여기서 면접 시작하기
  modes: {copilot: 코파일럿, interview: 자동 면접, practice: 연습}
  about:
    copilot: 직접 질문하고 답변을 입력하면, 실시간 등급과 다음 질문을 보여 줍니다.
    interview: 이 화면에서 AI가 질문합니다. 지원자에게는 면접만 열리는 초대 링크를 보내세요.
    practice: 채용에 쓰지 않는 질문으로 연습하고, 답변마다 피드백을 받습니다.
  name: 지원자 이름
  resume: 이력서(선택)
  start: 면접 시작
  preparing: 면접을 준비하고 있습니다…
  none_running: 지원자가 면접을 시작하면 여기서 참관할 수 있습니다.
  not_begun: 아직 시작하지 않았습니다
  not_begun_next: 면접이 시작되면 이 페이지가 저절로 바뀝니다.
  watching: 참관 중입니다. 화면은 저절로 갱신되며, 지원자에게는 등급이 보이지 않습니다.
  feedback: 피드백
  no_feedback: 답변할 때마다 여기에 나타납니다.
  ask_next: 다음 질문
  follow_up: 추가 질문
  all_asked: 계획한 질문을 모두 했습니다. 직접 질문하거나 면접을 마치세요.
  own: 또는 직접 한 질문 입력
  scored_as: 채점 기준 질문
  unmatched: 키트의 질문과 연결되지 않았습니다. 키트에 있는 질문이라면 위에서 골라 주세요. 고르지 않으면 그 질문은 채점되지 않습니다.
  their_answer: 지원자의 답변
  latest: 최근 답변
  checklist: "체크리스트 {done} / {total}"
  for_staff: 담당자에게 전달됨
  finish: 종료
  finish_warning: 종료하면 다시 열 수 없습니다. 남은 질문이 있으면 미완료로 표시되어 순위에서 빠질 수 있습니다.
  finish_now: 면접 종료하기
  finishing: 종료하고 있습니다…
  over: 면접이 끝났습니다
  to_report: 보고서 열기

report:
  overridden: "{by} 님이 결과를 조정했습니다. 사유: {reason}"
  conversation: 전체 대화 보기
  title: 보고서
  none: 아직 보고서가 없습니다
  none_next: 면접이 끝나면 보고서와 순위가 나옵니다. 지원자를 초대해 보세요.
  writing: 보고서를 작성하고 있습니다…
  tab: {summary: 요약, answers: 답변과 근거, review: 결정과 평가, record: 이력서 확인과 기록}
  by_question: 질문별 점수
  download: 내보내기
  for_staff: 전체 보고서
  for_candidate: 지원자용 피드백
  notion_about: 게시하면 지원자 이름이 담긴 요약이 Notion으로 전송됩니다.
  notion: Notion에 게시
  publishing: 게시하고 있습니다…
  published: 게시했습니다.
  notion_open: Notion에서 열기
  unscored: 답변 시간과 유사 답변
  unscored_about: 참고용이며 점수에는 반영하지 않습니다. 같은 자료로 공부한 사람들은 비슷하게 답할 수 있습니다.
  time: 답변 시간
  seconds: "{seconds}초"
  copies: 답변이 거의 같은 지원자
  more: "외 {count}명"
  log: 최근 활동
  action: {viewed: 열람, exported: 내보내기, rated: 평가, overrode: 점수 조정, assigned: 질문 연결, decided: 결정, rescored: 재채점, approved: 승인, erased: 삭제}

review:
  blind_about: 답변마다 100점 만점으로 평가하세요. 제출하면 AI와 다른 평가자의 점수가 보이며, 제출한 점수는 바꿀 수 없습니다.
  nothing_to_rate: 공통 질문을 하나도 하지 않아 평가할 답변이 없습니다. 보고서를 보려면 블라인드 평가를 끄세요.
  no_answer: (답변 없음)
  your_score: "{number}번 답변의 점수"
  submit: 내 평가 제출
  unrated: "아직 점수를 매기지 않은 답변이 {count}개 있습니다."
  rated: 평가를 저장했습니다.
  ratings: 평가자별 점수
  rate_first: 직접 평가한 뒤에 다른 평가자의 점수가 보입니다. 평가자 점수는 총점을 바꾸지 않습니다.
  override: 점수 조정
  score: 점수(100점 만점)
  save_override: 조정 내용 저장
  assign: 키트 질문에 연결
  save_assignment: 이 질문으로 채점
  assigned: 선택한 질문으로 채점하고 총점에 반영했습니다.
  overridden: 점수를 조정하고 총점에 반영했습니다.
  advice: "추천 의견은 “{advice}”입니다. 참고 의견일 뿐이며, 결정은 담당자가 합니다."
  outcome: 내 결정
  decide: 결정 기록
  no_outcome: 결정을 먼저 선택하세요.
  decided: 결정을 기록했습니다.

compare:
  unmet: 필수 요건 미충족
  title: 비교
  none: 아직 비교할 지원자가 없습니다
  tab: {ranking: 순위, answers: 답변 나란히 보기}
  interval: 추정 구간
  heat_map: 역량별 점수
  people: "지원자(최대 {most}명)"
  stale: "키트 버전이나 채점 모델이 달라 순위에서 빠진 면접이 {count}건 있습니다."
  older_kit: "키트 버전 {version} 기준의 총점이며, 더 새로운 버전이 있습니다."
  rescore: 최신 키트로 재채점
  rescoring: 재채점하고 있습니다…
  rescored: 재채점했습니다. 조정한 점수는 그대로입니다.

batch:
  title: 일괄 채점
  about: 사람이 진행한 면접의 녹취록이나 답변 표를 채점합니다. 탭을 닫아도 계속 진행됩니다.
  kind: {evaluate: 녹취록, grade: 답변 표}
  evaluate_about: "{job} 키트로 채점하고 순위를 냅니다."
  needs_job: 녹취록은 직무의 키트로 채점합니다. 채용 직무를 먼저 추가하거나 선택하세요.
  transcripts: 면접 하나에 파일 하나(Zoom, Teams, 클로바노트, Word, 텍스트)
  speaker: 지원자의 화자 이름(선택)
  speaker_help: 녹취록만으로 누가 지원자인지 알 수 없을 때만 입력하세요.
  evaluate: 녹취록 채점
  grade_about: question과 answer 열이 필요합니다. id와, criteria 또는 reference 열은 선택입니다.
  table: 답변 하나에 한 행(CSV, XLSX, JSONL)
  grade: 답변 채점
  reading: 읽고 있습니다…
  submitted: 일괄 채점을 시작했습니다.
  none: 아직 작업이 없습니다
  none_next: 위에서 파일을 올리면 진행 상황과 결과가 여기에 나타납니다.
  list: 작업 목록
  back: ← 작업 목록
  state: {running: 진행 중, done: 완료, stopped: 중단됨}
  failed: "실패 {count}건"
  may_close: 탭을 닫아도 계속 진행되며, 대시보드를 다시 시작하면 이어서 합니다.
  needs_worker: 이 작업 공간의 일괄 채점은 “interviewer worker”가 처리하므로 하나 이상 실행 중이어야 합니다.
  other_judge: 다른 채점 모델로 시작한 작업입니다. 설정을 그 모델로 되돌리면 이어서 진행됩니다.
  fallbacks: "{judge} 모델이 채점하지 못한 답변 {count}건을 다른 채점 모델이 채점했습니다. 내려받은 파일의 judge 열에서 확인할 수 있고, 표를 다시 올리면 그 답변만 다시 채점합니다."
  resume: 이어서 하기
  reports: 전체 보고서(ZIP)
  preview: "처음 {count}행입니다. 전체 결과는 내려받아 보세요."
  delete: 삭제
  delete_warning:
    grade: 작업을 멈추고 올린 행과 결과를 삭제합니다.
    evaluate: 작업을 멈춥니다. 면접은 해당 직무의 지원자 목록에 남습니다.
  delete_now: 작업 삭제하기
  deleted: 작업을 삭제했습니다.

inspect:
  title: 동작 보기
  about: 면접이 어떻게 진행되고 각 에이전트가 무엇을 했는지 보여 줍니다.
  tab: {turns: 턴별 기록, contract: 상태 계약, graph: 그래프}
  contract_about: 에이전트는 읽기 권한이 있는 키만 볼 수 있고, 권한이 없는 키에 쓰면 거부됩니다.
  contract_columns: {key: 키, description: 설명, type: 타입, update: 갱신 방식, writers: 쓰는 쪽, readers: 읽는 쪽}
  graph_about: 점선 화살표는 라우팅이 고르는 경로입니다. 답변이 올 때까지 면접은 “wait”에서 기다립니다.
  none: 이 직무에서 시작된 면접이 없습니다
  turn: 턴
  preparation: 준비
  read_as: "해석된 의도: {intent}"
  fallback: "내장 엔진이 대신 처리: {cause}"
  step_columns: {agent: 에이전트, wrote: 쓴 키, tools: 호출한 도구, seconds: 시간(초)}

settings:
  title: 설정
  tab: {engine: 엔진과 개인정보, workspace: 링크와 보관 기간, people: 사용자}
  saved: 설정을 저장하고 적용했습니다.
  engine: 엔진
  engines: {embedded: 내장 엔진, chat: 채팅 모델}
  about:
    embedded: 이 컴퓨터에서 작은 모델을 실행합니다. 키도 GPU도 필요 없습니다.
    chat: OpenAI 또는 Ollama, vLLM 같은 호환 서버를 사용합니다.
  from_environment: 환경 변수 INTERVIEWER_MODEL이 설정되어 있어, 여기에 저장한 값보다 우선합니다.
  model: 모델
  server: 서버 주소
  server_help: OpenAI를 쓰려면 비워 두세요.
  key_set: "API 키는 환경 변수 {variable}에서 읽습니다. 이 서버로만 보내며, 표시하거나 저장하지 않습니다."
  key_unset: "환경 변수 {variable} 값이 없습니다. 서버에 키가 필요하면 변수를 설정하고 대시보드를 다시 시작하세요."
  consent_warning: 변경 내용은 이전 설정에 동의하고 진행 중인 면접에도 적용됩니다. 채점 모델이 다른 점수끼리는 함께 순위를 매기지 않습니다.
  test_and_save: 연결 확인 후 저장
  test: 연결 테스트
  testing: 연결을 확인하고 있습니다…
  check: {ok: 정상, warning: 주의, failed: 실패}
  leaves: 이 컴퓨터 밖으로 나가는 정보
  text_stays: 공고, 이력서, 답변을 AI 서비스로 보내지 않습니다. 내장 엔진이 이 컴퓨터에서 실행됩니다.
  text_local: "개인정보를 가린 글이 이 컴퓨터의 모델 서버({hosts})로 갑니다. Interviewer가 다른 곳으로 보내지는 않습니다."
  text_leaves: "공고, 회사 자료, 이력서, 답변이 외부 서버({hosts})로 전송됩니다. 이름, 연락처, 보호 대상 정보는 먼저 가립니다."
  audio_stays: 음성 답변은 이 컴퓨터에서 글로 옮기며, 녹음은 보관하지 않습니다.
  audio_leaves: "음성 답변은 가리지 않은 녹음 그대로 서버({host})로 전송됩니다."
  voice_off: 음성 답변이 꺼져 있습니다.
  voice_missing: "음성 답변에는 voice 추가 패키지가 필요합니다: {command}"
  own_servers: 기록은 interviewer.toml이나 환경 변수에 지정한 데이터베이스 또는 Chroma 서버에 저장됩니다.
  notion: 보고서는 누군가 게시할 때만 Notion으로 전송됩니다.
  downloads: 모델은 처음 한 번만 내려받습니다. 사용 통계는 보내지 않습니다.
  public_url: 공개 주소
  public_url_help: 지원자가 프록시나 터널을 거쳐 이 대시보드에 접속하는 주소입니다. 초대 링크가 이 주소로 시작합니다.
  bad_address: 공개 주소는 https://interviews.example.com처럼 경로 없이 입력하세요.
  language: 처음 방문한 사람에게 보일 언어
  invite_days: 초대 링크 유효 기간(일)
  retention: 활동이 없는 지원자를 삭제하기까지의 기간(일, 0이면 계속 보관)
  retention_warning: 저장하는 즉시, 이 기간보다 오래 활동이 없던 지원자가 영구히 삭제됩니다.
  voice: 음성 답변 허용
  people_about: 아래 사람들은 회사 계정으로 로그인할 수 있습니다. 모든 직무 권한이 있으면 직무 추가와 설정 변경도 할 수 있습니다.
  no_provider: 회사 계정 로그인(OIDC)이 설정되지 않아 이 목록은 아직 쓰이지 않습니다. 작업 공간 폴더의 secrets.toml에 [auth] 항목이 필요하며, 예시는 docs/dashboard.md에 있습니다.
  all_jobs: 모든 직무
  email: 이메일 주소
  allow: 접근 허용
  bad_person: 이메일 주소를 입력하고 직무를 하나 이상 선택하세요.
  remove: 이 사용자 삭제
  remove_warning: 즉시 접근할 수 없게 됩니다.

insights:
  title: 인사이트
  tab: {questions: 질문, completion: 완료율, voices: 지원자 반응, agreement: 평가자와의 일치도, fairness: 공정성, usage: 모델 사용량}
  counting: 집계하고 있습니다…
  none: 아직 집계할 내용이 없습니다
  none_next: 지원자가 답변하면 수치가 나타납니다. 지원자를 초대해 보세요.
  questions_about: 모두가 비슷한 점수를 받는 질문은 변별력이 낮습니다. 자주 건너뛰는 질문은 뜻이 불분명할 수 있습니다.
  question_columns: {question: 질문, asked: 질문 횟수, bands: 점수 분포(0–100), mean: 평균, spread: 표준편차, skipped: 건너뜀, dont_know: 모름}
  funnel: {entered: 초대 또는 직접 시작, begun: 시작, finished: 종료, complete: 끝까지 완료}
  drop_out: 지원자가 멈춘 지점
  drop_out_columns: {question: 질문, stopped: 여기서 미완료로 종료, waiting: 여기서 대기 중}
  no_drop_out: 키트의 질문에서 멈춘 지원자가 없습니다.
  moments: {for_staff: 담당자에게 전달, thumbs_down: 별로예요, thumbs_up: 좋아요, unmatched: 이해하지 못한 답}
  moments_about:
    for_staff: 담당자 연결이나 편의 제공 요청, 면접관이 답하지 못한 질문입니다. 고정 답변이나 회사 자료를 추가하면 다음부터 답할 수 있습니다.
    thumbs_down: 지원자가 좋지 않다고 표시한 면접관의 말입니다.
    thumbs_up: 지원자가 좋다고 표시한 면접관의 말입니다.
    unmatched: 면접관이 뜻을 파악하지 못한 답입니다.
  no_moments: 아직 없습니다
  no_ratings: 아직 평가자가 매긴 점수가 없습니다
  no_ratings_next: 면접 몇 건을 블라인드로 평가하면, 채점 모델이 팀의 판단과 얼마나 일치하는지 보여 줍니다.
  rated: 평가한 답변
  pearson: 상관계수(Pearson r)
  kappa: 등급 일치도(가중 카파)
  perfect: 1은 완전 일치, 0은 우연 수준
  few: 답변 수가 적어 대략적인 수치입니다.
  confusion: 등급 비교
  confusion_about: 행은 평가자의 등급, 열은 채점 모델의 등급입니다. 건너뛴 답변은 제외했습니다.
  fairness_about: 가상의 답변에서 이름, 성별, 나이, 학교만 바꿔 다시 채점합니다. 점수는 달라지면 안 됩니다. 채용 결과가 아니라 채점 모델을 점검하며, 독립 감사를 대신하지 않습니다.
  fairness_cost: 답변의 변형마다 채팅 모델을 호출합니다.
  audit: 점검 실행
  auditing: 변형한 답변을 채점하고 있습니다…
  whole_job: 직무 전체
  no_usage: 채팅 모델 호출이 없습니다
  no_usage_next: 내장 엔진은 토큰을 쓰지 않습니다. 채팅 모델을 쓰면 단계별 시간, 토큰, 비용이 여기에 나타납니다.
  usage_columns: {step: 단계, calls: 호출, failures: 실패, seconds: 시간(초), first: 첫 토큰까지, input: 입력 토큰, cached: 캐시, output: 출력 토큰, cost: 비용}
  usage_about: 시간은 중앙값입니다. 비용을 보려면 interviewer.toml에 단가를 적으세요.
