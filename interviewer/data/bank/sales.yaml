# Model-written questions. docs/bank.md describes the format.

- id: qualify-a-lead
  kind: knowledge
  level: junior
  competency: selling
  en:
    topic: Qualifying a lead
    keywords: [lead qualification, prospects, B2B sales, sales process, discovery]
    question: What do you need to find out to know whether a lead is worth pursuing?
    rephrased: How do you tell a real sales opportunity from one that will go nowhere?
    criteria:
      - text: The customer has a real need.
        probe: What must be true of their situation?
      - text: The customer has a budget.
        probe: How do you know that they are able to buy?
      - text: The decision maker is identified.
        probe: What do you need to know about the people involved?
  ko:
    topic: 잠재 고객 검증
    keywords: [리드 검증, 잠재 고객, B2B 영업, 영업 기회, 세일즈]
    question: 잠재 고객이 공들일 만한 영업 기회인지 판단하려면 무엇을 확인해야 하나요?
    rephrased: 가능성 있는 기회와 그렇지 않은 기회를 가려내는 방법을 말씀해 주세요.
    criteria:
      - text: 고객에게 실제 필요가 있는지 확인한다.
        probe: 고객의 상황은 어때야 하나요?
      - text: 고객에게 예산이 있는지 확인한다.
        probe: 구매할 여력이 있는지는 어떻게 아나요?
      - text: 의사 결정권자를 파악한다.
        probe: 관련된 사람들에 대해서는 무엇을 알아야 하나요?

- id: sales-forecast
  kind: knowledge
  level: mid
  competency: selling
  en:
    topic: Forecasting sales
    keywords: [sales pipeline, forecasting, CRM, Salesforce, revenue targets]
    question: How do you build a reliable sales forecast from a pipeline?
    rephrased: How do you get from a list of open deals to a figure that you can commit to?
    criteria:
      - text: Each deal is weighted by its chance of closing.
        probe: How do you treat an early deal compared with a nearly signed one?
      - text: Past win rates inform the estimate.
        probe: Where do your percentages come from?
      - text: The pipeline is kept up to date.
        probe: What about deals that have not moved for months?
  ko:
    topic: 매출 예측
    keywords: [영업 파이프라인, 매출 예측, CRM, Salesforce, 매출 목표 관리]
    question: 영업 파이프라인으로 믿을 만한 매출 예측을 하려면 어떻게 해야 하나요?
    rephrased: 진행 중인 건들의 목록에서 예상 매출을 뽑는 방법을 말씀해 주세요.
    criteria:
      - text: 금액에 성사 확률을 곱한다.
        probe: 초기 단계의 건과 계약 직전의 건은 어떻게 달리 다루나요?
      - text: 확률은 과거 실적에서 가져온다.
        probe: 그 비율은 어디에서 가져오나요?
      - text: 영업 건의 정보를 꾸준히 갱신한다.
        probe: 몇 달째 진전이 없는 건은 어떻게 하나요?

- id: churn-signals
  kind: knowledge
  level: junior
  competency: accounts
  en:
    topic: Signs of a customer leaving
    keywords: [customer success, churn, retention, renewals, account health]
    question: What are the early signs that a customer may not renew?
    rephrased: How can you tell, months ahead, that you might lose an account?
    criteria:
      - text: The customer uses the product less.
        probe: What might you see in their activity?
      - text: The customer stops responding.
        probe: What might change in your contact with them?
      - text: The customer's main contact leaves.
        probe: Which change inside their organisation would worry you?
  ko:
    topic: 고객 이탈 징후
    keywords: [고객 성공, 이탈 방지, 고객 유지, 재계약, 고객사 관리]
    question: 고객사가 재계약하지 않을 수 있다는 초기 징후에는 어떤 것이 있나요?
    rephrased: 고객사를 잃을 위험을 몇 달 앞서 알아채는 방법을 말씀해 주세요.
    criteria:
      - text: 제품 사용량이 줄어든다.
        probe: 이용 현황에서는 무엇이 보일까요?
      - text: 고객의 연락이 뜸해진다.
        probe: 고객과의 소통은 어떻게 달라질까요?
      - text: 고객사의 담당자가 바뀐다.
        probe: 고객사 내부의 어떤 변화가 걱정되시나요?

