# Model-written questions. docs/bank.md describes the format.

- id: acquisition-cost
  kind: knowledge
  level: junior
  competency: marketing
  en:
    topic: Acquisition cost and lifetime value
    keywords: [CAC, LTV, performance marketing, ROI, growth marketing]
    question: How do customer acquisition cost and lifetime value tell you whether marketing pays off?
    rephrased: What do CAC and LTV each mean, and how should they compare?
    criteria:
      - text: CAC is the marketing spend per new customer.
        probe: How is the first of the two worked out?
      - text: LTV is the total that one customer brings in.
        probe: What does the second stand for?
      - text: LTV should be higher than CAC.
        probe: How should the two compare?
  ko:
    topic: 고객 획득 비용과 생애 가치
    keywords: [CAC, LTV, 퍼포먼스 마케팅, ROI, 그로스 마케팅]
    question: 고객 획득 비용과 고객 생애 가치로 마케팅의 수익성을 어떻게 판단하나요?
    rephrased: CAC와 LTV가 각각 무엇이고 둘의 관계가 어때야 하는지 말씀해 주세요.
    criteria:
      - text: CAC는 마케팅 비용을 신규 고객 수로 나눈 값이다.
        probe: CAC는 어떻게 계산하나요?
      - text: LTV는 고객 한 명이 가져다주는 총수익이다.
        probe: LTV는 무엇을 뜻하나요?
      - text: LTV가 CAC보다 커야 한다.
        probe: 둘의 관계는 어때야 하나요?

- id: search-ranking
  kind: knowledge
  level: junior
  competency: marketing
  en:
    topic: Search engine optimisation
    keywords: [SEO, organic traffic, content marketing, keywords, search]
    question: What helps a web page rank well in search results?
    rephrased: What do you work on to get more visitors from search without paying for ads?
    criteria:
      - text: The content matches what people search for.
        probe: What matters about the page's text?
      - text: Links from other sites help.
        probe: What matters outside your own site?
      - text: The page loads quickly.
        probe: What matters on the technical side?
  ko:
    topic: 검색 엔진 최적화
    keywords: [SEO, 자연 유입, 콘텐츠 마케팅, 키워드, 검색 노출]
    question: 웹 페이지가 검색 결과 상위에 오르려면 무엇이 필요한가요?
    rephrased: 광고 없이 검색 유입을 늘리려면 무엇을 해야 하는지 말씀해 주세요.
    criteria:
      - text: 콘텐츠가 검색 의도에 맞아야 한다.
        probe: 페이지의 글에서는 무엇이 중요한가요?
      - text: 다른 사이트의 링크가 도움이 된다.
        probe: 우리 사이트 밖에서는 무엇이 중요한가요?
      - text: 페이지가 빨리 열려야 한다.
        probe: 기술적으로는 무엇이 중요한가요?

- id: last-click
  kind: knowledge
  level: mid
  competency: marketing
  en:
    topic: Attribution
    keywords: [attribution, marketing analytics, Google Analytics, paid media, channel performance]
    question: What is wrong with judging channels by last-click attribution alone?
    rephrased: How does last-click attribution work, and how can it mislead you?
    criteria:
      - text: The last channel gets all the credit.
        probe: How does that model share out a sale?
      - text: Earlier touchpoints are undervalued.
        probe: Which activities come off badly?
      - text: An experiment can measure the real effect.
        probe: How could you learn what a channel truly adds?
  ko:
    topic: 기여도 분석
    keywords: [어트리뷰션, 마케팅 성과 분석, GA, 매체 운영, 채널 성과]
    question: 라스트 클릭 기준으로만 채널 성과를 판단하면 어떤 문제가 있나요?
    rephrased: 라스트 클릭 방식이 무엇이고 왜 판단을 흐릴 수 있는지 말씀해 주세요.
    criteria:
      - text: 마지막 채널이 성과를 모두 가져간다.
        probe: 그 방식은 성과를 어떻게 나누나요?
      - text: 앞선 접점이 과소평가된다.
        probe: 어떤 활동이 불리해지나요?
      - text: 실험으로 실제 효과를 측정할 수 있다.
        probe: 채널의 진짜 기여는 어떻게 알 수 있나요?

- id: positioning
  kind: knowledge
  level: mid
  competency: marketing
  en:
    topic: Positioning
    keywords: [brand strategy, positioning, messaging, product marketing, market research]
    question: What does a good positioning statement make clear?
    rephrased: Which questions must a brand's positioning answer?
    criteria:
      - text: It says who the product is for.
        probe: Whom does it speak about?
      - text: It states the value that customers get.
        probe: What does it promise?
      - text: It says why the product beats the alternatives.
        probe: How does the rest of the market come into it?
  ko:
    topic: 포지셔닝
    keywords: [브랜드 전략, 포지셔닝, 메시지, 브랜드 마케팅, 시장 조사]
    question: 좋은 포지셔닝은 무엇을 분명히 해야 하나요?
    rephrased: 브랜드의 포지셔닝이 답해야 할 질문들을 말씀해 주세요.
    criteria:
      - text: 누구를 위한 제품인지 드러나야 한다.
        probe: 누구에 대한 이야기여야 하나요?
      - text: 고객이 얻는 혜택이 드러나야 한다.
        probe: 무엇을 약속해야 하나요?
      - text: 경쟁사와의 차별점을 보여 준다.
        probe: 시장의 다른 제품은 어떻게 반영하나요?

