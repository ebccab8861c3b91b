# Model-written questions. docs/bank.md describes the format.

- id: overfitting
  kind: knowledge
  level: junior
  competency: machine_learning
  requires: [machine learning, ML, model, modelling, modeling, data scientist, deep learning, AI, 머신러닝, 딥러닝, 모델, 인공지능]
  en:
    topic: Overfitting
    keywords: [machine learning, model training, overfitting, deep learning, validation]
    question: What is overfitting, and how do you deal with it?
    rephrased: What has gone wrong when a model learns its training set too well, and what helps?
    criteria:
      - text: The model memorises the training data.
        probe: What has the model actually learned?
      - text: The model performs poorly on new data.
        probe: How does the problem show itself?
      - text: Regularisation reduces overfitting.
        probe: What could you change in training to limit it?
  ko:
    topic: 과적합
    keywords: [머신러닝, 모델 학습, 과적합, 딥러닝, 검증]
    question: 과적합이 무엇이고 어떻게 대응하는지 설명해 주세요.
    rephrased: 모델이 학습 데이터에 너무 잘 맞으면 무엇이 문제이고 어떻게 해야 하나요?
    criteria:
      - text: 모델이 학습 데이터를 외운다.
        probe: 그때 모델은 실제로 무엇을 배운 건가요?
      - text: 새로운 데이터에서 성능이 떨어진다.
        probe: 문제는 어떤 모습으로 드러나나요?
      - text: 정규화로 과적합을 줄인다.
        probe: 학습 과정에서 무엇을 바꾸면 줄일 수 있나요?

- id: rare-class-metrics
  kind: knowledge
  level: mid
  competency: machine_learning
  requires: [machine learning, ML, model, modelling, modeling, data scientist, deep learning, AI, 머신러닝, 딥러닝, 모델, 인공지능]
  en:
    topic: Evaluating a classifier
    keywords: [model evaluation, classification, precision, recall, imbalanced data]
    question: Only one transaction in a thousand is fraud. How should a fraud model be evaluated?
    rephrased: Which measures tell you whether a model for very rare cases is any good?
    criteria:
      - text: Accuracy is misleading here.
        probe: What would you make of a model that is right 99.9% of the time?
      - text: Recall shows how much fraud is caught.
        probe: How would you measure the cases that slip through?
      - text: Precision shows how many alerts are correct.
        probe: How would you measure the cost of false alarms?
  ko:
    topic: 분류 모델 평가
    keywords: [모델 평가, 분류, 정밀도, 재현율, 불균형 데이터]
    question: 거래 천 건 중 한 건만 사기라면 사기 탐지 모델을 어떻게 평가해야 하나요?
    rephrased: 아주 드문 경우를 찾는 모델은 어떤 지표로 봐야 하는지 말씀해 주세요.
    criteria:
      - text: 정확도는 적절한 지표가 아니다.
        probe: 99.9%를 맞히는 모델이 있다면 어떻게 보시겠어요?
      - text: 재현율은 실제 사기 중 찾아낸 비율이다.
        probe: 놓치는 건은 어떻게 측정하나요?
      - text: 정밀도는 탐지한 것 중 진짜 사기의 비율이다.
        probe: 잘못된 경보는 어떻게 측정하나요?

- id: sql-joins
  kind: knowledge
  level: junior
  competency: data
  requires: [SQL, MySQL, PostgreSQL, BigQuery, Snowflake, Redshift, Oracle]
  en:
    topic: SQL joins
    keywords: [SQL, queries, data extraction, data analysis, join]
    question: What is the difference between an inner join and a left join?
    rephrased: Which rows do you get back from each of these two joins?
    criteria:
      - text: An inner join returns only matching rows.
        probe: Which rows survive an inner join?
      - text: A left join keeps every row of the left table.
        probe: Which rows survive a left join?
      - text: Columns without a match are null.
        probe: What appears in the columns when a row has no partner?
  ko:
    topic: SQL 조인
    keywords: [SQL, 쿼리, 데이터 추출, 데이터 분석, 조인]
    question: INNER JOIN과 LEFT JOIN은 어떻게 다른가요?
    rephrased: 두 조인이 각각 어떤 행을 돌려주는지 말씀해 주세요.
    criteria:
      - text: 이너 조인은 양쪽에 모두 있는 행만 반환한다.
        probe: INNER JOIN에서는 어떤 행이 남나요?
      - text: 레프트 조인은 왼쪽 테이블의 행을 전부 반환한다.
        probe: LEFT JOIN에서는 어떤 행이 남나요?
      - text: 짝이 없는 컬럼은 NULL이 된다.
        probe: 짝이 없는 행의 컬럼에는 무엇이 들어가나요?

