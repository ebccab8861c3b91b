# Model-written questions. docs/bank.md describes the format.

- id: safe-isolation
  kind: knowledge
  level: junior
  competency: safety
  en:
    topic: Isolating a circuit
    keywords: [electrical safety, wiring, panels, isolation, repair]
    question: How do you make a circuit safe before you work on it?
    rephrased: What are your steps before you touch any wiring?
    criteria:
      - text: I switch off the breaker.
        probe: Where do you start?
      - text: I lock the supply off.
        probe: How do you keep someone from turning it back on?
      - text: I test that there is no voltage.
        probe: How do you know that it is safe to touch?
  ko:
    topic: 정전 작업 절차
    keywords: [전기 안전, 수변전, 분전반, 배선, 유지보수]
    question: 전기 회로를 작업하기 전에 안전을 어떻게 확보하나요?
    rephrased: 전선에 손을 대기 전에 거치는 절차를 말씀해 주세요.
    criteria:
      - text: 차단기를 내린다.
        probe: 무엇부터 하나요?
      - text: 차단기에 잠금장치를 건다.
        probe: 다른 사람이 전원을 올리는 것은 어떻게 막나요?
      - text: 검전기로 전압이 없는지 확인한다.
        probe: 만져도 되는지는 어떻게 아나요?

- id: protective-devices
  kind: knowledge
  level: junior
  competency: electrical
  en:
    topic: Protective devices
    keywords: [breakers, NEC, electrical code, wiring regulations, inspection and testing]
    question: What does a circuit breaker protect against, and what does a GFCI or RCD add?
    rephrased: Why does a circuit need both a breaker and ground-fault protection?
    criteria:
      - text: A breaker trips when the current is too high.
        probe: When does a breaker operate?
      - text: A GFCI detects current leaking to earth.
        probe: What does the second device measure?
      - text: A GFCI protects people from electric shock.
        probe: Why is it required in wet places?
  ko:
    topic: 차단기의 역할
    keywords: [차단기, 누전, 전기 설비, 설비 점검, 콘센트]
    question: 배선용 차단기와 누전 차단기는 각각 어떤 역할을 하나요?
    rephrased: 두 차단기가 왜 모두 필요한지 말씀해 주세요.
    criteria:
      - text: 배선용 차단기는 과전류를 차단한다.
        probe: 배선용 차단기는 언제 동작하나요?
      - text: 누전 차단기는 새는 전류를 감지한다.
        probe: 누전 차단기는 무엇을 재나요?
      - text: 누전 차단기는 감전을 막는다.
        probe: 물기가 있는 곳에 꼭 필요한 이유는 무엇인가요?

- id: cable-sizing
  kind: knowledge
  level: junior
  competency: electrical
  en:
    topic: Choosing a cable
    keywords: [conduit, cable, install wiring, blueprints, circuits]
    question: What decides which size of wire a circuit needs?
    rephrased: How do you choose a cable for a new circuit?
    criteria:
      - text: The wire must carry the current of the load.
        probe: What do you need to know about the equipment?
      - text: A long run causes voltage drop.
        probe: What changes when the equipment is far away?
      - text: The installation conditions affect the size.
        probe: Does it matter where the cable runs?
  ko:
    topic: 전선 굵기 선정
    keywords: [전선, 케이블, 포설, 배관, 전기 공사]
    question: 회로에 쓸 전선의 굵기는 무엇을 보고 정하나요?
    rephrased: 새 회로의 전선을 고르는 기준을 말씀해 주세요.
    criteria:
      - text: 부하 전류를 견뎌야 한다.
        probe: 연결할 기기에 대해 무엇을 알아야 하나요?
      - text: 전압 강하를 고려한다.
        probe: 거리가 멀면 무엇이 달라지나요?
      - text: 포설 조건을 반영한다.
        probe: 전선이 지나가는 곳도 영향을 주나요?

- id: tripping-breaker
  kind: situational
  level: junior
  competency: problem_solving
  en:
    topic: Finding an electrical fault
    keywords: [troubleshoot, electrical faults, fault finding, test equipment, meters]
    question: A breaker keeps tripping and nobody knows why. How do you find the fault?
    rephrased: One circuit cuts out again and again. What are your steps?
    criteria:
      - text: I disconnect the loads to narrow it down.
        probe: How would you tell which part is at fault?
      - text: I measure the current on the circuit.
        probe: How would you rule out an overload?
      - text: I test the insulation of the wiring.
        probe: What if it trips with nothing plugged in?
  ko:
    topic: 전기 고장 진단
    keywords: [전기 고장, 고장 수리, 절연 저항, 긴급 조치]
    question: 차단기가 자꾸 떨어지는데 원인을 모릅니다. 어떻게 찾으시겠어요?
    rephrased: 한 회로만 계속 끊길 때 어떤 순서로 점검하실지 말씀해 주세요.
    criteria:
      - text: 부하를 분리해 범위를 좁힌다.
        probe: 어느 부분이 문제인지는 어떻게 가리시겠어요?
      - text: 전류를 측정한다.
        probe: 과부하인지는 어떻게 아시겠어요?
      - text: 절연 저항을 측정한다.
        probe: 아무것도 꽂지 않았는데 떨어지면 어떻게 하시겠어요?
