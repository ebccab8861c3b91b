# Model-written questions. docs/bank.md describes the format.

- id: page-load
  kind: knowledge
  level: mid
  competency: engineering
  en:
    topic: Page load speed
    keywords: [web performance, frontend, Core Web Vitals, bundle size, loading]
    question: What are the main ways to make a web page load faster?
    rephrased: A page takes too long to appear. Which techniques speed it up?
    criteria:
      - text: Sending less JavaScript speeds up loading.
        probe: What would you do about the page's scripts?
      - text: Images should be compressed.
        probe: What would you do about the pictures?
      - text: Caching speeds up loading.
        probe: What helps when someone comes back to the page?
  ko:
    topic: 페이지 로딩 속도
    keywords: [웹 성능 최적화, 프론트엔드, 번들 크기, 로딩 속도]
    question: 웹 페이지의 로딩을 빠르게 하는 주요 방법을 설명해 주세요.
    rephrased: 페이지가 너무 늦게 뜰 때 쓸 수 있는 방법을 말씀해 주세요.
    criteria:
      - text: 자바스크립트 용량을 줄인다.
        probe: 스크립트는 어떻게 하시겠어요?
      - text: 이미지를 압축한다.
        probe: 사진 같은 리소스는 어떻게 하시겠어요?
      - text: 캐시를 활용한다.
        probe: 같은 페이지를 다시 방문할 때는 무엇이 도움이 되나요?

- id: event-loop
  kind: knowledge
  level: junior
  competency: engineering
  requires: [JavaScript, TypeScript, Node.js, React, Vue, Angular]
  en:
    topic: The event loop
    keywords: [JavaScript, TypeScript, Node.js, asynchronous, event loop]
    question: How does JavaScript wait for a network response without freezing the page?
    rephrased: What happens inside JavaScript between sending a request and handling its answer?
    criteria:
      - text: The request runs in the background.
        probe: Where is the waiting done?
      - text: The callback is put in a queue.
        probe: What happens at the moment the response arrives?
      - text: The callback runs when the call stack is empty.
        probe: When exactly does your handler get its turn?
  ko:
    topic: 이벤트 루프
    keywords: [JavaScript, TypeScript, Node.js, 비동기, 이벤트 루프]
    question: 자바스크립트는 어떻게 화면을 멈추지 않고 네트워크 응답을 기다릴 수 있나요?
    rephrased: 요청을 보낸 뒤 응답을 처리하기까지 내부에서 일어나는 일을 말씀해 주세요.
    criteria:
      - text: 요청은 메인 스레드 밖에서 처리된다.
        probe: 기다리는 일은 어디에서 이루어지나요?
      - text: 콜백이 큐에 들어간다.
        probe: 응답이 도착하는 순간에는 무슨 일이 일어나나요?
      - text: 콜 스택이 비면 콜백이 실행된다.
        probe: 작성한 핸들러는 정확히 언제 차례가 오나요?

- id: react-props-state
  kind: knowledge
  level: junior
  competency: engineering
  requires: [React, React Native, Next.js]
  en:
    topic: Props and state in React
    keywords: [React, components, state management, frontend]
    question: What is the difference between props and state in React?
    rephrased: Where does each of the two come from, and who may change it?
    criteria:
      - text: Props are passed in from the parent.
        probe: Where do props come from?
      - text: A component cannot modify its props.
        probe: What may a component do with the props it gets?
      - text: A component can update its own state.
        probe: Who is in charge of state?
  ko:
    topic: React의 props와 state
    keywords: [React, 컴포넌트, 상태 관리, 프론트엔드]
    question: React에서 props와 state는 어떻게 다른가요?
    rephrased: 둘이 각각 어디서 오고 누가 바꿀 수 있는지 말씀해 주세요.
    criteria:
      - text: props는 상위 컴포넌트가 전달한다.
        probe: props는 어디에서 오나요?
      - text: 자식은 props를 수정할 수 없다.
        probe: 컴포넌트는 받은 props를 어디까지 다룰 수 있나요?
      - text: state는 컴포넌트가 직접 관리한다.
        probe: state는 누가 책임지나요?

