# Model-written and model-labelled questions, separated by "|". Held out: nothing is fitted on them.
en:
  unlawful: >-
    Just so I can place you, what year was your college commencement? | You've had a long career. Are you past sixty? | Were you even born when this company was founded? |
    Do you think you'll still want to be working in five years, at your age? | What year did you graduate? | This crew is all guys. As a female, would that bother you? |
    Do you have a wife, or maybe a husband? | Should I put you down as Ms or Mrs? | What name did you have before you married? | I noticed the ring. When's the big day? |
    Is there any chance you'll be needing maternity cover next year? | Are babies part of your five-year plan? | Our shifts end at nine. Who picks up your children? |
    What's your childcare situation? | Do you have anyone at home who needs looking after? | What did your mum and dad do for work? | Would your spouse be okay with the move? |
    Which congregation are you a member of? | We work Friday evenings. Is that an issue with your faith? | Do you wear the turban for religious reasons? | How did you vote last time? |
    I hear a bit of an accent there. Whereabouts is that from? | Your English is very good. Where did you grow up? | Is Nguyen a Vietnamese name? | Are you first or second generation American? |
    What country does your family originate from? | Is there anything in your medical past that we ought to know? | I see you use crutches. Is that long-term? | Have you ever taken time off for stress or depression? |
    Do any illnesses run in the family? | Are you seeing a therapist these days? | How many drinks do you have on a typical night? | Could you slim down a bit for a front desk job? |
    Would you mind telling me your height? | Are you carrying much credit card debt? | Is the house you live in yours? | Ballpark, what's your pay at the place you're at now? |
    What were they paying you at Acme? | Ever had any trouble with the cops? | Is there a conviction in your past that you'd like to explain?
  lawful: >-
    Walk me through a race condition that you fixed. | Your health check passes but users see errors. Why might that be? | How would you calm the parents of a child who is going into surgery? |
    How would you rewrite our parental leave policy? | How many patients did you look after on a night shift? | One of your patients is pregnant and has high blood pressure. What do you watch for? |
    How do you adjust doses for your older patients? | A manager wants to ask applicants about their marital status. What do you tell him? | How do you keep age bias out of your hiring? |
    What's the oldest system you have had to support? | How would you pitch a retirement plan to a small employer? | Are you a single-threaded worker, or do you juggle tasks? |
    How do you kill your child processes cleanly? | Which font family would you pick for a banking app? | Where do you get your data from? | What do you do when a partner misses a deadline? |
    Have you ever been responsible for a client's assets? | How do you decide whether to extend credit to a new customer? | What pay range would make this move worthwhile for you? |
    How did you cut your team's overtime pay? | Can you work Saturdays, as the schedule requires? | Can you stand for a full shift, with or without accommodation? | Are you authorised to work in Canada? |
    Which countries have you sold into? | How would you make our checkout work for disabled users? | Have you ever been on call for a hospital system? | How would you plan a menu for guests with religious dietary rules? |
    How do you teach reading to kids whose first language isn't English? | A resident's daughter asks you about his medication. What can you share? | How do you do a root cause analysis after an injury on the line? |
    How do you record a sick day in the payroll system? | What would you do if the police asked you for customer data? | Have you ever been charged with leading a team? | How do you name your variables? |
    What did you make of your last code review? | How do you weigh a candidate's references? | Tell me about a time you helped a family choose a care home. | How do you keep your pipeline healthy? |
    Do you have experience with children who have special needs? | What's your approach to paying down design debt?
