# Model-written questions. docs/bank.md describes the format.

- id: helping-a-shopper
  kind: knowledge
  level: junior
  competency: customer_focus
  en:
    topic: Advising a shopper
    keywords: [assist customers, recommend products, product knowledge, sales floor]
    question: How do you help a shopper who does not know which product to choose?
    rephrased: A customer cannot decide what to buy. How do you advise them?
    criteria:
      - text: I ask what the customer needs.
        probe: How do you begin?
      - text: I recommend a product that fits.
        probe: What do you show them?
      - text: I explain the differences between products.
        probe: How do you help them to decide?
  ko:
    topic: 상품 추천
    keywords: [고객 응대, 상품 안내, 판매, 상품 추천]
    question: 어떤 상품을 골라야 할지 모르는 손님은 어떻게 도와드리나요?
    rephrased: 무엇을 살지 망설이는 손님을 응대하는 방법을 말씀해 주세요.
    criteria:
      - text: 손님에게 용도를 물어본다.
        probe: 무엇부터 하나요?
      - text: 알맞은 상품을 추천한다.
        probe: 무엇을 보여 드리나요?
      - text: 상품의 차이를 설명한다.
        probe: 결정은 어떻게 도와드리나요?

- id: shop-display
  kind: knowledge
  level: junior
  competency: retail
  en:
    topic: Displays that sell
    keywords: [merchandising, displays, shelves, restock, replenish]
    question: What makes a shelf or display sell well?
    rephrased: How do you arrange and look after goods on the shop floor?
    criteria:
      - text: Popular products are at eye level.
        probe: What goes where?
      - text: The shelves are kept full.
        probe: What do you do during the day?
      - text: Each product has the right price label.
        probe: What does a shopper need to know at a glance?
  ko:
    topic: 상품 진열
    keywords: [진열, 매대, 상품 보충, 매장 관리]
    question: 상품이 잘 팔리게 하려면 매대를 어떻게 관리해야 하나요?
    rephrased: 상품을 놓고 관리하는 요령을 말씀해 주세요.
    criteria:
      - text: 인기 상품을 눈높이에 둔다.
        probe: 무엇을 어디에 놓나요?
      - text: 상품을 수시로 채워 넣는다.
        probe: 영업 중에는 무엇을 하나요?
      - text: 가격표가 맞는지 확인한다.
        probe: 손님이 한눈에 알아야 할 것은 무엇인가요?

- id: refund-refused
  kind: situational
  level: junior
  competency: customer_focus
  en:
    topic: A refund outside the policy
    keywords: [returns, refunds, exchanges, till, register]
    question: A customer demands a refund that the store's policy does not allow. What do you do?
    rephrased: You cannot give a customer their money back, and they are annoyed. How do you handle it?
    criteria:
      - text: I listen to the customer.
        probe: How would you begin?
      - text: I explain the policy.
        probe: How would they learn why?
      - text: I offer an alternative.
        probe: What could you still do for them?
  ko:
    topic: 규정에 없는 환불 요구
    keywords: [교환, 환불, 반품, 계산]
    question: 손님이 규정상 안 되는 환불을 요구합니다. 어떻게 하시겠어요?
    rephrased: 환불해 드릴 수 없어 손님이 언짢아할 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 손님의 사정을 끝까지 들어 준다.
        probe: 무엇부터 하시겠어요?
      - text: 환불 규정을 설명한다.
        probe: 안 되는 이유는 어떻게 전하시겠어요?
      - text: 교환 같은 대안을 제안한다.
        probe: 그래도 해 드릴 수 있는 일은 무엇일까요?
