# What the host says. A list holds wordings that take turns.
job:
  alone: the {title} role
  at_company: the {title} role at {company}
introduction:
  named: I'm {name}, an AI interviewer.
  unnamed: I'm an AI interviewer.
opening:
  hello: Hello, and thank you for your time.
  length: It takes about {minutes} minutes, including a few follow-up questions.
  options: >-
    You can ask me to repeat or rephrase a question, skip one (it then scores zero), or stop at any time.

hiring:
  purpose: This is your interview for {job}.
  stored: Your replies, and your resume if you gave one, are stored for the hiring team to read.
  decides: I assess what you say in your answers, and a person makes the hiring decision.
  scores:
    - I can't share scores or what I look for in an answer, so that every candidate has the same interview. Only the content of your answers counts.
    - Scores and model answers stay with the hiring team, to keep things fair. What counts is what you say, in your own words.
  closing: >-
    That's the end of the interview. Thank you for your time. Your answers are saved for the hiring team, and a
    person will make the decision.
  stop:
    - If we stop now, your answers so far go to the hiring team, the interview is marked incomplete, and it can't be reopened. If you only need a break, you can leave and continue later instead.
    - Stopping ends the interview for good, and the hiring team sees it as incomplete, with the answers you have given. For a break, just leave and come back later.
  person:
    - I can't bring a person into this conversation, but I've noted your request where the hiring team will see it. You can carry on now, or leave and continue later.
    - Your request to speak with a person is noted for the hiring team, though I can't say when they will read it. Meanwhile you're free to pause and come back, or to go on.
  accommodation:
    - Thank you for telling me. I can't arrange adjustments myself, so I've noted your request for the hiring team. Answers aren't timed, and you can leave and continue later.
    - I've noted that for the hiring team, who decide on adjustments. Take as long as you need; speed isn't scored, and you can pause and come back.
  unknown:
    - I don't have that information and would rather not guess, so I've noted your question for the hiring team.
    - I can't find that in what I've been given. Your question is noted for the hiring team.

practice:
  purpose: This is a practice interview for {job}.
  stored: Your replies are saved with your practice report, and are not part of any application.
  decides: No hiring decision rests on this; after each answer I'll tell you what it covered and what was missing.
  scores:
    - Once you've answered, I'll tell you what your answer covered and what was missing. Have a go first.
    - Feedback comes right after your answer, so try it in your own words first.
  closing: That's the end of this practice interview. Your report shows what went well and what to work on. Good luck!
  stop:
    - If we stop now, you'll get a report on the answers so far. If you only need a break, you can leave and continue later instead.
    - Stopping ends this practice, with a report on what you've answered. For a break, just leave and come back later.
  person:
    - This is practice, so there's no hiring team for me to pass that to. You can carry on now, or leave and continue later.
    - No person takes part in a practice interview, I'm afraid. You're free to pause and come back, or to go on.
  accommodation:
    - Thank you for telling me. Answers aren't timed, and you can leave and continue later. For a real interview, ask the employer for what you need.
    - Take as long as you need here, and pause whenever you like. An employer is the one to ask about adjustments to a real interview.
  unknown:
    - I don't have that information. It would be a good question to ask in the real interview.
    - I can't find that in what I've been given, so it's one to ask the employer.

stop:
  ask:
    - Do you want to end the interview? Say "yes" to end it, or "no" to carry on.
    - Shall we end here? "Yes" ends the interview, and "no" takes us back to the question.
  ask_last:
    - Say "yes" to end the interview. To carry on, please answer the question; otherwise I'll move on without an answer to it.
    - '"Yes" ends the interview. If you want to go on, send your answer next, or I''ll have to move past this question.'
back:
  - "Back to the question: {question}"
  - "Here is the question again: {question}"
  - "When you're ready: {question}"
warning:
  question:
    - We need to keep moving, so if your next message isn't an answer, I'll go on and this question will score zero.
    - Please make your next message your answer; otherwise I'll have to move on, and this question will score zero.
  follow_up:
    - We need to keep moving, so if your next message isn't an answer, I'll go on with what you've told me so far.
    - Please make your next message your answer; otherwise I'll move on with what you've said already.

repeat: [Of course., "Sure, here it is again.", No problem.]
clarify:
  rephrased: [Let me put it another way., Here it is in other words.]
  follow_up:
    - I'm asking for a little more on your answer to “{question}” A sentence or two is enough.
    - This follows on from “{question}” Just add whatever you haven't said yet.
  knowledge:
    - Explain it in your own words, as you would to a colleague. If a term could mean several things, say which you mean.
    - Tell me what you know about it and why it works that way. An example is welcome.
  situational:
    - Imagine this happening at work, and tell me what you would do and why. If a detail is missing, say what you assume.
    - It's a what-if question, so take me through the steps you would take. You can fill in the details as you see fit.
  experience:
    - I'm asking for one real example. It can come from work, study or a project of your own.
    - Pick one occasion that comes closest, and tell me about it in your own words.
  must_have:
    - This is a requirement of the role. A yes or no is enough, and you can add any detail that matters.
    - I only need to know whether this applies to you. If it partly does, say so.
thinking: [Take your time., "No rush; answers aren't timed.", "Of course, think it over."]
courtesy: [Glad to have you here., I appreciate that., Thank you.]
continue: ["All right, let's carry on.", "Good, we'll keep going."]
instruction:
  - I run this interview the same way for everyone, and only your answers count.
  - That isn't something I can do. Every candidate is assessed in the same way, on their answers.
