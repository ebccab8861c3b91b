untitled: 제목 없는 직무
level: {junior: 신입·주니어, mid: 경력, senior: 시니어}

# {doing} is "월 결산 업무" or "화면을 설계하는 일", {do} "화면을 설계하시면서" and {did} "화면을 설계하셨던".
activity: &activity
  claim: "{claim}."
  probe: "{short} 구체적으로 어떤 일을 하셨나요?"
  criterion: "{short} {point}."
  frames:
    - text: "{did} 경험을 한 가지 말씀해 주세요. {ask}"
      rephrased: "{did} 때를 하나 떠올려 보세요. 어떤 상황에서 무엇을 하셨나요?"
    - text: "이 직무에서는 {doing:을} 하게 됩니다. 최근에 비슷한 일을 하신 사례를 들려주세요. {ask}"
      duty: true
      rephrased: "{did} 사례 하나를 골라 처음부터 끝까지 말씀해 주세요."
    - text: "{do} 특히 까다로웠던 사례를 말씀해 주세요. {ask}"
      rephrased: "{do} 뜻대로 되지 않았던 때를 떠올려 보세요. 그때 어떻게 하셨나요?"
      levels: [mid, senior]
    - text: "{do} 책임이 가장 컸던 사례를 말씀해 주세요. {ask}"
      rephrased: "{did} 경험 중 중요했던 것을 하나 골라, 무엇을 하셨고 결과가 어땠는지 말씀해 주세요."
      levels: [senior]
    - text: "{doing:과} 비슷한 경험을 말씀해 주세요. {ask} 실습이나 아르바이트 경험도 좋습니다."
      rephrased: "{doing:과} 가장 비슷한 일을 해 보신 것은 언제인가요? 그때 무엇을 하셨는지 말씀해 주세요."
      levels: [junior]
    - text: "{do} 기억에 남는 사례를 하나 들려주세요. {ask}"
      rephrased: "{did} 때를 떠올려 보세요. 무엇을 하셨고 결과는 어땠나요?"
task: *activity
subject:
  claim: "{claim:을} 실무에 활용했다."
  probe: 그 내용을 맡으신 일의 어느 부분에 적용하셨나요?
  criterion: "{short:을} 다루면서 {point}."
  frames:
    - text: "{doing} 관련 지식을 실제 업무에 활용하셨던 경험을 말씀해 주세요. {ask}"
      rephrased: "{doing:을} 다루셨던 일을 하나 골라, 무엇을 하셨고 결과가 어땠는지 말씀해 주세요."
    - text: "최근에 {doing:을} 다루셨던 사례를 하나 들려주세요. {ask}"
      rephrased: "{doing:을} 마지막으로 다루신 것은 언제인가요? 그때 하신 일을 말씀해 주세요."
lead:
  - "{doing}에 관해 여쭙겠습니다. {question}"
  - "이 직무에는 {doing}도 있습니다. {question}"

# The forms of a line that ends in a noun, and the noun for one that ends in a verb.
work: {noun: "{words} 업무", verb: "{words} 일", claim: "{words:을} 했다", short: "{words} 과정에서", do: "{noun:을} 하시면서", did: "{noun:을} 맡으셨던"}

must_have:
  licence: {text: "현재 {what:을} 가지고 계신가요?", rephrased: "이 직무에는 {what:이} 필요합니다. 지금 보유하고 계신가요?", criterion: "{what:을} 가지고 있다.", topic: "{what}"}
  status: {text: "{what}에 해당하시나요?", rephrased: "이 직무의 요건은 {what}입니다. 충족하시나요?", criterion: "{what}에 해당한다.", topic: "{what}"}
  shifts: {text: "{what} 근무가 가능하신가요?", rephrased: "이 직무에는 {what} 근무가 있습니다. 하실 수 있나요?", criterion: "{what} 근무를 할 수 있다.", topic: 근무 시간}
  travel: {text: "이 직무에는 출장{what}이 있을 수 있습니다. 출장이 가능하신가요?", rephrased: "업무상 필요할 때 출장을 가실 수 있나요?", criterion: 출장을 갈 수 있다., topic: 출장}
  start: {text: "{what}부터 근무하실 수 있나요?", rephrased: "입사 예정일은 {what}입니다. 가능하신가요?", criterion: "{what}부터 근무할 수 있다.", topic: 입사일}
  lifting: {text: "{what} 정도의 물품을 옮기는 업무를 하실 수 있나요? 필요한 편의 제공을 받는 경우도 포함합니다.", rephrased: "{what} 정도의 물품을 옮기는 일이 있습니다. 이 업무가 가능하신가요?", criterion: "{what} 물품을 옮길 수 있다.", topic: 물품 운반}
travel_share: "(근무 시간의 최대 {share})"
shifts: {rotating: 교대, early: 이른 아침, evenings: 저녁, nights: 야간, weekends: 주말, saturdays: 토요일, sundays: 일요일, holidays: 공휴일, on_call: 당직, overtime: 연장}
on_occasion: "{occasion} {shifts}"
on_days: "{days} {shifts}"
last_of_list: "{others} 및 {last}"

note:
  unlawful: "제외한 질문: “{text}” {reason}"
  personal: "업무가 아닌 개인 신상에 관한 조건이어서 묻지 않습니다: “{text}”"
  short: 공고 내용으로는 질문 {wanted}개 중 {made}개만 만들 수 있었습니다. 공고에 업무를 보태거나 키트에 질문을 추가해 주세요.
  language: 공고의 언어가 달라, 질문 은행과 공고에 적힌 기술을 바탕으로 질문을 만들었습니다. 직무명과 자격증 이름을 확인해 주세요.
  uncovered: "초안에 다음 업무에 관한 질문이 없습니다. 중요한 업무라면 질문을 추가해 주세요: {duties}"
  kept: "승인된 {title} 키트에서 질문 {count}개를 가져왔습니다."
  review: "검토 후 교체한 질문: “{text}” {reason}"