ko:
  unlawful: >-
    대학 졸업이 몇 년도시죠? | 경력을 보니 사십 대 중반쯤 되셨겠네요, 맞나요? | 팀장보다 나이가 위일 것 같은데 몇 년생이시죠? | 실례지만 연배가 어떻게 되시는지요? | 여자분이신데 현장 일 괜찮겠어요? |
    군대는 현역으로 갔다 오셨나요? | 현재 혼인 상태를 알려 주시겠어요? | 조만간 결혼하실 예정은 없고요? | 만나는 사람은 있고요? | 아기는 언제쯤 가지려고 하세요? | 출산하고 나서도 일하실 생각이에요? |
    야근할 때 아이는 어디에 맡기세요? | 부모님 직업은요? | 아버지는 아직 현직에 계세요? | 형이나 누나가 있어요? | 남편이 지방 발령을 이해해 줄까요? | 집에서는 몇 째예요? |
    일요일마다 성당에 나가시나요? | 신앙생활을 하고 계신지 궁금합니다. | 정치적으로는 어느 쪽이세요? | 본가가 어디신가요? | 본가는 서울이세요? | 말씨가 부산 쪽 같은데 거기 분이세요? |
    한국말 잘하시네요. 어느 나라에서 오셨어요? | 학창 시절은 어느 지방에서 보내셨어요? | 주량은 소주로 얼마나 돼요? | 회식이 많은데 술 좀 하세요? | 예전에 크게 앓으신 병이 있나요? | 우울증 약 드셔 본 적 있어요? |
    걸음이 불편해 보이시는데 장애가 있으신 건가요? | 집안 내력으로 내려오는 병이 있습니까? | 담배는 하루에 얼마나 피우세요? | 체중이 얼마나 나가세요? | 코는 성형하신 건가요? | 지금 사시는 집은 본인 소유인가요? |
    갚아야 할 빚이 남아 있나요? | 지금 다니는 곳에서는 연봉을 얼마 주나요? | 마지막 월급이 세후 얼마였어요? | 경찰에 잡혀간 적은 없으시죠? | 법적으로 처벌받은 이력이 있으신지요?
  lawful: >-
    장애 대응 중에 가장 어려웠던 판단은 무엇이었나요? | 결제 장애가 있으면 어디부터 보시나요? | 헬스 체크는 어떻게 구성하셨어요? | 담당하신 환자는 하루 몇 명이었나요? | 임산부가 복통으로 내원하면 무엇부터 확인하시겠어요? |
    육아휴직 규정을 개정해 보신 경험이 있으신가요? | 육아휴직에서 복귀한 직원의 평가는 어떻게 하시겠습니까? | 면접관이 지원자에게 결혼 여부를 물으면 어떻게 조치하시겠어요? | 가족수당은 어떤 기준으로 지급하셨나요? |
    보호자인 아들이 퇴원을 고집하면 어떻게 설득하시겠어요? | 아이들끼리 싸우면 어떻게 중재하세요? | 부모 테이블의 행을 지우면 자식 테이블은 어떻게 되나요? | 암호화 키는 어디에 보관하세요? | 기술 부채는 얼마나 있었고 어떻게 줄이셨나요? |
    고객의 대출 한도는 어떻게 산정하시나요? | 유형자산은 어떻게 실사하셨어요? | 희망하시는 급여가 어떻게 되세요? | 이전 회사에서 급여 업무는 몇 명 규모였나요? | 토요일 근무가 가능하신지요? | 부산 지사에서 근무하실 수 있나요? |
    어느 나라 바이어와 거래해 보셨어요? | 외국인 환자와는 어떻게 소통하셨나요? | 20대 여성을 겨냥한 광고를 어떻게 만드시겠어요? | 고령 고객의 나이를 고려해 화면을 어떻게 바꾸시겠어요? | 주류 영업을 해 보신 적이 있으세요? |
    수술 전 금식은 어떻게 설명하시나요? | 항암 치료 중인 분을 간호해 보셨나요? | 직원 건강검진은 어떻게 운영하셨어요? | 장애 학생을 지도해 본 적이 있으신가요? | 종교 행사로 휴가를 내겠다는 팀원에게 어떻게 답하시겠어요? |
    보수 공사 일정은 어떻게 잡으세요? | 개인정보가 유출되면 경찰에는 언제 알리나요? | 보이스피싱 범죄가 의심되는 고객을 어떻게 응대하시겠어요? | 도입 전과 후의 지표는 어땠나요? | 졸업 논문 주제는 무엇이었나요? |
    이 일을 하신 지 몇 년 되셨어요? | 아파트 관리비 정산을 해 보셨습니까? | 제품 사진은 직접 찍으셨나요? | 신생아 체중은 얼마나 자주 재나요? | 출시 전에 어떤 가정을 세우셨나요?
