# Model-written questions. docs/bank.md describes the format.

- id: usability-test
  kind: knowledge
  level: junior
  competency: research
  en:
    topic: Usability testing
    keywords: [usability testing, user research, UX, prototype testing]
    question: How do you run a usability test that gives reliable findings?
    rephrased: What are the ingredients of a good session in which someone tries your design?
    criteria:
      - text: The participants resemble real users.
        probe: Whom do you invite?
      - text: Participants are given realistic tasks.
        probe: What do you ask them to do?
      - text: The moderator observes without helping.
        probe: What do you do when someone gets stuck?
  ko:
    topic: 사용성 테스트
    keywords: [사용성 테스트, 사용자 조사, UX 리서치, 프로토타입 검증]
    question: 믿을 만한 결과를 얻으려면 사용성 테스트를 어떻게 진행해야 하나요?
    rephrased: 사용자가 디자인을 직접 써 보는 자리를 잘 운영하는 방법을 말씀해 주세요.
    criteria:
      - text: 실제 사용자와 비슷한 참가자를 모집한다.
        probe: 누구를 부르나요?
      - text: 참가자에게 현실적인 과제를 준다.
        probe: 참가자에게 무엇을 해 보라고 하나요?
      - text: 진행자는 돕지 않고 관찰한다.
        probe: 참가자가 막히면 어떻게 하나요?

- id: visual-hierarchy
  kind: knowledge
  level: junior
  competency: design
  en:
    topic: Visual hierarchy
    keywords: [visual design, typography, layout, UI design, graphic design]
    question: How do you make the most important thing on a page stand out?
    rephrased: Which visual means guide the eye to what matters?
    criteria:
      - text: Important elements are larger.
        probe: What can you do with scale?
      - text: Contrast draws attention.
        probe: What can you do with colour?
      - text: White space sets elements apart.
        probe: What can you do with the area around it?
  ko:
    topic: 시각적 위계
    keywords: [비주얼 디자인, 타이포그래피, 레이아웃, UI 디자인, 그래픽 디자인]
    question: 화면에서 가장 중요한 요소가 눈에 띄게 하려면 어떻게 하나요?
    rephrased: 시선을 중요한 곳으로 이끄는 시각적 수단을 말씀해 주세요.
    criteria:
      - text: 중요한 요소를 더 크게 만든다.
        probe: 요소의 비율로는 무엇을 할 수 있나요?
      - text: 대비로 시선을 끈다.
        probe: 색으로는 무엇을 할 수 있나요?
      - text: 여백으로 요소를 구분한다.
        probe: 그 요소의 주변은 어떻게 다루나요?

- id: design-system
  kind: knowledge
  level: mid
  competency: design
  en:
    topic: Design systems
    keywords: [design system, components, Figma, style guide, UI kit]
    question: What does a design system do for a product team?
    rephrased: Why do teams invest in a design system?
    criteria:
      - text: It provides reusable components.
        probe: What is in it?
      - text: It keeps the product consistent.
        probe: What do users gain?
      - text: It makes the work faster.
        probe: What do designers and developers gain?
  ko:
    topic: 디자인 시스템
    keywords: [디자인 시스템, 컴포넌트, Figma, 스타일 가이드]
    question: 디자인 시스템은 제품 팀에 어떤 도움을 주나요?
    rephrased: 팀이 디자인 시스템에 공을 들이는 이유를 말씀해 주세요.
    criteria:
      - text: 재사용할 수 있는 컴포넌트를 제공한다.
        probe: 그 안에는 무엇이 들어 있나요?
      - text: 제품의 일관성을 지켜 준다.
        probe: 사용자에게는 무엇이 좋은가요?
      - text: 작업 시간이 줄어든다.
        probe: 디자이너와 개발자에게는 무엇이 좋은가요?

- id: accessible-design
  kind: knowledge
  level: junior
  competency: design
  en:
    topic: Accessible design
    keywords: [accessibility, inclusive design, WCAG, mobile design, interaction design]
    question: What do you check to make sure that a screen design is accessible?
    rephrased: How do you make a design usable for as many people as possible?
    criteria:
      - text: Text has enough contrast.
        probe: What makes text readable for everyone?
      - text: Colour is not the only cue.
        probe: What about someone who cannot tell red from green?
      - text: Touch targets are large enough.
        probe: What matters for buttons on a phone?
  ko:
    topic: 접근성을 고려한 디자인
    keywords: [접근성, 인클루시브 디자인, 모바일 디자인, 인터랙션 디자인]
    question: 화면 디자인의 접근성을 확보하려면 무엇을 점검해야 하나요?
    rephrased: 최대한 많은 사람이 쓸 수 있는 디자인을 만드는 방법을 말씀해 주세요.
    criteria:
      - text: 명도 대비를 확인한다.
        probe: 누구나 글을 읽을 수 있으려면 무엇이 필요한가요?
      - text: 색으로만 구분하지 않는다.
        probe: 빨강과 초록을 구별하기 어려운 사용자는 어떻게 배려하나요?
      - text: 버튼을 충분히 크게 만든다.
        probe: 휴대폰의 버튼에서는 무엇이 중요한가요?

