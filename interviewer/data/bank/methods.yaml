# Model-written questions. docs/bank.md describes the format.

- id: teaching-a-task
  kind: knowledge
  level: junior
  competency: teaching
  en:
    topic: Teaching a skill
    keywords: [training new staff, instruction]
    question: How do you teach someone a task that is new to them?
    rephrased: What are your steps when a beginner has to learn something from you?
    criteria:
      - text: I demonstrate the task.
        probe: How do you introduce it?
      - text: They try the task themselves.
        probe: What do they do next?
      - text: I give them feedback.
        probe: What if they get it wrong?
  ko:
    topic: 일 가르치기
    keywords: [신입 교육, 업무 지도]
    question: 처음 해 보는 사람에게는 어떤 순서로 가르치시나요?
    rephrased: 초보자에게 일을 알려 주는 방법을 말씀해 주세요.
    criteria:
      - text: 내가 먼저 시범을 보여 준다.
        probe: 처음에는 어떻게 알려 주시나요?
      - text: 배우는 사람이 직접 연습하게 한다.
        probe: 배우는 사람은 그다음에 무엇을 하나요?
      - text: 고칠 점을 알려 준다.
        probe: 잘못하고 있으면 어떻게 하시나요?

- id: handling-a-complaint
  kind: knowledge
  level: junior
  competency: customer_focus
  en:
    topic: Handling a complaint
    keywords: [complaints, serving customers]
    question: How do you deal with someone who is unhappy with the service?
    rephrased: A person complains to you. What are your steps?
    criteria:
      - text: I listen to the complaint.
        probe: How do you begin?
      - text: I apologise.
        probe: What do you say about the trouble they have had?
      - text: I offer a solution.
        probe: How does the conversation end?
  ko:
    topic: 불만 응대
    keywords: [불만 처리, 민원]
    question: 불만을 제기하는 분은 어떻게 응대하시나요?
    rephrased: 항의를 받았을 때 대처하는 순서를 말씀해 주세요.
    criteria:
      - text: 불만을 끝까지 듣는다.
        probe: 무엇부터 하시나요?
      - text: 불편에 대해 사과한다.
        probe: 상대가 겪은 일에는 뭐라고 하시나요?
      - text: 해결 방법을 제안한다.
        probe: 대화는 어떻게 마무리하시나요?

- id: finding-a-fault
  kind: knowledge
  level: junior
  competency: problem_solving
  en:
    topic: Finding a fault
    keywords: [fault finding, diagnosis]
    question: How do you track down a problem whose cause is not obvious?
    rephrased: Something is wrong and nobody knows why. What are your steps?
    criteria:
      - text: I gather information about the symptoms.
        probe: What do you do before you change anything?
      - text: I rule out possible causes one at a time.
        probe: How do you narrow it down?
      - text: I check that the fix worked.
        probe: How do you know that you are finished?
  ko:
    topic: 원인 찾기
    keywords: [원인 파악, 고장 진단]
    question: 원인이 바로 보이지 않는 문제는 어떻게 찾아 가시나요?
    rephrased: 왜 생겼는지 모르는 문제를 푸는 순서를 말씀해 주세요.
    criteria:
      - text: 어떤 증상이 있었는지 파악한다.
        probe: 손대기 전에 무엇을 하시나요?
      - text: 의심되는 원인을 하나씩 배제한다.
        probe: 범위는 어떻게 좁히시나요?
      - text: 고친 뒤에 다시 점검한다.
        probe: 끝났다는 것은 어떻게 아시나요?

- id: keeping-figures-right
  kind: knowledge
  level: junior
  competency: accuracy
  en:
    topic: Keeping figures right
    keywords: [handling payments, checking amounts]
    question: How do you keep mistakes out of the figures?
    rephrased: What is your routine for getting amounts right?
    criteria:
      - text: I check the amounts against the source documents.
        probe: What do you compare them with?
      - text: I investigate any difference.
        probe: What if two totals do not agree?
      - text: I keep a record of each transaction.
        probe: How could someone follow it later?
  ko:
    topic: 금액의 정확성
    keywords: [수납, 금액 확인]
    question: 금액이 틀리지 않도록 어떻게 관리하시나요?
    rephrased: 숫자를 정확하게 처리하는 방법을 말씀해 주세요.
    criteria:
      - text: 금액을 증빙과 대조한다.
        probe: 무엇과 비교하시나요?
      - text: 차이가 나면 원인을 찾는다.
        probe: 합계가 맞지 않으면 어떻게 하시나요?
      - text: 거래 내역을 기록해 둔다.
        probe: 나중에 다른 사람은 어떻게 확인하나요?

