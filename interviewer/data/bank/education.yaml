# Model-written questions. docs/bank.md describes the format.

- id: formative-assessment
  kind: knowledge
  level: junior
  competency: teaching
  en:
    topic: Assessing learning
    keywords: [assessment, student progress, grading, tests, feedback to students]
    question: How does formative assessment differ from summative assessment?
    rephrased: When do you use each of these two kinds of assessment, and for what?
    criteria:
      - text: Formative assessment happens during learning.
        probe: When does formative assessment take place?
      - text: Formative assessment is used to adjust teaching.
        probe: What do you do with its results?
      - text: Summative assessment measures achievement at the end.
        probe: What is the other kind for?
  ko:
    topic: 학습 평가
    keywords: [평가, 학업 성취도, 채점, 시험, 학생 피드백]
    question: 형성 평가와 총괄 평가는 어떻게 다른가요?
    rephrased: 두 평가를 각각 언제, 무엇을 위해 하는지 말씀해 주세요.
    criteria:
      - text: 형성 평가는 수업 중간에 한다.
        probe: 형성 평가는 언제 하나요?
      - text: 형성 평가의 결과로 수업을 조정한다.
        probe: 그 결과는 어디에 쓰나요?
      - text: 총괄 평가는 학습이 끝난 뒤에 한다.
        probe: 총괄 평가는 무엇을 위한 것인가요?

- id: lesson-plan
  kind: knowledge
  level: junior
  competency: teaching
  en:
    topic: Planning a lesson
    keywords: [lesson plans, curriculum, instruction, teaching materials]
    question: What does a good lesson plan contain?
    rephrased: What do you settle before you walk into a class?
    criteria:
      - text: It has a clear learning objective.
        probe: Where does the planning start?
      - text: It includes activities for the students.
        probe: What fills the time?
      - text: It includes a check of understanding.
        probe: How will you know that the lesson worked?
  ko:
    topic: 수업 설계
    keywords: [수업 계획, 교육 과정, 교안, 교재 개발, 강의]
    question: 좋은 수업 계획안에는 무엇이 들어가야 하나요?
    rephrased: 수업에 들어가기 전에 정해 두는 것들을 말씀해 주세요.
    criteria:
      - text: 수업의 목표를 세운다.
        probe: 계획은 어디에서 출발하나요?
      - text: 학습 활동을 넣는다.
        probe: 수업 시간은 무엇으로 채우나요?
      - text: 이해도를 확인하는 과정이 있다.
        probe: 수업이 잘됐는지는 어떻게 아나요?

- id: disruptive-student
  kind: situational
  level: junior
  competency: classroom
  en:
    topic: A student who disrupts lessons
    keywords: [classroom management, student behaviour, learning environment, discipline]
    question: One student keeps disrupting your lessons. What do you do?
    rephrased: A student makes it hard for the others to learn. How do you handle it?
    criteria:
      - text: I talk with the student privately.
        probe: Where and when would you raise it?
      - text: I look for the cause of the behaviour.
        probe: What would you want to understand?
      - text: I apply the rules consistently.
        probe: What would you do the next time it happens?
  ko:
    topic: 수업을 방해하는 학생
    keywords: [학급 운영, 생활 지도, 학습 분위기, 학생 관리]
    question: 한 학생이 수업을 계속 방해합니다. 어떻게 하시겠어요?
    rephrased: 다른 학생들의 학습을 어렵게 하는 학생을 어떻게 지도하실지 말씀해 주세요.
    criteria:
      - text: 학생과 따로 이야기한다.
        probe: 언제 어디에서 이야기를 꺼내시겠어요?
      - text: 행동의 원인을 파악한다.
        probe: 무엇을 알아보고 싶으세요?
      - text: 규칙을 일관되게 적용한다.
        probe: 같은 일이 또 생기면 어떻게 하시겠어요?

- id: struggling-learner
  kind: experience
  level: junior
  competency: teaching
  en:
    topic: Helping a learner who is behind
    keywords: [differentiated instruction, student support, individual needs, tutoring]
    question: Tell me about a time you helped a student who was falling behind.
    rephrased: Think of a learner who was struggling. What did you do?
    criteria:
      - text: I found out what the student did not understand.
        probe: How did you locate the difficulty?
      - text: I adapted my teaching.
        probe: What did you do differently for that student?
  ko:
    topic: 뒤처지는 학생 지도
    keywords: [맞춤형 지도, 학습 지원, 수준별 수업, 개별 지도]
    question: 학습이 뒤처지던 학생을 도왔던 경험을 말씀해 주세요.
    rephrased: 공부를 어려워하던 학생에게 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 학생이 어려워하는 부분을 파악했다.
        probe: 어디가 문제인지는 어떻게 찾으셨나요?
      - text: 가르치는 방법을 바꿨다.
        probe: 그 학생에게는 무엇을 다르게 하셨나요?
