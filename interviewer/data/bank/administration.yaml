# Model-written questions. docs/bank.md describes the format.

- id: meeting-minutes
  kind: knowledge
  level: junior
  competency: administration
  requires: [meeting, minutes, 회의]
  en:
    topic: Taking minutes
    keywords: [meeting minutes, meetings, correspondence, administrative support]
    question: What should useful meeting minutes record?
    rephrased: What must someone who missed the meeting find in your notes?
    criteria:
      - text: They record the decisions.
        probe: What matters most from the discussion?
      - text: They name who is responsible for each action.
        probe: How do you make sure that tasks get picked up?
      - text: They give deadlines.
        probe: How do you keep the tasks from drifting?
  ko:
    topic: 회의록 작성
    keywords: [회의록, 회의 준비, 문서 작성, 사무 보조]
    question: 쓸모 있는 회의록에는 무엇이 기록되어야 하나요?
    rephrased: 회의에 빠진 사람이 회의록에서 꼭 찾을 수 있어야 하는 것을 말씀해 주세요.
    criteria:
      - text: 결정 사항을 기록한다.
        probe: 논의 내용 중 가장 중요한 것은 무엇인가요?
      - text: 누가 맡을 일인지 적는다.
        probe: 할 일이 방치되지 않게 하려면 어떻게 하나요?
      - text: 언제까지 할 일인지 적는다.
        probe: 일이 늘어지지 않게 하려면 어떻게 하나요?

- id: filing
  kind: knowledge
  level: junior
  competency: administration
  en:
    topic: Keeping records in order
    keywords: [filing, records management, document control, data entry, office administration]
    question: What makes a shared filing system work well?
    rephrased: How do you organise an office's documents so that they are easy to find and safe?
    criteria:
      - text: Files are named in a consistent way.
        probe: How does a colleague find a document without asking you?
      - text: Access to sensitive files is restricted.
        probe: What about contracts and staff records?
      - text: Files are backed up.
        probe: What if a computer fails?
  ko:
    topic: 문서 관리
    keywords: [문서 관리, 기록 관리, 자료 정리, 데이터 입력, 사무 행정]
    question: 함께 쓰는 문서를 잘 관리하려면 무엇이 필요한가요?
    rephrased: 사무실 문서를 찾기 쉽고 안전하게 정리하는 방법을 말씀해 주세요.
    criteria:
      - text: 같은 규칙으로 파일명을 정한다.
        probe: 동료가 묻지 않고도 문서를 찾으려면 어떻게 해야 하나요?
      - text: 민감한 문서는 접근을 제한한다.
        probe: 계약서나 인사 서류는 어떻게 하나요?
      - text: 정기적으로 백업한다.
        probe: 컴퓨터가 고장 나면 어떻게 되나요?

- id: double-booking
  kind: situational
  level: junior
  competency: administration
  requires: [executive, diary, meeting, 임원, 비서, 회의]
  en:
    topic: A clash in the calendar
    keywords: [calendar management, scheduling appointments, executive assistant, travel arrangements]
    question: You find that your manager is booked for two important meetings at the same time tomorrow. What do you do?
    rephrased: Two appointments clash. How do you sort it out?
    criteria:
      - text: I find out which meeting has priority.
        probe: How would you decide which one stays?
      - text: I contact the other party promptly.
        probe: What would you do about the people in the other meeting?
      - text: I offer a new time.
        probe: How would that meeting still take place?
  ko:
    topic: 겹친 일정
    keywords: [일정 관리, 예약 관리, 비서, 출장 준비]
    question: 내일 상사의 중요한 회의 두 개가 같은 시간에 잡힌 것을 발견했습니다. 어떻게 하시겠어요?
    rephrased: 두 약속이 겹쳤을 때 어떻게 정리하실지 말씀해 주세요.
    criteria:
      - text: 어느 회의가 우선인지 확인한다.
        probe: 어느 쪽을 그대로 둘지는 어떻게 정하시겠어요?
      - text: 상대방에게 바로 연락한다.
        probe: 다른 회의의 참석자들에게는 어떻게 하시겠어요?
      - text: 새로운 시간을 제안한다.
        probe: 그 회의도 열리게 하려면 어떻게 하시겠어요?

- id: phone-message
  kind: knowledge
  level: junior
  competency: administration
  en:
    topic: Taking a message
    keywords: [phone, calls, messages, switchboard]
    question: How do you take a phone message for someone who is out?
    rephrased: What do you do so that a caller gets the right call back?
    criteria:
      - text: I note the caller's number.
        probe: How will your colleague reach them?
      - text: I note what the call is about.
        probe: How can your colleague prepare?
      - text: I read the details back.
        probe: How do you know that you heard correctly?
  ko:
    topic: 전화 메모
    keywords: [전화 응대, 전화, 메모, 문의 응대]
    question: 자리에 없는 사람을 찾는 전화를 받으면 메모를 어떻게 남기나요?
    rephrased: 담당자가 제대로 회신할 수 있게 하는 방법을 말씀해 주세요.
    criteria:
      - text: 상대의 전화번호를 메모한다.
        probe: 담당자는 어떻게 연락하나요?
      - text: 용건을 적는다.
        probe: 담당자가 미리 준비하려면 무엇이 필요한가요?
      - text: 적은 내용을 다시 읽어 확인한다.
        probe: 맞게 들었는지는 어떻게 아나요?

- id: busy-front-desk
  kind: situational
  level: junior
  competency: customer_focus
  requires: [reception, receptionist, front desk, visitor, 접수, 데스크, 내방, 방문객]
  en:
    topic: A busy front desk
    keywords: [reception, front desk, greeting, visitors, check in]
    question: The phone rings while several people are waiting at the front desk. What do you do?
    rephrased: Callers and visitors all need you at once. How do you handle it?
    criteria:
      - text: I acknowledge the people who are waiting.
        probe: What about those in front of you?
      - text: I ask the caller to hold.
        probe: What about the phone?
      - text: I deal with the most urgent matter first.
        probe: How would you choose the order?
  ko:
    topic: 붐비는 접수대
    keywords: [접수, 안내 데스크, 내방객, 방문객 응대]
    question: 접수대에 여러 사람이 기다리는데 전화까지 울립니다. 어떻게 하시겠어요?
    rephrased: 방문객과 전화가 한꺼번에 몰릴 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 기다리는 분께 양해를 구한다.
        probe: 앞에 계신 분들께는 어떻게 하시겠어요?
      - text: 전화는 다시 드리겠다고 한다.
        probe: 전화는 어떻게 하시겠어요?
      - text: 급한 용무부터 처리한다.
        probe: 순서는 어떻게 정하시겠어요?
