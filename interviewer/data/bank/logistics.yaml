# Model-written questions. docs/bank.md describes the format.

- id: receiving-goods
  kind: knowledge
  level: junior
  competency: logistics
  en:
    topic: Receiving goods
    keywords: [receiving, inbound shipments, warehouse, unloading, inspection of deliveries]
    question: What do you do when a delivery arrives, before the goods are put away?
    rephrased: Which checks belong to receiving a shipment?
    criteria:
      - text: The quantity is checked against the order.
        probe: How do you know that everything came?
      - text: The goods are inspected for damage.
        probe: What do you look for on the goods themselves?
      - text: The receipt is recorded in the system.
        probe: How does the rest of the company learn that they are in?
  ko:
    topic: 입고 처리
    keywords: [입고, 검수, 창고 관리, 하차, 입출고]
    question: 물품이 도착하면 적치하기 전에 무엇을 해야 하나요?
    rephrased: 입고할 때 거치는 확인 절차를 말씀해 주세요.
    criteria:
      - text: 수량을 발주 내역과 대조한다.
        probe: 빠짐없이 왔는지는 어떻게 아나요?
      - text: 파손 여부를 확인한다.
        probe: 물품 자체에서는 무엇을 보나요?
      - text: 입고 내역을 전산에 등록한다.
        probe: 다른 부서는 물품이 들어온 것을 어떻게 아나요?

- id: forklift-safety
  kind: knowledge
  level: junior
  competency: safety
  requires: [forklift, forklifts, lift truck, 지게차]
  en:
    topic: Driving a forklift safely
    keywords: [forklift, pallets, material handling, loading]
    question: What are the main rules for operating a forklift safely?
    rephrased: What do you do before and while driving a forklift to avoid accidents?
    criteria:
      - text: The forklift is inspected before use.
        probe: What do you do at the start of a shift?
      - text: The load is kept low while driving.
        probe: Where are the forks when you travel?
      - text: The load must not exceed the rated capacity.
        probe: How do you know whether you may lift something?
  ko:
    topic: 지게차 안전
    keywords: [지게차, 팔레트, 하역, 상하차]
    question: 지게차를 안전하게 운전하기 위한 주요 수칙은 무엇인가요?
    rephrased: 사고를 막기 위해 운전 전과 운전 중에 지키는 것을 말씀해 주세요.
    criteria:
      - text: 운행 전에 지게차를 점검한다.
        probe: 근무를 시작할 때 무엇을 하나요?
      - text: 화물을 낮게 들고 주행한다.
        probe: 이동할 때 포크는 어디에 두나요?
      - text: 정해진 하중보다 무거운 것은 들지 않는다.
        probe: 들어도 되는 화물인지는 어떻게 아나요?

- id: picking-accuracy
  kind: knowledge
  level: junior
  competency: logistics
  en:
    topic: Picking orders accurately
    keywords: [picking, packing, order fulfilment, shipping, barcode scanner]
    question: How does a warehouse keep wrong items from being shipped?
    rephrased: Which habits make sure that an order goes out right?
    criteria:
      - text: Items are scanned when they are picked.
        probe: How do you know that you took the right thing from the shelf?
      - text: The order is checked again at packing.
        probe: What happens before the box is closed?
      - text: Storage locations are clearly labelled.
        probe: How can the shelves themselves help?
  ko:
    topic: 정확한 출고
    keywords: [피킹, 포장, 출고, 배송, 바코드]
    question: 물류 창고에서 오출고를 막으려면 어떻게 해야 하나요?
    rephrased: 주문대로 정확히 내보내기 위한 방법을 말씀해 주세요.
    criteria:
      - text: 피킹할 때 바코드를 스캔한다.
        probe: 선반에서 맞는 물건을 꺼냈는지는 어떻게 아나요?
      - text: 포장할 때 주문 내역을 다시 확인한다.
        probe: 상자를 닫기 전에는 무엇을 하나요?
      - text: 보관 위치를 분명하게 표시한다.
        probe: 선반은 어떻게 해 두면 도움이 되나요?

- id: stock-count-differs
  kind: situational
  level: junior
  competency: logistics
  en:
    topic: A stock count that differs
    keywords: [cycle counts, inventory accuracy, stocktaking, WMS]
    question: The system shows fifty units of an item, but you count thirty-eight. What do you do?
    rephrased: The shelf and the records disagree. How do you sort it out?
    criteria:
      - text: I count the stock again.
        probe: What would you rule out first?
      - text: I check the recent stock movements.
        probe: Where could the records explain it?
      - text: I report the difference.
        probe: What if twelve are still missing?
  ko:
    topic: 재고 불일치
    keywords: [재고 실사, 재고 정확도, 재고 조사, WMS]
    question: 전산에는 재고가 50개인데 세어 보니 38개입니다. 어떻게 하시겠어요?
    rephrased: 실물과 기록이 다를 때 어떻게 처리하실지 말씀해 주세요.
    criteria:
      - text: 재고를 다시 센다.
        probe: 무엇부터 확인하시겠어요?
      - text: 최근 입출고 내역을 확인한다.
        probe: 기록에서는 무엇을 살펴보시겠어요?
      - text: 차이를 보고한다.
        probe: 그래도 12개가 비면 어떻게 하시겠어요?
