# Model-written questions. docs/bank.md describes the format.

- id: database-index
  kind: knowledge
  level: junior
  competency: engineering
  requires: [SQL, MySQL, PostgreSQL, Oracle, MariaDB, MongoDB, RDBMS, database, DB, 데이터베이스]
  en:
    topic: Database indexes
    keywords: [database, SQL, index, query performance, relational database]
    question: What are the trade-offs of adding an index to a database table?
    rephrased: What do you gain, and what do you pay, when you add an index?
    criteria:
      - text: An index makes reads faster.
        probe: What gets better once the index is there?
      - text: An index slows down writes.
        probe: What happens when rows in an indexed table change often?
      - text: An index takes up storage space.
        probe: Apart from time, what does an index cost?
  ko:
    topic: 데이터베이스 인덱스
    keywords: [데이터베이스, DB, 인덱스, 쿼리 성능, RDBMS]
    question: 데이터베이스 테이블에 인덱스를 추가할 때의 장단점을 설명해 주세요.
    rephrased: 인덱스를 만들면 무엇을 얻고 무엇을 잃는지 말씀해 주세요.
    criteria:
      - text: 인덱스는 조회를 빠르게 한다.
        probe: 인덱스가 생기면 무엇이 좋아지나요?
      - text: 인덱스는 쓰기를 느리게 한다.
        probe: 데이터가 자주 바뀌는 테이블에서는 어떤 일이 생기나요?
      - text: 인덱스는 저장 공간을 차지한다.
        probe: 시간 말고 인덱스에 드는 비용은 무엇인가요?

- id: transactions
  kind: knowledge
  level: junior
  competency: engineering
  requires: [SQL, MySQL, PostgreSQL, Oracle, MariaDB, RDBMS, database, DB, 데이터베이스]
  en:
    topic: Database transactions
    keywords: [transaction, ACID, data consistency, database, payments]
    question: What does a database transaction guarantee when you move money between two accounts?
    rephrased: Why would you wrap the two steps of a money transfer in a transaction?
    criteria:
      - text: The two steps are one atomic unit.
        probe: How do the withdrawal and the deposit relate to each other?
      - text: A failure rolls the changes back.
        probe: What happens if the second step hits an error?
      - text: Other transactions do not see unfinished changes.
        probe: What does someone reading the balances at the same moment get?
  ko:
    topic: 트랜잭션
    keywords: [트랜잭션, ACID, 데이터 정합성, 데이터베이스, 결제]
    question: 두 계좌 사이에 돈을 이체할 때 데이터베이스 트랜잭션은 무엇을 보장하나요?
    rephrased: 이체의 두 단계를 트랜잭션으로 묶는 이유를 말씀해 주세요.
    criteria:
      - text: 변경이 하나의 단위로 함께 처리된다.
        probe: 출금과 입금은 서로 어떤 관계로 다뤄지나요?
      - text: 실패하면 변경이 취소된다.
        probe: 두 번째 단계에서 오류가 나면 어떻게 되나요?
      - text: 다른 트랜잭션은 중간 상태를 보지 못한다.
        probe: 같은 순간에 잔액을 조회하면 어떤 값이 나오나요?

- id: idempotent-api
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Safe retries in an API
    keywords: [API design, REST API, idempotency, payments, retries]
    question: How do you design a payment API so that a retried request does not charge the customer twice?
    rephrased: A client sends the same payment again after a timeout. How do you keep it to one charge?
    criteria:
      - text: The client sends a unique key with the request.
        probe: How can the server tell a retry from a new payment?
      - text: The server stores the keys it has processed.
        probe: What does the server have to remember?
      - text: A repeated request gets the original result.
        probe: What does the caller get back the second time?
  ko:
    topic: API의 안전한 재시도
    keywords: [API 설계, REST API, 멱등성, 결제, 재시도]
    question: 결제 요청이 재시도되어도 중복 결제가 되지 않게 하려면 API를 어떻게 설계해야 하나요?
    rephrased: 타임아웃 뒤에 같은 결제 요청이 또 들어와도 한 번만 결제되게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 요청에 고유한 키를 담아 보낸다.
        probe: 서버는 재시도와 새 결제를 어떻게 구별하나요?
      - text: 서버는 처리한 키를 저장한다.
        probe: 서버는 무엇을 기억해야 하나요?
      - text: 같은 요청이 다시 오면 저장된 응답을 돌려준다.
        probe: 두 번째 호출은 어떤 응답을 받나요?

