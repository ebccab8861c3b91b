# Model-written questions. docs/bank.md describes the format.

- id: medication-checks
  kind: knowledge
  level: junior
  competency: patient_safety
  en:
    topic: Giving medication safely
    keywords: [medication administration, medication safety, nursing, prescriptions]
    question: What do you check before giving a patient a medication?
    rephrased: Which checks keep a drug from being given wrongly?
    criteria:
      - text: The patient's identity is confirmed.
        probe: How do you know that it is for this person?
      - text: The dose is checked against the order.
        probe: What do you compare with the prescription?
      - text: Allergies are checked.
        probe: What in the patient's record could make you hold it back?
  ko:
    topic: 안전한 투약
    keywords: [투약, 투약 안전, 간호, 처방 확인]
    question: 환자에게 약을 투여하기 전에 무엇을 확인하나요?
    rephrased: 투약 오류를 막기 위해 확인하는 것들을 말씀해 주세요.
    criteria:
      - text: 환자 본인이 맞는지 확인한다.
        probe: 이분의 약이 맞다는 것은 어떻게 아나요?
      - text: 용량이 처방과 맞는지 확인한다.
        probe: 처방과는 무엇을 대조하나요?
      - text: 알레르기를 확인한다.
        probe: 환자 기록의 어떤 내용이 있으면 투약을 보류하나요?

- id: infection-control
  kind: knowledge
  level: junior
  competency: patient_safety
  en:
    topic: Preventing infection
    keywords: [infection control, hand hygiene, PPE, isolation precautions]
    question: How do you keep infections from spreading between patients?
    rephrased: Which everyday precautions stop germs from passing from one patient to the next?
    criteria:
      - text: Hands are cleaned between patients.
        probe: What is the single most effective habit?
      - text: Protective equipment is put on when it is needed.
        probe: What do you do when you expect contact with body fluids?
      - text: Equipment is disinfected after use.
        probe: What about things that are used on several patients?
  ko:
    topic: 감염 예방
    keywords: [감염 관리, 손 위생, 보호구, 격리 지침]
    question: 환자 사이에 감염이 퍼지지 않게 하려면 어떻게 해야 하나요?
    rephrased: 균이 한 환자에게서 다른 환자에게 옮지 않도록 평소 지키는 수칙을 말씀해 주세요.
    criteria:
      - text: 환자 접촉 전후에 손을 씻는다.
        probe: 가장 효과적인 습관 하나는 무엇인가요?
      - text: 보호구를 착용한다.
        probe: 체액에 닿을 수 있을 때는 어떻게 하나요?
      - text: 함께 쓰는 기구를 소독한다.
        probe: 여러 환자에게 쓰는 물품은 어떻게 하나요?

- id: sepsis-signs
  kind: knowledge
  level: mid
  competency: clinical
  en:
    topic: Recognising sepsis
    keywords: [patient assessment, vital signs, sepsis, acute care, critical care]
    question: Which signs would make you suspect sepsis in a patient with an infection?
    rephrased: What tells you that an infection is turning into an emergency?
    criteria:
      - text: Breathing becomes fast.
        probe: What might you notice about the patient's chest and airway?
      - text: Blood pressure falls.
        probe: What might the circulation show?
      - text: The patient becomes confused.
        probe: What might you notice when you talk with the patient?
  ko:
    topic: 패혈증 인지
    keywords: [환자 사정, 활력 징후, 패혈증, 급성기 간호, 중환자 간호]
    question: 감염이 있는 환자에게 어떤 징후가 보이면 패혈증을 의심하나요?
    rephrased: 감염이 응급 상황으로 번지고 있다는 것을 무엇으로 알 수 있나요?
    criteria:
      - text: 호흡수가 늘어난다.
        probe: 숨 쉬는 모습에서는 무엇을 볼 수 있나요?
      - text: 저혈압이 나타난다.
        probe: 순환 상태에서는 무엇이 나타나나요?
      - text: 의식이 흐려진다.
        probe: 환자와 대화할 때는 무엇을 알아챌 수 있나요?

