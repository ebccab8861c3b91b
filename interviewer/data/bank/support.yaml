# Model-written questions. docs/bank.md describes the format.

- id: first-contact-resolution
  kind: knowledge
  level: junior
  competency: service
  en:
    topic: First contact resolution
    keywords: [first contact resolution, customer service metrics, KPIs, customer satisfaction]
    question: What is first contact resolution, and why does it matter?
    rephrased: What does FCR measure, and what does a high figure do for you?
    criteria:
      - text: The issue is solved in a single contact.
        probe: What exactly is counted?
      - text: It raises customer satisfaction.
        probe: What does it mean for customers?
      - text: It reduces repeat contacts.
        probe: What does it mean for the team's workload?
  ko:
    topic: 첫 문의 해결률
    keywords: [첫 문의 해결률, FCR, 상담 지표, KPI, 고객 만족도]
    question: 첫 문의 해결률이 무엇이고 왜 중요한지 설명해 주세요.
    rephrased: FCR이 무엇을 재는 지표이고 높으면 무엇이 좋은지 말씀해 주세요.
    criteria:
      - text: 문의를 한 번에 해결한 비율이다.
        probe: 정확히 무엇을 세나요?
      - text: 고객 만족도가 높아진다.
        probe: 고객에게는 어떤 의미가 있나요?
      - text: 재문의가 줄어든다.
        probe: 팀의 업무량에는 어떤 영향이 있나요?

- id: handle-time
  kind: knowledge
  level: mid
  competency: service
  en:
    topic: Handle time as a target
    keywords: [average handle time, call centre metrics, contact center performance, service level]
    question: What goes wrong when agents are judged on average handle time alone?
    rephrased: Why is it risky to reward only short calls, and what would you do instead?
    criteria:
      - text: Agents rush their calls.
        probe: How do agents change their behaviour?
      - text: Customers' problems stay unsolved.
        probe: What happens to the customer's problem?
      - text: Quality should be measured too.
        probe: What would make the target fairer?
  ko:
    topic: 평균 처리 시간
    keywords: [평균 처리 시간, AHT, 콜센터 지표, 상담 실적, 서비스 레벨]
    question: 상담사를 평균 처리 시간만으로 평가하면 어떤 문제가 생기나요?
    rephrased: 짧은 통화만 높이 평가하는 것이 왜 위험하고 어떻게 보완할지 말씀해 주세요.
    criteria:
      - text: 상담사가 통화를 서둘러 끝낸다.
        probe: 상담사의 행동은 어떻게 달라지나요?
      - text: 고객의 문제가 해결되지 않는다.
        probe: 고객의 문제는 어떻게 되나요?
      - text: 상담 품질도 함께 평가해야 한다.
        probe: 평가를 더 공정하게 하려면 무엇이 필요한가요?

- id: contact-centre-staffing
  kind: knowledge
  level: mid
  competency: service
  en:
    topic: Staffing a contact centre
    keywords: [workforce management, scheduling, call volume forecast, staffing, contact center]
    question: How do you work out how many agents a contact centre needs on a shift?
    rephrased: Which inputs go into a staffing plan for the phones?
    criteria:
      - text: Call volume is forecast from past data.
        probe: How do you know how busy it will be?
      - text: The average handle time is taken into account.
        probe: How do you turn a number of calls into hours of work?
      - text: Extra staff are added to cover absences.
        probe: Why is the bare calculation not enough?
  ko:
    topic: 상담 인력 산정
    keywords: [인력 운영, 근무 스케줄, 콜량 예측, WFM, 컨택센터]
    question: 고객센터의 근무 시간대별 필요 인원은 어떻게 산정하나요?
    rephrased: 상담 인력 계획에 어떤 요소가 들어가는지 말씀해 주세요.
    criteria:
      - text: 과거 데이터로 문의량을 예측한다.
        probe: 얼마나 바쁠지는 어떻게 아나요?
      - text: 평균 처리 시간을 반영한다.
        probe: 통화 건수는 어떻게 업무 시간으로 바꾸나요?
      - text: 자리를 비우는 인원을 감안해 여유를 둔다.
        probe: 계산한 인원만으로는 왜 부족한가요?

