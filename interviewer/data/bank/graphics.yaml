# Model-written questions. docs/bank.md describes the format.

- id: print-ready
  kind: knowledge
  level: junior
  competency: design
  requires: [print, packaging, 인쇄, 패키지, 편집]
  en:
    topic: Artwork for print
    keywords: [print, artwork, packaging, prepress, InDesign]
    question: What do you check before you send artwork to a printer?
    rephrased: What makes a file ready for print?
    criteria:
      - text: The colours are in CMYK.
        probe: What about colour?
      - text: The artwork has bleed.
        probe: What happens at the edges?
      - text: The images have a high resolution.
        probe: What about photographs?
  ko:
    topic: 인쇄용 파일 준비
    keywords: [인쇄, 패키지, 편집 디자인, 감리, 리플렛]
    question: 디자인 파일을 인쇄소에 넘기기 전에 무엇을 확인하나요?
    rephrased: 인쇄 사고가 나지 않게 파일을 준비하는 방법을 말씀해 주세요.
    criteria:
      - text: 색상 모드를 CMYK로 맞춘다.
        probe: 색은 어떻게 하나요?
      - text: 재단 여백을 둔다.
        probe: 가장자리는 어떻게 처리하나요?
      - text: 이미지 해상도를 확인한다.
        probe: 사진은 무엇을 보나요?

- id: readable-type
  kind: knowledge
  level: junior
  competency: design
  en:
    topic: Readable typography
    keywords: [typography, layout, brand guidelines, banners]
    question: What makes the text in a layout easy to read?
    rephrased: How do you set type so that people read it without effort?
    criteria:
      - text: The text is large enough.
        probe: What about someone who sees it from a distance?
      - text: The lines have enough space between them.
        probe: What do you adjust in a long paragraph?
      - text: The text contrasts with the background.
        probe: How do you choose its colour?
  ko:
    topic: 읽기 쉬운 타이포그래피
    keywords: [타이포그래피, 레이아웃, 상세페이지, 배너]
    question: 디자인에서 글이 잘 읽히게 하려면 무엇을 신경 써야 하나요?
    rephrased: 가독성을 높이는 방법을 말씀해 주세요.
    criteria:
      - text: 글자 크기를 충분히 키운다.
        probe: 멀리서 보는 사람은 어떻게 고려하나요?
      - text: 행간을 넉넉히 준다.
        probe: 긴 문단에서는 무엇을 조정하나요?
      - text: 글자와 배경의 대비를 뚜렷하게 한다.
        probe: 글자 색은 어떻게 고르나요?

- id: vague-design-feedback
  kind: situational
  level: junior
  competency: communication
  en:
    topic: Vague feedback on a design
    keywords: [concepts, campaigns, brief, feedback, stakeholders]
    question: The person who commissioned a design says only that they do not like it. What do you do?
    rephrased: Your draft is turned down with no clear reason. How do you move on from there?
    criteria:
      - text: I ask what exactly is not working.
        probe: How would you get more to go on?
      - text: I go back to the goals of the brief.
        probe: What would you judge the design against?
      - text: I show alternatives.
        probe: What would you bring to the next meeting?
  ko:
    topic: 모호한 디자인 피드백
    keywords: [시안, 콘셉트, 피드백, 프로모션]
    question: 디자인을 요청한 사람이 시안을 보고 그냥 마음에 안 든다고만 합니다. 어떻게 하시겠어요?
    rephrased: 뚜렷한 이유 없이 시안이 반려됐을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 어떤 부분이 문제인지 물어본다.
        probe: 단서는 어떻게 얻으시겠어요?
      - text: 디자인의 목적을 다시 확인한다.
        probe: 무엇을 기준으로 판단하시겠어요?
      - text: 다른 시안을 보여 준다.
        probe: 다음 회의에는 무엇을 가져가시겠어요?
