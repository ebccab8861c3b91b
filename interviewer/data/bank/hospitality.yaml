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
  requires: [cash, till, register, POS, payment, 계산, 포스, 시재, 결제]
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

- id: espresso-runs-fast
  kind: knowledge
  level: junior
  competency: food
  requires: [barista, espresso, coffee, 바리스타, 에스프레소, 커피]
  en:
    topic: Adjusting espresso
    keywords: [espresso, coffee, grinder, barista]
    question: An espresso runs too fast and tastes sour. What do you adjust?
    rephrased: The shot pours in a few seconds and is thin. How do you put that right?
    criteria:
      - text: I grind the coffee finer.
        probe: What do you change first?
      - text: I check the dose of coffee.
        probe: What about what goes into the basket?
      - text: I tamp the coffee evenly.
        probe: What if the water finds an easy way through?
  ko:
    topic: 에스프레소 추출 조정
    keywords: [에스프레소, 커피, 추출, 그라인더]
    question: 에스프레소가 너무 빨리 추출되고 신맛이 강하면 무엇을 조정하나요?
    rephrased: 샷이 금방 나오고 묽을 때 바로잡는 방법을 말씀해 주세요.
    criteria:
      - text: 원두를 더 곱게 간다.
        probe: 가장 먼저 무엇을 바꾸나요?
      - text: 원두의 양을 확인한다.
        probe: 바스켓에 담을 때는 무엇을 보나요?
      - text: 고르게 탬핑한다.
        probe: 물이 한쪽으로만 흐르면 어떻게 하나요?

- id: steaming-milk
  kind: knowledge
  level: junior
  competency: food
  requires: [barista, espresso, coffee, 바리스타, 에스프레소, 커피]
  en:
    topic: Steaming milk
    keywords: [milk, latte, drinks, beverages]
    question: How do you steam milk for a smooth latte?
    rephrased: What do you do to get fine, silky foam?
    criteria:
      - text: I add air at the start.
        probe: Where does the foam come from?
      - text: I make the milk spin.
        probe: How do you get rid of large bubbles?
      - text: I stop before the milk gets too hot.
        probe: How do you know when it is ready?
  ko:
    topic: 우유 스티밍
    keywords: [우유, 라떼, 음료 제조, 스티밍]
    question: 부드러운 라떼를 만들려면 우유를 어떻게 스티밍해야 하나요?
    rephrased: 고운 우유 거품을 내는 방법을 말씀해 주세요.
    criteria:
      - text: 처음에 공기를 넣는다.
        probe: 거품은 어떻게 만드나요?
      - text: 우유를 회전시킨다.
        probe: 큰 거품은 어떻게 없애나요?
      - text: 너무 뜨거워지기 전에 멈춘다.
        probe: 다 됐는지는 어떻게 아나요?

- id: cooling-food
  kind: knowledge
  level: junior
  competency: food
  requires: [cook, chef, kitchen, 조리, 주방]
  en:
    topic: Cooling cooked food
    keywords: [cook, batch cooking, food temperatures, health code]
    question: How do you cool a large pot of soup safely for the next day?
    rephrased: What do you do with hot food that will be served tomorrow?
    criteria:
      - text: The food is cooled quickly.
        probe: How long may it take?
      - text: The food is divided into shallow containers.
        probe: What do you put it in?
      - text: The temperature is measured.
        probe: How do you know that it is safe?
  ko:
    topic: 조리한 음식의 냉각
    keywords: [조리, 단체급식, 온도 관리, 대량 조리]
    question: 많이 끓인 국을 나중에 쓰려면 어떻게 식혀야 안전한가요?
    rephrased: 뜨거운 음식을 보관하기 전에 하는 일을 말씀해 주세요.
    criteria:
      - text: 음식을 빨리 식힌다.
        probe: 시간은 얼마나 걸려도 되나요?
      - text: 얕은 용기에 나눠 담는다.
        probe: 어디에 담나요?
      - text: 온도를 측정한다.
        probe: 안전한지는 어떻게 아나요?

- id: ready-for-service
  kind: knowledge
  level: junior
  competency: planning
  requires: [cook, chef, kitchen, 조리, 주방]
  en:
    topic: Preparing for service
    keywords: [prep, station, mise en place, ingredients]
    question: How do you get your station ready for a busy service?
    rephrased: What do you do before the first orders come in?
    criteria:
      - text: I estimate how much food will be needed.
        probe: How do you decide on quantities?
      - text: I prepare the ingredients in advance.
        probe: What is already done when the doors open?
      - text: I put everything within reach.
        probe: How do you lay out your space?
  ko:
    topic: 조리 전 준비
    keywords: [전처리, 재료 손질, 배식, 조리 준비]
    question: 바쁜 식사 시간을 앞두고 조리 준비는 어떻게 하나요?
    rephrased: 손님이 몰리기 전에 해 두는 일을 말씀해 주세요.
    criteria:
      - text: 필요한 양을 예상한다.
        probe: 얼마나 만들지는 어떻게 정하나요?
      - text: 재료를 미리 손질한다.
        probe: 시작 전에 끝내 두는 일은 무엇인가요?
      - text: 도구를 손 닿는 곳에 둔다.
        probe: 조리대는 어떻게 정리하나요?
