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
  own: 직무 지식