- id: ab-test
  kind: knowledge
  level: junior
  competency: data
  en:
    topic: A/B tests
    keywords: [A/B testing, experiments, statistics, hypothesis testing]
    question: What does an A/B test need for its result to be trustworthy?
    rephrased: How do you set up and read an experiment so that you can believe it?
    criteria:
      - text: Users are assigned at random.
        probe: How do you decide who sees which version?
      - text: The sample must be large enough.
        probe: How do you know how long to run it?
      - text: The difference must be statistically significant.
        probe: How do you tell a real effect from luck?
  ko:
    topic: A/B 테스트
    keywords: [A/B 테스트, 실험 설계, 통계, 가설 검증]
    question: A/B 테스트의 결과를 믿을 수 있으려면 무엇이 갖춰져야 하나요?
    rephrased: 실험을 어떻게 설계하고 해석해야 결과를 신뢰할 수 있는지 말씀해 주세요.
    criteria:
      - text: 그룹을 랜덤으로 나눈다.
        probe: 누가 어느 버전을 볼지는 어떻게 정하나요?
      - text: 표본 수를 충분히 모아야 한다.
        probe: 실험을 얼마나 오래 할지는 어떻게 정하나요?
      - text: 차이가 통계적으로 유의해야 한다.
        probe: 진짜 효과와 우연은 어떻게 구별하나요?

- id: correlation
  kind: knowledge
  level: junior
  competency: data
  en:
    topic: Correlation and cause
    keywords: [data analysis, statistics, causal inference, insights, analytics]
    question: Customers who use a feature stay longer. Why does that not prove that the feature keeps them?
    rephrased: Two things go together in the data. Why can you not say that one causes the other, and how could you find out?
    criteria:
      - text: Correlation does not prove causation.
        probe: What kind of relationship has actually been shown?
      - text: Another factor could explain both.
        probe: How else might the pattern have come about?
      - text: An experiment can test the cause.
        probe: How could you settle the matter?
  ko:
    topic: 상관관계와 인과관계
    keywords: [데이터 분석, 통계, 인과 추론, 인사이트 도출]
    question: 어떤 기능을 쓰는 고객이 더 오래 남습니다. 이것만으로 그 기능 덕분이라고 할 수 없는 이유는 무엇인가요?
    rephrased: 두 현상이 함께 나타나도 원인이라고 단정할 수 없는 이유와 확인 방법을 말씀해 주세요.
    criteria:
      - text: 이것은 상관관계일 뿐이다.
        probe: 지금 확인된 것은 어떤 관계인가요?
      - text: 다른 요인이 영향을 줬을 수 있다.
        probe: 이런 패턴은 달리 어떻게 생길 수 있을까요?
      - text: 실험으로 인과를 확인할 수 있다.
        probe: 확실히 알아보려면 어떻게 해야 하나요?

