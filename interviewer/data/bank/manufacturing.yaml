# Model-written questions. docs/bank.md describes the format.

- id: lockout
  kind: knowledge
  level: junior
  competency: safety
  en:
    topic: Making a machine safe to work on
    keywords: [lockout tagout, machine safety, repair equipment, electrical safety]
    question: How do you make a machine safe before you repair it?
    rephrased: What are the steps of lockout and tagout?
    criteria:
      - text: The power is disconnected.
        probe: What do you do first?
      - text: The switch is locked.
        probe: What keeps a colleague from starting it?
      - text: It is verified that no energy remains.
        probe: What is the last thing you do before reaching in?
  ko:
    topic: 정비 전 안전 조치
    keywords: [LOTO, 설비 안전, 설비 수리, 전기 안전]
    question: 설비를 수리하기 전에 안전을 확보하려면 어떻게 해야 하나요?
    rephrased: 잠금 및 표지(LOTO) 절차를 순서대로 말씀해 주세요.
    criteria:
      - text: 전원을 차단한다.
        probe: 가장 먼저 무엇을 하나요?
      - text: 스위치에 잠금장치를 건다.
        probe: 동료가 설비를 켜지 못하게 하려면 어떻게 하나요?
      - text: 남은 에너지가 없는지 확인한다.
        probe: 손을 넣기 직전에는 무엇을 하나요?

- id: preventive-maintenance
  kind: knowledge
  level: junior
  competency: maintenance
  en:
    topic: Preventive maintenance
    keywords: [preventive maintenance, equipment, inspections, downtime, facilities]
    question: What is preventive maintenance, and why is it worth the effort?
    rephrased: Why work on a machine that is not broken?
    criteria:
      - text: Equipment is serviced on a schedule.
        probe: What decides when the work is done?
      - text: It reduces unexpected breakdowns.
        probe: What does production gain?
      - text: It extends the life of the equipment.
        probe: What does it mean for the machine over the years?
  ko:
    topic: 예방 정비
    keywords: [예방 정비, 설비 보전, 정기 점검, 가동률, 시설 관리]
    question: 예방 정비가 무엇이고 왜 필요한지 설명해 주세요.
    rephrased: 고장 나지 않은 설비를 손보는 이유를 말씀해 주세요.
    criteria:
      - text: 정해진 주기에 따라 설비를 정비한다.
        probe: 정비 시점은 무엇으로 정하나요?
      - text: 갑작스러운 고장이 줄어든다.
        probe: 생산에는 무엇이 좋은가요?
      - text: 설비의 수명이 늘어난다.
        probe: 길게 보면 설비에는 어떤 영향이 있나요?

- id: control-chart
  kind: knowledge
  level: mid
  competency: production
  en:
    topic: Control charts
    keywords: [statistical process control, SPC, process quality, production line, measurements]
    question: What does a control chart tell you about a production process?
    rephrased: How do you read a control chart?
    criteria:
      - text: It plots measurements over time.
        probe: What is drawn on it?
      - text: Points within the limits show normal variation.
        probe: What do small ups and downs mean?
      - text: A point outside the limits signals a problem.
        probe: When do you step in?
  ko:
    topic: 관리도
    keywords: [통계적 공정 관리, SPC, 공정 품질, 생산 라인, 측정]
    question: 관리도로 생산 공정에 대해 무엇을 알 수 있나요?
    rephrased: 관리도를 어떻게 읽는지 말씀해 주세요.
    criteria:
      - text: 측정값을 시간 순서로 표시한다.
        probe: 거기에는 무엇을 그리나요?
      - text: 관리 한계 안의 변동은 정상이다.
        probe: 작은 오르내림은 무엇을 뜻하나요?
      - text: 관리 한계를 벗어나면 이상 신호이다.
        probe: 언제 조치에 나서나요?

- id: machine-stops
  kind: situational
  level: junior
  competency: maintenance
  en:
    topic: A machine that keeps stopping
    keywords: [troubleshoot machinery, diagnose faults, breakdowns, operate machines]
    question: A machine on the line has stopped three times this shift. What do you do?
    rephrased: The same machine keeps failing. How do you deal with it?
    criteria:
      - text: I make the machine safe first.
        probe: What comes before any work on it?
      - text: I look for the cause of the fault.
        probe: How would you get beyond restarting it?
      - text: I record what I did.
        probe: What does the next shift need from you?
  ko:
    topic: 자꾸 멈추는 설비
    keywords: [설비 트러블 조치, 고장 진단, 설비 운전, 장비 유지보수]
    question: 라인의 설비가 이번 근무에만 세 번 멈췄습니다. 어떻게 하시겠어요?
    rephrased: 같은 설비가 자꾸 고장 날 때 어떻게 대처하실지 말씀해 주세요.
    criteria:
      - text: 설비에 손대기 전에 안전을 확보한다.
        probe: 설비에 손대기 전에 무엇을 하시겠어요?
      - text: 설비가 왜 멈추는지 찾는다.
        probe: 재가동만 반복하지 않으려면 어떻게 하시겠어요?
      - text: 조치 내용을 기록한다.
        probe: 다음 근무자에게는 무엇이 필요할까요?
