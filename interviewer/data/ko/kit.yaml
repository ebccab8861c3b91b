untitled: 제목 없는 직무
level: {junior: 신입·주니어, mid: 경력, senior: 시니어}

# {doing} is a noun phrase, such as "월 결산 업무".
activity:
  claim: {text: "{claim}.", probe: "그 일에서 직접 맡으신 부분은 무엇이었나요?"}
  frames:
    - text: "{doing:을} 직접 맡으셨던 경험을 한 가지 말씀해 주세요. 어떻게 진행하셨고 결과는 어땠나요?"
      rephrased: "{doing:을} 하셨던 때를 하나 떠올려 보세요. 어떤 상황에서 무엇을 하셨나요?"
    - text: "{doing:을} 하시면서 가장 어려웠던 문제와 그 문제를 해결한 과정을 말씀해 주세요."
      rephrased: "{doing:이} 뜻대로 되지 않았던 때를 떠올려 보세요. 그때 어떻게 하셨나요?"
      levels: [mid, senior]
    - text: "{doing:을} 하시면서 어려운 결정을 내렸던 경험을 말씀해 주세요. 어떤 근거로 판단하셨나요?"
      rephrased: "{doing}에서 여러 방안 중 하나를 골라야 했던 때를 떠올려 보세요. 무엇을 왜 고르셨나요?"
      levels: [senior]
    - text: "이 직무에는 {doing:이} 포함됩니다. 최근에 비슷한 일을 하신 사례를 순서대로 설명해 주세요."
      rephrased: "{doing:을} 하셨던 사례 하나를 골라 처음부터 끝까지 말씀해 주세요."
    - text: "{doing:을} 하시면서 일하는 방식을 바꾸게 된 경험을 말씀해 주세요."
      rephrased: "{doing:을} 하다가 무언가를 배웠던 때를 떠올려 보세요. 어떤 일이 있었고 무엇을 하셨나요?"
    - text: "{doing:과} 관련된 경험을 말씀해 주세요. 학교나 실습, 아르바이트에서의 경험도 좋습니다."
      rephrased: "{doing:과} 가장 비슷한 일을 해 보신 것은 언제인가요? 그때 무엇을 하셨는지 말씀해 주세요."
      levels: [junior]
    - text: "{doing}에서 좋은 성과를 냈던 사례를 말씀해 주세요. 그 성과를 위해 무엇을 하셨나요?"
      rephrased: "{doing:이} 잘 풀렸던 때를 떠올려 보세요. 어떻게 하셨기에 그런 결과가 나왔나요?"
      levels: [mid, senior]
subject:
  claim: {text: "{claim:을} 다뤄 보았다.", probe: "그 내용을 맡으신 일의 어느 부분에 적용하셨나요?"}
  frames:
    - text: "{doing} 관련 지식을 실제 업무에 활용하셨던 경험을 말씀해 주세요."
      rephrased: "{doing:을} 다루셨던 일을 하나 골라, 무엇을 하셨고 결과가 어땠는지 말씀해 주세요."
    - text: "{doing:과} 관련된 까다로운 문제를 해결하셨던 경험을 말씀해 주세요."
      rephrased: "{doing:을} 다루다가 막혔던 때를 떠올려 보세요. 그때 어떻게 하셨나요?"
      levels: [mid, senior]
    - text: "최근에 {doing:을} 다루셨던 사례를 순서대로 설명해 주세요."
      rephrased: "{doing:을} 마지막으로 다루신 것은 언제인가요? 그때 하신 일을 말씀해 주세요."
# Noun phrases and claims for a line that ends in a noun, and for one that ends in a verb.
work: {noun: "{words} 업무", verb: "{words}는 업무", claim: "{words} 업무를 했다"}

