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
    Questions about the job are welcome too.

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
  unknown_rest: I don't have an answer to your other question, so I've noted it for the hiring team.

practice:
  purpose: This is a practice interview for {job}.
  stored: Your replies are saved with your practice report, and are not part of any application.
  decides: No hiring decision rests on this; after each answer I'll tell you what it covered and what was missing.
  scores:
    - The feedback after each answer shows what it covered and what was missing.
    - I give no hints beforehand, but each answer gets its feedback straight away.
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
  unknown_rest: Your other question is one to ask the employer.

stop:
  after_core:
    - We've been through all the main questions, so we can finish here. The interview can't be reopened afterwards.
    - The main questions are behind us, so it's fine to finish now, though we can't pick it up again later.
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
welcome: [You're welcome., My pleasure., Of course.]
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
  posting: the posting
  document: the company's information
  about: "As for {subject}, {source} says, “{quote}”."
  lists: "This is what {source} lists under “{title}”: {quote}."
  says: "Here is what {source} says: “{quote}”."
  tools: "The tools that the posting mentions are these: {tools}."
  between_items: "; "
  # Words that any question about the job may have, and that a passage need not share.
  asking_words: work people like know tell offer company job role position offer provide available get free any guys staff employee allow possible policy required need also wondering please often usually

remaining:
  none: This is the last planned question.
  one: One more question is planned after this one, and perhaps a follow-up.
  many: "{count} more questions are planned after this one. That should take about {minutes} minutes."
remaining_after_answer:
  none: That was the last planned question.
  one: One planned question is left, and perhaps a follow-up.
  many: "{count} planned questions are left. That should take about {minutes} minutes."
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
  decides: ['\bwho (will |is going to )?(decides?|makes?|reviews?)\b', '\b(decides?|deciding|(make|makes|making) the (final |hiring )?(decision|call))\b', '\b(human|person|someone|anyone) (\w+ ){0,3}(review|read|look|check|see)']
  skipping: ['\bskip', '\bif i (dont|cant) (know|answer)']
  correcting: ['\b(go back|change|correct|edit|revise|redo|fix|add to|amend)\b.{0,30}\b(answer|question|said|response)', '\bgo back\b']
  pausing: ['\b(pause|break|resume|come back|(continue|finish|do) (\w+ ){0,2}(later|tomorrow|tonight|another time)|disconnect\w*|close the (tab|window|browser))\b']
  timing: ['\b(time limit|timed|timer)\b', '\bhow (much time|long) do i (have|get)']
  form: ['\bhow (long|detailed|much detail) should', '\b(typos?|spelling|grammar|bullet|word limit|full sentences)']
  scores: ['\b(scor(e|es|ed|ing)|grad(e|ed|ing)|criteria|rubric|evaluated|assessed|judged|marked|hint)\b', '\bhow (am i doing|did i do|was (that|my))', '\b(was|is) (that|my (last )?answer) (right|correct|good|ok)', '\bdid i (pass|get)', '\b(right|correct) answer']

# A line that only points elsewhere answers nothing once its link is gone.
pointers: ['^(learn|read|find out) more\b|^(see|visit|click)\b|\b(please visit|find more information)\b']
# Where a second question begins.
next_question: ['(?<=\?)\s+', '\s(?:and|also)\s(?=(?:is|are|do|does|what|whats|how|where|when|who|can|will|would)\b)']

# What candidates often ask about, as a question or a heading names it. These see text as `topics` do.
subjects:
  pay: ['\b(salary|salaries|comp|compensation|wages?|pay(?! for| attention)|per (hour|year|annum)|hourly rate|how much (\w+ ){0,3}(earn|make|paid))\b']
  bonus: ['\b(bonus\w*|commission|profit shar\w+)\b']
  equity: ['\b(stock|share) options?\b|\b(rsus?|equity(?! and incl))\b']
  remote: ['\b(remote(ly)?|hybrid|telework\w*|wfh|(from|at) home|on ?site|(in|into|to) (the )?office|in person)\b']
  location: ['\b(located|locations?|based|where (is|are|would|will|do i)|wheres|which (city|office|site)|address)\b']
  hours: ['\b(hours|(work(ing)?|the) schedule|what time|flexi\w*)\b|^schedule$']
  shifts: ['\b(shifts?|nights?|weekends?|saturdays?|sundays?)\b']
  overtime: ['\bovertime\b']
  on_call: ['\bon ?call\b']
  contract: ['\b((full|part) time|permanent|temporary|fixed term|contract)\b|\b(employment|job) type']
  holiday: ['\b(vacation|holidays?|pto|time off|days off|(annual|paid) leave|how much leave)\b']
  parental: ['\b(parental|maternity|paternity|childcare)\b']
  insurance: ['\b(insurance|dental|health ?(care|plan|cover\w*)|medical)\b']
  pension: ['\b(pension|401 ?k|403 ?b|retirement)\b']
  benefits: ['\b(benefits|perks)\b|^(what )?we offer$']
  training: ['\b(training|(learning|education|conference) (budget|allowance)|tuition|professional development|courses)\b']
  visa: ['\b(visas?|sponsor\w*|citizens?\w*)\b']
  relocation: ['\brelocat\w+']
  travel: ['\btravel\w*']
  team_size: ['\b(team size|size of the team|how (big|large|small) is (the|your) team|how many (\w+ ){1,4}(team|work with)|how many (engineers|developers|nurses|colleagues|staff))\b']
  team: ['\b(about (the|your|our) team|(the|your) team like|who (would|will) i (be )?work\w* with|whos on the team|(which|what) team)\b|^(the|our|your) team$']
  reports_to: ['\b(report(ing)? to|my (boss|manager|supervisor))\b']
  openings: ['\b(vacanc\w+|openings|how many (\w+ ){0,3}(hiring|positions|roles|spots))\b']
  start: ['\b(start date|when (\w+ ){1,3}start)\b']
  probation: ['\b(probation\w*|trial period)\b']
  stack: ['\b(stack|technolog(y|ies)|frameworks?|tools|tooling|(programming|what|which) languages?|(what|which) (software|systems?|databases?))\b']
  duties: ['\b(day to day|typical day|responsibilities|duties|(would|will) i (actually )?(be doing|do|be working on|work on)|what youll do|key objectives|(role|job) (involve|entail))\b']
  licence: ['\b(licen[cs]es?|certifi\w+|degree)\b']
  requirements: ['(?<!travel )\b(requirements|qualifications)\b|\b(what (are you|were) looking for|how (much|many years)( of)? experience|nice to have|about you$)']
  company: ['\b(about (us|the company|your company)|what (does the company|do you (guys )?|does your company) ?(do|make|sell)|what kind of company)\b']
  hiring: ['\b(what happens (next|after)|next (steps?|round|stage)|hear (back|from)|(hiring|interview|selection|recruitment) process|rounds?|stages|another interview|when .{0,25}(results?|decision|outcome))\b']
# A sentence that states something about the subject. These see it as written, in lower case.
statements:
  pay: ['\b(salary|compensation|wages?|pay)( range| rate| band)?\b(:| is\b| will\b| starts| ranges| of\b|,)|\b(salary|compensation|pays?|earn)\b.{0,80}[$€£]\s?\d|\bcompetitive (salary|pay)|[$€£]\s?\d[\d,.]*k?( ?(-|–|to) ?[$€£]?\d[\d,.]*k?)? ?(/|per |an? )(hour|hr|year|annum)(?!.*(budget|allowance|stipend))(?<!budget)$|^[$€£]\s?\d', '(?:^|[|·•] ?)[$€£]\d{2,3}(,\d{3}|k) ?(-|–|to) ?[$€£]?\d{2,3}(,\d{3}|k)']
  bonus: ['\b(bonus(?! points)\w*|commission|profit.shar\w+)\b']
  equity: ['\b(stock|share) options?\b|\brsus?\b|(?<!diversity, )\bequity\b(?!.{0,8}inclusion)']
  remote: ['\b(remote(ly)?\b(?! (sites?|access|desktop))|hybrid\b(?! cloud)|telework|from home|on-?site (role|position|work)|(fully|is) on-?site|days? (a week )?(in|at) (the|our) office|office.based)']
  location: ['^(work |job )?(location|address)\b|\b(based|located) (in|at)\b(?!.*\b(team|division)\b)|\b(office|site|clinic|store|warehouse)s? (is|are) (in|at|on)\b|\bheadquarter']
  hours: ['^(working |work )?(hours|schedule)\b|\b\d+(\.\d)?[ -]hours? (a |per )?week|\b(core|flexible|working) hours|\d ?(am|a\.m\.|:\d\d) ?(-|–|to) ?\d|\bmonday ?(-|–|to|through) ?\w+day|\b(full|part).time\b|\bhour shifts']
  shifts: ['\b(shifts|(night|day|hour|late|early) shift|nights|weekends?|saturdays?|sundays?)\b']
  overtime: ['\bovertime\b']
  on_call: ['\bon.?call\b']
  contract: ['\b((full|part).time|permanent|temporary|fixed.term|\d+.month contract)\b']
  holiday: ['\b(vacation|pto|time off|days off|(annual|paid) leave|(paid|days.?( of)?) holidays?)\b']
  parental: ['\b((parental|maternity|paternity|family) (leave|pay)|childcare (support|vouchers?|allowance))\b']
  insurance: ['\b((health|medical|life|dental) (insurance|cover\w*|plans?)|dental)\b']
  pension: ['\b(pension|40[13] ?\(?[kb]|retirement (plan|saving))']
  benefits: ['^(our )?(benefits|perks)( include|:)|\bwe offer\b']
  training: ['\b((learning|training|education|conference|development) (budget|allowance|stipend)|tuition|paid training|training (is|will be) (provided|given))']
  visa: ['\b(visas?|sponsorship|open to .{0,20}citizens)\b']
  relocation: ['\brelocat\w+']
  travel: ['\btravel(l?ing)?\b(?! (agency|industry|booking))']
  team_size: ['\b(team|group|unit) (of|has|is) (about |around )?(\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b|\b\w+-person team|^team size']
  team: ['\bteam (is|consists|includes|has)\b|\b(join|lead) (a|an|our) [\w -]{0,30}team of\b']
  reports_to: ['\b(reports?|reporting)( directly)? to(:| the| our| an?)']
  openings: ['\b(vacanc\w+|openings)\b.*\d|\bhiring (\d+|two|three|four|five)\b']
  start: ['\bstart(ing)? date|\bstart(s|ing) (in|on) (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d)']
  probation: ['\b(probation\w*|trial period)\b']
  stack: ['\b(stack( is| includes|:)|(core|main) languages|we (use|work in|build (with|in)))']
  duties: ['\bis responsible for\b|\b(role|job) involves\b']
  licence: ['\b(licen[cs]e[sd]?|certifi\w+|degree)\b']
  requirements: ['^experience:']
  company: ['^(we|[\w.&]+( [\w.&]+){0,2}) (is|are) (an?|the) .{0,60}\b(company|startup|agency|firm|service|provider|hospital|nonprofit|platform)\b']
  hiring: ['\b((hiring|interview|selection) process|(second|final|panel|on-?site) (interview|round)|hear (back|from us)|(reply|respond|get back to you) within)\b']
subject_names:
  pay: pay
  bonus: bonuses
  equity: equity
  remote: remote work
  location: the location
  hours: working hours
  shifts: shifts
  overtime: overtime
  on_call: on-call duty
  contract: the type of contract
  holiday: time off
  parental: parental leave
  insurance: insurance
  pension: retirement savings
  benefits: benefits
  training: training
  visa: visas
  relocation: relocation
  travel: travel
  team_size: the size of the team
  team: the team
  reports_to: reporting lines
  openings: openings
  start: the start date
  probation: probation
  stack: the tools used
  duties: the work
  licence: qualifications
  requirements: requirements
  company: the company
  hiring: the hiring process
