# Model-written questions. docs/bank.md describes the format.

- id: learning-through-play
  kind: knowledge
  level: junior
  competency: childcare
  en:
    topic: Learning through play
    keywords: [play, activities, early years, curriculum, child development]
    question: How do you help young children to learn through play?
    rephrased: What is your part while the children are playing?
    criteria:
      - text: I observe what interests the children.
        probe: How do you decide what to offer?
      - text: I let the children lead the play.
        probe: Who decides how the game goes?
      - text: I ask open questions.
        probe: How do you take their thinking further?
  ko:
    topic: 놀이 지원
    keywords: [놀이, 보육 계획, 누리과정, 발달, 활동 운영]
    question: 아이들이 놀이를 통해 배우도록 교사는 어떻게 도와야 하나요?
    rephrased: 아이들이 노는 동안 교사가 하는 일을 말씀해 주세요.
    criteria:
      - text: 아이의 흥미를 관찰한다.
        probe: 무엇을 준비할지는 어떻게 정하나요?
      - text: 아이가 놀이를 주도하게 한다.
        probe: 놀이의 방향은 누가 정하나요?
      - text: 열린 질문을 한다.
        probe: 아이의 생각은 어떻게 넓혀 주나요?

- id: outing-safety
  kind: knowledge
  level: junior
  competency: care_safety
  en:
    topic: Safety on an outing
    keywords: [supervise children, safety, outings, outdoor play, safe environment]
    question: How do you keep a group of young children safe on an outing?
    rephrased: What do you do so that no child is hurt or lost on a trip?
    criteria:
      - text: I check the place for hazards beforehand.
        probe: What do you do before the day?
      - text: I count the children regularly.
        probe: How do you know that nobody is missing?
      - text: An adult can always see every child.
        probe: What do the adults do while the children play?
  ko:
    topic: 바깥 활동 안전
    keywords: [안전 관리, 바깥 놀이, 현장 학습, 등하원]
    question: 바깥 활동을 나갈 때 아이들의 안전은 어떻게 지키나요?
    rephrased: 나들이에서 다치거나 길을 잃는 아이가 없게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 장소의 위험 요소를 미리 살핀다.
        probe: 나가기 전에는 무엇을 하나요?
      - text: 아이들의 수를 센다.
        probe: 빠진 아이가 없는지는 어떻게 아나요?
      - text: 모든 아이를 교사의 시야에 둔다.
        probe: 아이들이 노는 동안 교사는 무엇을 하나요?

- id: child-bites
  kind: situational
  level: junior
  competency: childcare
  en:
    topic: One child hurts another
    keywords: [behaviour, behavior, toddlers, parents, key person]
    question: A two-year-old in your group bites another child. What do you do?
    rephrased: One small child has hurt another. What are your steps?
    criteria:
      - text: I look after the child who was bitten.
        probe: Who do you go to first?
      - text: I calmly explain that biting is not allowed.
        probe: What about the child who did it?
      - text: I inform the parents.
        probe: What happens at the end of the day?
  ko:
    topic: 아이들 사이의 다툼
    keywords: [생활 지도, 담임, 학부모 상담, 알림장, 영유아]
    question: 반에서 한 아이가 다른 아이를 물었습니다. 어떻게 하시겠어요?
    rephrased: 아이가 친구를 다치게 했을 때 어떤 순서로 대처하실지 말씀해 주세요.
    criteria:
      - text: 물린 아이를 먼저 돌본다.
        probe: 누구에게 먼저 가시겠어요?
      - text: 물면 안 된다고 차분히 알려 준다.
        probe: 문 아이에게는 어떻게 하시겠어요?
      - text: 부모에게 알린다.
        probe: 하원할 때는 무엇을 하시겠어요?