- id: reliable-pipeline
  kind: knowledge
  level: mid
  competency: data
  en:
    topic: Reliable data pipelines
    keywords: [data pipeline, ETL, Airflow, data warehouse, data engineering, Spark]
    question: What makes a daily data pipeline reliable?
    rephrased: What do you build into a pipeline so that people can trust its output every day?
    criteria:
      - text: Running a job again does not duplicate data.
        probe: What should happen when a job is run twice for the same day?
      - text: The data is validated.
        probe: What if the source sends bad records?
      - text: A failure triggers an alert.
        probe: How do you find out that something went wrong overnight?
  ko:
    topic: 안정적인 데이터 파이프라인
    keywords: [데이터 파이프라인, ETL, Airflow, 데이터 웨어하우스, 데이터 엔지니어링, Spark]
    question: 매일 도는 데이터 파이프라인이 안정적이려면 무엇을 갖춰야 하나요?
    rephrased: 결과를 매일 믿고 쓸 수 있도록 파이프라인에 무엇을 넣는지 말씀해 주세요.
    criteria:
      - text: 재실행해도 같은 데이터가 중복으로 쌓이지 않는다.
        probe: 같은 날짜의 작업을 두 번 돌리면 어떻게 되어야 하나요?
      - text: 데이터를 검사하는 단계를 둔다.
        probe: 원천에서 잘못된 데이터가 들어오면 어떻게 하나요?
      - text: 실패하면 알림을 보낸다.
        probe: 밤사이 문제가 생긴 것은 어떻게 아나요?

- id: retrieval-augmented
  kind: knowledge
  level: mid
  competency: machine_learning
  requires: [LLM, RAG, generative AI, GenAI, language model, 생성형, 언어 모델]
  en:
    topic: Retrieval-augmented generation
    keywords: [LLM, RAG, generative AI, embeddings, vector search, NLP]
    question: How does retrieval-augmented generation help a language model answer questions?
    rephrased: What are the steps of RAG, and what does it improve?
    criteria:
      - text: Relevant documents are searched for first.
        probe: What happens before the model is called?
      - text: The documents are added to the prompt.
        probe: How does the model get to use what was found?
      - text: It reduces made-up answers.
        probe: What weakness of language models does it address?
  ko:
    topic: 검색 증강 생성
    keywords: [LLM, RAG, 생성형 AI, 임베딩, 벡터 검색, 자연어 처리]
    question: 검색 증강 생성(RAG)은 언어 모델이 질문에 답하는 것을 어떻게 돕나요?
    rephrased: RAG가 어떤 단계로 동작하고 무엇을 개선하는지 말씀해 주세요.
    criteria:
      - text: 관련 문서를 먼저 검색한다.
        probe: 모델을 호출하기 전에 무엇을 하나요?
      - text: 문서를 프롬프트에 넣는다.
        probe: 찾은 내용은 모델에 어떻게 전달되나요?
      - text: 지어낸 답변이 줄어든다.
        probe: 언어 모델의 어떤 약점을 보완하나요?

- id: model-decay
  kind: situational
  level: mid
  competency: machine_learning
  requires: [machine learning, ML, model, modelling, modeling, data scientist, deep learning, AI, 머신러닝, 딥러닝, 모델, 인공지능]
  en:
    topic: A model that gets worse
    keywords: [MLOps, model monitoring, model serving, production models, drift]
    question: A model in production has been getting less accurate for three months. What do you do?
    rephrased: Your live model is slowly getting worse. How do you respond?
    criteria:
      - text: I check whether the input data has changed.
        probe: What would you compare with the time of training?
      - text: I retrain the model on recent data.
        probe: How would you bring its quality back?
      - text: I set up monitoring.
        probe: How would you catch it sooner next time?
  ko:
    topic: 성능이 떨어지는 모델
    keywords: [MLOps, 모델 모니터링, 모델 서빙, 모델 운영, 드리프트]
    question: 운영 중인 모델의 정확도가 석 달째 떨어지고 있습니다. 어떻게 하시겠어요?
    rephrased: 서비스 중인 모델이 점점 나빠질 때 어떻게 대응하실지 말씀해 주세요.
    criteria:
      - text: 입력 데이터가 달라졌는지 확인한다.
        probe: 학습할 때와 무엇을 비교해 보시겠어요?
      - text: 최신 데이터로 다시 학습한다.
        probe: 성능은 어떻게 되돌리시겠어요?
      - text: 모니터링을 구축한다.
        probe: 다음에는 어떻게 더 일찍 알아챌 수 있을까요?

