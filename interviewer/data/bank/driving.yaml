# Model-written questions. docs/bank.md describes the format.

- id: vehicle-check
  kind: knowledge
  level: junior
  competency: driving
  en:
    topic: Checking a vehicle
    keywords: [vehicle inspection, pre-trip, vehicle checks, truck, van]
    question: What do you check on a vehicle before you set off?
    rephrased: What do you look at before the first trip of the day?
    criteria:
      - text: I check the tyres.
        probe: What do you look at as you walk around it?
      - text: I check the lights.
        probe: What matters for being seen?
      - text: I test the brakes.
        probe: What do you try before you join the road?
  ko:
    topic: 운행 전 점검
    keywords: [차량 점검, 차량 관리, 운행, 화물차]
    question: 운행을 시작하기 전에 차량의 무엇을 점검하나요?
    rephrased: 하루의 첫 운행 전에 살펴보는 것을 말씀해 주세요.
    criteria:
      - text: 타이어를 점검한다.
        probe: 차를 둘러보며 무엇을 보나요?
      - text: 전조등이 켜지는지 확인한다.
        probe: 어두울 때를 대비해서는 무엇을 보나요?
      - text: 브레이크를 점검한다.
        probe: 도로에 나가기 전에 무엇을 시험해 보나요?

- id: loading-a-vehicle
  kind: knowledge
  level: junior
  competency: driving
  requires: [truck, van, deliver, load, 배송, 화물, 납품, 상하차]
  en:
    topic: Loading a vehicle
    keywords: [loading, unloading, cargo, freight]
    question: How do you load a vehicle for a route with many stops?
    rephrased: What decides where each item goes in the vehicle?
    criteria:
      - text: Heavy items go at the bottom.
        probe: What do you do about weight?
      - text: The load is strapped down.
        probe: What happens when you brake hard?
      - text: Items are loaded in the order of the deliveries.
        probe: How do you find things at each stop?
  ko:
    topic: 화물 적재
    keywords: [상하차, 적재, 화물, 상차]
    question: 여러 곳에 배송할 짐은 차에 어떻게 싣나요?
    rephrased: 짐의 자리를 정하는 기준을 말씀해 주세요.
    criteria:
      - text: 무거운 짐을 아래에 싣는다.
        probe: 무게는 어떻게 고려하나요?
      - text: 짐을 끈으로 묶는다.
        probe: 급정거에는 어떻게 대비하나요?
      - text: 나중에 내릴 짐을 안쪽에 싣는다.
        probe: 배송지에서 짐은 어떻게 찾나요?

- id: running-late
  kind: situational
  level: junior
  competency: safety
  en:
    topic: Behind schedule on the road
    keywords: [routes, deliveries, on time, safe driving]
    question: Traffic has put you an hour behind on your route. What do you do?
    rephrased: You can no longer reach your stops on time. How do you handle it?
    criteria:
      - text: I inform the dispatcher.
        probe: Who at work would hear about it?
      - text: I tell the customers about the delay.
        probe: What about the people who are waiting?
      - text: I keep to the speed limit.
        probe: How would it affect your driving?
  ko:
    topic: 운행 지연 대처
    keywords: [배송, 납품, 안전 운전, 노선]
    question: 길이 막혀 운행이 한 시간이나 늦어졌습니다. 어떻게 하시겠어요?
    rephrased: 제시간에 도착할 수 없을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 배차 담당자에게 연락한다.
        probe: 회사에는 어떻게 하시겠어요?
      - text: 고객에게 늦는다고 알린다.
        probe: 기다리는 분들에게는 어떻게 하시겠어요?
      - text: 과속하지 않는다.
        probe: 운전은 어떻게 하시겠어요?
