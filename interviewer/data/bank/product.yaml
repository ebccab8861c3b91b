# Model-written questions. docs/bank.md describes the format.

- id: minimum-viable-product
  kind: knowledge
  level: junior
  competency: product
  en:
    topic: Minimum viable products
    keywords: [MVP, product discovery, validation, lean, new product]
    question: What is a minimum viable product for?
    rephrased: Why release an MVP instead of the full product?
    criteria:
      - text: It tests an assumption.
        probe: What question is it meant to answer?
      - text: It has only the essential features.
        probe: How much do you build?
      - text: It gathers feedback from real users.
        probe: Whom do you learn from?
  ko:
    topic: 최소 기능 제품
    keywords: [MVP, 가설 검증, 린, 신규 서비스 기획]
    question: 최소 기능 제품(MVP)은 무엇을 위해 만드나요?
    rephrased: 완성된 제품 대신 MVP를 먼저 내놓는 이유를 말씀해 주세요.
    criteria:
      - text: 가설을 검증하기 위해 만든다.
        probe: MVP로 어떤 질문에 답하려는 건가요?
      - text: 핵심 기능만 담는다.
        probe: 어디까지 만드나요?
      - text: 실제 사용자의 피드백을 얻는다.
        probe: 누구에게서 배우나요?

- id: product-requirements
  kind: knowledge
  level: junior
  competency: product
  en:
    topic: Writing requirements
    keywords: [product requirements, PRD, user stories, specifications, backlog]
    question: What should a good product requirements document tell the team?
    rephrased: What must be in a feature's specification before people start building?
    criteria:
      - text: It describes the user's problem.
        probe: How does the team learn why the work matters?
      - text: It defines the scope.
        probe: How does the team know where to stop?
      - text: It says how success is measured.
        probe: How will anyone know afterwards whether it worked?
  ko:
    topic: 요구 사항 정의
    keywords: [요구 사항 정의, PRD, 기획서, 사용자 스토리, 서비스 기획]
    question: 좋은 제품 요구 사항 문서에는 어떤 내용이 담겨야 하나요?
    rephrased: 개발을 시작하기 전에 기획서에 꼭 있어야 할 것을 말씀해 주세요.
    criteria:
      - text: 해결하려는 사용자의 문제가 들어가야 한다.
        probe: 팀은 이 일이 왜 중요한지 어떻게 알 수 있나요?
      - text: 작업 범위를 정한다.
        probe: 어디까지 하면 되는지는 어떻게 알 수 있나요?
      - text: 성공을 판단할 지표가 들어가야 한다.
        probe: 나중에 잘됐는지는 어떻게 판단하나요?

- id: cohort-retention
  kind: knowledge
  level: mid
  competency: data
  en:
    topic: Retention by cohort
    keywords: [retention, cohort analysis, product metrics, growth, product analytics]
    question: What does a cohort retention analysis show that a count of active users does not?
    rephrased: How does cohort analysis work, and why is it more telling than a total?
    criteria:
      - text: Users are grouped by when they started.
        probe: How are the cohorts formed?
      - text: It shows how many users stay over time.
        probe: What do you follow for each group?
      - text: New users can hide churn in the total.
        probe: How can a rising total mislead you?
  ko:
    topic: 코호트 리텐션
    keywords: [리텐션, 코호트 분석, 제품 지표, 그로스, 지표 분석]
    question: 코호트 리텐션 분석으로는 활성 사용자 수만 봐서는 알 수 없는 무엇을 알 수 있나요?
    rephrased: 코호트 분석은 어떻게 하고, 왜 전체 수치보다 유용한지 말씀해 주세요.
    criteria:
      - text: 사용자를 가입 시기별로 묶는다.
        probe: 코호트는 어떻게 나누나요?
      - text: 시간이 지난 뒤 몇 퍼센트가 남는지 추적한다.
        probe: 집단마다 무엇을 추적하나요?
      - text: 전체 수치에서는 신규 유입이 이탈을 가린다.
        probe: 전체 수치가 오르는데도 안심할 수 없는 이유는 무엇인가요?

- id: sprint-retrospective
  kind: knowledge
  level: junior
  competency: planning
  requires: [agile, Scrum, sprint, sprints, 애자일, 스크럼, 스프린트]
  en:
    topic: Reviews and retrospectives
    keywords: [agile, Scrum, sprint, retrospective, iterative delivery]
    question: How does a sprint review differ from a retrospective?
    rephrased: What is each of these two meetings for?
    criteria:
      - text: The review shows the finished work to stakeholders.
        probe: What happens in the review?
      - text: The retrospective improves how the team works.
        probe: What is the retrospective meant to achieve?
  ko:
    topic: 스프린트 리뷰와 회고
    keywords: [애자일, 스크럼, 스프린트, 회고]
    question: 스프린트 리뷰와 회고는 어떻게 다른가요?
    rephrased: 두 회의가 각각 무엇을 위한 자리인지 말씀해 주세요.
    criteria:
      - text: 리뷰는 완성한 것을 시연하는 자리이다.
        probe: 리뷰에서는 무엇을 하나요?
      - text: 회고에서는 팀이 일하는 방식을 개선한다.
        probe: 회고로는 무엇을 얻으려 하나요?