- id: keeping-to-rules
  kind: knowledge
  level: junior
  competency: compliance
  en:
    topic: Keeping to the rules
    keywords: [enforcing rules, standards]
    question: How do you make sure that the rules are followed from day to day?
    rephrased: What do you do so that the work would pass an inspection at any time?
    criteria:
      - text: I explain the rules to the people involved.
        probe: How do people know what is required?
      - text: I carry out regular checks.
        probe: How do you know what really happens?
      - text: I correct any breach.
        probe: What if something falls short?
  ko:
    topic: 기준 준수
    keywords: [규정 준수, 수칙]
    question: 정해진 기준이 평소에도 지켜지게 하려면 어떻게 해야 하나요?
    rephrased: 언제 점검을 받아도 문제가 없게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 관련된 사람에게 기준을 알린다.
        probe: 무엇을 지켜야 하는지 사람들은 어떻게 아나요?
      - text: 정기적으로 점검한다.
        probe: 실제로 지켜지는지는 어떻게 아시나요?
      - text: 어긋난 부분을 바로잡는다.
        probe: 미흡한 점이 나오면 어떻게 하시나요?

- id: sound-conclusions
  kind: knowledge
  level: junior
  competency: accuracy
  en:
    topic: Sound conclusions
    keywords: [checking findings, research]
    question: How do you make sure that your conclusions can be trusted?
    rephrased: What do you check before you hand over your findings?
    criteria:
      - text: I check the quality of the source data.
        probe: What do you do before you start?
      - text: I compare the result with another source.
        probe: What if a result surprises you?
      - text: Someone else reviews my work.
        probe: Who sees it before it goes out?
  ko:
    topic: 믿을 수 있는 결론
    keywords: [결과 검증, 조사]
    question: 결론이 믿을 만한지는 어떻게 검증하시나요?
    rephrased: 결과를 전달하기 전에 확인하는 것을 말씀해 주세요.
    criteria:
      - text: 원본 자료에 오류가 없는지 확인한다.
        probe: 시작하기 전에 무엇을 하시나요?
      - text: 다른 자료와 결과를 비교한다.
        probe: 뜻밖의 결과가 나오면 어떻게 하시나요?
      - text: 동료의 검토를 받는다.
        probe: 전달하기 전에 누가 보나요?

- id: thorough-checks
  kind: knowledge
  level: junior
  competency: accuracy
  en:
    topic: Thorough checks
    keywords: [inspections, checklists]
    question: How do you make sure that a check misses nothing?
    rephrased: What is your routine when you have to check something?
    criteria:
      - text: I follow a checklist.
        probe: How do you remember every point?
      - text: I record what I find.
        probe: How would someone know the result later?
      - text: I report any problem.
        probe: What if something is not right?
  ko:
    topic: 빠짐없는 점검
    keywords: [정기 점검, 검수]
    question: 놓치는 부분이 없도록 어떻게 점검하시나요?
    rephrased: 무언가를 점검할 때의 순서를 말씀해 주세요.
    criteria:
      - text: 체크리스트를 사용한다.
        probe: 항목을 빠뜨리지 않으려면 어떻게 하시나요?
      - text: 점검 결과를 문서에 적어 둔다.
        probe: 나중에 결과는 어떻게 알 수 있나요?
      - text: 이상이 있으면 보고한다.
        probe: 문제가 보이면 어떻게 하시나요?

- id: keeping-a-schedule
  kind: knowledge
  level: junior
  competency: planning
  en:
    topic: Keeping to a schedule
    keywords: [scheduling, appointments]
    question: How do you make sure that nothing is forgotten or late?
    rephrased: How do you keep track of many dates and tasks at once?
    criteria:
      - text: I keep everything in one calendar.
        probe: Where do you keep track of it?
      - text: I confirm the arrangements with the people involved.
        probe: How do the others know?
      - text: I leave spare time for delays.
        probe: What if something takes longer than planned?
  ko:
    topic: 일정 관리
    keywords: [일정 조율, 예약]
    question: 빠뜨리거나 늦는 일이 없도록 어떻게 관리하시나요?
    rephrased: 여러 일정을 한꺼번에 챙기는 방법을 말씀해 주세요.
    criteria:
      - text: 일정을 한곳에 정리한다.
        probe: 어디에서 관리하시나요?
      - text: 관련된 사람과 일정을 확인한다.
        probe: 다른 사람들은 어떻게 아나요?
      - text: 여유 시간을 둔다.
        probe: 예상보다 오래 걸리면 어떻게 하시나요?

- id: accurate-paperwork
  kind: knowledge
  level: junior
  competency: accuracy
  en:
    topic: Accurate paperwork
    keywords: [paperwork, record keeping]
    question: How do you make sure that what you put in writing is accurate?
    rephrased: What is your routine for getting documents and records right?
    criteria:
      - text: I check the facts against the source.
        probe: Where do the details come from?
      - text: I use a standard template.
        probe: How do you avoid leaving something out?
      - text: I reread it before I finish.
        probe: What is your last step?
  ko:
    topic: 정확한 문서와 기록
    keywords: [서류 작성, 기록]
    question: 문서나 기록에 틀린 내용이 없도록 어떻게 하시나요?
    rephrased: 서류를 정확하게 만드는 방법을 말씀해 주세요.
    criteria:
      - text: 내용이 원본과 맞는지 확인한다.
        probe: 내용의 근거는 어디에서 얻으시나요?
      - text: 표준 양식을 사용한다.
        probe: 빠지는 항목이 없게 하려면 어떻게 하시나요?
      - text: 마치기 전에 다시 읽어 본다.
        probe: 마지막에는 무엇을 하시나요?