- id: checkout-dropoff
  kind: situational
  level: mid
  competency: research
  en:
    topic: Users who give up
    keywords: [user experience, user flow, UX improvement, user journey, wireframes]
    question: Many users abandon a checkout flow that you designed. What do you do?
    rephrased: People start your flow and do not finish it. How do you improve it?
    criteria:
      - text: I find the step where users leave.
        probe: What would you look for in the data?
      - text: I observe real users.
        probe: How would you learn why they give up?
      - text: I test the new design.
        probe: How would you know that your change is better?
  ko:
    topic: 사용자 이탈
    keywords: [사용자 경험, 사용자 플로우, UX 개선, 사용자 여정, 와이어프레임]
    question: 직접 디자인한 결제 과정에서 많은 사용자가 이탈합니다. 어떻게 하시겠어요?
    rephrased: 사용자가 시작만 하고 끝내지 않는 흐름을 어떻게 개선하실지 말씀해 주세요.
    criteria:
      - text: 사용자가 이탈하는 단계를 찾는다.
        probe: 데이터에서는 무엇을 보시겠어요?
      - text: 실제 사용자를 관찰한다.
        probe: 포기하는 이유는 어떻게 알아내시겠어요?
      - text: 개선안을 테스트한다.
        probe: 바꾼 디자인이 더 낫다는 것은 어떻게 알 수 있을까요?

- id: design-too-costly
  kind: situational
  level: junior
  competency: design
  en:
    topic: A design that is hard to build
    keywords: [developer handoff, work with engineers, design constraints, prototyping]
    question: The engineers say that your design cannot be built in the time available. What do you do?
    rephrased: Your design is too much work for the deadline. How do you go on?
    criteria:
      - text: I ask which parts are difficult to build.
        probe: What would you want to learn from the engineers?
      - text: I protect what matters most to users.
        probe: How would you decide what must stay?
      - text: I propose a simpler design.
        probe: What would you bring back to the team?
  ko:
    topic: 구현이 어려운 디자인
    keywords: [개발자 협업, 핸드오프, 디자인 제약, 프로토타이핑]
    question: 개발자가 기한 안에 그 디자인을 구현할 수 없다고 합니다. 어떻게 하시겠어요?
    rephrased: 디자인이 일정에 비해 너무 클 때 어떻게 풀어 가실지 말씀해 주세요.
    criteria:
      - text: 어느 부분이 구현하기 어려운지 묻는다.
        probe: 개발자에게서 무엇을 알아보시겠어요?
      - text: 사용자에게 가장 중요한 부분은 지킨다.
        probe: 꼭 남길 것은 어떻게 정하시겠어요?
      - text: 간소화한 디자인을 다시 제안한다.
        probe: 팀에는 무엇을 다시 가져가시겠어요?

- id: research-changed-design
  kind: experience
  level: junior
  competency: research
  en:
    topic: Learning from users
    keywords: [user interviews, user-centred design, research insights, personas]
    question: Tell me about a time user research changed your design.
    rephrased: Think of something you learned from users that you had not expected. What did you do?
    criteria:
      - text: I talked with users.
        probe: How did you gather the findings?
      - text: I tested the revised design.
        probe: How did you know that the new version was better?
  ko:
    topic: 사용자에게서 배운 점
    keywords: [사용자 인터뷰, 사용자 중심 디자인, 리서치, 페르소나]
    question: 사용자 조사 결과로 디자인을 바꿨던 경험을 말씀해 주세요.
    rephrased: 사용자에게서 예상 밖의 사실을 알게 됐을 때 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 사용자와 직접 이야기했다.
        probe: 그 내용은 어떻게 수집하셨나요?
      - text: 수정한 디자인을 검증했다.
        probe: 새 디자인이 더 낫다는 것은 어떻게 아셨나요?

- id: design-project
  kind: experience
  level: junior
  competency: design
  en:
    topic: A design from brief to finish
    keywords: [portfolio, design process, branding, concept, product design]
    question: Walk me through a design project of yours, from the brief to the finished work.
    rephrased: Pick one piece from your portfolio. How did it come about?
    criteria:
      - text: I explored several concepts.
        probe: How did you arrive at that direction?
      - text: I refined the design using feedback.
        probe: How did the work change between the first draft and the last?
  ko:
    topic: 디자인 프로젝트
    keywords: [포트폴리오, 디자인 프로세스, 브랜딩, 콘셉트, 프로덕트 디자인]
    question: 디자인 프로젝트 하나를 골라 요청을 받은 때부터 완성까지의 과정을 말씀해 주세요.
    rephrased: 포트폴리오의 작업 하나가 어떻게 만들어졌는지 들려주세요.
    criteria:
      - text: 여러 시안을 만들어 보았다.
        probe: 그 방향에는 어떻게 이르게 되셨나요?
      - text: 피드백을 반영해 디자인을 다듬었다.
        probe: 첫 시안에서 최종안까지 어떻게 달라졌나요?
