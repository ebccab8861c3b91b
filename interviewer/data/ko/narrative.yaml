total: 총점은 100점 만점에 {total:.1f}점이며, 가중치 기준으로 질문의 {coverage:.0%}를 평가했습니다.
no_total: 채점할 수 있는 답변이 없어 총점을 내지 않았습니다.
stopped: 면접이 중간에 끝나 순위에 포함하지 않습니다.
incomplete: 평가한 범위가 부족해 추천 의견을 내지 않으며 순위에도 포함하지 않습니다.
unstructured: 면접 키트를 따르지 않은 면접이므로 키트 면접의 총점과 비교할 수 없습니다.
under_minimum: "최저 기준에 못 미친 역량: {names}."
unmet: "충족하지 못한 필수 요건: {requirements}."
needs_review: 담당자가 확인해야 할 답변이 {count}개 있습니다.
not_assessed: 이 역량에서 채점된 답변이 없습니다.
overall:
  excellent: "{names} 항목에서는 근거가 충분했습니다."
  adequate: "{names} 항목은 보통 수준입니다."
  insufficient: "{names} 항목은 답변에서 근거를 충분히 확인하지 못했습니다."
  uncovered: "다루지 못한 주제: {topics}."
point:
  strength: "{topic}: “{quote}”"
  overridden: "{topic}: 담당자가 점수를 정했습니다."
  skipped: "{topic}: 질문을 건너뛰었습니다."
  dont_know: "{topic}: 모르거나 해 본 적이 없다고 답했습니다."
  unanswered: "{topic}: 답변하지 않았습니다."
  red_flag: "{topic}: 주의 항목 “{criterion}”에 해당합니다."
  contradicted: "{topic}: “{criterion}” 기준과 어긋나는 답변을 했습니다."
  missing: "{topic}: “{criterion}” 기준의 근거가 없습니다."
  partial: "{topic}: “{criterion}” 기준의 근거가 일부만 있습니다."
  thin: "{topic}: 답변의 근거가 부족합니다."
rationale: "{topic}: {verdicts}."
shortfall: “{criterion}” 기준에서 가장 많이 감점되었습니다.
count:
  met: 충족 {count}개
  partial: 일부 충족 {count}개
  missing: 언급 없음 {count}개
  contradicted: 기준과 상반 {count}개