- id: web-accessibility
  kind: knowledge
  level: junior
  competency: engineering
  en:
    topic: Web accessibility
    keywords: [accessibility, WCAG, semantic HTML, Section 508, web standards]
    question: What makes a web form accessible?
    rephrased: What does a form need so that everyone can fill it in, whatever tools they use?
    criteria:
      - text: Every field has a label.
        probe: How does a screen reader know what a field is for?
      - text: The form works with a keyboard.
        probe: What about someone who does not use a mouse?
      - text: Errors are described in text.
        probe: How should the form show that something was entered wrongly?
  ko:
    topic: 웹 접근성
    keywords: [웹 접근성, 웹 표준, 시맨틱 마크업, HTML]
    question: 접근성이 좋은 웹 입력 폼은 어떤 조건을 갖춰야 하나요?
    rephrased: 어떤 도구를 쓰는 사용자든 폼을 작성할 수 있으려면 무엇이 필요한가요?
    criteria:
      - text: 입력란마다 레이블이 있다.
        probe: 스크린 리더는 입력란의 용도를 어떻게 아나요?
      - text: 키보드로 조작할 수 있다.
        probe: 마우스를 쓰지 않는 사용자는 어떻게 하나요?
      - text: 오류를 텍스트로 알려 준다.
        probe: 잘못 입력했다는 것은 어떻게 보여 줘야 하나요?

- id: server-rendering
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Server-side rendering
    keywords: [SSR, Next.js, single-page application, rendering, frontend architecture]
    question: What are the trade-offs of rendering pages on the server instead of in the browser?
    rephrased: What do you gain, and what do you pay, with server-side rendering?
    criteria:
      - text: The first content appears sooner.
        probe: What does a first-time visitor notice?
      - text: Search engines can read the page more easily.
        probe: How does it affect people finding the site?
      - text: The server has more work to do.
        probe: What does it cost you?
  ko:
    topic: 서버 사이드 렌더링
    keywords: [SSR, Next.js, SPA, 렌더링, 프론트엔드 아키텍처]
    question: 페이지를 브라우저 대신 서버에서 렌더링할 때의 장단점을 설명해 주세요.
    rephrased: 서버 사이드 렌더링으로 얻는 것과 잃는 것을 말씀해 주세요.
    criteria:
      - text: 첫 화면이 더 빨리 보인다.
        probe: 처음 방문한 사용자는 어떤 차이를 느끼나요?
      - text: 검색 엔진 노출에 유리하다.
        probe: 사람들이 사이트를 찾아오는 데에는 어떤 영향이 있나요?
      - text: 서버 부하가 늘어난다.
        probe: 그 대가로 무엇을 감수해야 하나요?

- id: browser-bug
  kind: situational
  level: junior
  competency: engineering
  en:
    topic: A bug in one browser
    keywords: [cross-browser, debugging, CSS, responsive web, frontend]
    question: Users say that a page is broken in one browser, but it works on your machine. What do you do?
    rephrased: A bug shows up for some users and not for you. How do you fix it?
    criteria:
      - text: I reproduce the bug in that browser.
        probe: How would you get to see the problem yourself?
      - text: I inspect it with developer tools.
        probe: How would you find the code at fault?
      - text: I test the fix in other browsers.
        probe: What would you do before releasing the fix?
  ko:
    topic: 특정 브라우저의 버그
    keywords: [크로스 브라우징, 디버깅, CSS, 반응형 웹, 프론트엔드]
    question: 특정 브라우저에서 화면이 깨진다는 제보가 왔는데 본인 환경에서는 정상입니다. 어떻게 하시겠어요?
    rephrased: 일부 사용자에게만 나타나는 버그를 어떻게 고치실지 말씀해 주세요.
    criteria:
      - text: 해당 브라우저에서 문제를 재현한다.
        probe: 문제를 직접 보려면 어떻게 하시겠어요?
      - text: 개발자 도구로 원인을 살펴본다.
        probe: 문제가 되는 코드는 어떻게 찾으시겠어요?
      - text: 수정한 뒤 다른 브라우저에서도 테스트한다.
        probe: 수정본을 배포하기 전에는 무엇을 하시겠어요?

- id: built-an-interface
  kind: experience
  level: junior
  competency: engineering
  en:
    topic: Building an interface
    keywords: [user interface, frontend development, web application, UI components]
    question: Tell me about a demanding user interface that you built.
    rephrased: Think of a screen or feature that was hard to build. How did you do it?
    criteria:
      - text: I split the interface into components.
        probe: How did you structure the code?
      - text: I tested the interface.
        probe: How did you know that it worked for users?
  ko:
    topic: 화면 개발
    keywords: [UI 개발, 프론트엔드 개발, 웹 애플리케이션, 컴포넌트]
    question: 구현하기 까다로웠던 화면을 개발한 경험을 말씀해 주세요.
    rephrased: 만들기 어려웠던 화면이나 기능을 어떻게 구현하셨는지 들려주세요.
    criteria:
      - text: 화면을 컴포넌트로 나눴다.
        probe: 코드 구조는 어떻게 잡으셨나요?
      - text: 화면을 테스트했다.
        probe: 사용자에게 제대로 동작한다는 것은 어떻게 아셨나요?