- id: business-review
  kind: knowledge
  level: mid
  competency: accounts
  en:
    topic: Account reviews
    keywords: [quarterly business review, client relationships, key accounts, account plan]
    question: What should a regular business review with a key client cover?
    rephrased: You meet an important client each quarter. What belongs on the agenda?
    criteria:
      - text: It shows the results achieved.
        probe: What do you say about the past quarter?
      - text: It covers the client's goals.
        probe: What do you want to hear from the client?
      - text: It ends with agreed next steps.
        probe: How should the meeting close?
  ko:
    topic: 고객사 정기 리뷰
    keywords: [정기 미팅, 고객 관계 관리, 핵심 고객, 어카운트 플랜]
    question: 핵심 고객사와의 정기 리뷰 미팅에서는 무엇을 다뤄야 하나요?
    rephrased: 중요한 고객사를 분기마다 만날 때 안건에 들어갈 내용을 말씀해 주세요.
    criteria:
      - text: 지난 기간의 성과를 보여 준다.
        probe: 지난 분기에 대해서는 무엇을 이야기하나요?
      - text: 고객사의 향후 목표를 듣는다.
        probe: 고객에게서는 무엇을 듣고 싶으세요?
      - text: 다음 실행 계획을 합의한다.
        probe: 미팅은 어떻게 마무리해야 하나요?

- id: statement-of-work
  kind: knowledge
  level: mid
  competency: accounts
  en:
    topic: Agreements with clients
    keywords: [statement of work, contracts, agreements, scoping, proposals]
    question: What should a statement of work settle before a client project begins?
    rephrased: What must be written down and agreed before you start work for a client?
    criteria:
      - text: It defines the deliverables.
        probe: How does the client know what they will get?
      - text: It sets the schedule.
        probe: What does it say about time?
      - text: It states the price.
        probe: What does the client's finance team look for in it?
  ko:
    topic: 고객사와의 계약
    keywords: [과업 범위, 계약 관리, 계약서, 제안서, 견적]
    question: 고객사 프로젝트를 시작하기 전에 과업 내용서에서 무엇을 정해 두어야 하나요?
    rephrased: 고객사의 일을 시작하기 전에 문서로 합의할 내용을 말씀해 주세요.
    criteria:
      - text: 무엇을 납품할지 명확히 한다.
        probe: 고객은 무엇을 받게 될지 어떻게 아나요?
      - text: 기한을 명확히 한다.
        probe: 시간에 대해서는 무엇이 담기나요?
      - text: 계약 금액을 명확히 한다.
        probe: 고객사의 재무 팀은 거기서 무엇을 찾을까요?

- id: price-objection
  kind: situational
  level: junior
  competency: selling
  en:
    topic: An objection on price
    keywords: [objection handling, negotiation, closing, pricing, value selling]
    question: A prospect says that your price is too high. How do you respond?
    rephrased: The customer thinks it costs too much. What do you say and do?
    criteria:
      - text: I ask what is behind the objection.
        probe: What would you want to understand first?
      - text: I show the value of the product.
        probe: How would you make the price look reasonable?
      - text: I ask for something in return for a discount.
        probe: If you did move on price, how would you do it?
  ko:
    topic: 가격에 대한 반론
    keywords: [반론 대응, 가격 협상, 클로징, 가치 제안]
    question: 잠재 고객이 가격이 너무 비싸다고 합니다. 어떻게 대응하시겠어요?
    rephrased: 고객이 비용을 부담스러워할 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 비싸다고 느끼는 이유를 묻는다.
        probe: 무엇부터 파악하시겠어요?
      - text: 제품의 가치를 설명한다.
        probe: 그 가격이 타당하다는 것은 어떻게 보여 주시겠어요?
      - text: 할인하는 대신 계약 조건을 요구한다.
        probe: 가격을 조정한다면 어떤 방식으로 하시겠어요?

- id: new-territory
  kind: situational
  level: junior
  competency: selling
  en:
    topic: Finding new customers
    keywords: [business development, prospecting, outbound, new business, lead generation]
    question: You take over a territory with no customers in it. How do you build a pipeline?
    rephrased: You start from nothing in a new market. How do you find your first customers?
    criteria:
      - text: I define the ideal customer.
        probe: How would you decide whom to go after?
      - text: I contact prospects with a tailored message.
        probe: How would you approach them?
      - text: I track which approaches work.
        probe: How would you get better at it month by month?
  ko:
    topic: 신규 고객 발굴
    keywords: [신규 고객 발굴, 사업 개발, 아웃바운드, 시장 개척, 제휴]
    question: 고객이 전혀 없는 지역을 새로 맡았습니다. 영업 기회를 어떻게 만들어 가시겠어요?
    rephrased: 새로운 시장에서 첫 고객을 어떻게 찾으실지 말씀해 주세요.
    criteria:
      - text: 목표 고객을 정의한다.
        probe: 누구를 공략할지는 어떻게 정하시겠어요?
      - text: 고객에게 맞춘 메시지로 연락한다.
        probe: 그분들에게 어떻게 다가가시겠어요?
      - text: 어떤 방법이 효과적인지 분석한다.
        probe: 달이 갈수록 나아지려면 어떻게 하시겠어요?

