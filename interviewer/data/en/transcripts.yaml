# Patterns for the talk of an interview, in any letter case.

# A speaker's label, in letters and digits alone.
roles:
  candidate: ['candidate\d*|applicant|interviewee|a|ans|answer']
  interviewer: ['interviewer[a-z\d]?|recruiter|hiringmanager|panell?ist\d*|moderator|q|question\d*']
  question: ['q|question\d*']
  numbered: ['(?:speaker|participant|person)[a-z\d]\d?']
not_speakers:
  - date|time|title|subject|location|duration|position|role|job|company|attendees|participants|transcript|meeting.*|agenda|summary
  - notes?|situation|task|actions?|results?|outcome|problem|solution|example|for example|reason|cause|lesson|goal|impact|context
  - first(ly)?|second(ly)?|third(ly)?|then|next|finally|(step|option|part|phase) \w+|one|two|three|pros|cons|https?|before|after
  - yes|no|ok(ay)?|sure|right|thanks|inaudible|crosstalk|laugh(s|ter)|silence|pause|music
notices:
  - '.{1,60} (?:started|stopped) (?:transcription|recording)'
  - 'Transcribed by .{1,60}|This (?:editable )?transcript was (?:computer|auto).{1,160}|Transcription ended after .{1,20}'
noises: ['[\[(](?:laugh(?:s|ter|ing)?|crosstalk|(?:long )?pause|silence|coughs?|music|sighs?|no (?:answer|response))[\])]']

# Words that only acknowledge or lead in.
nods:
  - m+[- ]?h+m+|uh[- ]?huh|h+m+|m{2,}|u+[mh]+|erm?|a+h+a?|o+h+|wow
  - ok(?:ay)?|all right|alright|yeah|yep|yup|yes|got it|gotcha|i see|understood|of course|fair enough|(?:that )?makes sense
  - (?:right|sure|great|good|nice|cool|perfect|excellent|awesome|interesting|exactly|absolutely|well|now|sorry|wonderful)(?=\s*(?:[,.!…—]|$|(?:so|and|then|ok|okay)\b))
  - (?:thanks|thank you)(?=\s*(?:[,.!]|$))|so(?! far)|and(?! then)
yes_or_no: ['\b(?:yes|yeah|yep|yup|no|nope|of course|absolutely)\b']
go_on: ['(?:please )?(?:go (?:on|ahead)|continue|carry on|keep going|take your time)(?: please)?|really|no (?:problem|worries|rush)|is that right']

