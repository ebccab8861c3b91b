# The staff pages. Labels that the reports also use are in report.yaml.
language_name: English
language: Language
job: Job
practice_job: "{title} (practice)"
your_name: Your name
name_hint: For ratings and the log
save: Save
cancel: Cancel
remove: Remove
failed: That did not work.
fault: Something went wrong in Interviewer itself. The details are in the terminal where it runs.
required: "Fill in “{field}”."
no_file: Choose a file first.
no_job: No job yet
no_job_next: Everything starts from a job posting. Add one, or try the sample.
upload: {choose: Choose, drop: or drop here}
stage: {all: All, invited: Invited, queued: Queued, in_progress: In progress, done: Done, attention: Needs a look}

access:
  title: Sign in to Interviewer
  candidates: Here for an interview? Open the whole link from your invitation.
  by_link: "Staff: open the link that was printed in the terminal when the dashboard started."
  sign_in: Sign in with your work account
  sign_out: Sign out
  not_listed: "{email} is not on this workspace's list of people. Ask whoever runs it to add you in Settings."
  all_jobs_only: Only people with access to all jobs can open this.
  no_jobs: Ask whoever runs this workspace to give you access to a job.

blind:
  toggle: Blind review
  help: Hides who the candidates are, and hides each report's scores until you have given your own.
  shut: Hidden during a blind review
  shut_next: This page would show names or scores. Rate the reports, or switch off blind review in the sidebar.

jobs:
  title: Jobs
  new: New job
  back: ← Back to the kit
  new_about: "From a posting, Interviewer drafts a kit: the questions that every candidate gets, and how they are scored."
  paste: Paste the posting
  upload: Or upload it (PDF, Word, HWP, HTML or text)
  language: Interview language
  as_posting: Same as the posting
  count: Number of questions
  make: Draft the kit
  making: Drafting the kit…
  made: The kit is ready for your review.
  one_posting: Paste a posting or upload one, but not both.
  sample_title: Just looking?
  sample_about: The sample is a job with fictional candidates, who are interviewed and scored on the spot.
  sample: Add the sample job
  sampling: Interviewing the fictional candidates…
  sampled: The sample is ready.
  approved: Approved
  draft: Draft
  facts: "Kit version {version} · Questions: {count}"
  approve: Approve the kit
  now_approved: Approved. You can now invite candidates.
  review: Read the questions and criteria, change what does not fit, then approve the kit. Invites go out only for an approved kit.
  older_in_use: "These changes are not approved yet. Invited candidates still get version {version}."
  next: This kit is ready.
  invite: Invite candidates
  practice_about: A practice kit shares no question with a hiring kit. Start a practice on the Interview page.
  tab: {questions: Questions, weights: Weights and rules, try: Try an answer, persona: Persona, documents: Company documents, bank: Question bank, file: Posting and versions}

kit:
  unchanged: Nothing changed, so there is no new version.
  share: "{share}% of the total"
  saved: Saved as a new version of the kit.
  add: Add a question
  add_must_have: Add a must-have
  must_haves_about: Yes-or-no requirements, asked first. They appear in the report and stay out of the total.
  good_answer: "A good answer shows:"
  if_missing: "If not, it asks: {probe}"
  story: Also checked for situation, action, result and reflection.
  edit: Edit
  up: Up
  down: Down
  remove: Remove the question
  remove_warning: Earlier versions of the kit keep it. A competency goes with its last question.
  rephrased: In other words, for a candidate who asks
  new_competency: Type a name to add a competency.
  kind: Kind
  topic: Checklist topic
  criteria_about: A criterion is one short statement that a good answer makes. Its follow-up asks for it without giving it away. Empty a criterion to remove it; save to get more rows.
  criterion: "Criterion {number}"
  probe: "Follow-up {number}"
  weight: "Weight {number}"
  red_flags: Red flags, one a line
  no_criterion: A question needs at least one criterion.
  try_about: See how an answer would be judged. Nothing is stored.
  try: Judge this answer
  trying: Judging…
  weights_about: Weights are relative. A candidate below a competency's minimum is not recommended to advance.
  competency: "Competency {number}"
  minimum: "Minimum score {number}"
  rules: Recommendation and limits
  advance: Advance from a total of
  hold: Hold from a total of
  follow_ups: Follow-ups per question
  personal_questions: Questions on the resume
  job_title: Job title
  company: Company
  persona_about: How the interviewer presents itself. It never changes a score. Tone, rules and examples need a chat model.
  persona_name: Interviewer's name
  tone: Tone
  persona_rules: Rules, one a line
  examples: Examples of its style, one a line
  fixed: Fixed answers
  fixed_about: When a candidate asks one of these, they get your words exactly. Save to get more rows.
  fixed_question: "Question {number}"
  fixed_answer: "Answer {number}"
  half_pair: Each fixed answer needs both a question and an answer.
  file: The kit as a file
  file_about: Edit it in any text editor, or reuse it for another job.
  download: Download YAML
  upload: An edited kit (YAML)
  replace: Save as a new version
  made: Made
  approved_by: Approved by
  posting: Posting

