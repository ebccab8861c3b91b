total: The total is {total:.1f} out of 100, on {coverage:.0%} of the job's weighted questions.
no_total: No answer could be scored, so there is no total.
stopped: The interview was stopped early, so it is not ranked.
incomplete: Too little was assessed for a recommendation, so it is not ranked.
unstructured: The questions did not follow the kit, so this total is not comparable with kit interviews.
under_minimum: "Below the job's minimum: {names}."
unmet: "Must-haves not met: {requirements}."
needs_review: "Answers that need a person's review: {count}."
not_assessed: No answer under this competency was scored.
overall:
  excellent: "The evidence is strong for: {names}."
  adequate: "The evidence is adequate for: {names}."
  insufficient: "The answers gave too little evidence for: {names}."
  uncovered: "Not covered: {topics}."
point:
  strength: "{topic}: “{quote}”"
  overridden: "{topic}: scored by staff."
  skipped: "{topic}: skipped."
  dont_know: "{topic}: the candidate did not know, or had no example."
  unanswered: "{topic}: no answer was given."
  red_flag: "{topic}: the answer raised the red flag “{criterion}”."
  contradicted: "{topic}: the answer went against “{criterion}”."
  missing: "{topic}: no evidence for “{criterion}”."
  partial: "{topic}: only partial evidence for “{criterion}”."
  thin: "{topic}: the answer gave little evidence."
rationale: "{topic}: {verdicts}."
shortfall: "Most was lost on “{criterion}”."
count:
  met: "{count} met"
  partial: "{count} partly met"
  missing: "{count} missing"
  contradicted: "{count} contradicted"
