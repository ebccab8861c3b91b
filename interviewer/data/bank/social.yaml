# Model-written questions. docs/bank.md describes the format.

- id: case-plan
  kind: knowledge
  level: junior
  competency: casework
  en:
    topic: Planning support
    keywords: [case management, caseload, assessments, support plans, referrals]
    question: How do you draw up a support plan for a new client?
    rephrased: What are the steps from a first meeting to a plan that helps?
    criteria:
      - text: I assess the client's needs.
        probe: Where do you start?
      - text: I set goals together with the client.
        probe: Who decides what the plan aims for?
      - text: I connect the client with services.
        probe: What about help that you cannot give yourself?
  ko:
    topic: 사례 관리 계획
    keywords: [사례 관리, 욕구 사정, 자원 연계, 서비스 계획]
    question: 새 대상자의 사례 관리 계획은 어떻게 세우나요?
    rephrased: 첫 상담부터 계획을 세우기까지의 과정을 말씀해 주세요.
    criteria:
      - text: 대상자의 욕구를 파악한다.
        probe: 무엇부터 하나요?
      - text: 목표를 대상자와 함께 정한다.
        probe: 계획의 방향은 누가 정하나요?
      - text: 필요한 자원을 연결한다.
        probe: 기관에서 직접 도울 수 없는 일은 어떻게 하나요?

- id: limits-of-confidence
  kind: knowledge
  level: junior
  competency: integrity
  en:
    topic: Limits of confidentiality
    keywords: [confidentiality, case notes, counseling, records]
    question: When may you pass on something that a client told you in confidence?
    rephrased: What are the exceptions to keeping a client's information private?
    criteria:
      - text: It may be shared when someone is in danger.
        probe: What if you are worried by what you hear?
      - text: It may be shared when the law requires it.
        probe: Is it always your choice?
      - text: It may be shared when the client agrees.
        probe: What say does the client have?
  ko:
    topic: 비밀 보장의 예외
    keywords: [비밀 보장, 상담, 상담 기록, 개인정보]
    question: 상담에서 들은 내용을 다른 곳에 알려도 되는 것은 어떤 경우인가요?
    rephrased: 비밀 보장의 예외를 말씀해 주세요.
    criteria:
      - text: 생명이 위험할 때 알릴 수 있다.
        probe: 걱정되는 이야기를 들었다면 어떻게 하나요?
      - text: 법에서 정한 경우에 알릴 수 있다.
        probe: 언제나 상담자가 선택할 수 있나요?
      - text: 당사자가 동의하면 알릴 수 있다.
        probe: 당사자의 뜻은 어떻게 반영하나요?

- id: suspected-abuse
  kind: situational
  level: junior
  competency: care_safety
  en:
    topic: Suspected abuse
    keywords: [safeguarding, home visits, risk, crisis, protection]
    question: On a home visit you see signs that a client is being abused. What do you do?
    rephrased: You suspect that someone is harming a person you support. What are your steps?
    criteria:
      - text: I make sure the person is safe.
        probe: What matters most at that moment?
      - text: I write down what I saw.
        probe: How would others know the facts later?
      - text: I report it to the authorities.
        probe: Who else needs to know?
  ko:
    topic: 학대 의심 상황
    keywords: [가정 방문, 위기 개입, 학대, 안부 확인]
    question: 가정 방문 중에 대상자가 학대받는 듯한 흔적을 봤습니다. 어떻게 하시겠어요?
    rephrased: 학대가 의심될 때 어떤 순서로 대처하실지 말씀해 주세요.
    criteria:
      - text: 대상자가 안전한지 확인한다.
        probe: 그 순간 가장 중요한 것은 무엇인가요?
      - text: 본 것을 기록한다.
        probe: 나중에 사실관계는 어떻게 확인하시겠어요?
      - text: 관계 기관에 신고한다.
        probe: 또 누가 알아야 하나요?