documents:
  about: The interviewer answers candidates' questions from the posting and these documents, so add only what candidates may hear.
  upload: Benefits, team, hiring process and the like
  add: Add documents
  adding: Reading the documents…
  added: The documents were added.
  remove: Remove the document
  warning: The interviewer will no longer answer from it.
  removed: The document was removed.

bank:
  search: Search the question bank
  hint: A skill, a duty or a topic
  searching: Searching…
  empty: Find a ready-made question
  empty_next: Search by meaning, such as “handling an angry customer”, and add a question to the kit with its criteria.
  use: Add to the kit
  present: In the kit
  yours: Your own
  own: Add your own questions to the bank
  own_about: One question a row, with its criteria, which say what a good answer shows. Follow-ups (probes) and a competency are optional. Every job can draw on them.
  own_title: Your own questions
  own_next: New kits take those that fit their posting. Search to see the built-in questions too.
  example: Download an example
  example_rows:
    - question: A customer says that their order is wrong. What do you do?
      criteria: I apologise. | I put the order right.
      probes: What do you say first? | What happens to the order?
      competency: Customer focus
  upload: Questions (CSV, XLSX, JSONL or YAML)
  add: Add to the bank
  adding: Adding the questions…
  added: "Added: {added}. Refused: {refused}."
  remove: Remove from the bank
  warning: Kits that use this question keep it.
  removed: The question was removed.

candidates:
  title: Candidates
  add: Add candidates
  resumes: Resumes, one file for each person
  names: People without a resume, one name a line
  invite: Create invite links
  nobody: Add at least one resume or name.
  reading: Reading the resumes…
  added: The invite links are ready to copy.
  unread: "{count} of {total} could not be added:"
  approve_first: Invites go out only for a kit that staff approved.
  review: Review the kit
  none: No candidates yet
  none_next: Add resumes, and each person gets a private link that you can send them.
  filter: Show
  search: Search by name
  no_match: Nobody matches.
  links: All links
  stage: Status
  updated: Last activity
  link_closed: Link expired or revoked
  warnings: "Warnings: {count}"
  to_read: Request or answer to review
  copy: Copy link
  copied: Copied
  watch: Watch
  rate: Rate blind
  local_links: These links open only on this computer. To reach candidates elsewhere, set a public address in Settings.
  back: ← All candidates
  read: What was read
  no_resume: No resume was given.
  link: Invite link
  expires: "Expires {at}."
  no_link: There is no working link.
  renew: Make a new link
  renew_help: The old link stops working. Answers so far are kept.
  renewed: The new link is ready.
  revoke: Revoke the link
  revoked: The link no longer works.
  data: Their data
  data_about: For a candidate who asks for a copy, or to be forgotten.
  export: Export
  erase: Erase
  erase_warning: This removes the candidate with all their interviews and reports, for good. Files that were downloaded and Notion pages stay where they are, and so do rows under Batch that have neither their name as the id nor their exact answer.
  erase_now: Erase for good
  erasing: Erasing…
  erased: The candidate was erased.