- id: roadmap-priorities
  kind: situational
  level: mid
  competency: product
  en:
    topic: Prioritising a roadmap
    keywords: [roadmap, prioritisation, product strategy, product management, backlog]
    question: You have twenty feature requests and room for three this quarter. How do you choose?
    rephrased: There are far more ideas than time. How do you pick what gets built?
    criteria:
      - text: I estimate the impact of each request.
        probe: What makes one request worth more than another?
      - text: I consider the cost of building each one.
        probe: What would you ask the engineers?
      - text: I check the fit with our goals.
        probe: How does the company's direction come into it?
  ko:
    topic: 로드맵 우선순위
    keywords: [로드맵, 우선순위, 제품 전략, 프로덕트 매니지먼트, 백로그]
    question: 기능 요청은 스무 개인데 이번 분기에는 세 개만 할 수 있습니다. 어떻게 고르시겠어요?
    rephrased: 시간보다 아이디어가 훨씬 많을 때 무엇을 만들지 정하는 방법을 말씀해 주세요.
    criteria:
      - text: 각 요청의 기대 효과를 따져 본다.
        probe: 어떤 요청이 더 가치 있는지는 무엇으로 판단하나요?
      - text: 개발에 드는 비용을 고려한다.
        probe: 개발자에게는 무엇을 물어보시겠어요?
      - text: 목표에 부합하는지 확인한다.
        probe: 회사의 방향은 어떻게 반영하시겠어요?

- id: metric-drop
  kind: situational
  level: junior
  competency: data
  en:
    topic: A sudden drop in a metric
    keywords: [KPIs, funnel analysis, conversion, product analytics, metrics]
    question: Sign-ups fell by a third this week. How do you find out why?
    rephrased: An important number dropped suddenly. How do you investigate?
    criteria:
      - text: I check that the data is correct.
        probe: What would you rule out before raising the alarm?
      - text: I break the numbers down by segment.
        probe: How would you narrow down where the drop is?
      - text: I look at recent changes.
        probe: What would you ask other teams about this week?
  ko:
    topic: 지표 급락
    keywords: [KPI, 퍼널 분석, 전환율, 지표 분석]
    question: 이번 주 가입자 수가 3분의 1이나 줄었습니다. 원인을 어떻게 찾으시겠어요?
    rephrased: 중요한 지표가 갑자기 떨어졌을 때 어떻게 조사하실지 말씀해 주세요.
    criteria:
      - text: 집계에 오류가 있는지 확인한다.
        probe: 문제라고 알리기 전에 무엇부터 배제하시겠어요?
      - text: 지표를 세그먼트별로 나누어 본다.
        probe: 어디에서 줄었는지는 어떻게 좁혀 가시겠어요?
      - text: 최근 변경 사항을 확인한다.
        probe: 다른 팀에는 이번 주에 대해 무엇을 물어보시겠어요?

- id: executive-feature
  kind: situational
  level: mid
  competency: product
  en:
    topic: A request from the top
    keywords: [stakeholder management, product decisions, trade-offs, product owner]
    question: An executive wants a feature that you doubt users need. What do you do?
    rephrased: Someone senior is pushing an idea you do not believe in. How do you handle it?
    criteria:
      - text: I ask what goal the feature serves.
        probe: What would you want to hear from the executive?
      - text: I bring evidence about users.
        probe: What would you base your doubt on?
      - text: I propose a small test.
        probe: How could the question be settled cheaply?
  ko:
    topic: 경영진의 기능 요청
    keywords: [이해관계자 관리, 제품 의사 결정, 프로덕트 오너]
    question: 경영진이 원하는 기능이 사용자에게는 필요 없어 보입니다. 어떻게 하시겠어요?
    rephrased: 윗분이 추진하는 아이디어에 확신이 없을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 그 기능으로 무엇을 이루려는지 묻는다.
        probe: 경영진에게서 무엇을 듣고 싶으세요?
      - text: 사용자 데이터를 근거로 제시한다.
        probe: 본인의 의문은 무엇으로 뒷받침하시겠어요?
      - text: 먼저 작게 테스트해 보자고 제안한다.
        probe: 적은 비용으로 결론을 내려면 어떻게 하면 될까요?

- id: launched-a-product
  kind: experience
  level: mid
  competency: product
  en:
    topic: Launching a product
    keywords: [product launch, product lifecycle, go-to-market, product planning]
    question: Tell me about a product or feature that you led from idea to launch.
    rephrased: Think of something you were in charge of bringing to users. How did it go?
    criteria:
      - text: I identified a user problem.
        probe: Where did the idea come from?
      - text: I measured the results after launch.
        probe: How did you know whether it succeeded?
  ko:
    topic: 제품 출시
    keywords: [제품 출시, 서비스 기획, 런칭, 제품 기획]
    question: 제품이나 기능을 아이디어 단계부터 출시까지 이끈 경험을 말씀해 주세요.
    rephrased: 직접 맡아 사용자에게 선보인 제품이 어떻게 진행됐는지 들려주세요.
    criteria:
      - text: 사용자의 문제를 발견했다.
        probe: 그 아이디어는 어디에서 나왔나요?
      - text: 출시 후 성과를 측정했다.
        probe: 성공했는지는 어떻게 아셨나요?