- id: clinical-handover
  kind: knowledge
  level: junior
  competency: clinical
  en:
    topic: Handing over a patient
    keywords: [handover, SBAR, shift report, care team communication, continuity of care]
    question: What should a good handover of a patient include?
    rephrased: What does the next shift need to hear from you about a patient?
    criteria:
      - text: It states the patient's current condition.
        probe: What do you say about how things are now?
      - text: It gives the relevant history.
        probe: What context does your colleague need?
      - text: It says what needs to be done next.
        probe: What do you say about the coming hours?
  ko:
    topic: 환자 인계
    keywords: [인수인계, SBAR, 교대 근무 인계, 의료진 의사소통]
    question: 환자를 인계할 때는 어떤 내용을 전달해야 하나요?
    rephrased: 다음 근무자가 환자에 대해 꼭 들어야 할 내용을 말씀해 주세요.
    criteria:
      - text: 환자의 현재 상태를 전달한다.
        probe: 지금 상황에 대해서는 무엇을 말하나요?
      - text: 환자의 치료 경과를 전달한다.
        probe: 동료에게는 어떤 배경 정보가 필요한가요?
      - text: 남은 처치를 알려 준다.
        probe: 다음 몇 시간에 대해서는 무엇을 말하나요?

- id: pressure-injuries
  kind: knowledge
  level: junior
  competency: clinical
  en:
    topic: Preventing pressure injuries
    keywords: [pressure ulcers, wound care, bedside care, long-term care, nursing care]
    question: How do you prevent pressure injuries in a patient who cannot get out of bed?
    rephrased: What do you do so that a bedridden patient does not get bedsores?
    criteria:
      - text: The patient is repositioned regularly.
        probe: What do you do about lying in one place?
      - text: The skin is inspected.
        probe: How do you catch the first signs?
      - text: The patient gets adequate nutrition.
        probe: What helps the tissue from the inside?
  ko:
    topic: 욕창 예방
    keywords: [욕창, 상처 간호, 기본 간호, 요양, 병동 간호]
    question: 침대에서 일어나지 못하는 환자의 욕창은 어떻게 예방하나요?
    rephrased: 누워 지내는 환자에게 욕창이 생기지 않도록 하는 일을 말씀해 주세요.
    criteria:
      - text: 체위를 주기적으로 바꾼다.
        probe: 한 자세로 누워 있는 문제는 어떻게 하나요?
      - text: 피부 상태를 관찰한다.
        probe: 초기 징후는 어떻게 발견하나요?
      - text: 영양을 충분히 공급한다.
        probe: 몸 안에서 조직을 지키는 데에는 무엇이 도움이 되나요?

- id: fall-prevention
  kind: knowledge
  level: junior
  competency: patient_safety
  en:
    topic: Preventing falls
    keywords: [fall prevention, patient safety, risk assessment, mobility, inpatient care]
    question: How do you reduce the risk of a patient falling on the ward?
    rephrased: What do you do to keep an unsteady patient from falling?
    criteria:
      - text: The patient's fall risk is assessed.
        probe: How do you know who needs extra care?
      - text: The bed is kept low.
        probe: What do you change around the patient?
      - text: The patient is told to call for help.
        probe: What do you tell the patient about getting up?
  ko:
    topic: 낙상 예방
    keywords: [낙상 예방, 환자 안전, 위험 사정, 이동 보조, 입원 환자 간호]
    question: 병동에서 환자의 낙상 위험을 줄이려면 어떻게 해야 하나요?
    rephrased: 걸음이 불안한 환자가 넘어지지 않도록 하는 일을 말씀해 주세요.
    criteria:
      - text: 낙상 위험도를 평가한다.
        probe: 누구에게 더 주의가 필요한지는 어떻게 아나요?
      - text: 침대 높이를 낮춘다.
        probe: 환자 주변에서는 무엇을 바꾸나요?
      - text: 환자에게 도움을 요청하도록 교육한다.
        probe: 일어날 때에 대해 환자에게 뭐라고 안내하나요?

- id: basic-life-support
  kind: knowledge
  level: junior
  competency: clinical
  en:
    topic: Basic life support
    keywords: [BLS, CPR, ACLS, emergency response, resuscitation]
    question: An adult patient is unresponsive and not breathing normally. What are the first steps?
    rephrased: What does basic life support call for when someone collapses?
    criteria:
      - text: Help is called.
        probe: How do you avoid dealing with it alone?
      - text: Chest compressions are started.
        probe: What do you do with your own hands?
      - text: A defibrillator is used.
        probe: Which equipment do you need as soon as possible?
  ko:
    topic: 기본 소생술
    keywords: [BLS, 심폐소생술, ACLS, 응급 처치, 응급 간호]
    question: 성인 환자가 반응이 없고 정상적으로 숨을 쉬지 않습니다. 가장 먼저 해야 할 조치들은 무엇인가요?
    rephrased: 사람이 쓰러졌을 때의 기본 소생술 순서를 말씀해 주세요.
    criteria:
      - text: 도움을 요청한다.
        probe: 혼자 감당하지 않으려면 어떻게 하나요?
      - text: 흉부 압박을 한다.
        probe: 직접 손으로 하는 처치는 무엇인가요?
      - text: 제세동기를 사용한다.
        probe: 최대한 빨리 필요한 장비는 무엇인가요?