interview:
  title: Interview
  back: ← All interviews
  mode: Start an interview here
  modes: {copilot: Copilot, interview: Automated, practice: Practice}
  about:
    copilot: You ask the questions. Enter each answer, and get live grades and what to ask next.
    interview: The AI asks, on this screen. For a candidate, send an invite link instead, which opens nothing else.
    practice: Feedback after every answer, on questions that are never used for hiring.
  name: Candidate's name
  resume: Resume (optional)
  start: Start the interview
  preparing: Preparing the interview…
  none_running: When a candidate begins, you can watch from here.
  not_begun: Not begun yet
  not_begun_next: This page updates by itself when the interview starts.
  watching: You are watching. The page updates by itself, and the candidate sees no grades.
  feedback: Feedback
  no_feedback: It appears here after each answer.
  ask_next: Ask next
  follow_up: Follow-up
  all_asked: Every planned question has been asked. Ask your own, or finish.
  own: Or a question in your own words
  scored_as: Score the answer as
  unmatched: This was not matched to a kit question. If it is one, choose it above, or that question stays unscored.
  their_answer: The candidate's answer
  latest: Latest answer
  checklist: "Checklist: {done} of {total}"
  for_staff: Passed to staff
  finish: Finish
  finish_warning: This ends the interview for good. If planned questions are left, it may be marked incomplete and not ranked.
  finish_now: End the interview
  finishing: Finishing…
  over: The interview is over
  to_report: Open the report

report:
  overridden: "Overridden by {by}. Reason: {reason}"
  conversation: Read the whole conversation
  title: Report
  none: No report yet
  none_next: Each finished interview gets a report and a place in the ranking. Invite candidates to begin.
  writing: Writing the report…
  tab: {summary: Summary, answers: Answers and evidence, review: Decision and ratings, record: Claims and record}
  by_question: Score by question
  download: Export
  for_staff: The full report
  for_candidate: Feedback for the candidate
  notion_about: Publishing sends the summary, with the candidate's name, to Notion.
  notion: Publish to Notion
  publishing: Publishing…
  published: Published.
  notion_open: Open in Notion
  unscored: Answer times and near-copies
  unscored_about: Shown for your judgement and never scored. People who learned from the same source can answer alike.
  time: Time to answer
  seconds: "{seconds} s"
  copies: Near-copy of an answer by
  more: "and {count} more"
  log: Latest activity
  action: {viewed: Viewed, exported: Exported, rated: Rated, overrode: Overrode a score, assigned: Assigned a question, decided: Decided, rescored: Rescored, approved: Approved, erased: Erased}

review:
  blind_about: Rate each answer out of 100. The AI's and other reviewers' scores appear once you have submitted yours, which are then final.
  nothing_to_rate: No core question was asked, so there is nothing to rate. Switch off blind review to read the report.
  no_answer: (No answer)
  your_score: "Your score for answer {number}"
  submit: Submit my ratings
  unrated: "Answers still without a score: {count}."
  rated: Your ratings are saved.
  ratings: Reviewers' ratings
  rate_first: Other reviewers' ratings appear once you have given your own. Ratings never change the total.
  override: Override
  score: Score out of 100
  save_override: Save the override
  assign: This was a kit question
  save_assignment: Score it as that question
  assigned: The answer was scored as that question, and the total follows.
  overridden: The score is overridden, and the total follows.
  advice: "The recommendation is “{advice}”. It is advice; the decision is yours."
  outcome: Your decision
  decide: Record the decision
  no_outcome: Choose a decision first.
  decided: The decision is recorded.

compare:
  unmet: Must-have not met
  title: Compare
  none: Nobody to compare yet
  tab: {ranking: Ranking, answers: Answers side by side}
  interval: Interval
  heat_map: Competencies
  people: "Candidates, up to {most}"
  stale: "Interviews scored on another kit version or by another judge, and so not ranked: {count}."
  older_kit: "These totals rest on kit version {version}, and there is a newer one."
  rescore: Rescore on the latest kit
  rescoring: Rescoring…
  rescored: The interviews were rescored. Overrides were kept.