# These match a whole sentence, so "How are you handling retries?" is no small talk.
line_checks:
  - '(?:can|could|do) (?:you|everyone) (?:still )?(?:hear|see)(?: and (?:hear|see))? (?:me|us|my screen)(?: (?:ok|okay|all right|alright|now|well|clearly|fine))*'
  - are you (?:still )?there|(?:i think )?you(?:'re| are| were) (?:on mute|muted|breaking up|frozen)|(?:i think )?you (?:froze|cut out|broke up).{0,25}
  - 'i can(?:''t|not)? (?:hear|see) you.{0,15}|is (?:this|that|it) (?:any )?better(?: now)?|loud and clear'
small_talk:
  - '(?:hi|hello|hey|welcome|good (?:morning|afternoon|evening)|(?:good)?bye)(?: \w+)?'
  - 'how(?:''s| is| was| has| are| have) (?:it going|things|everything|you|your (?:day|morning|afternoon|week|weekend|trip|commute|flight|journey)|the (?:weather|traffic|commute|drive|trip))(?: (?:doing|been|going|today|so far|this \w+|over there|there|here|in|where you are|getting here))*'
  - '(?:it''s |it was )?(?:a )?(?:so |very |really )?(?:nice|good|great|glad|pleased|pleasure|lovely) (?:to )?(?:meet|see|talk|speak|chat|be here|have you)(?:ing)?(?: (?:to|with|you|too|today|as well|again))*'
  - '(?:thanks|thank you)(?: (?:so|very) much| again| a lot)? for (?:your time|the opportunity|having me|joining|coming|taking the time|making (?:the )?time|being here|meeting).{0,40}'
  - 'did you (?:find (?:us|the (?:office|place|building|room|link))(?: (?:ok|okay|all right|alright|easily))?|have (?:any )?trouble (?:finding|getting) (?:us|here|the (?:office|place|building))|have a (?:good|nice) (?:weekend|trip|holiday|morning|day))'
  - (?:can i get you|would you like|do you want) (?:a |some |any)?(?:thing to drink|something to drink|water|coffee|tea|glass of water).{0,30}
  - '(?:are you )?ready(?: to (?:start|begin|go|get started))?|shall we (?:start|begin|get started|dive in)|let''s (?:get started|begin|start|dive in)|is (?:now|this) (?:still )?a good time.{0,15}'
  - '(?:do you mind|is it (?:ok|okay|alright|all right))(?: with you)? if (?:i|we) (?:record|take notes).{0,40}|(?:does that )?sounds? (?:good|ok|okay)(?: to you)?|where are you (?:calling|joining|dialing)(?: us| in)? from(?: today)?'
  - '(?:(?:what|such) an? |it''s (?:an? )?|isn''t it (?:an? )?)?(?:so |really |very )?(?:(?:horrible|awful|terrible|miserable|lovely|beautiful|nice|gorgeous) (?:weather|day|morning)|freezing|cold|hot|boiling|pouring|raining|snowing)(?: (?:out|outside|there|today|this \w+|we''re having))*(?:,? (?:isn''t it|eh|huh|right))?'
  - '(?:did you have|was it) an? (?:far|long|good|easy|smooth) (?:way|journey|trip|drive|flight|commute).{0,15}|(?:did|have) you (?:come|travel(?:l?ed)?) far(?: today)?|was the (?:traffic|parking|journey|train) (?:ok|okay|bad|alright|all right).{0,15}'
  - does that (?:answer your question|help|make sense)|we(?:'ll| will) (?:be in touch|get back to you|let you know).{0,40}|have a (?:good|great|nice) (?:day|one|weekend|evening|rest.{0,15})
  - that(?:'s| is) (?:all|everything|it) (?:i have|we have|from me|from us|for today).{0,20}|take care|see you.{0,12}|talk (?:to you )?(?:soon|later)
courtesies:
  - '(?:that''s a |that is a )?(?:really |very )?(?:good|great|interesting) question|let me (?:think|see)(?: about (?:it|that))?|all good|you too|likewise'
  - (?:i'm |i am )?(?:doing )?(?:good|fine|well|great),? thank(?:s| you)|(?:thanks|thank you) (?:so|very) much
invitations:
  - '^what (?:other )?questions do you have(?: for (?:me|us)| about .{0,30})?\W*$'
  - '^(?:do|did) you have any (?:\w+ )?questions(?: (?:for|about|at|before|of your|you|that you)\b|\W*$)|^any (?:\w+ )?questions(?: (?:for|about|from|before)\b|\W*$)'
  - '\bquestions?(?: \w+){0,4} for (?:me|us)\b|\b(?:like|want|wanted) to ask (?:me|us)\b|\banything(?: else)? you(?:''d| would)? (?:like|want) to (?:ask|know)\b|\btime for your questions|\bquestions can i answer'

interrogatives:
  - ^(?:what|why|how|which|who|whose)\b|^(?:when|where)(?:'s| (?:do|did|does|is|was|were|are|have|has|would|will|can|could|should))\b
  - ^(?:do|did|does|can|could|would|will|have|has|is|are|was|were|should|may) (?:you|your|there|the|it|that|this|i|we|they|an?)\b
# Statements that open like a question.
clefts: ['^(?:what|how|why) (?:i|we|an?)\b|^which (?:is|was|means|meant)\b|^(?:what happened|that''s) (?:was|is)\b']
requests:
  - (?:^|[,:;] |\bplease |\b(?:can|could|would) you )(?:(?:briefly|just|now|first|next|then) )?(?:tell (?:me|us)|describe|explain|(?:walk|talk|take|run) (?:me|us) through|talk (?:to (?:me|us) )?about|give (?:me|us|an example)|share (?:an?|one|with)|introduce yourself|elaborate|say more)\b
  - ^(?:please )?(?:define|compare|design|name|list|outline|imagine|suppose|think (?:of|about|back))\b
  - \b(?:i|we)(?:'d| would)? (?:like|love|want) (?:to (?:hear|know|understand)|you to)\b|\b(?:i'm|i am) (?:curious|wondering|interested (?:in|to))\b|\bi wonder\b
asking_back:
  - ^(?:(?:could|can|would) you (?:please )?(?:repeat|rephrase|clarify|say that)|(?:what )?do you mean|pardon|come again|(?:can|may) i ask|i have (?:a|one) question)\b|^you mean .*\?$
  - ^(?:does|did) that answer\b
passing: ['^(?:can|could|may|shall) (?:we|i) (?:please |just )?(?:skip|pass|move on|come back to)\b']
hedges: ['^(?:is|was|would|could) (?:it|that)(?: be)? (?:because|an?|the|when|something|to)\b']
reactions:
  - ^(?:that(?:'s| is| was| sounds| must| makes| helps| seems)|it does|same here|sounds|i (?:like|love|agree|appreciate|understand|can imagine|bet|hear you)|very|really|good|great|nice|impressive|thanks|thank you|no (?:problem|worries)|don't worry|it's (?:ok|okay|fine))\b
introductions: ['^(?:i|we|my|our|today|this (?:interview|call|will)|feel free|there will)\b']
agreeing: ['^(?:that )?(?:sounds (?:good|great|fine|perfect|interesting)|works for me|good to know)\b']
rephrasing: ['\b(?:i mean|in other words|(?:let me|i''ll) rephrase|put it (?:another way|differently)|what i(?:''m| am) asking|for (?:example|instance))\b']

moving_on: ['\b(?:mov(?:e|ing) on|(?:next|another|last|final|second|third|different) (?:question|one|topic)|skip (?:that|it|this)|(?:switch|shift|chang)\w* (?:gears|topics?|the subject))\b']
transitions:
  - \b(?:mov(?:e|ing) on|(?:next|another|first|last|final|second|third|different) (?:question|topic)|(?:switch|shift|chang)\w* (?:gears|topics?|the subject))\b
  - \b(?:let's|let us|i'd like to) (?:now )?(?:talk|turn|move|start|begin|switch|discuss|try)\b|^(?:next|finally|lastly),
new_topics:
  - \b(?:a time|an occasion|a situation|another|have you ever|yourself\W*$|(?:on|in) your (?:resume|cv|application)|in general|generally|usually|typically|difference between)
  - \b(?:this|our) (?:role|job|position|company|team)\b|\b(?:work|working|join|joining) (?:here|us|with us|for us)\b|\b(?:last|previous|current) (?:job|role|employer|company)\b
  - ^what (?:do you do|are you (?:doing|working on|looking for))\b|\bshould we\b
same_story:
  - ^how did (?:your|the) .{1,30} (?:react|respond|take (?:it|that))$
  - \b(?:in|during|on|for|from|after|about|at) (?:that|those) (?:case|project|situation|incident|experience|time|point|team|outage|story|example|process|work|decision|change)s?\b
  - ^(?:and then|then what|after that|back then|at the time|looking back|in hindsight)\b|\bfollow(?:ing)?[- ]up on that\b
quoting: ['\byou (?:just )?(?:mentioned|said|described|talked about|brought up|say)\b|\b(?:more about|elaborate on|expand on|mean by) (?:the|that|how you|why you|what you)\b|\bmean by\b']
pronouns:
  - \b(?:that|it|this|them|there|those|him|her)\W*$
  - \b(?:did|was|were|does|would|has|about|of|from|with|after|for|on) (?:that|it(?! like)|they|them|those|he|she|him|her)\b|\byou \w+ (?:that|it|them)\b
# These could open a new question too, so they count only once the kit has been ruled out.
probes:
  - ^(?:but |even )?(?:what (?:happens )?)?if\b|^(?:did|didn't|was|were) (?:you|there|anyone)\b|^how (?:long|much|many|often) (?:did|was|were)\b
  - \b(?:they|them|their|he|him|his|she|her|that one|for that|with that|in that|in the end|instead|afterwards)\b
referring: ['\b(?:the|that|those|did|was|were)\b']
past: ['\b(?:did|was|were)\b']
# Function words, and the words that any probe is made of.
topicless: >-
  a an the and or but if so then than as at by for from in into of on out over to up with about after before through
  i me my we us our you your he him his she her it its they them their this that these those there here
  what which who whom whose when where why how is are was were be been being do does did done doing have has had
  can could would will should may might not no yes any some more most much many very really just also else too one
  bit little please exactly specifically specific concretely concrete actually personally own part again next
  tell say said mention mentioned talk describe explain elaborate expand walk give go went get got make made take took
  mean meant think thought know knew happen happened result outcome impact end turn example instance detail
  role contribution learn learned lesson different differently measure long thing things way like anything something
  back look looking afterwards eventually finally react reaction respond response okay well um uh
