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
      - text: The changes succeed together as one unit.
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
      - text: 중복 요청에는 처음의 결과를 돌려준다.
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
      - text: A cache makes responses faster.
        probe: What do users gain from it?
      - text: Cached data can become stale.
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
