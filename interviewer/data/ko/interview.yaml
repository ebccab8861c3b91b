language: Korean, in polite speech (존댓말)
lead_in:
  answered:
    - 감사합니다.
    - 말씀 감사합니다.
    - 감사합니다. 다음 질문입니다.
    - 네, 잘 들었습니다.
    - 답변 감사합니다. 이어서 여쭙겠습니다.
  passed:
    - 괜찮습니다. 다음 질문으로 넘어가겠습니다.
    - 네, 알겠습니다. 다음 질문입니다.
    - 알겠습니다. 다른 질문을 드리겠습니다.
  first_unanswered: 다음으로 넘어가겠습니다. 지금 진행이 어려우시면 나중에 이어서 하시거나 “종료”라고 말씀해 주세요.
  unanswered:
    - 다음 질문을 드리겠습니다.
    - 다른 질문으로 넘어가겠습니다.
  aside: ["답변 감사합니다. {answer}\n\n그럼 이어서 여쭙겠습니다.", "네, 잘 들었습니다. {answer}\n\n면접을 이어 가겠습니다."]
  corrected:
    - 감사합니다. 앞선 답변에 반영했습니다. 하던 질문으로 돌아가겠습니다.
    - 네, 앞선 답변에 덧붙여 두었습니다. 다시 이 질문입니다.
follow_up:
  # The probe asks more about the words quoted.
  deeper:
    - “{quote}”{quote:+이라고} 하셨는데요. {probe}
    - 방금 “{quote}”{quote:+이라고} 하신 부분에 이어서 여쭙겠습니다. {probe}
    - “{quote}”{quote:+이라고} 말씀해 주셨는데요. {probe}
  # The words quoted give part of what the probe asks for.
  touched:
    - “{quote}”{quote:+이라고} 하셨는데, 조금 더 구체적으로 듣고 싶습니다. {probe}
    - “{quote}”{quote:+이라고} 하신 부분을 조금만 더 풀어 주세요. {probe}
  # The probe turns from the words quoted to what is still missing.
  further:
    - “{quote}”{quote:+이라고} 하셨는데요. 다른 측면도 여쭙겠습니다. {probe}
    - “{quote}”{quote:+이라고} 하신 점 잘 들었습니다. 한 가지 더 여쭙겠습니다. {probe}
    - “{quote}”{quote:+이라고} 말씀해 주셨는데, 다른 부분도 궁금합니다. {probe}
  # Asks for the setting of a story that has already begun.
  background:
    - 당시 어떤 상황이었고, 왜 중요한 일이었나요?
    - 그 일을 하게 된 배경은 무엇이었나요?
    - 언제, 어디에서 있었던 일인가요?
    - 그 일을 맡으셨을 때는 어떤 상황이었나요?
  # A pattern, as in intents.yaml, for a reply that says the candidate has not done such work.
  disclaims: ['[안못](해|써)봤|[해써]보지(는)?(못|않)|(경험|본적|한적|맡은건)[이은도]?(아직|전혀|딱히|따로|거의|별로)?없']
  closest:
    - 괜찮습니다. 직장 밖의 일이어도 좋으니, 가장 비슷한 경험을 들려주시겠어요?
    - 네, 알겠습니다. 조금이라도 비슷한 일을 해 보신 적이 있다면 말씀해 주세요.
    - 그러시군요. 대신 말씀해 주실 만한 관련 경험이 있을까요?
  # For a criterion that has no probe of its own.
  general:
    knowledge:
      - 그 밖에 또 중요한 점은 무엇인가요?
      - 덧붙이실 내용이 더 있다면 말씀해 주세요.
      - 빠뜨리면 안 될 것이 또 있을까요?
      - 구체적인 예를 들어 설명해 주시겠어요?
    situational:
      - 그 밖에 또 무엇을 하시겠어요?
      - 순서대로 하나씩 설명해 주시겠어요?
      - 그렇게 하시려는 이유는 무엇인가요?
    experience:
      - 그 일에서 또 어떤 부분을 맡으셨나요?
      - 가장 어려웠던 점은 무엇이었고, 어떻게 해결하셨나요?
      - 그 일에서 구체적인 장면 하나를 들려주시겠어요?
  last_resort: "이 질문에 더 보태실 내용이 있을까요? {question}"
  yes_or_no: "정확히 기록할 수 있도록 예 또는 아니요로 답해 주시겠어요? {question}"
personal:
  claim:
    - 이력서에 “{claim}”{claim:+이라고} 적어 주셨는데요. 직접 맡으신 부분은 무엇이었고 결과는 어땠나요?
    - 이력서의 “{claim}” 부분도 궁금합니다. 어떻게 진행하셨는지 말씀해 주시겠어요?
    - 이력서에 적으신 “{claim}”에 대해 당시 상황부터 들려주시겠어요?
  claim_rephrased: “{claim}” 당시를 떠올려 주세요. 어떤 상황이었고 직접 무엇을 하셨나요?
  for_judge: 이력서에 적으신 일 한 가지에서 직접 맡으신 부분과 그 결과를 말씀해 주세요.
  skill: 앞서 {skill:을} 언급하셨는데, 이 직무에도 필요한 부분입니다. 사례 하나를 들어 어떻게 활용하셨는지 조금 더 말씀해 주시겠어요?
  skill_rephrased: "{skill:을} 활용해 직접 해 보신 일 한 가지와 그 결과를 말씀해 주시겠어요?"
practice:
  met: "충족: {criterion}"
  partial: "일부 충족: {criterion}"
  missing: "빠진 내용: {criterion}"
  contradicted: "반대로 말한 내용: {criterion}"
  advice: "이 질문에도 답해 보세요: {probe}"
  advice_general: 빠진 내용을 한 문장에 하나씩 분명하게 말해 보세요.
  advice_none: 이 질문에서 확인하려는 내용을 모두 말씀하셨습니다.
  advice_passed: 답하지 않은 질문은 0점입니다. 아는 만큼만 답해도 부분 점수를 받습니다.
  advice_unassessed: 이 답변은 평가하지 못했습니다.
earlier: "{job}, {date}. 강점: {strengths} 확인이 필요한 점: {weaknesses} 이미 다룬 경력: {claims}"
kit_fallback: "대화 모델이 응답하지 못해 내장 엔진이 이 키트를 만들었습니다: {cause}"