- id: informed-consent
  kind: knowledge
  level: junior
  competency: patient_safety
  en:
    topic: Informed consent
    keywords: [informed consent, patient rights, ethics, procedures, patient advocacy]
    question: What makes a patient's consent to a procedure valid?
    rephrased: What must be true, beyond a signature, for consent to count?
    criteria:
      - text: The patient is told about the risks.
        probe: What must the patient have heard?
      - text: The patient is able to make the decision.
        probe: What must be true of the patient's state of mind?
      - text: The consent is voluntary.
        probe: What if someone is pushing the patient to agree?
  ko:
    topic: 설명과 동의
    keywords: [동의서, 환자 권리, 의료 윤리, 시술, 환자 옹호]
    question: 시술에 대한 환자의 동의가 유효하려면 무엇이 필요한가요?
    rephrased: 서명 외에 어떤 조건이 갖춰져야 동의로 인정되는지 말씀해 주세요.
    criteria:
      - text: 환자에게 위험을 설명한다.
        probe: 환자는 무엇을 들었어야 하나요?
      - text: 환자에게 결정할 능력이 있어야 한다.
        probe: 환자의 인지 상태는 어때야 하나요?
      - text: 동의는 자발적이어야 한다.
        probe: 누군가 동의하라고 재촉한다면 어떤가요?

- id: clinical-records
  kind: knowledge
  level: junior
  competency: clinical
  en:
    topic: Clinical records
    keywords: [charting, clinical documentation, electronic health records, EMR, patient records]
    question: What makes an entry in a patient's chart a good one?
    rephrased: Which rules do you follow when you document care?
    criteria:
      - text: The entry states objective facts.
        probe: What kind of wording belongs there?
      - text: The entry is written promptly.
        probe: When do you write it?
      - text: A correction keeps the original visible.
        probe: What do you do about a mistake in an earlier entry?
  ko:
    topic: 의무 기록
    keywords: [간호 기록, 의무 기록, 전자 의무 기록, EMR, 차팅]
    question: 좋은 환자 기록은 어떤 조건을 갖춰야 하나요?
    rephrased: 처치 내용을 기록할 때 지키는 원칙을 말씀해 주세요.
    criteria:
      - text: 객관적인 사실을 기록한다.
        probe: 어떤 표현으로 써야 하나요?
      - text: 지체 없이 기록한다.
        probe: 언제 작성하나요?
      - text: 수정할 때 원래 내용을 남긴다.
        probe: 앞선 기록에 잘못이 있으면 어떻게 하나요?

- id: deteriorating-patient
  kind: situational
  level: junior
  competency: clinical
  en:
    topic: A patient who is getting worse
    keywords: [monitor patients, patient condition, rapid response, clinical judgement, escalation]
    question: A patient who was stable an hour ago is now short of breath and pale. What do you do?
    rephrased: Your patient suddenly looks much worse. What are your steps?
    criteria:
      - text: I check the vital signs.
        probe: How would you size up the situation?
      - text: I call the doctor immediately.
        probe: Whom would you involve, and when?
      - text: I give oxygen if it is needed.
        probe: What could you do for the patient in the meantime?
  ko:
    topic: 상태가 나빠지는 환자
    keywords: [환자 모니터링, 환자 상태 관찰, 신속 대응, 임상 판단, 응급 상황]
    question: 한 시간 전까지 안정적이던 환자가 숨차 하고 창백해졌습니다. 어떻게 하시겠어요?
    rephrased: 환자의 상태가 갑자기 나빠졌을 때의 대응 순서를 말씀해 주세요.
    criteria:
      - text: 활력 징후를 측정한다.
        probe: 상황은 어떻게 파악하시겠어요?
      - text: 의사에게 즉시 알린다.
        probe: 누구와 언제 함께 대응하시겠어요?
      - text: 필요하면 산소를 공급한다.
        probe: 그동안 환자에게 무엇을 해 줄 수 있을까요?

