# Model-written questions. docs/bank.md describes the format.

- id: safety-stock
  kind: knowledge
  level: junior
  competency: operations
  en:
    topic: Safety stock
    keywords: [inventory management, safety stock, replenishment, demand planning, warehouse]
    question: What decides how much safety stock to hold for an item?
    rephrased: Why do some items need a bigger buffer in the warehouse than others?
    criteria:
      - text: More variable demand needs more stock.
        probe: How do sales patterns come into it?
      - text: A longer lead time needs more stock.
        probe: How does the supplier come into it?
      - text: Holding stock costs money.
        probe: Why not simply keep a great deal of everything?
  ko:
    topic: 안전 재고
    keywords: [재고 관리, 안전 재고, 발주, 수요 예측, 물류 센터]
    question: 품목별 안전 재고의 양은 무엇에 따라 정해지나요?
    rephrased: 어떤 품목은 왜 여유 재고가 더 많이 필요한지 말씀해 주세요.
    criteria:
      - text: 수요가 불규칙할수록 재고를 많이 둔다.
        probe: 판매 양상은 어떤 영향을 주나요?
      - text: 조달 기간이 길수록 재고를 많이 둔다.
        probe: 공급 업체는 어떤 영향을 주나요?
      - text: 재고를 보유하면 비용이 든다.
        probe: 모든 품목을 넉넉히 쌓아 두면 왜 안 되나요?

- id: bottleneck
  kind: knowledge
  level: junior
  competency: operations
  en:
    topic: Bottlenecks
    keywords: [throughput, capacity, lean, production, process optimisation]
    question: What is a bottleneck in a process, and how do you recognise it?
    rephrased: Which step holds a whole process back, and how can you spot it?
    criteria:
      - text: The slowest step limits the total output.
        probe: Why does one step matter so much?
      - text: Work piles up in front of the bottleneck.
        probe: What would you see if you walked the floor?
  ko:
    topic: 병목
    keywords: [처리량, 생산 능력, 린, 생산 관리, 공정 개선]
    question: 업무 과정에서 병목이란 무엇이고 어떻게 알아볼 수 있나요?
    rephrased: 전체 흐름을 붙잡는 단계가 무엇이고 어떻게 찾는지 말씀해 주세요.
    criteria:
      - text: 가장 느린 단계가 전체 처리량을 제한한다.
        probe: 한 단계가 왜 그렇게 중요한가요?
      - text: 병목 앞에 일이 쌓인다.
        probe: 현장을 둘러보면 무엇이 보일까요?

- id: choose-a-supplier
  kind: knowledge
  level: junior
  competency: operations
  en:
    topic: Choosing a supplier
    keywords: [procurement, purchasing, vendor management, sourcing suppliers]
    question: Apart from price, what matters when you choose a supplier?
    rephrased: Two suppliers quote the same price. How do you compare them?
    criteria:
      - text: The supplier's quality matters.
        probe: What would you want to know about the goods?
      - text: On-time delivery matters.
        probe: What would you ask their other customers?
      - text: The supplier's financial stability matters.
        probe: How do you know that they will still be there next year?
  ko:
    topic: 공급 업체 선정
    keywords: [구매, 조달, 협력 업체 관리, 업체 선정]
    question: 공급 업체를 고를 때 가격 외에 무엇이 중요한가요?
    rephrased: 두 업체의 견적이 같다면 무엇을 비교하실지 말씀해 주세요.
    criteria:
      - text: 업체의 품질 수준을 본다.
        probe: 물건에 대해서는 무엇을 알아보시겠어요?
      - text: 납품 날짜를 잘 지키는지 본다.
        probe: 그 업체의 다른 고객에게는 무엇을 물어보시겠어요?
      - text: 업체의 재무 안정성이 중요하다.
        probe: 내년에도 거래할 수 있는 업체인지는 어떻게 아나요?

- id: critical-path
  kind: knowledge
  level: mid
  competency: planning
  en:
    topic: The critical path
    keywords: [project scheduling, critical path, dependencies, programme management, PMP]
    question: What is the critical path of a project, and why does it matter?
    rephrased: Which tasks decide a project's end date?
    criteria:
      - text: It is the longest chain of dependent tasks.
        probe: How do you find it in a plan?
      - text: A delay on it delays the whole project.
        probe: What happens when one of its tasks slips?
  ko:
    topic: 크리티컬 패스
    keywords: [프로젝트 일정 관리, 주 공정, 선후 관계, PM, PMO]
    question: 프로젝트의 크리티컬 패스가 무엇이고 왜 중요한지 설명해 주세요.
    rephrased: 프로젝트의 종료일을 좌우하는 작업이 무엇인지 말씀해 주세요.
    criteria:
      - text: 선후 관계로 이어진 가장 긴 작업 경로이다.
        probe: 계획표에서 어떻게 찾나요?
      - text: 이 경로가 늦어지면 전체 일정이 늦어진다.
        probe: 그중 한 작업이 밀리면 어떻게 되나요?