- id: escalation-note
  kind: knowledge
  level: junior
  competency: service
  en:
    topic: Escalating a ticket
    keywords: [ticketing, escalation, help desk, technical support, Zendesk, documentation]
    question: What should a ticket contain when you pass it to a specialist team?
    rephrased: What does the next person need from you so that the customer is not asked everything again?
    criteria:
      - text: It describes how to reproduce the problem.
        probe: How will the specialist get to see the fault?
      - text: It lists what has already been tried.
        probe: How do you keep them from repeating your work?
      - text: It states the impact on the customer.
        probe: How will they know how urgent it is?
  ko:
    topic: 문의 이관
    keywords: [티켓, 이관, 에스컬레이션, 헬프데스크, 기술 지원, 상담 이력]
    question: 문의를 전문 부서로 넘길 때 티켓에 어떤 내용을 담아야 하나요?
    rephrased: 고객이 같은 설명을 반복하지 않도록 다음 담당자에게 무엇을 전해야 하나요?
    criteria:
      - text: 어떻게 하면 증상이 나타나는지 적는다.
        probe: 담당자는 그 문제를 어떻게 직접 볼 수 있나요?
      - text: 지금까지 해 본 조치를 적는다.
        probe: 같은 일을 되풀이하지 않게 하려면 어떻게 하나요?
      - text: 고객이 얼마나 불편을 겪는지 적는다.
        probe: 얼마나 급한 일인지는 어떻게 알리나요?

- id: call-quality
  kind: knowledge
  level: mid
  competency: service
  en:
    topic: Fair quality monitoring
    keywords: [quality assurance, call monitoring, QA scorecard, calibration, evaluate calls]
    question: What makes the quality monitoring of calls fair to agents?
    rephrased: How do you score calls so that agents can trust the result?
    criteria:
      - text: There is a clear scorecard.
        probe: What does a reviewer go by?
      - text: Calls are sampled at random.
        probe: How are the calls picked?
      - text: Reviewers calibrate their scores.
        probe: What if two reviewers would mark the same call differently?
  ko:
    topic: 상담 품질 평가
    keywords: [상담 품질 관리, QA, 콜 모니터링, 평가표, 품질 평가]
    question: 상담 품질 평가가 상담사에게 공정하려면 무엇이 필요한가요?
    rephrased: 상담사가 결과를 납득할 수 있게 통화를 평가하는 방법을 말씀해 주세요.
    criteria:
      - text: 명확한 기준으로 평가한다.
        probe: 평가자는 무엇을 보고 점수를 주나요?
      - text: 통화를 무작위로 뽑는다.
        probe: 평가할 통화는 어떻게 고르나요?
      - text: 평가자끼리 눈높이를 맞춘다.
        probe: 같은 통화에 평가자마다 점수가 다르면 어떻게 하나요?

- id: angry-customer
  kind: situational
  level: junior
  competency: customer_focus
  en:
    topic: An angry customer
    keywords: [complaints, de-escalation, customer service, inbound calls, difficult customers]
    question: A customer calls, furious that their problem is still not solved after three contacts. What do you do?
    rephrased: Someone is very angry with the company and you pick up the call. How do you handle it?
    criteria:
      - text: I listen to the customer.
        probe: What would you do in the first minute?
      - text: I say sorry to the customer.
        probe: What would you say about their experience so far?
      - text: I tell the customer how I will solve the problem.
        probe: What would the customer know by the end of the call?
      - text: I follow up with the customer.
        probe: What would you do after hanging up?
  ko:
    topic: 화가 난 고객
    keywords: [불만 고객 응대, 민원 처리, 고객 상담, 인바운드, CS]
    question: 세 번이나 문의했는데도 해결되지 않았다며 고객이 몹시 화가 나 전화했습니다. 어떻게 하시겠어요?
    rephrased: 크게 화가 난 고객의 전화를 받았을 때 어떻게 응대하실지 말씀해 주세요.
    criteria:
      - text: 고객의 말을 듣는다.
        probe: 처음 1분 동안은 무엇을 하시겠어요?
      - text: 고객에게 죄송하다고 말한다.
        probe: 지금까지 겪은 일에 대해서는 뭐라고 하시겠어요?
      - text: 문제를 어떻게 처리할지 알려 준다.
        probe: 통화가 끝날 때 고객은 무엇을 알고 있어야 할까요?
      - text: 해결됐는지 나중에 고객에게 확인한다.
        probe: 전화를 끊은 뒤에는 무엇을 하시겠어요?