- id: medication-error
  kind: situational
  level: junior
  competency: patient_safety
  en:
    topic: A medication error
    keywords: [incident reporting, medication error, patient safety, quality improvement]
    question: You realise that you have given a patient the wrong dose. What do you do?
    rephrased: You made a mistake with a drug. What are your next steps?
    criteria:
      - text: I check the patient's condition.
        probe: What comes first?
      - text: I tell the doctor immediately.
        probe: Who needs to know right away?
      - text: I file an incident report.
        probe: How would the organisation learn from it?
  ko:
    topic: 투약 오류
    keywords: [환자 안전 사고 보고, 투약 오류, 환자 안전, 질 향상]
    question: 환자에게 잘못된 용량을 투여한 것을 알게 됐습니다. 어떻게 하시겠어요?
    rephrased: 투약 실수를 했을 때 그다음에 무엇을 하실지 말씀해 주세요.
    criteria:
      - text: 환자에게 이상 증상이 있는지 살핀다.
        probe: 가장 먼저 할 일은 무엇인가요?
      - text: 의사에게 즉시 알린다.
        probe: 누가 바로 알아야 하나요?
      - text: 사고 보고서를 작성한다.
        probe: 병원이 이 일에서 배우려면 무엇이 필요할까요?

- id: doubtful-order
  kind: situational
  level: mid
  competency: patient_safety
  en:
    topic: An order that looks wrong
    keywords: [physician orders, multidisciplinary team, work with physicians, speak up]
    question: A doctor's order looks unsafe to you, and the doctor is busy and impatient. What do you do?
    rephrased: You think that a prescription may harm the patient. How do you handle it?
    criteria:
      - text: I hold the order until it is clarified.
        probe: What happens with the order in the meantime?
      - text: I explain my concern to the doctor.
        probe: How would you approach the doctor?
      - text: I escalate to a supervisor if needed.
        probe: What if you are brushed off?
  ko:
    topic: 의심스러운 처방
    keywords: [처방 확인, 다학제 협업, 의사와 협업, 진료 보조]
    question: 의사의 처방이 위험해 보이는데 그 의사는 바쁘고 예민한 상태입니다. 어떻게 하시겠어요?
    rephrased: 처방이 환자에게 해로울 수 있다고 생각될 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 확인될 때까지 처방 수행을 보류한다.
        probe: 그동안 그 처방은 어떻게 하시겠어요?
      - text: 걱정되는 이유를 의사에게 설명한다.
        probe: 의사에게는 어떻게 다가가시겠어요?
      - text: 해결되지 않으면 상급자에게 보고한다.
        probe: 의사가 들어주지 않으면 어떻게 하시겠어요?

- id: several-patients
  kind: situational
  level: junior
  competency: clinical
  en:
    topic: Several patients at once
    keywords: [triage, prioritise care, patient load, delegation, emergency department]
    question: Four of your patients need you at the same moment. How do you handle it?
    rephrased: You cannot attend to everyone at once. What do you do?
    criteria:
      - text: I see the most critical patient first.
        probe: How would you decide on the order?
      - text: I ask colleagues for help.
        probe: How would the others be looked after meanwhile?
      - text: I check on the waiting patients again.
        probe: What about those who had to wait?
  ko:
    topic: 여러 환자의 동시 요청
    keywords: [중증도 분류, 간호 우선순위, 담당 환자, 업무 위임, 응급실]
    question: 담당 환자 네 명이 동시에 도움을 필요로 합니다. 어떻게 하시겠어요?
    rephrased: 모든 환자를 한꺼번에 볼 수 없을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 가장 위급한 환자를 먼저 본다.
        probe: 순서는 어떻게 정하시겠어요?
      - text: 동료에게 도움을 요청한다.
        probe: 그동안 다른 환자들은 어떻게 돌보시겠어요?
      - text: 기다린 환자의 상태를 다시 확인한다.
        probe: 기다려야 했던 분들은 어떻게 하시겠어요?

