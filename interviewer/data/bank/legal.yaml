# Model-written questions. docs/bank.md describes the format.

- id: court-deadlines
  kind: knowledge
  level: junior
  competency: legal
  en:
    topic: Court deadlines
    keywords: [calendar, deadlines, docket, case management]
    question: How do you make sure that no court deadline is missed?
    rephrased: What is your routine for the due dates in a case?
    criteria:
      - text: I enter each date in a calendar.
        probe: Where do the dates go?
      - text: I set reminders in advance.
        probe: How do you know that a date is coming up?
      - text: Another person checks the dates.
        probe: What if you have counted wrongly?
  ko:
    topic: 기일과 기한 관리
    keywords: [기일, 불변기간, 송달, 사건 관리]
    question: 재판 기일이나 서류 제출 기한을 놓치지 않으려면 어떻게 관리해야 하나요?
    rephrased: 사건의 날짜를 챙기는 방법을 말씀해 주세요.
    criteria:
      - text: 기한을 일정표에 적는다.
        probe: 날짜는 어디에서 관리하나요?
      - text: 미리 알림을 설정한다.
        probe: 기한이 다가오는 것은 어떻게 아나요?
      - text: 다른 사람이 기한을 다시 확인한다.
        probe: 계산이 틀렸을 가능성에는 어떻게 대비하나요?

- id: court-filing
  kind: knowledge
  level: junior
  competency: legal
  en:
    topic: Filing with a court
    keywords: [e-file, filing, pleadings, motions, court documents]
    question: What do you check before you file a document with a court?
    rephrased: What do you look over so that a filing is not rejected?
    criteria:
      - text: The case number is correct.
        probe: What do you look at on the first page?
      - text: All exhibits are attached.
        probe: What goes in with the document?
      - text: The attorney has approved the document.
        probe: Who sees it before it goes?
  ko:
    topic: 법원 서류 제출
    keywords: [전자소송, 소장, 준비서면, 서류 접수, 신청서]
    question: 법원에 서류를 제출하기 전에 무엇을 확인하나요?
    rephrased: 보정 명령을 받지 않으려면 무엇을 살펴야 하는지 말씀해 주세요.
    criteria:
      - text: 사건번호가 정확한지 확인한다.
        probe: 첫 장에서는 무엇을 보나요?
      - text: 첨부 서류가 모두 있는지 확인한다.
        probe: 함께 내는 것은 어떻게 챙기나요?
      - text: 변호사의 검토를 받는다.
        probe: 내기 전에 누가 보나요?

- id: legal-research
  kind: knowledge
  level: junior
  competency: legal
  en:
    topic: Legal research
    keywords: [legal research, cite-check, case law, Westlaw, statutes]
    question: How do you make sure that a case or statute you found can be relied on?
    rephrased: What do you check before a legal source goes into a brief?
    criteria:
      - text: I read the original text.
        probe: Which version do you work from?
      - text: I check that it has not been overruled.
        probe: What might have happened since it was published?
      - text: I check that it applies in the jurisdiction.
        probe: Does it matter where it comes from?
  ko:
    topic: 법령과 판례 조사
    keywords: [판례, 법령, 리서치, 법률 검토]
    question: 찾은 판례나 법령을 근거로 써도 되는지는 어떻게 확인하나요?
    rephrased: 조사한 자료를 서면에 넣기 전에 무엇을 살피는지 말씀해 주세요.
    criteria:
      - text: 원문을 직접 읽는다.
        probe: 어떤 자료를 기준으로 삼나요?
      - text: 이후에 바뀌었는지 확인한다.
        probe: 오래된 자료라면 어떻게 하나요?
      - text: 사건에 적용되는지 따져 본다.
        probe: 비슷해 보이는 판례는 모두 쓸 수 있나요?

- id: asked-for-legal-advice
  kind: situational
  level: junior
  competency: integrity
  en:
    topic: A client asks for advice
    keywords: [clients, client communication, client intake, attorney]
    question: The attorney is away, and a client asks you whether to accept a settlement offer. What do you do?
    rephrased: A client wants your opinion on their case, and no lawyer is there. How do you respond?
    criteria:
      - text: I say that I cannot give legal advice.
        probe: What do you tell the client?
      - text: I pass the question to the attorney.
        probe: How does the client get an answer?
  ko:
    topic: 의뢰인의 법률 문의
    keywords: [의뢰인, 전화 응대, 상담 예약, 변호사]
    question: 변호사가 자리에 없는데 의뢰인이 합의를 해야 할지 묻습니다. 어떻게 하시겠어요?
    rephrased: 의뢰인이 사건에 대한 의견을 물을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 법률 판단은 드릴 수 없다고 설명한다.
        probe: 의뢰인에게 뭐라고 하시겠어요?
      - text: 질문을 변호사에게 전달한다.
        probe: 의뢰인은 답을 어떻게 받게 되나요?