batch:
  title: Batch
  about: Score interviews that people held, or a table of answers. The work goes on if you close this tab.
  kind: {evaluate: Transcripts, grade: Table of answers}
  evaluate_about: "Scored and ranked on the kit of {job}."
  needs_job: Transcripts are scored on a job's kit. Add or choose a hiring job first.
  transcripts: One file for each interview (Zoom, Teams, Clova Note, Word or text)
  speaker: The candidate's speaker name (optional)
  speaker_help: Needed only when the transcript does not make clear who is being interviewed.
  evaluate: Score the transcripts
  grade_about: Columns named question and answer, and optionally id, and criteria or reference.
  table: One row for each answer (CSV, XLSX or JSONL)
  grade: Grade the answers
  reading: Reading…
  submitted: The batch has started.
  none: No batches yet
  none_next: Upload something above. Its progress and results will be listed here.
  list: Batches
  back: ← All batches
  state: {running: Running, done: Done, stopped: Stopped}
  failed: "Failed: {count}"
  may_close: You can close this tab. The batch goes on, and picks up again if the dashboard restarts.
  needs_worker: This workspace's batches are done by “interviewer worker”, so at least one must be running.
  other_judge: This batch began with another judge. It goes on when Settings name that model again.
  fallbacks: "{judge} failed on some answers, so another judge scored them: {count}. The judge column of the downloads shows which. Upload the table again to mend that."
  resume: Resume
  reports: All reports (ZIP)
  preview: "The first {count} rows. The downloads hold them all."
  delete: Delete
  delete_warning:
    grade: This stops the batch and removes its rows and results.
    evaluate: This stops the batch. Its interviews stay with the job, under Candidates.
  delete_now: Delete the batch
  deleted: The batch was deleted.

inspect:
  title: Inspect
  about: How an interview is run, and what each agent did.
  tab: {turns: Turn by turn, contract: State contract, graph: Graph}
  contract_about: An agent sees only the keys that it may read, and a write to a key that it does not own is refused.
  contract_columns: {key: Key, description: Description, type: Type, update: Update, writers: Written by, readers: Read by}
  graph_about: Dotted arrows are chosen by routing. The interview rests at “wait” until a reply comes.
  none: No interview has begun for this job
  turn: Turn
  preparation: Preparation
  read_as: "Read as: {intent}"
  fallback: "Taken by the embedded engine: {cause}"
  step_columns: {agent: Agent, wrote: Wrote, tools: Tools called, seconds: Seconds}