- id: caching
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Caching
    keywords: [cache, Redis, performance, high traffic, scalability]
    question: What are the trade-offs of putting a cache in front of a database?
    rephrased: What does a cache give you, and what new trouble does it bring?
    criteria:
      - text: A cache reduces response time.
        probe: What do users gain from it?
      - text: The cache can serve outdated data.
        probe: What can go wrong when the underlying record changes?
      - text: Cache entries must be invalidated.
        probe: How do you keep the cache in step with the database?
  ko:
    topic: 캐시
    keywords: [캐시, Redis, 성능 개선, 대용량 트래픽, 확장성]
    question: 데이터베이스 앞에 캐시를 둘 때의 장단점을 설명해 주세요.
    rephrased: 캐시를 쓰면 무엇이 좋아지고 어떤 문제가 새로 생기는지 말씀해 주세요.
    criteria:
      - text: 캐시는 응답을 빠르게 한다.
        probe: 사용자 입장에서는 무엇이 좋아지나요?
      - text: 캐시에 오래된 데이터가 남을 수 있다.
        probe: 원본이 바뀌면 어떤 문제가 생길 수 있나요?
      - text: 캐시를 무효화해야 한다.
        probe: 캐시와 데이터베이스는 어떻게 맞추나요?

- id: race-condition
  kind: knowledge
  level: mid
  competency: engineering
  en:
    topic: Race conditions
    keywords: [concurrency, multithreading, locks, race condition]
    question: What is a race condition, and how do you prevent one?
    rephrased: Why can code give wrong results when two things run at once, and what stops that?
    criteria:
      - text: Several threads access shared data at the same time.
        probe: In what circumstances does one arise?
      - text: The result depends on timing.
        probe: Why does the bug show up only some of the time?
      - text: A lock prevents it.
        probe: What would you add to the code to make it safe?
  ko:
    topic: 경쟁 상태
    keywords: [동시성, 멀티스레드, 락, 경쟁 상태]
    question: 경쟁 상태(race condition)가 무엇이고 어떻게 막을 수 있는지 설명해 주세요.
    rephrased: 두 작업이 함께 돌 때 결과가 틀어지는 이유와 막는 방법을 말씀해 주세요.
    criteria:
      - text: 여러 스레드가 공유 데이터에 동시에 접근한다.
        probe: 어떤 상황에서 생기나요?
      - text: 실행 순서에 따라 결과가 달라진다.
        probe: 이 버그는 왜 가끔씩만 나타날까요?
      - text: 락으로 막을 수 있다.
        probe: 코드를 안전하게 만들려면 무엇을 더하시겠어요?

- id: slow-endpoint
  kind: situational
  level: mid
  competency: reliability
  en:
    topic: A slow API
    keywords: [performance tuning, latency, profiling, backend, API, troubleshooting]
    question: An API endpoint that used to be fast now takes five seconds. How do you track down the cause?
    rephrased: A request has become very slow. What steps do you take to find out why?
    criteria:
      - text: I check what changed recently.
        probe: What would you ask about the time when it began?
      - text: I measure where the time is spent.
        probe: How would you narrow it down to one part of the request?
      - text: I examine the database queries.
        probe: Which part of the system would you suspect first?
  ko:
    topic: 느려진 API
    keywords: [성능 최적화, 응답 속도, 프로파일링, 백엔드, 트러블슈팅]
    question: 빠르던 API 응답이 5초씩 걸리기 시작했습니다. 원인을 어떻게 찾으시겠어요?
    rephrased: 요청이 갑자기 느려졌을 때 어떤 순서로 알아보실지 말씀해 주세요.
    criteria:
      - text: 최근 변경 사항을 확인한다.
        probe: 느려지기 시작한 시점에 대해서는 무엇을 알아보시겠어요?
      - text: 어느 구간에서 시간이 걸리는지 측정한다.
        probe: 범위는 어떻게 좁혀 가시겠어요?
      - text: 데이터베이스 쿼리를 확인한다.
        probe: 시스템의 어느 부분을 먼저 의심하시겠어요?

