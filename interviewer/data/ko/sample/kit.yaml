# A model-written kit for the sample job.
title: 백엔드 개발자 (예시)
language: ko
company: 종달택배
skills:
- Python
- PostgreSQL
- Redis
- Kafka
competencies:
- name: API 설계
  weight: 25
- name: 데이터와 성능
  weight: 30
- name: 서비스 안정성
  weight: 25
- name: 협업
  weight: 20
checklist:
- 성능 개선 경험
- 커넥션 풀
- 캐시
- 중복 요청 처리
- API 변경
- 장애 대응
- 안전한 배포
- 범위 조율
must_haves:
- id: m1
  source: 6주에 한 번 당직 근무가 가능하신 분
  text: 이 직무는 6주에 한 번 당직 근무가 있습니다. 가능하신가요?
  criteria:
  - text: 당직 근무가 가능하다.
questions:
- id: q1
  kind: experience
  competency: 데이터와 성능
  topic: 성능 개선 경험
  source: 주문 증가에 대비한 PostgreSQL 성능 개선
  text: 느린 시스템의 속도를 개선했던 경험을 말씀해 주시겠어요?
  rephrased: 느린 기능을 빠르게 만든 적이 있다면, 무엇을 하셨고 어떻게 달라졌나요?
  criteria:
  - text: 측정해서 원인을 찾았다.
    probe: 어디에서 시간이 걸리는지는 어떻게 알아내셨나요?
- id: q2
  kind: knowledge
  competency: 데이터와 성능
  topic: 커넥션 풀
  source: 주문 증가에 대비한 PostgreSQL 성능 개선
  text: 데이터베이스에 접속할 때 커넥션 풀을 쓰는 이유는 무엇인가요?
  rephrased: 커넥션 풀은 어떤 문제를 해결해 주나요?
  criteria:
  - text: 연결을 새로 맺는 비용이 크다.
    probe: 풀이 없다면 요청마다 어떤 일이 생길까요?
  - text: 풀은 연결을 재사용한다.
    probe: 요청 처리가 끝난 연결은 어떻게 되나요?
  - text: 풀은 연결 수를 제한한다.
    probe: 요청이 몰릴 때는 데이터베이스에 어떤 도움이 되나요?
- id: q3
  kind: knowledge
  competency: 데이터와 성능
  topic: 캐시
  source: 캐시와 메시지 큐 사용 경험
  text: 데이터베이스 앞에 캐시를 두면 어떤 이점과 위험이 있나요?
  rephrased: 캐시의 좋은 점과 조심할 점은 무엇인가요?
  criteria:
  - text: 캐시는 응답을 빠르게 한다.
    probe: 사용자는 어떤 차이를 느낄까요?
  - text: 캐시는 데이터베이스 부하를 줄인다.
    probe: 데이터베이스 쪽에서는 무엇이 달라지나요?
  - text: 캐시의 데이터는 최신이 아닐 수 있다.
    probe: 원본이 바뀐 뒤에는 어떤 문제가 생길 수 있나요?
- id: q4
  kind: situational
  competency: API 설계
  topic: 중복 요청 처리
  source: 주문 조회 API 설계 및 운영
  text: 타임아웃 때문에 쇼핑몰이 같은 주문을 두 번 보내는 일이 있습니다. 중복을 어떻게 막으시겠어요?
  rephrased: 같은 요청이 두 번 와도 주문이 하나만 생기게 하려면 어떻게 해야 할까요?
  criteria:
  - text: 요청마다 고유한 키를 쓴다.
    probe: 이미 받은 요청이라는 것을 서버가 어떻게 알 수 있을까요?
  - text: 반복된 요청에는 처음 결과를 돌려준다.
    probe: 두 번째 요청에는 어떤 응답을 주시겠어요?
- id: q5
  kind: situational
  competency: API 설계
  topic: API 변경
  source: 주문 조회 API 설계 및 운영
  text: 쇼핑몰들이 쓰고 있는 API에 호환되지 않는 변경이 필요합니다. 어떻게 진행하시겠어요?
  rephrased: 쓰고 있는 곳에 문제가 생기지 않게 API를 바꾸려면 어떻게 하시겠어요?
  criteria:
  - text: 새 버전의 API를 낸다.
    probe: 바뀐 동작은 어디에 반영하시겠어요?
  - text: 기존 버전을 한동안 유지한다.
    probe: 아직 옮기지 못한 쇼핑몰은 어떻게 되나요?
  - text: 쇼핑몰에 미리 알린다.
    probe: 쇼핑몰은 이 변경을 어떻게 알게 되나요?
- id: q6
  kind: situational
  competency: 서비스 안정성
  topic: 장애 대응
  source: 서비스 장애 대응 및 재발 방지
  text: 배포 직후에 오류가 급증했습니다. 어떻게 하시겠어요?
  rephrased: 방금 한 배포로 서비스에 문제가 생긴 것 같습니다. 어떤 순서로 대응하시겠어요?
  criteria:
  - text: 배포를 롤백한다.
    probe: 피해를 가장 빨리 멈추는 방법은 무엇일까요?
  - text: 팀에 상황을 알린다.
    probe: 대응하는 동안 다른 사람들과는 어떻게 하시나요?
  - text: 근본 원인을 찾는다.
    probe: 서비스가 안정된 뒤에는 무엇을 하시나요?
- id: q7
  kind: situational
  competency: 서비스 안정성
  topic: 안전한 배포
  source: 코드 리뷰와 안전한 배포
  text: 위험이 큰 변경은 어떻게 안전하게 배포하시나요?
  rephrased: 위험한 변경이 사용자에게 피해를 주지 않도록 무엇을 하시나요?
  criteria:
  - text: 배포 전에 테스트한다.
    probe: 운영 환경에 올리기 전에는 무엇을 하시나요?
  - text: 일부 사용자에게 먼저 배포한다.
    probe: 첫날에는 누가 그 변경을 받게 되나요?
  - text: 배포 후 지표를 살핀다.
    probe: 문제가 생기고 있다는 것은 어떻게 아시나요?
- id: q8
  kind: experience
  competency: 협업
  topic: 범위 조율
  source: 기획자와 개발 범위 및 일정 조율
  text: 개발 범위나 일정을 두고 동료와 의견이 달랐던 경험을 말씀해 주시겠어요?
  rephrased: 무엇을 언제까지 만들지 의견이 갈렸을 때 어떻게 하셨나요?
  criteria:
  - text: 대안을 제안했다.
    probe: 논의를 진전시키려고 어떤 이야기를 꺼내셨나요?