- id: client-threatens-to-leave
  kind: situational
  level: mid
  competency: accounts
  en:
    topic: An unhappy client
    keywords: [client relationship, escalation, retention, account management, client satisfaction]
    question: A major client is unhappy with a delivery and threatens to leave. What do you do?
    rephrased: An important client is about to walk away. How do you keep them?
    criteria:
      - text: I listen to the client's concerns.
        probe: How would you begin the conversation?
      - text: I agree a recovery plan with the client.
        probe: What would you want to come out of it?
      - text: I update the client regularly.
        probe: How would you rebuild trust over the following weeks?
  ko:
    topic: 불만을 가진 고객사
    keywords: [고객사 관계, 클레임 대응, 고객 유지, 거래처 관리, 고객 만족]
    question: 주요 고객사가 결과물에 불만을 품고 거래를 끊겠다고 합니다. 어떻게 하시겠어요?
    rephrased: 중요한 고객사가 떠나려 할 때 어떻게 붙잡으실지 말씀해 주세요.
    criteria:
      - text: 고객의 불만을 듣는다.
        probe: 대화는 어떻게 시작하시겠어요?
      - text: 고객과 개선 계획을 합의한다.
        probe: 그 자리에서 무엇을 얻고 싶으세요?
      - text: 진행 상황을 꾸준히 알린다.
        probe: 그 뒤 몇 주 동안 신뢰는 어떻게 회복하시겠어요?

- id: scope-creep
  kind: situational
  level: mid
  competency: accounts
  en:
    topic: Requests beyond the contract
    keywords: [scope, client expectations, project budget, change requests, client engagement]
    question: A client keeps asking for extra work that is not in the agreement. What do you do?
    rephrased: The client wants more and more for the same money. How do you handle it?
    criteria:
      - text: I refer to the agreed scope.
        probe: What would you take as your starting point?
      - text: I explain the impact on cost.
        probe: What does the client need to understand about the extras?
      - text: I propose a change to the contract.
        probe: How could the client still get what they want?
  ko:
    topic: 계약 범위를 넘는 요청
    keywords: [과업 범위, 고객 기대 관리, 프로젝트 예산, 변경 요청]
    question: 고객사가 계약에 없는 일을 계속 요청합니다. 어떻게 하시겠어요?
    rephrased: 같은 비용으로 점점 더 많은 것을 요구받을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 합의한 범위를 확인한다.
        probe: 무엇을 출발점으로 삼으시겠어요?
      - text: 비용에 미치는 영향을 설명한다.
        probe: 추가 요청에 대해 고객은 무엇을 알아야 할까요?
      - text: 계약 변경을 제안한다.
        probe: 고객이 원하는 것을 얻으려면 어떤 길이 있을까요?

- id: behind-quota
  kind: situational
  level: mid
  competency: selling
  en:
    topic: Behind target
    keywords: [sales targets, quota, sales strategy, sales performance]
    question: Halfway through the quarter you have reached a fifth of your sales target. What do you do?
    rephrased: You are well behind your number. How do you catch up?
    criteria:
      - text: I review my pipeline.
        probe: How would you find out what is going wrong?
      - text: I focus on the deals most likely to close.
        probe: Where would your time go?
      - text: I tell my manager about the gap.
        probe: Who else should be involved?
  ko:
    topic: 목표 미달
    keywords: [매출 목표, 영업 실적, 영업 전략, 목표 달성]
    question: 분기의 절반이 지났는데 매출 목표의 20%만 달성했습니다. 어떻게 하시겠어요?
    rephrased: 실적이 목표에 크게 못 미칠 때 어떻게 만회하실지 말씀해 주세요.
    criteria:
      - text: 진행 중인 영업 건을 점검한다.
        probe: 무엇이 문제인지는 어떻게 알아보시겠어요?
      - text: 성사 가능성이 높은 건에 집중한다.
        probe: 시간은 어디에 쓰시겠어요?
      - text: 상사에게 상황을 공유한다.
        probe: 또 누가 이 일에 함께해야 할까요?

