# Model-written questions. docs/bank.md describes the format.

- id: personal-care-dignity
  kind: knowledge
  level: junior
  competency: care
  en:
    topic: Dignity in personal care
    keywords: [personal care, washing, bathing, dressing, toileting, dignity]
    question: How do you protect a person's dignity when you help them to wash?
    rephrased: What do you do so that someone feels respected during personal care?
    criteria:
      - text: I give the person privacy.
        probe: What do you do about the room?
      - text: I explain what I am going to do.
        probe: How do you begin?
      - text: I let the person do what they can themselves.
        probe: How much of it do you do for them?
  ko:
    topic: 존엄을 지키는 개인위생 지원
    keywords: [개인위생, 목욕, 배설, 세면, 신체 활동 지원]
    question: 어르신의 목욕을 도울 때 존엄을 지켜 드리려면 어떻게 해야 하나요?
    rephrased: 씻는 것을 도와드릴 때 어르신이 존중받는다고 느끼시게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 몸이 드러나지 않게 가려 드린다.
        probe: 주변 환경은 어떻게 하시나요?
      - text: 시작하기 전에 미리 설명한다.
        probe: 처음에 무엇부터 하시나요?
      - text: 할 수 있는 것은 스스로 하시게 한다.
        probe: 어디까지 대신 해 드리나요?

- id: safe-mealtimes
  kind: knowledge
  level: junior
  competency: care
  en:
    topic: Help with eating
    keywords: [mealtimes, meals, feeding, eating, nutrition]
    question: How do you help someone who has trouble swallowing to eat safely?
    rephrased: What do you do at a meal so that the person does not choke?
    criteria:
      - text: The person sits upright.
        probe: How do you position them?
      - text: I give small mouthfuls.
        probe: How do you pace the meal?
      - text: The food has a soft texture.
        probe: What about the food itself?
  ko:
    topic: 식사 보조
    keywords: [식사 보조, 식사 도움, 식사 수발, 영양]
    question: 잘 삼키지 못하시는 어르신의 식사는 어떻게 도와야 안전한가요?
    rephrased: 식사 중에 사레가 들지 않게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 상체를 세워 앉힌다.
        probe: 자세는 어떻게 해 드리나요?
      - text: 음식을 조금씩 드린다.
        probe: 식사 속도는 어떻게 맞추나요?
      - text: 부드러운 음식을 준비한다.
        probe: 음식 자체는 어떻게 하나요?

- id: safe-transfer
  kind: knowledge
  level: junior
  competency: care
  en:
    topic: Moving a person safely
    keywords: [moving and handling, hoist, transfer, mobility, wheelchair]
    question: How do you move someone safely from a bed to a wheelchair?
    rephrased: What keeps both of you from getting hurt when you help someone out of bed?
    criteria:
      - text: I lock the brakes of the wheelchair.
        probe: How do you prepare the chair?
      - text: I tell the person what will happen.
        probe: How do you involve them?
      - text: I keep my back straight.
        probe: How do you avoid hurting yourself?
  ko:
    topic: 안전한 이동 보조
    keywords: [이동 도움, 이동 보조, 체위 변경, 휠체어, 보행]
    question: 어르신을 침대에서 휠체어로 안전하게 옮기는 방법을 설명해 주세요.
    rephrased: 옮겨 드릴 때 두 사람 모두 다치지 않으려면 어떻게 해야 하나요?
    criteria:
      - text: 휠체어 바퀴를 잠근다.
        probe: 휠체어는 어떻게 준비하나요?
      - text: 옮기기 전에 미리 말씀드린다.
        probe: 어르신의 협조는 어떻게 구하나요?
      - text: 다리 힘을 써서 옮긴다.
        probe: 본인이 다치지 않으려면 어떻게 하나요?

- id: resident-on-floor
  kind: situational
  level: junior
  competency: care_safety
  en:
    topic: After a fall
    keywords: [falls, care notes, wellbeing, report changes, resident safety]
    question: You find someone in your care on the floor beside their bed. What do you do?
    rephrased: A person you look after has fallen. What are your steps?
    criteria:
      - text: I check whether the person is hurt.
        probe: What comes before anything else?
      - text: I call the nurse for help.
        probe: Who else would be involved?
      - text: I record the fall.
        probe: What is left to do afterwards?
  ko:
    topic: 낙상 대처
    keywords: [낙상, 기록지, 상태 관찰, 안전 관리]
    question: 돌보는 어르신이 침대 옆 바닥에 쓰러져 계신 것을 발견했습니다. 어떻게 하시겠어요?
    rephrased: 어르신이 넘어지셨을 때 어떤 순서로 대처하실지 말씀해 주세요.
    criteria:
      - text: 다친 곳이 있는지 살핀다.
        probe: 가장 먼저 무엇을 하시겠어요?
      - text: 간호사에게 알린다.
        probe: 누구와 함께 대처하시겠어요?
      - text: 낙상 경위를 기록한다.
        probe: 상황이 정리된 뒤에는 무엇을 하시겠어요?

- id: distressed-resident
  kind: situational
  level: junior
  competency: communication
  en:
    topic: Calming a distressed person
    keywords: [dementia, companionship, emotional support, activities, respect]
    question: A person with dementia becomes upset and insists on going home. What do you do?
    rephrased: Someone you look after is confused and wants to leave. How do you respond?
    criteria:
      - text: I speak calmly.
        probe: How would you approach them?
      - text: I look for the cause of the distress.
        probe: What might be going on?
      - text: I redirect them to something they enjoy.
        probe: What if they keep asking?
  ko:
    topic: 불안해하는 어르신 응대
    keywords: [치매, 말벗, 정서 지원, 프로그램, 인지 활동]
    question: 치매가 있는 어르신이 집에 가겠다며 불안해하십니다. 어떻게 하시겠어요?
    rephrased: 어르신이 혼란스러워하며 나가려고 하실 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 차분하게 말씀을 나눈다.
        probe: 어떻게 다가가시겠어요?
      - text: 불안해하는 이유를 알아본다.
        probe: 무엇을 살펴보시겠어요?
      - text: 다른 활동으로 관심을 돌린다.
        probe: 계속 가겠다고 하시면 어떻게 하시겠어요?