any_work: {topic: "", claim: "", doing: 담당 업무, do: ""}
situations:
  ownership:
    topic: 실수 대처
    text: "{doing:을} 하다가 본인의 실수가 이미 다른 사람에게 영향을 준 것을 알게 됐습니다. 어떻게 하시겠어요?"
    rephrased: 일하다가 실수를 했는데 아직 아무도 모릅니다. 그다음에 무엇을 하실지 말씀해 주세요.
    criteria:
      - {text: 관련된 사람에게 실수를 알린다., probe: "이 일은 누가, 언제 알게 되나요?"}
      - {text: 실수를 바로잡는다., probe: "이미 처리된 일은 어떻게 하시겠어요?"}
      - {text: 같은 실수가 반복되지 않게 한다., probe: "다음번에는 무엇이 달라질까요?"}
  planning:
    topic: 겹치는 마감
    text: "{doing}로 바쁜 중에 급한 요청 두 건이 더 들어와 모두 제때 끝낼 수는 없게 됐습니다. 어떻게 하시겠어요?"
    rephrased: 급한 일은 세 가지인데 시간은 두 가지를 할 만큼뿐입니다. 어떻게 대처하실지 말씀해 주세요.
    criteria:
      - {text: 중요한 일부터 처리한다., probe: "무엇부터 할지는 어떻게 정하시겠어요?"}
      - {text: 늦어지는 일을 미리 알린다., probe: "기다리는 분들에게는 어떻게 하시겠어요?"}
      - {text: 도움이나 일정 조정을 요청한다., probe: "혼자 힘으로 부족하면 어떻게 하시겠어요?"}
  problem_solving:
    topic: 반복되는 문제
    text: "{doing}에서 같은 문제가 계속 되풀이된다면 어떻게 해결하시겠어요?"
    rephrased: 고쳐도 자꾸 다시 생기는 문제가 있습니다. 어떤 순서로 접근하실지 말씀해 주세요.
    criteria:
      - {text: 문제에 관한 정보를 모은다., probe: "무언가를 바꾸기 전에 먼저 무엇을 하시겠어요?"}
      - {text: 근본 원인을 찾는다., probe: "이전의 조치는 왜 오래가지 못했을까요?"}
      - {text: 조치의 효과를 확인한다., probe: "일이 끝났다는 것은 어떻게 아시겠어요?"}
  collaboration:
    topic: 동료와의 의견 차이
    text: "{doing}의 진행 방식을 두고 동료가 강하게 반대한다면 어떻게 하시겠어요?"
    rephrased: 같은 일을 두고 동료와 생각이 다릅니다. 어떻게 풀어 가실지 말씀해 주세요.
    criteria:
      - {text: 동료의 의견을 듣는다., probe: "대화는 어떻게 시작하시겠어요?"}
      - {text: 내 생각의 근거를 설명한다., probe: "그 자리에 무엇을 준비해 가시겠어요?"}
      - {text: 함께 합의점을 찾는다., probe: "그 일은 어떻게 마무리하시겠어요?"}

must_have:
  licence: {text: "현재 {what:을} 가지고 계신가요?", rephrased: "이 직무에는 {what:이} 필요합니다. 지금 보유하고 계신가요?", criterion: "{what:을} 가지고 있다.", topic: "{what}"}
  status: {text: "{what}에 해당하시나요?", rephrased: "이 직무의 요건은 {what}입니다. 충족하시나요?", criterion: "{what}에 해당한다.", topic: "{what}"}
  shifts: {text: "{what} 근무가 가능하신가요?", rephrased: "이 직무에는 {what} 근무가 있습니다. 하실 수 있나요?", criterion: "{what} 근무를 할 수 있다.", topic: 근무 시간}
  travel: {text: "이 직무에는 출장{what}이 있을 수 있습니다. 출장이 가능하신가요?", rephrased: "업무상 필요할 때 출장을 가실 수 있나요?", criterion: 출장을 갈 수 있다., topic: 출장}
  start: {text: "{what}부터 근무하실 수 있나요?", rephrased: "입사 예정일은 {what}입니다. 가능하신가요?", criterion: "{what}부터 근무할 수 있다.", topic: 입사일}
  lifting: {text: "{what} 정도의 물품을 옮기는 업무를 하실 수 있나요? 필요한 편의 제공을 받는 경우도 포함합니다.", rephrased: "{what} 정도의 물품을 옮기는 일이 있습니다. 이 업무가 가능하신가요?", criterion: "{what} 물품을 옮길 수 있다.", topic: 물품 운반}
travel_share: "(근무 시간의 최대 {share})"
shifts: {rotating: 교대, early: 이른 아침, evenings: 저녁, nights: 야간, weekends: 주말, holidays: 공휴일, on_call: 당직, overtime: 연장}
last_of_list: "{others} 및 {last}"

note:
  unlawful: "제외한 질문: “{text}” {reason}"
  personal: "업무가 아닌 개인 신상에 관한 조건이어서 묻지 않습니다: “{text}”"
  short: 공고 내용으로는 질문 {wanted}개 중 {made}개만 만들 수 있었습니다. 공고에 업무를 보태거나 키트에 질문을 추가해 주세요.
  language: 공고의 언어가 달라, 질문 은행과 공고에 적힌 기술을 바탕으로 질문을 만들었습니다. 직무명과 자격증 이름을 확인해 주세요.
  kept: "승인된 {title} 키트에서 질문 {count}개를 가져왔습니다."
  review: "검토 후 교체한 질문: “{text}” {reason}"
