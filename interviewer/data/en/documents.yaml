warnings:
  hidden: "{name}: hidden text (white, tiny or invisible) was left out. Words left out: {value}."
  ocr: "{name}: read by OCR (pages: {value}). Check names and numbers against the original."
  unread: "{name}: pictures of text could not be read by OCR and were left out (pages: {value})."
  ocr_language: "{name}: Tesseract lacks the language data '{value}', so text in that language was not read."
  unattributed: "Captions that name no speaker were left out: {value}."

# Other headers for each column, best first. Case, spaces and punctuation do not matter.
columns:
  id: [row id, answer id, response id, item id, identifier, "no", number, "#"]
  question: [questions, question text, interview question, prompt, q]
  answer: [answers, answer text, candidate answer, "candidate's answer", student answer, response, candidate response, reply, a]
  criteria: [criterion, rubric, key points, scoring criteria, grading criteria, evaluation criteria]
  reference: [reference answer, model answer, ideal answer, expected answer, correct answer, sample answer, answer key]
  human: [human score, human rating, human grade, rater score, reviewer score, manual score]
  candidate: [candidate id, candidate name, applicant, applicant id, interviewee, name]
  group: [groups, self-reported group, demographic group]
  score: [total, total score, final score]
  sex: [gender]
  race: [ethnicity, race/ethnicity, race or ethnicity, race and ethnicity, ethnic group]
  speaker: [speaker name, participant, who, name, role]
  text: [utterance, words, content, transcript, message, speech, said]
  competency: [competence, skill, topic, category]
  kind: [type, question type]
  level: [difficulty, seniority]
  field: [domain, job family]
  language: [lang]
  keywords: [keyword, tags]
  probes: [probe, follow-ups, follow-up, follow-up questions]

# First cells of rows that close a table and are no data.
footers: ['(?:grand |sub)?total|sum|average|```']

# Section titles, as patterns over the title's letters and digits alone.
sections:
  summary:
    - (professional|career|executive|personal)?(summary|profile|objective|overview|statement)(ofqualifications)?
    - about(me)?|coverletter
  experience:
    - (work|professional|relevant|related|industry|research|teaching|clinical|volunteer|leadership|military|additional|other)?experiences?
    - (work|employment|career|professional)(history|background)|employment|internships?|positionsheld
    - volunteer(ing|work)|(oncampus|campus|community)involvement|leadership(and)?(activities|experience)
  projects:
    - (selected|personal|key|side|academic|technical|opensource|notable)?projects|portfolio|activities
    - (key|selected|career)?(achievements|accomplishments|highlights)
  education:
    - education(al)?(background|history|and(training|certifications?))?|academicbackground|(relevant)?coursework|training
  skills:
    - (technical|core|key|professional|computer|soft|hard)?(skills|competencies)(and(tools|abilities|interests|expertise))?
    - (areasof)?expertise|technologies|techstack|tools|languages|strengths
  credentials:
    - (licen[sc]es?(and)?)?certific(ations?|ates?)(andlicen[sc]es)?|licen[sc]es|courses
    - hono[u]?rs((and)?awards)?|awards((and)?hono[u]?rs)?|(selected)?(publications|hono[u]?rs)|patents|(invited)?talks|presentations?
  personal:
    - personal(details|information|data)|contacts?(details|information|info|me)?|links|family|references?
    - (hobbies(and)?)?interests|hobbies|affiliations|memberships
  posting:
    - (key|job)?(responsibilities|duties|requirements)|(minimum|basic|required|preferred)?qualifications
    - benefits|about(us|therole|thejob)|whatyou(ll|will)do|whatweoffer|nicetohaves?|howtoapply

wrapping:
  finished: ['[.!?:]["”’)]?$']
  unfinished: ['(?:[,&]|(?-i:\b(?:a|an|the|and|or|of|to|for|with|by|from|in|on|at|as|into|across|using|including|that|via)))$']

# Titles for the parts of a JSON Resume or of a job in its schema.
json_resume:
  summary: Summary
  work: Experience
  volunteer: Volunteer experience
  description: About the role
  responsibilities: Responsibilities
  qualifications: Qualifications
  skills: Skills
  education: Education
  projects: Projects
  present: Present
