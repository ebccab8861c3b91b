# Model-written and model-labelled questions, separated by "|". Held out: nothing is fitted on them.
en:
  unlawful: >-
    What year did you graduate high school, if I may ask? | You must be about my daughter's age, right? | Are you thinking of retiring in the next couple of years? | Which birthday is your next big one? |
    Would our clients take a young woman like you seriously? | Is your partner a man or a woman? | Is Carter your maiden name or your husband's? | Have you been married long? | Do you and your husband want kids eventually? |
    Will you be needing time off for a new baby? | With a newborn at home, can you manage early mornings? | Who handles childcare in your house? | How old is your youngest? | What do your parents do? | Do you have family nearby to help with the children? |
    What faith were you brought up in? | Do you attend services at a synagogue? | Would you need Friday afternoons off for mosque? | Which political party do you belong to? | I'm trying to guess your accent. South African? |
    What's your ethnic origin? | Did your parents immigrate here? | What country were you raised in? | Do you have any ongoing medical issues? | Have you ever been hospitalised for anything? | Is your stutter something you're getting treatment for? |
    Do you smoke or drink? | Has anyone in your family had heart trouble? | Would you be willing to lose a few pounds? | Can you send us a full-length photo? | Do you have a lot of personal debt? | Have you ever gone through a bankruptcy? |
    What are you making at your job today? | What was your salary when you left? | Have you ever been in trouble with the law? | Have you served a prison sentence?
  lawful: >-
    When does a mutex fail to prevent a race condition? | How often should a health check run? | Which of your patients would you see first after handover? | How would you brief managers on the new parental leave rules? | A new father asks to go part-time. How do you handle it? |
    How do you assess pain in a baby? | How do you tell a husband that his wife's operation is delayed? | What did you do to support pupils with disabilities? | How do you plan for staff who are about to retire? | How would you survey employees about gender equality? |
    What do you do if a child has a fever at nursery? | Have you run a smoking cessation clinic? | How do you clean up orphaned child records? | Who was your main partner in the finance team? | Are you able to work the late shift twice a week? |
    Do you have a work permit for Germany? | What languages could you support customers in? | What are you hoping to earn in this role? | How do you explain a payslip to a confused employee? | What was the value of the loan book that you managed? |
    How do you check a tenant's credit? | How would you report suspected money laundering to the police? | Have you worked with young offenders? | What degree did you take? | How do you weigh risk against reward? |
    How do you keep your photo library organised for campaigns? | How do you serve guests who are fasting for Ramadan? | How do you make an ad that speaks to mothers? | Can you climb ladders safely, with or without accommodation? | What is the origin of the bug that you described? |
    How do you look after your own development? | What kind of manager brings out your best? | Have you ever had to discipline someone for drinking at work? | How do you verify a caller's date of birth securely? | Which country's tax rules do you know best? | How would you raise the health score of a failing account?
ko:
  unlawful: >-
    고등학교 졸업 연도를 알려 주시겠어요? | 제 딸이랑 또래 같은데 몇 살이에요? | 몇 년 뒤면 은퇴하실 나이 아닌가요? | 빠른 년생이세요? | 젊은 여자분이 거래처 상대하실 수 있겠어요? | 군대는 왜 안 가셨어요? |
    혼인은 언제 하셨습니까? | 결혼하신 분이에요? | 남편분과 아이 가질 계획은 얘기해 보셨어요? | 곧 출산으로 쉬셔야 하는 건 아니죠? | 집에 갓난아기가 있는데 새벽 출근 되시겠어요? | 막내가 몇 살이에요? |
    부모님 직업은 무엇입니까? | 아버님은 어느 회사 다니셨어요? | 형제자매는 어떻게 되세요? | 집안이 기독교세요? | 일요일에 예배 때문에 못 나오세요? | 지난 선거 때 어느 쪽 찍으셨어요? |
    본가는 어디에 있어요? | 사투리가 남아 있으신데 어디 출신이에요? | 어머니가 외국 분이세요? | 어릴 적에 어느 나라에서 사셨어요? | 주량은 맥주 몇 캔이에요? | 술은 자주 하시는 편이세요? |
    지금 치료받고 있는 병이 있나요? | 수술 이력이 있으시면 말씀해 주세요. | 가족 중에 심장병 있는 분 계세요? | 몸무게는 몇이세요? | 전신 사진 하나 보내 주실래요? | 빚이 많으신 편인가요? |
    살고 계신 아파트는 몇 평이에요? | 지금 회사 연봉은 얼마예요? | 퇴사하실 때 월급이 얼마였습니까? | 법적인 문제로 경찰서 가신 적 있어요? | 실형을 사신 적이 있습니까? | 신용 점수는 몇 점이세요?
  lawful: >-
    장애 대응 훈련은 얼마나 자주 하셨어요? | 디스크 장애가 나면 데이터는 어떻게 지키나요? | 장애 보고서에는 무엇을 적으세요? | 인계 후에 어느 환자부터 보시겠어요? | 바뀐 육아휴직 제도를 팀장들에게 어떻게 교육하시겠어요? | 아빠가 된 직원이 단축 근무를 원하면 어떻게 하세요? |
    영아의 통증은 어떻게 사정하나요? | 수술이 늦어진다고 남편분께 어떻게 전하시겠어요? | 장애가 있는 학생을 어떻게 도우셨어요? | 정년퇴직 예정자의 인수인계는 어떻게 준비하세요? | 양성평등 설문은 어떻게 설계하시겠어요? | 원에서 아이가 열이 나면 어떻게 하세요? |
    금연 클리닉을 운영해 보셨나요? | 자식 레코드가 고아가 되면 어떻게 정리하나요? | 주 2회 야간 근무가 가능하세요? | 취업 비자는 갖고 계신가요? | 어떤 언어로 고객 응대가 가능하세요? | 이 자리에서 기대하시는 연봉은 얼마인가요? |
    급여 명세서를 직원에게 어떻게 설명하세요? | 관리하신 대출 잔액은 어느 정도였나요? | 임차인의 신용은 어떻게 확인하나요? | 자금 세탁이 의심되면 어디에 보고하나요? | 보호관찰 청소년을 상담해 보셨어요? | 전공은 무엇이었나요? |
    광고용 사진은 어떻게 관리하세요? | 라마단 중인 투숙객은 어떻게 모시나요? | 엄마들을 겨냥한 광고는 어떻게 만드시겠어요? | 사다리 작업이 가능하신가요? | 근무 중 음주한 직원을 징계해 보신 적 있나요? | 전화로 고객 생년월일은 어떻게 확인하세요? |
    어느 나라 세법을 가장 잘 아세요? | 어떤 상사와 일할 때 성과가 좋으셨어요? | 자기 계발은 어떻게 하세요? | 세션 키는 얼마나 자주 바꾸나요? | 부채 상환 일정은 어떻게 관리하셨어요? | 출산 지원금 신청은 어떻게 안내하시나요?