- id: working-safely
  kind: knowledge
  level: junior
  competency: safety
  en:
    topic: Working safely
    keywords: [manual work, protective equipment]
    question: How do you keep yourself and others safe while you work?
    rephrased: What do you do so that nobody gets hurt?
    criteria:
      - text: I check the equipment before I start.
        probe: What do you do before you begin?
      - text: I wear protective equipment.
        probe: How do you protect yourself?
      - text: I keep other people clear of the work.
        probe: What about people nearby?
  ko:
    topic: 안전한 작업
    keywords: [현장 작업, 보호구]
    question: 작업할 때 안전은 어떻게 지키시나요?
    rephrased: 다치는 사람이 없게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 작업 전에 장비를 점검한다.
        probe: 시작하기 전에 무엇을 하시나요?
      - text: 보호 장비를 착용한다.
        probe: 몸은 어떻게 보호하시나요?
      - text: 작업 구역에 다른 사람이 못 들어오게 한다.
        probe: 가까이 있는 사람은 어떻게 하시나요?

- id: error-gone-out
  kind: situational
  level: junior
  competency: ownership
  en:
    topic: Handling a mistake
    keywords: [own mistakes, corrections]
    question: You find a mistake in work of yours that others are already relying on. What do you do?
    rephrased: You got something wrong, and nobody has noticed yet. What are your next steps?
    criteria:
      - text: I tell the people affected.
        probe: Who would hear about it, and when?
      - text: I correct the mistake.
        probe: What would you do about the work itself?
      - text: I prevent it from happening again.
        probe: What would be different next time?
  ko:
    topic: 실수 대처
    keywords: [실수, 정정]
    question: 이미 다른 사람에게 넘긴 일에서 본인의 실수를 발견했습니다. 어떻게 하시겠어요?
    rephrased: 일하다가 실수를 했는데 아직 아무도 모릅니다. 그다음에 무엇을 하실지 말씀해 주세요.
    criteria:
      - text: 관련된 사람에게 실수를 알린다.
        probe: 이 일은 누가, 언제 알게 되나요?
      - text: 실수를 바로잡는다.
        probe: 이미 처리된 일은 어떻게 하시겠어요?
      - text: 같은 실수가 반복되지 않게 한다.
        probe: 다음번에는 무엇이 달라질까요?

- id: different-methods
  kind: situational
  level: junior
  competency: collaboration
  en:
    topic: Disagreeing with a colleague
    keywords: [ways of working, disagreement]
    question: A colleague strongly disagrees with the way you do a task. How would you handle that?
    rephrased: You and a colleague want to do the same work in different ways. What do you do?
    criteria:
      - text: I listen to my colleague.
        probe: How would you open that conversation?
      - text: I explain my reasons.
        probe: What would you bring to the discussion?
      - text: We agree on a way forward.
        probe: How would the matter end?
  ko:
    topic: 동료와의 의견 차이
    keywords: [업무 방식, 의견 차이]
    question: 일하는 방식을 두고 동료가 강하게 반대한다면 어떻게 하시겠어요?
    rephrased: 같은 일을 두고 동료와 생각이 다릅니다. 어떻게 풀어 가실지 말씀해 주세요.
    criteria:
      - text: 동료의 의견을 듣는다.
        probe: 대화는 어떻게 시작하시겠어요?
      - text: 내 생각의 근거를 설명한다.
        probe: 그 자리에 무엇을 준비해 가시겠어요?
      - text: 함께 합의점을 찾는다.
        probe: 그 일은 어떻게 마무리하시겠어요?

- id: faulty-equipment
  kind: situational
  level: junior
  competency: safety
  en:
    topic: Faulty equipment
    keywords: [damaged tools, defects]
    question: Halfway through a job you notice that a piece of your equipment is damaged. What do you do?
    rephrased: Something you work with is no longer safe, and the job is not finished. What are your steps?
    criteria:
      - text: I stop using the equipment.
        probe: What happens to the job in hand?
      - text: I mark it so that nobody else uses it.
        probe: What about the next person who needs it?
      - text: I report the damage.
        probe: Who needs to know?
  ko:
    topic: 장비 이상
    keywords: [장비 파손, 공구]
    question: 작업 도중에 쓰던 장비가 망가진 것을 발견했습니다. 어떻게 하시겠어요?
    rephrased: 일은 남았는데 장비가 안전하지 않을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 장비 사용을 멈춘다.
        probe: 하던 작업은 어떻게 하시겠어요?
      - text: 다른 사람이 쓰지 않게 표시한다.
        probe: 다음에 쓸 사람은 어떻게 하시나요?
      - text: 관리자에게 보고한다.
        probe: 누가 알아야 하나요?