- id: plan-a-campaign
  kind: situational
  level: junior
  competency: marketing
  en:
    topic: Planning a campaign
    keywords: [campaign planning, product launch, promotion, marketing budget, channels]
    question: You have a small budget to promote a new product. How do you plan the campaign?
    rephrased: With little money, how would you get a new product known?
    criteria:
      - text: I define the target audience.
        probe: How would you decide whom to speak to?
      - text: I test channels with small amounts.
        probe: How would you decide where the money goes?
      - text: I set a measurable goal.
        probe: How would you know whether it worked?
  ko:
    topic: 캠페인 기획
    keywords: [캠페인 기획, 신제품 출시, 프로모션, 마케팅 예산, 채널]
    question: 적은 예산으로 신제품을 알려야 합니다. 캠페인을 어떻게 기획하시겠어요?
    rephrased: 돈을 많이 쓰지 않고 새 제품을 알릴 방법을 말씀해 주세요.
    criteria:
      - text: 목표 고객을 정한다.
        probe: 누구에게 알릴지는 어떻게 정하시겠어요?
      - text: 적은 금액으로 채널을 테스트한다.
        probe: 예산을 어디에 쓸지는 어떻게 정하시겠어요?
      - text: 수치로 된 목표를 세운다.
        probe: 효과가 있었는지는 어떻게 알 수 있을까요?

- id: clicks-no-sales
  kind: situational
  level: junior
  competency: marketing
  en:
    topic: Clicks without sales
    keywords: [digital advertising, conversion rate, landing page, paid ads, ROAS]
    question: Your ads get plenty of clicks but almost no sales. What do you do?
    rephrased: People click and then do not buy. How do you fix that?
    criteria:
      - text: I examine the landing page.
        probe: What would you look at after the click?
      - text: I review the targeting.
        probe: How would you know whether the right people are clicking?
      - text: I test changes.
        probe: How would you find out which fix helps?
  ko:
    topic: 구매로 이어지지 않는 클릭
    keywords: [디지털 광고, 전환율, 랜딩 페이지, 광고 운영, ROAS]
    question: 광고 클릭은 많은데 구매가 거의 없습니다. 어떻게 하시겠어요?
    rephrased: 클릭만 하고 사지 않는 상황을 어떻게 개선하실지 말씀해 주세요.
    criteria:
      - text: 랜딩 페이지를 점검한다.
        probe: 클릭 이후에서는 무엇을 살펴보시겠어요?
      - text: 타기팅을 점검한다.
        probe: 맞는 사람들이 클릭하고 있는지는 어떻게 알 수 있을까요?
      - text: 개선안을 테스트한다.
        probe: 어떤 조치가 효과적인지는 어떻게 알아내시겠어요?

- id: social-backlash
  kind: situational
  level: mid
  competency: marketing
  en:
    topic: Criticism on social media
    keywords: [social media, public relations, community management, brand reputation]
    question: A post from your brand draws a wave of angry comments. What do you do?
    rephrased: People are upset about something your brand published. How do you respond?
    criteria:
      - text: I find out why people are upset.
        probe: What would you do before replying?
      - text: I inform the responsible people internally.
        probe: Who in the company comes into it?
      - text: I respond honestly in public.
        probe: What would your audience hear from you?
  ko:
    topic: 소셜 미디어의 비판
    keywords: [SNS 운영, 홍보, PR, 커뮤니티 관리, 브랜드 평판]
    question: 브랜드 계정의 게시물에 비판 댓글이 쏟아지고 있습니다. 어떻게 하시겠어요?
    rephrased: 브랜드가 올린 글에 사람들이 화가 났을 때 어떻게 대응하실지 말씀해 주세요.
    criteria:
      - text: 비판의 이유를 파악한다.
        probe: 답하기 전에 무엇을 하시겠어요?
      - text: 내부 책임자에게 알린다.
        probe: 회사 안에서는 누가 함께해야 할까요?
      - text: 솔직한 입장을 공개적으로 밝힌다.
        probe: 고객에게는 어떤 이야기를 하시겠어요?

- id: ran-a-campaign
  kind: experience
  level: junior
  competency: marketing
  en:
    topic: A campaign you ran
    keywords: [marketing campaigns, content, e-mail marketing, CRM marketing, brand awareness]
    question: Tell me about a marketing campaign that you ran.
    rephrased: Pick one campaign you were responsible for. How did it go?
    criteria:
      - text: I chose a specific target audience.
        probe: Whom was it for?
      - text: I measured the campaign's results.
        probe: How did you judge it afterwards?
  ko:
    topic: 캠페인 운영
    keywords: [마케팅 캠페인, 콘텐츠 제작, CRM 마케팅, 브랜드 인지도]
    question: 직접 운영한 마케팅 캠페인에 대해 말씀해 주세요.
    rephrased: 맡았던 캠페인 하나를 골라 어떻게 진행됐는지 들려주세요.
    criteria:
      - text: 목표 고객을 구체적으로 정했다.
        probe: 누구를 위한 캠페인이었나요?
      - text: 캠페인의 성과를 측정했다.
        probe: 끝난 뒤에는 어떻게 평가하셨나요?
