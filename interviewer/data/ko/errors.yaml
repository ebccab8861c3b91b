# Each key's English message is in en/errors.yaml.

# Files
cannot_read: "{name} 파일을 읽지 못했습니다. {cause}"
empty: "빈 파일입니다. 다시 저장해서 올려 주세요."
no_text: "읽을 수 있는 글이 없습니다. 글이 들어 있는 파일을 올려 주세요."
protected: "암호가 걸려 있습니다. 암호 없이 저장해서 올려 주세요."
damaged: "손상되었거나 확장자와 형식이 다릅니다. 파일을 열어 다시 저장해 주세요."
doc: "예전 .doc 형식은 읽을 수 없습니다. Word에서 DOCX나 PDF로 저장해 주세요."
legacy: ".doc 같은 예전 형식입니다. DOCX나 PDF로 저장해 주세요."
hwp3: "예전 한글 3.0 형식입니다. 한글에서 HWPX나 PDF로 저장해 주세요."
illegible: "스캔본이나 그림인데 글자를 알아볼 수 없습니다. 텍스트 PDF나 더 선명한 스캔본을 올려 주세요."
no_ocr: "스캔본이나 그림을 읽으려면 Tesseract와 그 영어·한국어 데이터가 필요합니다. 설치하거나, 텍스트 PDF나 DOCX를 올려 주세요."
encoding: "글자 인코딩을 알 수 없습니다. UTF-8로 저장해 주세요."
too_big: "한도({limit})를 넘습니다({found}). 파일을 나누거나 줄여 주세요."

# Tables and transcripts
no_header: "필요한 열({names})이 없습니다. 머리글 행에 열 이름을 적어 주세요."
no_rows: "{name} 파일에 행이 없습니다. 머리글 아래에 질문과 답변을 적어 주세요."
no_question: "{line}행에 질문이 없습니다."
no_layout: "‘질문’과 ‘답변’ 열, 또는 ‘화자’와 ‘내용’ 열이 필요합니다."
no_speakers: "화자가 둘 이상 표시되어 있지 않습니다. 화자 이름을 포함해 내보내거나 ‘이름: 내용’으로 적어 주세요."
which_speaker: "{names} 중 누가 지원자인지 알 수 없습니다. 지원자의 화자 이름을 입력해 주세요."
no_such_speaker: "‘{given}’에 맞는 화자가 한 명이 아닙니다. {names} 중 하나를 입력해 주세요."
no_interview: "면접 질문을 찾지 못했습니다. 면접 녹취록이 맞는지 확인해 주세요."
no_answers: "답변이 모두 비어 있습니다. 내보낸 파일을 확인해 주세요."

# Jobs and kits
no_duties: "공고에서 업무나 자격 요건을 찾지 못했습니다. ‘주요 업무’ 같은 제목 아래에 할 일을 몇 줄 적어 주세요."
no_questions: "공고의 업무와 요건으로 질문을 만들지 못했습니다. 할 일을 면접 언어로 몇 줄 적어 주세요."
refused: "“{text}” 질문은 쓸 수 없습니다. {cause}"
unlawful: "“{words}” 부분이 채용에 영향을 주어서는 안 되는 개인 정보를 묻습니다. 직무 요건에 관해 물어 주세요."
twice: "같은 질문이 키트에 두 번 들어 있습니다: {text}"
practice: "연습 키트와 채용 키트에는 같은 질문을 넣을 수 없습니다: {text}"
last_question: "키트에는 질문이 하나 이상 있어야 합니다. 다른 질문을 먼저 추가해 주세요."
thresholds: "보류 최저 총점이 진행 추천 최저 총점보다 높습니다."
not_a_kit: "키트 파일이 아닙니다. 키트를 내려받아 형식을 확인해 주세요."
gone: "그런 면접이 없습니다. 삭제되었거나 볼 권한이 없을 수 있습니다."

# Settings
server_off: "{address}에서 응답이 없습니다. 서버를 켜거나 주소를 확인해 주세요."
no_credit: "{address} 계정의 크레딧이 부족합니다. 충전하거나 다른 모델을 골라 주세요."
no_key: "{address}의 {model} 모델을 쓰려면 {setting}에 API 키를 설정해야 합니다."
wrong_key: "{address}에서 {setting}의 키를 거부했습니다. {model} 모델을 쓸 수 있는 키를 설정해 주세요."
other_model: "{address}에 {model} 모델이 없습니다. 쓸 수 있는 모델: {names}"
no_model: "{address}에 {model} 모델이 없습니다. 모델 이름이 맞는지, 주소가 /v1로 끝나는지 확인해 주세요."
no_extra: "{extra} 추가 기능이 설치되어 있지 않습니다. 설치 명령: {command}"
no_notion_token: "NOTION_TOKEN에 Notion 통합의 시크릿을 설정해 주세요."
no_notion_page: "NOTION_PARENT_PAGE에 보고서를 넣을 페이지의 링크를 설정해 주세요."
