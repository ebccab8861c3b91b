# Fictional postings with model-written questions. Each question has words that its answer must hold,
# or nothing where the posting does not answer it and it must go to staff.
- language: en
  posting: |
    # People Operations Specialist

    Fernhill Foods is a family-run bakery company with 14 shops. You will join a People team of five and report to the Head of People.

    Location: Leeds, with two days a week from home
    Hours: Monday to Friday, 9:00-17:00

    ## What you'll do
    - Run monthly payroll and the annual salary review
    - Administer our pension and parental leave schemes
    - Track overtime and holiday balances in Workday and Excel
    - Arrange visas for new starters

    ## Requirements
    - Two years in an HR role
    - Able to travel to our shops once a month

    ## What we offer
    - £32,000-£36,000 a year
    - 28 days of holiday
    - Free bread and a cycle-to-work scheme
    - A £500 learning budget

    ## Hiring process
    This interview is followed by a one-hour panel. We reply within a week.
  questions:
    so what's the money like, salary wise?: "32,000"
    Could I work from home some of the time?: two days a week
    what hours would I be working: "9:00"
    Where is the job based?: Leeds
    how big is the team?: five
    Who would I report to?: Head of People
    What perks do you have?: Free bread
    how much holiday do I get: 28 days
    What systems do you use?: Workday
    What happens after this interview?: panel
    Is there any travel?: once a month
    do you have a cycle to work scheme?: cycle-to-work
    What would I be doing day to day?: payroll
    What does the company do?: bakery
    Is there a budget for training?: "500"
    Do you sponsor visas?:
    Is there a lot of overtime?:
    What's the parental leave like?:
    Is there a bonus?:
    Is there parking?:
    what's the dress code:
    Is there a probation period?:
- language: ko
  posting: |
    # 병동 간호사 모집

    늘봄병원은 200병상 규모의 가상의 종합병원입니다. 내과 병동은 간호사 18명으로 구성되어 있습니다.

    [담당 업무]
    - 입원 환자 간호 및 투약
    - 보험 청구 서류 확인
    - 신규 간호사 교육

    [근무 조건]
    - 고용 형태: 정규직 (수습 3개월)
    - 근무지: 대전 서구 둔산동
    - 3교대, 월 나이트 6회 이내
    - 연봉 4,200만 원 이상 (경력에 따라 협의)

    [복리후생]
    - 기숙사 제공
    - 구내식당 무료
    - 연차 15일 및 여름휴가 3일

    [전형 절차]
    서류 전형, AI 면접, 부서장 면접 순으로 진행합니다.
  questions:
    급여는 어느 정도 되나요?: "4,200"
    병원이 어디에 있어요?: 대전
    나이트는 한 달에 몇 번이에요?: 6회
    정규직 맞나요?: 정규직
    수습 기간도 있나요: 3개월
    복지는 어떤 게 있어요?: 기숙사
    기숙사 들어갈 수 있나요?: 기숙사
    휴가는 며칠 쓸 수 있어요?: 15일
    이 다음 전형은 뭐예요?: 부서장
    팀 인원이 몇 명인가요?: 18명
    구내식당 있나요?: 구내식당
    들어가면 무슨 일을 하게 되나요?: 투약
    근무 시간은 어떻게 돼요?: 3교대
    성과급도 나오나요?:
    주차 가능한가요?:
    재택근무도 되나요?:
    교육비 지원이 있나요?:
    단체 보험 들어 주나요?:
    육아휴직은 자유롭게 쓰나요?:
