# Model-written questions. docs/bank.md describes the format.

- id: structured-interviews
  kind: knowledge
  level: junior
  competency: people
  en:
    topic: Structured interviews
    keywords: [recruiting, interviewing, selection, talent acquisition, hiring process]
    question: What makes a job interview structured, and why does that help?
    rephrased: How does a structured interview differ from a free conversation?
    criteria:
      - text: Every candidate gets the same questions.
        probe: What stays constant from one candidate to the next?
      - text: Answers are scored against set criteria.
        probe: How are the answers judged?
      - text: It reduces bias.
        probe: What does it do for fairness?
  ko:
    topic: 구조화 면접
    keywords: [채용, 면접 운영, 선발, 인재 영입, 채용 프로세스]
    question: 구조화 면접이 무엇이고 왜 도움이 되는지 설명해 주세요.
    rephrased: 구조화 면접은 자유로운 대화식 면접과 어떻게 다른가요?
    criteria:
      - text: 모든 지원자에게 같은 질문을 한다.
        probe: 지원자가 바뀌어도 그대로인 것은 무엇인가요?
      - text: 정해진 기준으로 답변을 평가한다.
        probe: 답변은 어떻게 판단하나요?
      - text: 편향이 줄어든다.
        probe: 공정성에는 어떤 영향이 있나요?

- id: pay-bands
  kind: knowledge
  level: mid
  competency: people
  en:
    topic: Pay bands
    keywords: [compensation, pay structure, benchmarking, rewards, job grading]
    question: How does a company build pay bands for its roles?
    rephrased: Which steps lead to a pay range for each job?
    criteria:
      - text: Jobs are grouped into levels.
        probe: What do you do with the list of roles first?
      - text: Market pay data is used.
        probe: How do you know that the amounts are competitive?
      - text: Each grade gets a range from minimum to maximum.
        probe: What does the finished structure look like?
  ko:
    topic: 보상 밴드
    keywords: [보상 제도, 급여 체계, 보상 벤치마킹, 직급 체계, 인사 기획]
    question: 회사는 직무별 보상 밴드를 어떻게 설계하나요?
    rephrased: 직무마다 보상 범위를 정하는 과정을 말씀해 주세요.
    criteria:
      - text: 직무를 등급으로 나눈다.
        probe: 직무 목록으로 먼저 무엇을 하나요?
      - text: 시장의 보상 데이터를 참고한다.
        probe: 금액에 경쟁력이 있는지는 어떻게 아나요?
      - text: 등급마다 보상 범위를 정한다.
        probe: 완성된 체계는 어떤 모습인가요?

- id: fair-reviews
  kind: knowledge
  level: mid
  competency: people
  en:
    topic: Fair performance reviews
    keywords: [performance management, appraisal, evaluation system, goals, OKR]
    question: What makes a performance review process fair?
    rephrased: What must be in place for staff to trust their ratings?
    criteria:
      - text: Goals are agreed in advance.
        probe: What has to happen at the start of the year?
      - text: Ratings are based on evidence.
        probe: What should a manager's judgement rest on?
      - text: Ratings are calibrated across managers.
        probe: What if one manager is much stricter than another?
  ko:
    topic: 공정한 인사 평가
    keywords: [성과 관리, 인사 평가, 평가 제도, 목표 설정, OKR]
    question: 인사 평가가 공정하려면 무엇이 필요한가요?
    rephrased: 구성원이 평가 결과를 신뢰하려면 무엇을 갖춰야 하는지 말씀해 주세요.
    criteria:
      - text: 목표를 미리 합의한다.
        probe: 연초에는 무엇을 해야 하나요?
      - text: 근거를 바탕으로 평가한다.
        probe: 평가자의 판단은 무엇에 기대야 하나요?
      - text: 평가자 간의 차이를 조정한다.
        probe: 어떤 평가자가 유독 엄격하면 어떻게 하나요?

- id: training-effect
  kind: knowledge
  level: mid
  competency: people
  en:
    topic: Measuring training
    keywords: [learning and development, training programmes, training evaluation, HRD]
    question: How can you tell whether a training programme worked?
    rephrased: Beyond whether people enjoyed it, how do you evaluate a course?
    criteria:
      - text: Learning is tested.
        probe: How do you know what people took in?
      - text: Behaviour at work is observed.
        probe: What do you look for some weeks later?
      - text: Business results are compared.
        probe: What would convince the person who paid for it?
  ko:
    topic: 교육 효과 측정
    keywords: [교육 기획, 인재 육성, 교육 평가, HRD]
    question: 교육 프로그램이 효과가 있었는지는 어떻게 알 수 있나요?
    rephrased: 만족도 말고 교육을 평가하는 방법을 말씀해 주세요.
    criteria:
      - text: 시험으로 배운 정도를 확인한다.
        probe: 참가자가 무엇을 익혔는지는 어떻게 아나요?
      - text: 현업에서의 행동 변화를 본다.
        probe: 몇 주 뒤에는 무엇을 살펴보나요?
      - text: 성과 지표를 교육 전과 비교한다.
        probe: 비용을 댄 쪽을 설득하려면 무엇이 필요할까요?