settings:
  title: Settings
  tab: {engine: Engine and privacy, workspace: Links and retention, people: People}
  saved: The settings are saved and in use.
  engine: Engine
  engines: {embedded: Embedded, chat: Chat model}
  about:
    embedded: Small models on this machine. No key and no GPU.
    chat: OpenAI or any compatible server, such as Ollama or vLLM.
  from_environment: INTERVIEWER_MODEL is set in the environment, and wins over what is saved here.
  model: Model
  server: Server address
  server_help: Leave it empty for OpenAI.
  key_set: "The API key comes from {variable}, which is set. It goes to this server, and is never shown or saved."
  key_unset: "{variable} is not set. If the server needs a key, set that variable and restart the dashboard."
  consent_warning: A change also applies to interviews in progress, whose candidates consented to the earlier setting. Scores from different judges are not ranked together.
  test_and_save: Test and save
  test: Test the connection
  testing: Testing the connection…
  check: {ok: OK, warning: Warning, failed: Failed}
  leaves: What leaves this machine
  text_stays: No posting, resume or answer goes to an AI service. The embedded engine runs here.
  text_local: "Masked text goes to the model server on this machine ({hosts}). Interviewer sends it nowhere else."
  text_leaves: "Postings, company documents, resumes and answers go to {hosts}. Names, contact details and protected details are masked first."
  audio_stays: Spoken answers are transcribed here, and the audio is not kept.
  audio_leaves: "Spoken answers go to {host} as audio, unmasked."
  voice_off: Spoken answers are switched off.
  voice_missing: "Spoken answers need the voice extra: {command}"
  own_servers: Records are stored on the database or Chroma server that interviewer.toml or the environment names.
  notion: A report goes to Notion only when someone publishes it.
  downloads: Models are downloaded once. No usage statistics are sent.
  public_url: Public address
  public_url_help: Where candidates reach this dashboard, through your proxy or tunnel. Invite links begin with it.
  bad_address: The public address must be like https://interviews.example.com, with no path.
  language: Language for new visitors
  invite_days: Days until an invite link expires
  retention: Erase candidates after this many idle days (0 keeps them)
  retention_warning: Saving erases at once, and for good, everyone who has been idle for longer.
  voice: Offer spoken answers
  people_about: These people can sign in with their work account. Those with all jobs can also add jobs and change settings.
  no_provider: Sign-in with work accounts (OIDC) is not set up, so this list has no effect yet. It needs an [auth] table in secrets.toml in the workspace folder; docs/dashboard.md has an example.
  all_jobs: All jobs
  email: E-mail address
  allow: Allow this person
  bad_person: Enter an e-mail address, and choose at least one job.
  remove: Remove this person
  remove_warning: They lose access at once.

insights:
  title: Insights
  tab: {questions: Questions, completion: Completion, voices: From candidates, agreement: Agreement, fairness: Fairness, usage: Model usage}
  counting: Counting…
  none: Nothing to count yet
  none_next: Figures appear as candidates answer. Invite some to begin.
  questions_about: A question on which everyone scores alike tells you little. One that is often skipped may be unclear.
  question_columns: {question: Question, asked: Asked, bands: Scores from 0 to 100, mean: Mean, spread: Standard deviation, skipped: Skipped, dont_know: Did not know}
  funnel: {entered: Invited or started here, begun: Began, finished: Ended, complete: Complete}
  drop_out: Where candidates stop
  drop_out_columns: {question: Question, stopped: Ended incomplete here, waiting: Still open here}
  no_drop_out: Nobody has stopped at one of the kit's questions.
  moments: {for_staff: Passed to staff, thumbs_down: Thumbs down, thumbs_up: Thumbs up, unmatched: Not understood}
  moments_about:
    for_staff: Requests for a person or an adjustment, and questions that the interviewer could not answer. A fixed answer or a company document covers a question next time.
    thumbs_down: Turns that a candidate marked as bad.
    thumbs_up: Turns that a candidate marked as good.
    unmatched: Replies that the interviewer could not make sense of.
  no_moments: None so far
  no_ratings: No reviewer has rated an answer yet
  no_ratings_next: Rate a few interviews blind, and this shows how well the judge agrees with your team.
  rated: Answers rated
  pearson: Correlation (Pearson r)
  kappa: Agreement on grades (weighted kappa)
  perfect: 1 is perfect, 0 is chance
  few: So few answers give only a rough figure.
  confusion: Grades
  confusion_about: Rows are the reviewers' grades, and columns the judge's. Skipped answers are left out.
  fairness_about: The audit scores the same fictional answers again with only the name, gender, age or school changed. No score should move. It tests the judge, not your hiring outcomes, and is not an independent audit.
  fairness_cost: It makes a chat model call for each version of each answer.
  audit: Run the audit
  auditing: Scoring the versions…
  whole_job: The whole job
  no_usage: No chat model calls
  no_usage_next: The embedded engine uses no tokens. With a chat model, each step's time, tokens and cost appear here.
  usage_columns: {step: Step, calls: Calls, failures: Failed, seconds: Seconds, first: To first token, input: Input tokens, cached: Cached, output: Output tokens, cost: Cost}
  usage_about: Times are medians. Costs need prices in interviewer.toml.