- id: closed-a-deal
  kind: experience
  level: junior
  competency: selling
  en:
    topic: Winning a hard deal
    keywords: [close deals, contract negotiation, sales cycle, enterprise sales, pitching]
    question: Tell me about a difficult deal that you won.
    rephrased: Think of a sale that did not come easily. How did you get it?
    criteria:
      - text: I understood what the customer needed.
        probe: What did you learn about the buyer?
      - text: I addressed the customer's concerns.
        probe: What stood in the way, and what did you do about it?
  ko:
    topic: 어려운 계약 성사
    keywords: [계약 체결, 수주, 협상, 기업 영업, 제안]
    question: 어렵게 성사시킨 계약에 대해 말씀해 주세요.
    rephrased: 쉽지 않았던 영업 건을 어떻게 따내셨는지 들려주세요.
    criteria:
      - text: 고객이 필요로 하는 것을 파악했다.
        probe: 고객에 대해 무엇을 알아내셨나요?
      - text: 고객의 우려를 해소했다.
        probe: 걸림돌은 어떻게 넘으셨나요?

- id: grew-an-account
  kind: experience
  level: mid
  competency: accounts
  en:
    topic: Growing an account
    keywords: [upsell, cross-sell, account growth, long-term relationships, partners]
    question: Tell me about a time you grew the business with an existing client.
    rephrased: Think of a client who came to buy more from you. How did that happen?
    criteria:
      - text: I discovered a new need of the client.
        probe: How did you spot the opportunity?
      - text: The client's spending increased.
        probe: What did it mean in figures?
  ko:
    topic: 기존 고객사 확대
    keywords: [업셀링, 교차 판매, 거래 확대, 장기 관계, 파트너 관리]
    question: 기존 고객사와의 거래를 키운 경험을 말씀해 주세요.
    rephrased: 고객사가 더 많이 구매하게 된 사례가 있다면 과정을 들려주세요.
    criteria:
      - text: 고객의 새로운 필요를 발견했다.
        probe: 그 기회는 어떻게 알아보셨나요?
      - text: 거래 규모가 커졌다.
        probe: 숫자로는 어떤 결과였나요?

- id: negotiation-preparation
  kind: knowledge
  level: mid
  competency: selling
  en:
    topic: Preparing to negotiate
    keywords: [negotiate contracts, commercial terms, renewals, negotiation skills]
    question: What should you have worked out before you enter a contract negotiation?
    rephrased: How do you prepare for a negotiation?
    criteria:
      - text: I know the point at which I would walk away.
        probe: How do you keep from accepting a bad deal?
      - text: I research what the other side wants.
        probe: What homework do you do on the people opposite?
      - text: I plan which concessions I can make.
        probe: How do you prepare for being asked to give ground?
  ko:
    topic: 협상 준비
    keywords: [계약 협상, 거래 조건, 재계약, 협상력]
    question: 계약 협상에 들어가기 전에 무엇을 정리해 두어야 하나요?
    rephrased: 협상을 어떻게 준비하는지 말씀해 주세요.
    criteria:
      - text: 물러설 수 없는 한계선을 정한다.
        probe: 불리한 조건을 덜컥 받아들이지 않으려면 어떻게 하나요?
      - text: 상대가 원하는 것을 조사한다.
        probe: 상대에 대해서는 무엇을 준비하나요?
      - text: 양보할 수 있는 항목을 정해 둔다.
        probe: 조건을 낮춰 달라는 요구에는 어떻게 대비하나요?

- id: incoterms
  kind: knowledge
  level: junior
  competency: trade
  requires: [Incoterms, export, 인코텀즈, 수출, 무역]
  en:
    topic: Terms of delivery
    keywords: [Incoterms, export, shipping documents, international trade]
    question: How do FOB and CIF terms differ?
    rephrased: Who pays for what when goods are sold FOB, and when they are sold CIF?
    criteria:
      - text: Under FOB the buyer pays the freight.
        probe: Who pays for the voyage under the first?
      - text: Under CIF the seller pays the freight.
        probe: Who pays for the voyage under the second?
      - text: Under CIF the seller pays for insurance.
        probe: Who covers loss at sea?
  ko:
    topic: 무역 거래 조건
    keywords: [인코텀즈, 수출, 선적, 무역 실무]
    question: 무역 조건에서 FOB와 CIF는 어떻게 다른가요?
    rephrased: 두 조건에서 누가 어떤 비용을 내는지 말씀해 주세요.
    criteria:
      - text: FOB는 수입자가 운임을 낸다.
        probe: FOB에서 운송비는 누가 내나요?
      - text: CIF는 수출자가 운임을 낸다.
        probe: CIF에서 운송비는 누가 내나요?
      - text: CIF는 수출자가 보험료를 낸다.
        probe: 운송 중 사고에는 누가 대비하나요?