- id: refused-treatment
  kind: situational
  level: junior
  competency: clinical
  en:
    topic: A patient who refuses
    keywords: [patient-centred care, patient communication, care plan, compassion]
    question: A patient who understands their situation refuses a treatment that they need. What do you do?
    rephrased: Your patient says no to something important. How do you respond?
    criteria:
      - text: I ask why the patient refuses.
        probe: How would you begin?
      - text: I explain the risks of refusing.
        probe: What should the patient know before deciding?
      - text: I respect the patient's decision.
        probe: What if the answer is still no?
      - text: I document the refusal.
        probe: What would you do afterwards?
  ko:
    topic: 치료를 거부하는 환자
    keywords: [환자 중심 간호, 환자 상담, 간호 계획, 환자 응대]
    question: 판단 능력이 있는 환자가 꼭 필요한 치료를 거부합니다. 어떻게 하시겠어요?
    rephrased: 환자가 중요한 처치를 받지 않겠다고 할 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 거부하는 이유를 묻는다.
        probe: 무엇부터 시작하시겠어요?
      - text: 치료를 받지 않을 때의 위험을 설명한다.
        probe: 환자는 결정하기 전에 무엇을 알아야 할까요?
      - text: 환자의 결정을 존중한다.
        probe: 그래도 받지 않겠다고 하면 어떻게 하시겠어요?
      - text: 거부한 사실을 기록한다.
        probe: 그 뒤에는 무엇을 하시겠어요?

- id: patient-confidentiality
  kind: situational
  level: junior
  competency: patient_safety
  en:
    topic: Patient confidentiality
    keywords: [patient privacy, HIPAA, confidentiality, patient information]
    question: A caller says that they are a patient's friend and asks for test results. What do you do?
    rephrased: Someone phones and wants information about a patient. How do you respond?
    criteria:
      - text: I do not share the results.
        probe: What would you tell the caller about the tests?
      - text: I check whether the patient has given consent.
        probe: What could change your answer?
  ko:
    topic: 환자 정보 보호
    keywords: [환자 개인정보, 비밀 유지, 의료법, 환자 정보]
    question: 환자의 지인이라는 사람이 전화로 검사 결과를 묻습니다. 어떻게 하시겠어요?
    rephrased: 누군가 전화로 환자에 대한 정보를 요청할 때 어떻게 응대하실지 말씀해 주세요.
    criteria:
      - text: 검사 결과를 알려 주지 않는다.
        probe: 검사에 대해서는 뭐라고 답하시겠어요?
      - text: 환자의 동의 여부를 확인한다.
        probe: 어떤 경우라면 답이 달라질까요?

- id: patient-teaching
  kind: experience
  level: junior
  competency: clinical
  en:
    topic: Teaching a patient
    keywords: [patient education, discharge planning, self-care, counselling]
    question: Tell me about a time you taught a patient to manage their own care at home.
    rephrased: Think of a patient you prepared for going home. How did you do it?
    criteria:
      - text: I explained it in simple words.
        probe: How did you fit the teaching to that patient?
      - text: I had the patient show me what they learned.
        probe: How did you know that they could manage?
  ko:
    topic: 환자 교육
    keywords: [환자 교육, 퇴원 교육, 자가 관리, 보호자 교육]
    question: 환자가 집에서 스스로 관리할 수 있도록 교육한 경험을 말씀해 주세요.
    rephrased: 퇴원을 앞둔 환자를 어떻게 준비시키셨는지 들려주세요.
    criteria:
      - text: 쉬운 말로 설명했다.
        probe: 그 환자에게 맞춰 어떻게 교육하셨나요?
      - text: 환자가 직접 해 보게 했다.
        probe: 혼자서도 할 수 있다는 것은 어떻게 아셨나요?

- id: noticed-a-change
  kind: experience
  level: junior
  competency: clinical
  en:
    topic: Noticing a change in time
    keywords: [direct patient care, clinical experience, assess patients, registered nurse]
    question: Tell me about a time you noticed a change in a patient before it became an emergency.
    rephrased: Think of a patient for whom your early attention made a difference. What happened?
    criteria:
      - text: I assessed the patient.
        probe: What did you do to confirm your impression?
      - text: I alerted the medical team.
        probe: Who else became involved?
  ko:
    topic: 변화의 조기 발견
    keywords: [직접 간호, 임상 경력, 환자 사정, 간호사]
    question: 응급 상황이 되기 전에 환자의 변화를 알아챘던 경험을 말씀해 주세요.
    rephrased: 일찍 알아챈 덕분에 환자에게 도움이 됐던 일을 들려주세요.
    criteria:
      - text: 환자의 상태를 확인했다.
        probe: 느낌이 맞는지 알아보려고 무엇을 하셨나요?
      - text: 의료진에게 알렸다.
        probe: 또 누가 함께 대응했나요?