- id: unknown-answer
  kind: situational
  level: junior
  competency: service
  en:
    topic: A question you cannot answer
    keywords: [customer inquiries, knowledge base, product knowledge, chat and e-mail support]
    question: A customer asks you something and you do not know the answer. What do you do?
    rephrased: You are not sure what to tell a customer. How do you handle it?
    criteria:
      - text: I tell the customer that I will check.
        probe: What would you say at that moment?
      - text: I look up the correct answer.
        probe: Where would you turn?
      - text: I get back to the customer.
        probe: How does it end for the customer?
  ko:
    topic: 답을 모르는 문의
    keywords: [고객 문의 응대, 상담 매뉴얼, 상품 지식, 채팅 상담, 이메일 상담]
    question: 고객이 물어본 내용의 답을 모릅니다. 어떻게 하시겠어요?
    rephrased: 고객에게 뭐라고 안내할지 확실하지 않을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 확인해 보겠다고 고객에게 말한다.
        probe: 그 순간에는 뭐라고 하시겠어요?
      - text: 정확한 답을 찾아본다.
        probe: 어디에서 도움을 얻으시겠어요?
      - text: 고객에게 다시 안내한다.
        probe: 고객 입장에서는 어떻게 마무리되나요?

- id: queue-surge
  kind: situational
  level: mid
  competency: service
  en:
    topic: A surge in contacts
    keywords: [service level, wait times, real-time queue management, call volume, supervise agents]
    question: Calls have tripled this morning and waiting times are soaring. As the supervisor, what do you do?
    rephrased: The queue is out of control on your shift. What are your steps?
    criteria:
      - text: I find out what is causing the calls.
        probe: What would you want to know first?
      - text: I move more agents onto the phones.
        probe: What would you do with the people you have?
      - text: I put up a notice for customers.
        probe: How could some callers be helped without an agent?
  ko:
    topic: 문의 폭주
    keywords: [응대율, 대기 시간, 실시간 콜 관리, 인입량, 센터 운영]
    question: 오전에 전화가 세 배로 늘어 대기 시간이 치솟고 있습니다. 관리자로서 어떻게 하시겠어요?
    rephrased: 근무 중에 대기 고객이 감당할 수 없이 늘었을 때의 대응을 말씀해 주세요.
    criteria:
      - text: 문의가 늘어난 원인을 파악한다.
        probe: 무엇부터 알아보시겠어요?
      - text: 상담 인력을 추가로 투입한다.
        probe: 지금 있는 인원은 어떻게 운영하시겠어요?
      - text: 고객에게 공지를 띄운다.
        probe: 상담사를 거치지 않고 고객을 도울 방법은 무엇일까요?

- id: coach-an-agent
  kind: situational
  level: mid
  competency: leadership
  en:
    topic: Coaching an agent
    keywords: [coach agents, agent performance, train representatives, feedback, team lead]
    question: One of your agents is fast but gets poor customer ratings. How do you coach them?
    rephrased: An agent handles many calls, but customers are unhappy. How do you help them improve?
    criteria:
      - text: I listen to their calls.
        probe: How would you find out what is going wrong?
      - text: I give specific feedback.
        probe: How would you raise it with the agent?
      - text: I track their ratings afterwards.
        probe: How would you know that the coaching worked?
  ko:
    topic: 상담사 코칭
    keywords: [상담사 코칭, 상담사 교육, 실적 관리, 피드백, 상담 팀장]
    question: 처리는 빠른데 고객 평가가 낮은 상담사가 있습니다. 어떻게 코칭하시겠어요?
    rephrased: 많은 전화를 받지만 고객이 만족하지 못하는 상담사를 어떻게 도우실지 말씀해 주세요.
    criteria:
      - text: 상담 녹취를 들어 본다.
        probe: 무엇이 문제인지는 어떻게 알아보시겠어요?
      - text: 구체적인 피드백을 준다.
        probe: 상담사에게는 어떻게 이야기하시겠어요?
      - text: 이후의 고객 평가를 확인한다.
        probe: 코칭의 효과는 어떻게 알 수 있을까요?

