# Labels of the value types, keyed by their stored values.
grade: {excellent: Excellent, adequate: Adequate, insufficient: Insufficient}
verdict: {met: Met, partial: Partly met, missing: Missing, contradicted: Contradicted}
recommendation:
  advance: Advance
  hold: Hold
  do_not_advance: Do not advance
  insufficient_evidence: Insufficient evidence
outcome: {advance: Advance, hold: Hold, do_not_advance: Do not advance}
standing:
  ranked: Ranked
  unstructured: Unstructured
  needs_rescore: Needs rescoring
  incomplete: Incomplete
  failed: Failed
reason:
  skipped: The question was skipped.
  dont_know: The candidate did not know, or had no example to give.
  unanswered: No answer was given.
  not_asked: The question was not asked.
  no_criteria: There were no criteria to check the answer against.
  not_assessed: The judge could not assess the answer.
claim_status:
  supported: Supported
  contradicted: Contradicted
  unconfirmed: Unconfirmed
  not_probed: Not asked about
question_kind: {knowledge: Knowledge, situational: Situational, experience: Experience, must_have: Must-have}
origin:
  core: Core question
  must_have: Must-have
  resume: From the resume
  skill: From a skill
  outside: Outside the kit
mode:
  interview: Automated interview
  practice: Practice
  copilot: Led by a person, with copilot
  transcript: Transcript of an interview
skill_source: {resume: On the resume, answer: Shown in answers}
must_have: {met: Met, not_met: Not met, unclear: Unclear, not_asked: Not asked, no_answer: No answer}

title: {report: Interview report, feedback: Interview feedback, ranking: Ranking}
not_assessed: Not assessed
no_total: No question in the total could be assessed.
out_of: "{points} / 100"
interval: "Interval {low}–{high}"
advice: This is advice. A person decides.
coverage_note: Weighted share of the questions that was assessed
chart_note: Scores are out of 100.
minimum_note: A tick marks the minimum for the competency.
below_minimum: "Below the minimum of {minimum}"
nothing_noted: Nothing noted.

heading:
  competencies: Competencies
  strengths: Strengths
  concerns: Concerns
  assessment: Assessment
  rationale: Why each competency scored as it did
  must_haves: Must-haves
  questions: Questions and answers
  claims: Resume claims
  skills: Skills
  next_round: Questions for the next round
  for_staff: Requests for staff
  record: Record
  overrides: Overrides

label:
  recommendation: Recommendation
  total: Total
  coverage: Coverage
  competency: Competency
  weight: Weight
  score: Score
  rationale: Rationale
  requirement: Requirement
  result: Result
  answer: Answer
  question: Question
  verdict: Verdict
  criterion: Criterion
  evidence: Evidence
  red_flag: Red flag
  claim: Claim
  status: Status
  interview: Interview
  mode: Mode
  kit_version: Kit version
  judge: Judge
  fallbacks: Steps taken by the embedded engine
  started: Started
  finished: Finished
  consent: Consent
  decision: Decision
  reason: Reason
  by: By

notice:
  incomplete: "Incomplete: the interview stopped early or too little of it was assessed. It is not ranked."
  unstructured: "Unstructured: the total rests on questions outside the kit, so it does not compare with other totals."
  overridden: "Overridden: staff changed the score of {questions}."
  needs_review: "Needs review: a person should check {questions}."
  must_haves: "Must-haves not met: {questions}."
  unclear: "Must-haves with no clear yes or no: {questions}."
  red_flags: "Red flags: see {questions}."
  for_staff: "Requests for staff: {count}."
  decision: "Decision: {outcome}, by {by} on {at}."

question:
  number: "Q{number}"
  not_counted: Not in the total
  follow_up: "Follow-up asked: {text}"
  source: "Based on: {text}"
  highlights: Highlighted words earned credit.
  overridden: "Overridden by {by}; the judge’s score: {judged}. Reason: {reason}"
  needs_review: "Needs review: read this answer yourself, and override the score if it is wrong."
  capped_story: "The verdicts add up to {mean}, but the judge’s score stops at {score}: it found too little of the work asked about, or of the candidate’s own part in it."
  capped_flag: "The verdicts add up to {mean}, but the judge’s score stops at {score} because of the red flag."

record:
  not_recorded: Not recorded
  no_decision: None yet
  decision: "{outcome}, by {by} on {at}"

feedback:
  intro: Thank you for your time. This shows how your answers came across; it is not a decision on your application.
  incomplete: Only part of the interview could be assessed.
  strengths: Where you were strongest
  to_develop: Where you could show more

ranking:
  sheet: Ranking
  about: About
  job: Job
  left_out: Left out of the totals
  close_note: “Too close to call” means that the interview cannot tell this candidate from a neighbour in rank.
  "yes": "Yes"
  column:
    candidate: Candidate
    total: Total
    coverage: Coverage
    rank: Rank
    interval_low: Interval, low
    interval_high: Interval, high
    standing: Standing
    recommendation: Recommendation
    too_close_to_call: Too close to call
    decision: Decision
    not_asked: Not asked
    asked_outside_kit: Asked outside the kit
    interview_id: Interview
    error: Error

notion:
  unfinished: This export has not finished, so parts are missing.
  finished: Exporting again replaces this box. Write your notes outside it.
  rest: The questions, the answers and the record are in the full report.