- id: harassment-complaint
  kind: situational
  level: mid
  competency: people
  en:
    topic: A complaint about a manager
    keywords: [employee relations, investigations, grievances, workplace conduct, labour law]
    question: An employee tells you that their manager is bullying them. What do you do?
    rephrased: Someone brings a serious complaint about their boss to HR. What are your steps?
    criteria:
      - text: I record the employee's account.
        probe: What would you do in that first meeting?
      - text: I protect the employee from retaliation.
        probe: What would you do for the employee in the meantime?
      - text: I investigate impartially.
        probe: How would you establish what happened?
  ko:
    topic: 직장 내 괴롭힘 신고
    keywords: [노무, 고충 처리, 사실 조사, 직장 내 괴롭힘, 노동법]
    question: 한 직원이 상사에게 괴롭힘을 당하고 있다고 알려 왔습니다. 어떻게 하시겠어요?
    rephrased: 상사에 대한 심각한 신고가 인사 팀에 들어왔을 때의 절차를 말씀해 주세요.
    criteria:
      - text: 직원의 진술을 기록한다.
        probe: 첫 면담에서는 무엇을 하시겠어요?
      - text: 신고자가 불이익을 받지 않도록 보호한다.
        probe: 그동안 그 직원을 위해서는 무엇을 하시겠어요?
      - text: 중립적으로 조사한다.
        probe: 사실관계는 어떻게 밝히시겠어요?

- id: high-turnover
  kind: situational
  level: mid
  competency: people
  en:
    topic: High turnover
    keywords: [employee retention, engagement, turnover, HR analytics, culture]
    question: One team is losing people at twice the company's rate. What do you do?
    rephrased: Many people are leaving one team. How do you respond?
    criteria:
      - text: I talk to the people who are leaving.
        probe: How would you learn their reasons?
      - text: I look for patterns in the data.
        probe: What could your records tell you?
      - text: I make an action plan with the manager.
        probe: What would you do with what you learn?
  ko:
    topic: 높은 퇴사율
    keywords: [리텐션, 조직 몰입, 퇴사율, 인사 데이터 분석, 조직 문화]
    question: 한 팀의 퇴사율이 회사 평균의 두 배입니다. 어떻게 하시겠어요?
    rephrased: 특정 팀에서 사람이 계속 나갈 때 어떻게 대응하실지 말씀해 주세요.
    criteria:
      - text: 퇴사자와 면담한다.
        probe: 떠나는 이유는 어떻게 알아보시겠어요?
      - text: 데이터에서 공통점을 찾는다.
        probe: 인사 기록에서는 무엇을 알 수 있을까요?
      - text: 팀장과 개선 계획을 세운다.
        probe: 알아낸 내용으로 무엇을 하시겠어요?

- id: payroll-error
  kind: situational
  level: junior
  competency: people
  en:
    topic: A payroll error
    keywords: [payroll, benefits administration, HR operations, attendance records, HRIS]
    question: On payday you find that several employees were underpaid. What do you do?
    rephrased: Some people got too little pay. How do you put it right?
    criteria:
      - text: I tell the affected employees.
        probe: How would those concerned find out?
      - text: I pay the missing amount.
        probe: What happens about the money?
      - text: I find out what went wrong.
        probe: How would you keep next month's run safe?
  ko:
    topic: 급여 지급 오류
    keywords: [급여 정산, 4대 보험, 인사 운영, 근태 관리, 복리후생 운영]
    question: 급여일에 여러 직원의 급여가 적게 지급된 것을 알게 됐습니다. 어떻게 하시겠어요?
    rephrased: 일부 직원이 급여를 덜 받았을 때 어떻게 바로잡으실지 말씀해 주세요.
    criteria:
      - text: 해당 직원에게 알린다.
        probe: 당사자들은 이 일을 어떻게 알게 되나요?
      - text: 차액을 빨리 지급한다.
        probe: 금액은 어떻게 처리하시겠어요?
      - text: 오류의 원인을 찾는다.
        probe: 다음 달에는 문제가 없도록 어떻게 하시겠어요?

- id: hard-to-fill-role
  kind: experience
  level: junior
  competency: people
  en:
    topic: Filling a difficult role
    keywords: [sourcing, recruitment, hiring managers, candidates, full-cycle recruiting]
    question: Tell me about a role that was hard to fill and how you filled it.
    rephrased: Think of your most difficult hire. What did you do?
    criteria:
      - text: I clarified the requirements with the hiring manager.
        probe: How did you know whom to look for?
      - text: I approached candidates directly.
        probe: How did you find people?
  ko:
    topic: 어려운 채용
    keywords: [다이렉트 소싱, 채용 운영, 현업 협의, 후보자 발굴]
    question: 적임자를 찾기 어려웠던 자리를 채용한 경험을 말씀해 주세요.
    rephrased: 가장 힘들었던 채용을 어떻게 해내셨는지 들려주세요.
    criteria:
      - text: 현업과 채용 요건을 정리했다.
        probe: 어떤 사람을 찾아야 하는지는 어떻게 아셨나요?
      - text: 후보자에게 직접 연락했다.
        probe: 사람은 어떻게 찾으셨나요?

- id: people-programme
  kind: experience
  level: mid
  competency: people
  en:
    topic: Introducing a people programme
    keywords: [onboarding, HR policies, HR programmes, employee experience]
    question: Tell me about an HR programme or policy that you introduced.
    rephrased: Think of something you set up for employees, such as onboarding. How did it go?
    criteria:
      - text: I gathered input from employees.
        probe: How did you know what was needed?
      - text: I measured its effect.
        probe: How did you know whether it helped?
  ko:
    topic: 인사 제도 도입
    keywords: [온보딩, 인사 제도, 인사 규정, 직원 경험]
    question: 인사 제도나 프로그램을 새로 도입한 경험을 말씀해 주세요.
    rephrased: 온보딩처럼 구성원을 위해 만든 제도가 어떻게 진행됐는지 들려주세요.
    criteria:
      - text: 구성원의 의견을 들었다.
        probe: 무엇이 필요한지는 어떻게 아셨나요?
      - text: 제도의 효과를 측정했다.
        probe: 도움이 됐는지는 어떻게 아셨나요?