- id: message-queue
  kind: knowledge
  level: mid
  competency: system_design
  en:
    topic: Message queues
    keywords: [message queue, Kafka, RabbitMQ, asynchronous, event-driven]
    question: Why would you put a message queue between two services instead of calling one directly?
    rephrased: What does a queue between two services give you that a direct call does not?
    criteria:
      - text: The sender does not wait for the receiver.
        probe: What changes for the calling service?
      - text: Messages are kept while the receiver is down.
        probe: What happens during an outage on the other side?
      - text: A queue absorbs traffic spikes.
        probe: What happens when a great many requests arrive at once?
  ko:
    topic: 메시지 큐
    keywords: [메시지 큐, Kafka, RabbitMQ, 비동기 처리, 이벤트 기반]
    question: 두 서비스를 직접 호출하지 않고 사이에 메시지 큐를 두는 이유는 무엇인가요?
    rephrased: 직접 호출할 때와 비교해 큐를 쓰면 무엇이 좋은지 말씀해 주세요.
    criteria:
      - text: 보내는 쪽이 처리를 기다리지 않는다.
        probe: 호출하는 서비스 입장에서는 무엇이 달라지나요?
      - text: 받는 쪽에 장애가 나도 메시지가 보관된다.
        probe: 상대 서비스가 멈춰 있으면 어떻게 되나요?
      - text: 큐는 요청이 몰릴 때 버퍼가 된다.
        probe: 요청이 한꺼번에 아주 많이 들어오면 어떻게 되나요?

- id: microservices
  kind: knowledge
  level: senior
  competency: system_design
  en:
    topic: Microservices
    keywords: [microservices, MSA, architecture, distributed systems, monolith]
    question: What are the trade-offs of splitting a monolith into microservices?
    rephrased: What gets easier, and what gets harder, when one application becomes many services?
    criteria:
      - text: Services can be deployed independently.
        probe: What changes for a team that wants to release?
      - text: Network calls between services can fail.
        probe: What new risk appears when one part needs another?
      - text: Keeping data consistent becomes harder.
        probe: What happens to an update that spans several services?
  ko:
    topic: 마이크로서비스
    keywords: [마이크로서비스, MSA, 아키텍처 설계, 분산 시스템]
    question: 모놀리식 시스템을 마이크로서비스로 나눌 때의 장단점을 설명해 주세요.
    rephrased: 하나의 애플리케이션을 여러 서비스로 나누면 무엇이 쉬워지고 무엇이 어려워지나요?
    criteria:
      - text: 서비스를 독립적으로 배포할 수 있다.
        probe: 릴리스하려는 팀 입장에서는 무엇이 달라지나요?
      - text: 서비스 간 네트워크 호출이 실패할 수 있다.
        probe: 한 기능이 다른 기능을 필요로 할 때 어떤 위험이 새로 생기나요?
      - text: 데이터 정합성을 지키기 어려워진다.
        probe: 여러 서비스에 걸친 변경에는 어떤 문제가 따르나요?

- id: get-and-post
  kind: knowledge
  level: junior
  competency: engineering
  en:
    topic: HTTP methods
    keywords: [HTTP, REST API, web services, web development, server]
    question: What is the difference between an HTTP GET and a POST?
    rephrased: When do you use GET, and when POST?
    criteria:
      - text: GET retrieves data.
        probe: What is GET meant for?
      - text: POST changes data on the server.
        probe: What is POST meant for?
      - text: POST carries its data in the request body.
        probe: Where does the data travel in each?
  ko:
    topic: HTTP 메서드
    keywords: [HTTP, REST API, 웹 서비스, 웹 개발, 서버 개발]
    question: HTTP의 GET과 POST는 어떻게 다른가요?
    rephrased: GET과 POST를 각각 언제 쓰는지 말씀해 주세요.
    criteria:
      - text: GET은 데이터를 조회한다.
        probe: GET은 어떤 용도로 쓰나요?
      - text: POST는 서버의 데이터를 변경한다.
        probe: POST는 어떤 용도로 쓰나요?
      - text: POST는 데이터를 본문에 담는다.
        probe: 각각 데이터는 어디에 실려 가나요?

- id: test-levels
  kind: knowledge
  level: junior
  competency: engineering
  en:
    topic: Automated tests
    keywords: [unit tests, integration tests, test automation, TDD, code quality]
    question: How does a unit test differ from an integration test?
    rephrased: What does each of these two kinds of test check, and how do they compare?
    criteria:
      - text: A unit test checks one piece in isolation.
        probe: How much of the system does a unit test exercise?
      - text: An integration test checks that parts work together.
        probe: What can an integration test catch that a unit test cannot?
      - text: Unit tests run faster.
        probe: Why do teams usually have many more of one kind?
  ko:
    topic: 자동화 테스트
    keywords: [단위 테스트, 통합 테스트, 테스트 코드, TDD, 코드 품질]
    question: 단위 테스트와 통합 테스트는 어떻게 다른가요?
    rephrased: 두 테스트가 각각 무엇을 확인하는지 비교해 주세요.
    criteria:
      - text: 단위 테스트는 함수 하나를 독립적으로 검증한다.
        probe: 단위 테스트는 어느 범위까지 다루나요?
      - text: 통합 테스트는 여러 부분이 함께 동작하는지 검증한다.
        probe: 통합 테스트로만 잡을 수 있는 문제는 무엇인가요?
      - text: 단위 테스트는 실행이 빠르다.
        probe: 보통 한쪽을 훨씬 많이 작성하는 이유는 무엇일까요?

