# Model-written questions. docs/bank.md describes the format.

- id: cross-contamination
  kind: knowledge
  level: junior
  competency: food
  en:
    topic: Food hygiene
    keywords: [food safety, hygiene, sanitation, HACCP, kitchen, food preparation]
    question: How do you prevent cross-contamination in a kitchen?
    rephrased: How do you keep germs on raw food from reaching food that is ready to eat?
    criteria:
      - text: Raw food is kept apart from cooked food.
        probe: How do you arrange the fridge?
      - text: Hands are washed each time raw food is handled.
        probe: What do you do after handling chicken?
      - text: Separate cutting boards are used.
        probe: What about the tools you work with?
  ko:
    topic: 식품 위생
    keywords: [식품 안전, 위생 관리, HACCP, 주방, 조리]
    question: 주방에서 교차 오염은 어떻게 막나요?
    rephrased: 날것의 균이 바로 먹는 음식에 옮지 않게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 날것과 익힌 음식을 따로 보관한다.
        probe: 냉장고는 어떻게 정리하나요?
      - text: 날재료를 만진 직후에 손을 씻는다.
        probe: 생닭을 손질한 다음에는 무엇을 하나요?
      - text: 도마를 용도별로 따로 쓴다.
        probe: 조리 도구는 어떻게 하나요?

- id: stock-rotation
  kind: knowledge
  level: junior
  competency: food
  en:
    topic: Storing perishable goods
    keywords: [stock rotation, expiry dates, food storage, restocking, waste]
    question: How do you store perishable goods so that they stay safe and little is wasted?
    rephrased: Which routines keep fresh stock from going off?
    criteria:
      - text: The oldest stock is used first.
        probe: In what order do you use things?
      - text: Items are labelled with dates.
        probe: How does the next shift know how fresh something is?
      - text: Storage temperatures are checked.
        probe: How do you know that the fridge is doing its job?
  ko:
    topic: 신선 식품 보관
    keywords: [선입선출, 소비기한, 식자재 관리, 상품 진열, 폐기 관리]
    question: 상하기 쉬운 식품을 안전하게, 낭비 없이 보관하려면 어떻게 해야 하나요?
    rephrased: 신선 식품이 상하지 않도록 평소에 지키는 방법을 말씀해 주세요.
    criteria:
      - text: 먼저 들어온 것을 먼저 쓴다.
        probe: 어떤 순서로 사용하나요?
      - text: 날짜를 표시해 둔다.
        probe: 다음 근무자는 얼마나 신선한지 어떻게 아나요?
      - text: 보관 온도를 점검한다.
        probe: 냉장고가 제 역할을 하는지는 어떻게 아나요?

- id: allergen-question
  kind: situational
  level: junior
  competency: food
  en:
    topic: A guest asks about an allergen
    keywords: [allergens, serving guests, menu knowledge, restaurant, take orders]
    question: A guest asks whether a dish contains nuts, and you are not sure. What do you do?
    rephrased: You do not know what is in a dish that a guest is worried about. How do you respond?
    criteria:
      - text: I check the ingredients with the kitchen.
        probe: How would you get a reliable answer?
      - text: I suggest a safe alternative.
        probe: What if nobody can say for certain?
  ko:
    topic: 알레르기 성분 문의
    keywords: [알레르기 성분, 홀 서빙, 메뉴 안내, 레스토랑, 주문 접수]
    question: 손님이 음식에 견과류가 들어가는지 묻는데 확실히 알지 못합니다. 어떻게 하시겠어요?
    rephrased: 손님이 걱정하는 재료가 들어 있는지 모를 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 주방에 재료를 물어본다.
        probe: 정확한 답은 어떻게 얻으시겠어요?
      - text: 안전한 다른 메뉴를 권한다.
        probe: 아무도 확답을 못 하면 어떻게 하시겠어요?

- id: till-short
  kind: situational
  level: junior
  competency: ownership
  en:
    topic: A till that does not add up
    keywords: [cash handling, cashier, point of sale, retail store, closing the register]
    question: At closing time your till is short. What do you do?
    rephrased: There is less cash in the drawer than there should be. What are your steps?
    criteria:
      - text: I count the cash again.
        probe: What would you rule out first?
      - text: I go through the day's transactions.
        probe: Where would you look for the difference?
      - text: I tell my manager.
        probe: What if you cannot find it?
  ko:
    topic: 맞지 않는 시재
    keywords: [시재 관리, 계산, POS, 매장 운영, 마감 정산]
    question: 마감 때 계산대의 현금이 모자랍니다. 어떻게 하시겠어요?
    rephrased: 있어야 할 금액보다 현금이 적을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 현금을 다시 센다.
        probe: 무엇부터 확인하시겠어요?
      - text: 그날의 거래 내역을 확인한다.
        probe: 차액은 어디에서 찾아보시겠어요?
      - text: 관리자에게 보고한다.
        probe: 끝내 찾지 못하면 어떻게 하시겠어요?