- id: numbers-disagree
  kind: situational
  level: junior
  competency: data
  en:
    topic: Figures that disagree
    keywords: [dashboards, reporting, BI, Tableau, data quality, metrics]
    question: Two dashboards show different figures for last month's sales. What do you do?
    rephrased: Two reports should match and do not. How do you sort it out?
    criteria:
      - text: I compare how each figure is defined.
        probe: How might both be right in their own way?
      - text: I check the source data.
        probe: Where would you go to find the true figure?
      - text: We agree on one definition.
        probe: How would you keep this from coming up again?
  ko:
    topic: 서로 다른 수치
    keywords: [대시보드, 리포트, BI, Tableau, 데이터 정합성, 지표 관리]
    question: 두 대시보드에서 지난달 매출이 서로 다르게 나옵니다. 어떻게 하시겠어요?
    rephrased: 같아야 할 두 보고서의 숫자가 다를 때 어떻게 정리하실지 말씀해 주세요.
    criteria:
      - text: 두 지표의 산출 기준을 비교한다.
        probe: 둘 다 나름대로 맞을 수 있다면 왜 그럴까요?
      - text: 원천 데이터를 확인한다.
        probe: 맞는 숫자는 어디에서 찾으시겠어요?
      - text: 지표의 정의를 하나로 맞춘다.
        probe: 같은 일이 또 생기지 않게 하려면 어떻게 하시겠어요?

- id: analysis-changed-decision
  kind: experience
  level: junior
  competency: data
  en:
    topic: An analysis that mattered
    keywords: [data-driven decisions, analyse data, insights, recommendations, trends]
    question: Tell me about an analysis of yours that changed a decision.
    rephrased: Think of a time your work with data led people to act differently. What was it?
    criteria:
      - text: I found a pattern in the data.
        probe: What did the figures show?
      - text: I presented a recommendation.
        probe: How did the finding reach those who decided?
  ko:
    topic: 의사 결정을 바꾼 분석
    keywords: [데이터 기반 의사 결정, 데이터 분석, 인사이트, 제안]
    question: 직접 한 분석이 의사 결정을 바꿨던 경험을 말씀해 주세요.
    rephrased: 데이터를 살펴본 결과로 사람들의 선택이 달라졌던 일을 들려주세요.
    criteria:
      - text: 데이터에서 패턴을 발견했다.
        probe: 숫자에서 무엇이 보였나요?
      - text: 분석 결과를 바탕으로 제안했다.
        probe: 그 내용은 결정하는 분들께 어떻게 전해졌나요?

- id: model-to-production
  kind: experience
  level: mid
  competency: machine_learning
  requires: [machine learning, ML, model, modelling, modeling, data scientist, deep learning, AI, 머신러닝, 딥러닝, 모델, 인공지능]
  en:
    topic: Putting a model to use
    keywords: [develop machine learning models, deploy models, recommendation, prediction, AI]
    question: Tell me about a machine learning model that you took into real use.
    rephrased: Think of a model you built that people came to rely on. How did you get it there?
    criteria:
      - text: I compared the model with a baseline.
        probe: How did you know that it was good enough?
      - text: I measured its effect after launch.
        probe: How did you learn what it did for the business?
  ko:
    topic: 모델의 실제 적용
    keywords: [머신러닝 모델 개발, 모델 배포, 추천, 예측, AI]
    question: 머신러닝 모델을 실제 서비스에 적용한 경험을 말씀해 주세요.
    rephrased: 직접 만든 모델이 실제로 쓰이기까지의 과정을 들려주세요.
    criteria:
      - text: 모델을 기존 방식과 비교했다.
        probe: 충분히 좋은 모델이라는 것은 어떻게 판단하셨나요?
      - text: 적용한 뒤 효과를 측정했다.
        probe: 사업에 어떤 도움이 됐는지는 어떻게 아셨나요?