- id: code-review
  kind: situational
  level: junior
  competency: engineering
  en:
    topic: Code review
    keywords: [code review, pull request, clean code, maintainable code, Git]
    question: A colleague asks you to review a pull request. How do you go about it?
    rephrased: What do you look for in someone else's code, and how do you tell them?
    criteria:
      - text: I check the logic of the code.
        probe: What matters most to you in the change itself?
      - text: I check the tests.
        probe: What would give you confidence that it keeps working?
      - text: I explain the reasons for my comments.
        probe: How do you word what you want changed?
  ko:
    topic: 코드 리뷰
    keywords: [코드 리뷰, PR, 클린 코드, 유지보수, Git]
    question: 동료가 코드 리뷰를 요청했습니다. 어떻게 리뷰하시겠어요?
    rephrased: 다른 사람의 코드에서 무엇을 보고 어떻게 의견을 전하는지 말씀해 주세요.
    criteria:
      - text: 로직이 맞는지 살펴본다.
        probe: 변경 내용에서 가장 중요하게 보는 것은 무엇인가요?
      - text: 테스트가 충분한지 살펴본다.
        probe: 앞으로도 잘 동작하리라는 확신은 어디서 얻으시나요?
      - text: 의견을 남길 때 이유를 설명한다.
        probe: 고쳤으면 하는 점은 어떻게 전하시나요?

- id: legacy-code
  kind: situational
  level: mid
  competency: engineering
  en:
    topic: Changing legacy code
    keywords: [refactoring, legacy system, technical debt, maintenance]
    question: You must change an old module that has no tests and that nobody understands. How do you go about it?
    rephrased: How do you safely modify code that is old and unfamiliar?
    criteria:
      - text: I study how the code behaves now.
        probe: What would you do before touching it?
      - text: I write tests first.
        probe: How would you know that you had broken nothing?
      - text: I make changes in small steps.
        probe: How would you pace the work?
  ko:
    topic: 레거시 코드 수정
    keywords: [리팩터링, 레거시, 기술 부채, 유지보수]
    question: 테스트도 없고 아는 사람도 없는 오래된 모듈을 고쳐야 합니다. 어떻게 진행하시겠어요?
    rephrased: 낯설고 오래된 코드를 안전하게 바꾸는 방법을 말씀해 주세요.
    criteria:
      - text: 현재 동작을 파악한다.
        probe: 코드에 손대기 전에 무엇을 하시겠어요?
      - text: 테스트를 먼저 작성한다.
        probe: 망가뜨린 것이 없다는 것은 어떻게 알 수 있을까요?
      - text: 조금씩 나누어 수정한다.
        probe: 작업은 어떤 단위로 진행하시겠어요?

- id: designed-a-service
  kind: experience
  level: mid
  competency: system_design
  en:
    topic: Designing a service
    keywords: [design and build, backend services, architecture, software development, server]
    question: Tell me about a service you designed and the hardest technical decision in it.
    rephrased: Think of a system you built. Which design choice was the most difficult?
    criteria:
      - text: I compared several design options.
        probe: How did you arrive at that design?
      - text: The service ran in production.
        probe: How far did the system get?
  ko:
    topic: 서비스 설계
    keywords: [서비스 설계, 백엔드 개발, 아키텍처, 서버 개발, 시스템 구축]
    question: 직접 설계한 서비스에서 가장 어려웠던 기술적 결정에 대해 말씀해 주세요.
    rephrased: 만들어 본 시스템에서 가장 고민했던 설계 선택을 들려주세요.
    criteria:
      - text: 여러 설계안을 비교했다.
        probe: 그 설계에는 어떻게 이르게 되셨나요?
      - text: 서비스를 실제로 운영했다.
        probe: 그 시스템은 어느 단계까지 갔나요?
