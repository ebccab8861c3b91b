# Model-written questions. docs/bank.md describes the format.

- id: cleaning-chemicals
  kind: knowledge
  level: junior
  competency: safety
  en:
    topic: Cleaning chemicals
    keywords: [chemicals, cleaning products, disinfect, COSHH, supplies]
    question: How do you use strong cleaning products safely?
    rephrased: What do you do so that a cleaning product harms nobody?
    criteria:
      - text: I follow the directions on the label.
        probe: How do you know how much to use?
      - text: I wear gloves.
        probe: How do you protect yourself?
      - text: I never mix products.
        probe: What must never be done with bleach?
  ko:
    topic: 세제의 안전한 사용
    keywords: [세제, 약품, 소독, 청소 용품]
    question: 독한 세제나 약품은 어떻게 써야 안전한가요?
    rephrased: 청소 약품 때문에 다치는 사람이 없게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 표시된 사용법대로 희석한다.
        probe: 쓰는 양은 어떻게 정하나요?
      - text: 장갑을 낀다.
        probe: 몸은 어떻게 보호하나요?
      - text: 세제를 섞지 않는다.
        probe: 락스를 쓸 때 하면 안 되는 일은 무엇인가요?

- id: cleaning-order
  kind: knowledge
  level: junior
  competency: cleaning
  en:
    topic: Cleaning without spreading dirt
    keywords: [bathrooms, restrooms, guest rooms, dust, sanitize]
    question: How do you clean a room and its bathroom without spreading germs around?
    rephrased: In what order do you clean, and with what?
    criteria:
      - text: I clean from top to bottom.
        probe: Where in the room do you start?
      - text: I clean the dirtiest area last.
        probe: What do you leave until the end?
      - text: I use a separate cloth for the toilet.
        probe: What about your equipment?
  ko:
    topic: 오염을 옮기지 않는 청소
    keywords: [화장실, 객실 정비, 사무실 청소, 먼지]
    question: 오염을 옮기지 않으려면 방과 화장실을 어떻게 청소해야 하나요?
    rephrased: 어떤 순서로, 무엇을 써서 청소하는지 말씀해 주세요.
    criteria:
      - text: 위에서 아래로 닦는다.
        probe: 어디부터 시작하나요?
      - text: 더러운 곳을 나중에 닦는다.
        probe: 마지막에는 어디를 하나요?
      - text: 화장실용 걸레를 따로 쓴다.
        probe: 도구는 어떻게 하나요?

- id: spill-in-walkway
  kind: situational
  level: junior
  competency: ownership
  en:
    topic: A spill in a walkway
    keywords: [floors, mop, spills, public areas, corridors]
    question: In the middle of your round you see a spill in a busy corridor. What do you do?
    rephrased: The floor is wet where many people walk. What are your steps?
    criteria:
      - text: I put out a warning sign.
        probe: How would you protect people passing by?
      - text: I clean up the spill at once.
        probe: When would you deal with it?
      - text: I make sure the floor is dry.
        probe: How would you know that you can leave?
  ko:
    topic: 통로에 쏟아진 물
    keywords: [바닥, 복도, 로비, 공용 구역]
    question: 청소하던 중 사람이 많이 다니는 복도에 음료가 쏟아진 것을 봤습니다. 어떻게 하시겠어요?
    rephrased: 통로 바닥이 젖어 있을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 주의 표지판을 세운다.
        probe: 지나가는 사람은 어떻게 보호하시겠어요?
      - text: 바로 닦아 낸다.
        probe: 언제 처리하시겠어요?
      - text: 바닥이 말랐는지 확인한다.
        probe: 자리를 떠도 되는지는 어떻게 아시겠어요?
