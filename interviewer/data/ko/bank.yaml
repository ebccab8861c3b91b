competencies:
  communication: 의사소통
  collaboration: 협업
  problem_solving: 문제 해결
  ownership: 책임감
  planning: 계획과 우선순위 관리
  learning: 학습과 적응
  leadership: 리더십
  integrity: 직업 윤리
  customer_focus: 고객 지향
  engineering: 소프트웨어 개발
  system_design: 시스템 설계
  reliability: 서비스 운영과 안정성
  data: 데이터 분석과 처리
  machine_learning: 머신러닝
  security: 보안 기술
  compliance: 위험 관리와 규정 준수
  product: 제품 기획
  design: 디자인 전문성
  research: 사용자 조사
  selling: 영업과 협상
  accounts: 고객사 관리
  marketing: 마케팅
  service: 고객센터 운영
  accounting: 회계
  finance: 재무 분석
  people: 인사 실무
  operations: 운영 관리
  clinical: 임상 실무
  patient_safety: 환자 안전
  teaching: 교육과 지도
  classroom: 학급 운영
  food: 조리와 위생
  logistics: 물류 관리
  production: 생산과 품질
  maintenance: 설비 정비
  safety: 작업 안전
  administration: 사무 행정
  accuracy: 정확성
  practical: 실무 능력
  care: 돌봄 실무
  care_safety: 안전과 보호
  childcare: 보육 실무
  casework: 사례 관리
  legal: 법률 사무
  electrical: 전기 실무
  driving: 운전과 배송
  retail: 매장 운영
  cleaning: 청소 실무
  trade: 무역 실무
  own: 직무 지식

kinds:
  knowledge: [지식, 직무 지식, 기술]
  situational: [상황, 상황 판단]
  experience: [경험, 행동]
levels:
  junior: [신입, 주니어, 초급, 하, 무관]
  mid: [미들, 중급, 중]
  senior: [시니어, 고급, 상]
languages:
  en: [영어]
  ko: [한국어, 한글]

situational: [시겠어요, 시겠습니까, 실 건가요]