- id: unverified-caller
  kind: situational
  level: junior
  competency: service
  en:
    topic: A caller who cannot be verified
    keywords: [identity verification, account security, customer data, procedures]
    question: A caller wants details of an account but fails the identity check, and says it is urgent. What do you do?
    rephrased: Someone cannot prove who they are and presses you for account information. How do you respond?
    criteria:
      - text: I do not disclose the account details.
        probe: What would you do about the request itself?
      - text: I explain why the check is needed.
        probe: How would you help the caller accept that?
      - text: I offer another way to verify their identity.
        probe: How could a real customer still be helped?
  ko:
    topic: 본인 확인이 안 되는 고객
    keywords: [본인 확인, 계정 보안, 고객 정보 보호, 상담 절차]
    question: 본인 확인에 실패한 고객이 급하다며 계정 정보를 알려 달라고 합니다. 어떻게 하시겠어요?
    rephrased: 본인임을 증명하지 못한 분이 정보를 재촉할 때 어떻게 응대하실지 말씀해 주세요.
    criteria:
      - text: 계정 정보는 말하지 않는다.
        probe: 그 요청 자체는 어떻게 하시겠어요?
      - text: 본인 확인이 필요한 이유를 설명한다.
        probe: 고객이 납득하도록 어떻게 하시겠어요?
      - text: 다른 확인 방법을 안내한다.
        probe: 진짜 고객이라면 어떻게 도울 수 있을까요?

- id: improved-service
  kind: experience
  level: mid
  competency: service
  en:
    topic: Improving a service
    keywords: [voice of the customer, service improvement, CSAT, customer feedback, customer experience]
    question: Tell me about a time you used customer feedback to improve a service.
    rephrased: Think of a change you made because of what customers were saying. What was it?
    criteria:
      - text: I found a recurring complaint.
        probe: What stood out in the feedback?
      - text: The service figures improved.
        probe: How did you know that the change helped?
  ko:
    topic: 서비스 개선
    keywords: [VOC 분석, 서비스 개선, 고객 만족도, 고객 의견, 고객 경험]
    question: 고객의 의견을 바탕으로 서비스를 개선한 경험을 말씀해 주세요.
    rephrased: 고객의 목소리를 듣고 무언가를 바꿨던 일을 들려주세요.
    criteria:
      - text: 반복되는 불만을 찾아냈다.
        probe: 고객 의견에서 무엇이 눈에 띄었나요?
      - text: 서비스 지표가 좋아졌다.
        probe: 바꾼 것이 도움이 됐다는 것은 어떻게 아셨나요?

- id: won-back-a-customer
  kind: experience
  level: junior
  competency: customer_focus
  en:
    topic: Turning a complaint around
    keywords: [resolve complaints, escalated calls, customer care, service recovery]
    question: Tell me about a time you turned an unhappy customer into a satisfied one.
    rephrased: Think of a complaint that ended well. What did you do?
    criteria:
      - text: I listened to the customer.
        probe: How did you learn what had gone wrong for them?
      - text: I solved the customer's problem.
        probe: What did you do about the matter itself?
  ko:
    topic: 불만 고객의 마음 돌리기
    keywords: [불만 처리, 강성 민원, 고객 케어, 클레임]
    question: 불만이 컸던 고객을 만족시킨 경험을 말씀해 주세요.
    rephrased: 좋게 마무리된 고객 불만이 있다면 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 고객의 이야기를 들었다.
        probe: 고객에게 무엇이 문제였는지는 어떻게 아셨나요?
      - text: 고객의 문제를 해결했다.
        probe: 그 문제 자체는 어떻게 하셨나요?