- id: supplier-fails
  kind: situational
  level: mid
  competency: operations
  en:
    topic: A supplier lets you down
    keywords: [supply chain, logistics, delivery, supplier issues, contingency]
    question: A key supplier tells you that next week's delivery will be a month late. What do you do?
    rephrased: Goods you depend on will not arrive in time. How do you cope?
    criteria:
      - text: I check how long our stock will last.
        probe: How would you size up the problem?
      - text: I look for another supplier.
        probe: How would you fill the gap?
      - text: I inform the people affected.
        probe: Who needs to hear from you?
  ko:
    topic: 납품 지연
    keywords: [공급망, SCM, 물류, 납기 관리, 수급]
    question: 핵심 공급 업체가 다음 주 납품이 한 달 늦어진다고 알려 왔습니다. 어떻게 하시겠어요?
    rephrased: 꼭 필요한 물품이 제때 오지 않을 때 어떻게 대처하실지 말씀해 주세요.
    criteria:
      - text: 남은 재고를 확인한다.
        probe: 문제의 크기는 어떻게 가늠하시겠어요?
      - text: 대체 업체를 찾는다.
        probe: 부족한 물량은 어떻게 채우시겠어요?
      - text: 영향을 받는 사람들에게 알린다.
        probe: 누구와 이야기해야 할까요?

- id: unsafe-shortcut
  kind: situational
  level: junior
  competency: operations
  en:
    topic: An unsafe shortcut
    keywords: [workplace safety, safety procedures, site operations, manufacturing, OSHA]
    question: You see a colleague skip a safety step to keep up with the schedule. What do you do?
    rephrased: Someone is working unsafely to save time. How do you react?
    criteria:
      - text: I stop the unsafe work.
        probe: What would you do at that moment?
      - text: I ask why the step was skipped.
        probe: What would you want to understand?
      - text: I report it.
        probe: Who else comes into it?
  ko:
    topic: 안전 절차 생략
    keywords: [산업 안전, 안전 수칙, 현장 관리, 제조, 안전 관리]
    question: 동료가 일정을 맞추려고 안전 절차를 건너뛰는 것을 봤습니다. 어떻게 하시겠어요?
    rephrased: 누군가 시간을 아끼려고 위험하게 일할 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 위험한 작업을 멈추게 한다.
        probe: 그 순간에는 무엇을 하시겠어요?
      - text: 절차를 건너뛴 이유를 묻는다.
        probe: 무엇을 알아보고 싶으세요?
      - text: 관리자에게 보고한다.
        probe: 또 누가 이 일에 관여해야 할까요?

- id: defective-batch
  kind: situational
  level: mid
  competency: operations
  en:
    topic: A defective batch
    keywords: [quality control, defects, inspection, corrective action, Six Sigma]
    question: You find defects in a batch, and part of it has already been shipped. What do you do?
    rephrased: Faulty goods were made and some have gone out. What are your steps?
    criteria:
      - text: I hold the remaining stock.
        probe: What would you do with what is still on site?
      - text: I notify the customers.
        probe: What about the part that has gone out?
      - text: I find the root cause.
        probe: How would you protect the next batch?
  ko:
    topic: 불량 발생
    keywords: [품질 관리, 불량, 검사, 시정 조치, 품질 보증]
    question: 한 로트에서 불량을 발견했는데 일부는 이미 출고됐습니다. 어떻게 하시겠어요?
    rephrased: 불량품 일부가 이미 나갔을 때의 대응 순서를 말씀해 주세요.
    criteria:
      - text: 남은 제품의 출고를 중단한다.
        probe: 아직 현장에 있는 제품은 어떻게 하시겠어요?
      - text: 고객에게 알린다.
        probe: 이미 나간 물량은 어떻게 하시겠어요?
      - text: 불량의 원인을 찾는다.
        probe: 다음 로트는 어떻게 지키시겠어요?

- id: cut-costs
  kind: experience
  level: mid
  competency: operations
  en:
    topic: Lowering costs
    keywords: [cost reduction, operational efficiency, operations management, KPIs]
    question: Tell me about a time you lowered operating costs without harming quality.
    rephrased: Think of a saving you achieved. How did you do it?
    criteria:
      - text: I analysed where the money was going.
        probe: How did you find the opportunity?
      - text: I monitored quality after the change.
        probe: How did you know that nothing suffered?
  ko:
    topic: 비용 절감
    keywords: [비용 절감, 운영 효율화, 운영 관리, 운영 지표]
    question: 품질을 떨어뜨리지 않고 운영 비용을 줄인 경험을 말씀해 주세요.
    rephrased: 비용을 아꼈던 사례와 그 방법을 들려주세요.
    criteria:
      - text: 비용 구조를 분석했다.
        probe: 줄일 곳은 어떻게 찾으셨나요?
      - text: 변경 후 품질을 확인했다.
        probe: 나빠진 것이 없다는 것은 어떻게 아셨나요?

- id: wrote-a-procedure
  kind: experience
  level: junior
  competency: operations
  en:
    topic: Writing a procedure
    keywords: [standard operating procedures, documentation, administration, manuals, office operations]
    question: Tell me about a time you turned an informal way of working into a written procedure.
    rephrased: Think of a manual or checklist you created. How did it come about?
    criteria:
      - text: I talked to the people who do the work.
        probe: How did you learn what the steps really were?
      - text: I trained colleagues on the procedure.
        probe: How did it come into use?
  ko:
    topic: 업무 절차 정리
    keywords: [표준 업무 절차, 문서화, 사무 행정, 매뉴얼 작성, 총무]
    question: 정해진 방식 없이 하던 일을 문서화된 절차로 만든 경험을 말씀해 주세요.
    rephrased: 직접 만든 매뉴얼이나 체크리스트가 어떻게 나왔는지 들려주세요.
    criteria:
      - text: 실무자의 이야기를 들었다.
        probe: 실제 업무 순서는 어떻게 파악하셨나요?
      - text: 동료에게 절차를 교육했다.
        probe: 그 절차는 어떻게 쓰이게 됐나요?