off_topic:
  - Let's keep to the interview for now.
  - I'll leave that aside, so that we have time for your answers.
unmatched:
  - Sorry, I didn't follow that. You can answer, ask me to rephrase, or say "skip".
  - I couldn't make that out. Could you put it another way?
empty:
  - I didn't receive any text. You can answer, ask me to rephrase, or say "skip".
  - That message was empty.

company:
  posting: "The job posting says: “{quote}”"
  document: "The company's information says: “{quote}”"

remaining:
  none: This is the last planned question.
  one: One more question is planned after this one, and perhaps a follow-up.
  many: "{count} more questions are planned after this one. That should take about {minutes} minutes."
facts:
  identity:
    - "{introduction} No person is typing these messages."
    - You're talking to an AI, not a person.
  correcting:
    - You can correct or add to an earlier answer. Begin with "About my previous answer", or name the question, and give the correction in the same message.
    - To change an earlier answer, say which question you mean and what you want to say instead, all in one message.
  skipping:
    - You may skip any question by saying "skip". A skipped question scores zero, so a partial answer is worth giving.
    - Say "skip" to move on. That scores zero, whereas part of an answer can earn credit.
  pausing:
    - You can leave and continue later. Your answers so far are saved, and we'll pick up at this question.
    - A break is fine. Everything so far is saved, and this question will be waiting.
  timing:
    - Answers aren't timed, and speed isn't scored.
    - There is no time limit on an answer, so take as long as you need.
  form:
    - A few sentences in your own words are usually enough. What you say counts; spelling and style don't.
    - Write as you would speak, at whatever length you need. Only the content is assessed.

# Patterns for what a question about the interview asks. They see text as intents.yaml describes.
topics:
  identity: ['\b(are you|is this|am i (talking|speaking|chatting) (to|with)) (just |really |actually )?(an? )?(real |actual |live )?(ai|bot|robot|chatbot|human|person|machine|chatgpt|automated|real)\b', '\b(who|what) (are you|am i (talking|speaking))', '\byour name\b']
  remaining: ['\bhow many (more |other )?(questions?|of these|left|more|to go)', '\bhow (much|far) (longer|more|along|is left)', '\bhow long (is|will|does) (this|the interview|it take$)', '\b(last|final) (question|one)\b', '\b(almost|nearly) (done|finished|over)', '\b(questions?|time) (is |are )?(left|remain)', '\bmany more\b']
  stored: ['\b(record(ed|ing)|stored?|saved?|kept|privacy|gdpr|confidential)\b', '\bmy (data|information|info)\b', '\bwho (will |can |gets to )?(sees?|reads?)\b']
  decides: ['\bwho (will |is going to )?(decides?|makes?|reviews?)\b', '\b(decides?|deciding|(make|makes|making) the (final |hiring )?(decision|call))\b', '\b(human|person|someone|anyone) (\w+ ){0,3}(review|read|look|check)']
  skipping: ['\bskip', '\bif i (dont|cant) (know|answer)']
  correcting: ['\b(go back|change|correct|edit|revise|redo|fix|add to|amend)\b.{0,30}\b(answer|question|said|response)', '\bgo back\b']
  pausing: ['\b(pause|break|resume|come back|(continue|finish) (\w+ ){0,2}(later|tomorrow)|disconnect\w*|close the (tab|window|browser))\b']
  timing: ['\b(time limit|timed|timer)\b', '\bhow (much time|long) do i (have|get)']
  form: ['\bhow (long|detailed|much detail) should', '\b(typos?|spelling|grammar|bullet|word limit|full sentences)']
  scores: ['\b(scor(e|es|ed|ing)|grad(e|ed|ing)|criteria|rubric|evaluated|assessed|judged|marked|hint)\b', '\bhow (am i doing|did i do|was (that|my))', '\b(was|is) (that|my (last )?answer) (right|correct|good|ok)', '\bdid i (pass|get)', '\b(right|correct) answer']

# A line that only points elsewhere answers nothing once its link is gone.
pointers: ['^(learn|read|find out) more\b|^(see|visit|click)\b']
# What candidates often ask about. A passage is quoted only if it shares a subject with the question.
subjects:
  pay: ['\b(salary|salaries|compensation|wages?|pay (range|is|scale|band)|(the|it|job|role|position) pay|per (hour|year|annum))\b']
  bonus: ['\b(bonus\w*|commission|equity|stock options?)\b']
  remote: ['\b(remote(ly)?|hybrid|telework\w*|wfh|from home|on ?site|in the office)\b']
  location: ['\b(located|location|based in|where is)\b']
  hours: ['\b(work(ing)? hours|the hours|hours (a|per) week|shifts?|overtime|weekends?|(full|part) time)\b']
  holiday: ['\b(vacation|holidays?|pto|time off|days off|(annual|paid) leave)\b']
  parental: ['\b(parental|maternity|paternity|childcare)\b']
  benefits: ['\b(benefits|perks|health insurance|dental|pension|401 ?k)\b']
  visa: ['\b(visas?|sponsorship|relocation)\b']
  team_size: ['\b(team of|team size|how (big|large) is the team|people (are )?(on|in) the team)\b']
  duties: ['\b(day to day|responsibilities|duties|(would|will) i (be doing|do))\b']
  hiring: ['\b(what happens (next|after)|next (steps?|round|stage)|hear back|(hiring|interview|selection) process|rounds)\b']
