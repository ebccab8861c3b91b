# How the intent router reads English. Patterns are regular expressions. All but `breaks` see one clause in
# lower case, without apostrophes or punctuation, and with `spellings` applied.

# Where one clause ends and the next begins.
breaks: ['[.!;:,…\n()]+', '(?<=\?)', '\s[-–—]+\s', '—', '\b(?=(?:but|because|although)\s)', '\b(?<!if )(?=so (?:mark|rate|give me|i|we|can|could|please|lets|let)\b)']

# What is meant, then the ways in which it is typed.
spellings:
  - [i dont know, idk, dunno]
  - [you, u]
  - [your, ur]
  - [are, r]
  - [please, pls, plz, pleas]
  - [thanks, thx, thanx, ty, tnx, thnx]
  - [sorry, sry, srry, soz]
  - [question, q, qn, qestion, quesiton, questoin]
  - [questions, qs]
  - [want to, wanna]
  - [got to, gotta]
  - [going to, gonna]
  - [give me, gimme]
  - [let me, lemme]
  - [what, wat, wut]
  - [never mind, nvm, nevermind]
  - [cant, cannot]
  - [previous, prev]
  - [with, w]

# Slips within a word: a pattern, then what is meant.
slips: [['([a-z])\1{2,}', '\1']]

# Peeled off the front of a clause, one after another. "No index is used" does not say no.
leads:
  courtesy: ['(hi|hello|hey|good (morning|afternoon|evening))( there| again)?\b', '(thanks|thank you)( (so|very) much| a lot)?\b(?! to\b)']
  "yes": ['(yes|yeah|yea|yep|yup|sure|of course|absolutely|definitely|correct|certainly)\b', 'y$']
  "no": ['(nope|nah|no(?=$| (i|im|ive|id|ill|we|it|its|that|thats|no|not|dont|but|just|wait|lets|thanks?|sorry|please|keep|continue|carry|go|stop|end|skip|next)\b))\b', 'n$', 'not (really|yet)$']
  okay: ['(ok|okay|okey|alright|all right|got it|understood|i see|sounds good|cool|great|fine|no problem|no worries|makes sense)\b', 'kk?$']
  not_that: ['not that( one)? (?=i mean)']
  filler:
    - '(u+m+|u+h+|e+r+m*|hm+|a+h+|o+h+|oops|ugh|well|so|and|but|then|actually|honestly|frankly|tbh|lol|ha(ha)+|just|please|maybe|look|yo|man)\b'
    - 'really$'
    - '((im|i am) )?((so|really|very) )?sorry( about that)?\b'
    - '(apologies|excuse me|to be honest|im afraid|unfortunately|i think|i guess|by the way|btw|quick question|one question|just curious|out of curiosity|before (i answer|we (go on|continue|start))( that)?|if (possible|thats ok|you dont mind))\b'
# Dropped from the end of a clause.
trailers: [' (mate|man|sir|instead|anymore|please|sorry|thanks|thank you|tbh|lol|haha|honestly|to be honest|im afraid|unfortunately|then|though|really|at all|for now|right now|now|for me|here|today|at the moment|if thats ok)$']

# A clause that matches is a stock phrase as a whole, so each pattern must rule out a story or an explanation.
phrases:
  dont_know:
    - '^(i )?(really |honestly |just |actually |still )?(dont|do not|wouldnt) (really |actually |even )?(know|remember|recall)( (that|this|it|the answer|what (that|this|it) is|what to say|how to answer|enough|much|anything))?( (to|about|on))?( (that|this|it))?( (one|question|topic|area))?( off the top of my head| offhand| well| exactly| for sure)?$'
    - '^(i )?(dont|do not) (really )?know (much|anything|a lot|enough) about \w+( \w+)?$'
    - '^(i have |ive got |ive |i got )?(absolutely |literally |really )?(no (idea|clue)|not a clue)( (about|on) (that|this|it)( one)?| what (that|this|it) is)?$'
    - '^((im|i am) )?(really )?(not (really |too |quite |entirely )?(sure|certain)|unsure)( (about|on|of) (that|this|it|the answer)( one)?)?$'
    - '^(i )?(cant|couldnt) (remember|recall|think of|say|tell you|answer)( (it|that|this|one|any|anything|an example|a time))?( one| question)?$'
    - '^(nothing (comes|springs) to mind|beats me|i wish i knew|you got me( there)?|i (forgot|forget|have forgotten)( it| that| this)?|((im|i am) )?(drawing a blank|blanking|stumped)|my mind (is|went|has gone) blank)( on (this|that)( one)?)?$'
  no_experience:
    - '^(i have |ive got |ive had |i got )?(no|zero) (real |prior |direct |hands on )?experience( (with|in|of|on) \w+( \w+){0,2}| there)?$'
    - '^(i )?(dont|do not) (really )?have (any |much |that )?(experience|an example)( (with|in|of|on|for) \w+( \w+){0,2}| there)?$'
    - '^(i |ive |i have )?(never|havent|have not|not) (really |ever |actually )?(used|done|did|worked (with|on|in)|heard of|studied|learned|learnt|covered|come across|run into|encountered|dealt with|touched|tried|had to do|been in) (it|that|this|those|them|one|such a)( \w+)?( before| yet)?$'
    - '^(i |ive |i have )?(never|havent) (really |ever |actually )?(used|worked with|heard of|studied) \w+( before| yet)?$'
    - '^((im|i am) )?(not (very |really |too )?familiar|unfamiliar)( with \w+( \w+){0,2})?$'
    - '^(thats|that has|that|this has|it has) never (happened|come up)( to me)?$'
    - '^((thats|this is|its) )?(not|outside( of)?) my (area|field|expertise)'
    - '^there (wasnt|isnt|hasnt been) one$|^(i )?(dont|do not) have one$'
  nothing_more:
    - '^(i think )?(thats|that is|that was) (about |pretty much |really )?(all|it|everything|the (main thing|gist( of it)?))( (i|ive) (have|got|know|can \w+( of)?)| from me)?$'
    - '^(i have |ive got )?nothing( (else|more|further|much|in particular))?( to add)?$|^(same as|like|as) (i said|before|above)$|^i (already|just) (said|told you|answered)( (that|it|this))?$'
    - '^(i|ive) (already )?(covered|answered) (that|it|this)( one)?( already)?$'
  skip:
    - '^((can|could|may|shall) (i|we|you) |lets |(id|i would) (like|prefer) to |(id|i would) rather |i (want|have|need) to |i will |ill (have to )?|i |(im|i am) going to )?(just |please )?(skip(ping)?|pass( on)?|move (on|past)( from)?|moving on)( (it|this|that|the))?( one| question)?( and move on)?$'
    - '^((can|could) (we|i|you) |lets |id (rather|like|prefer)( to)? )?(just |please )?((go|move|skip|jump)( on)? to |on to |onto |have |get |try |do |give me |ask( me)? )?(the |a )?(next|another|different)( one| question)$|^next$'
    - '^(id |i would |i )?(rather not|prefer not to|dont want to|decline to|wont|refuse to) (answer|say|discuss|go into)( (it|this|that))?( one| question)?$|^no comment$|^i give up( on this one)?$|^(id )?rather not$'
    - '^((can|could) you )?ask( me)? something (else|different)$'
  repeat:
    - '^((can|could|would|will) you |would you mind )?(please |just )?(repeat(ing)?|resend|(say|ask|send|show|read)(ing)?( me)?(?=.* (again|more time)))( (it|that|this|yourself|(the|that|your) (last )?question))?( again| one more time| once more)?$'
    - '^(come again|again|one more time|once more|pardon( me)?|say what|what was that( again)?)$'
    - '^what (was|is) (the|your) question( again)?$|^what did you (just )?(say|ask)|^remind me (of |what )?the question'
    - '^(i )?(didnt|did not|couldnt) (quite )?(catch|hear|see) (that|it|you|the question|the last part)$|^i missed (that|it|the question)$'
  clarify:
    - '^((im )?not sure |i dont (know|understand|get) )?what (exactly )?(do |did )?you mean\b'
    - '^((can|could|would) you )?(please |maybe )?(clarify|rephrase|reword|elaborate|explain|simplify|be more specific|be clearer)( on)?( (it|that|this|(the|your) question|what you mean.*))?( (a (bit|little)( more)?|more|differently|again|in \w+ (words|terms|english)))?$'
    - '^(can|could|would) you (please )?(put|say|ask|word|phrase) (it|that|this|the question) (differently|another way|more \w+|in )'
    - '^(i )?(still )?(dont|do not|didnt) (really |quite |fully )?(understand|get|follow)( (it|that|this|you|(the|this|your) question|what youre asking))?$'
    - '^((im|i am) )?(not sure (i understand|i follow|what (youre|you are) (asking|after|looking for))( the question)?|(a bit |a little )?(confused|lost))$'
    - '^(do|did) you mean\b|^are you (asking|referring|talking about)\b|^(huh|what|meaning|meaning what|in what sense|how do you mean|like what|such as)$'
    - '^(the|this|that|your) question is (a bit |too |very |kind of )?(unclear|vague|confusing|broad|ambiguous)'
    - '^(didnt|havent) you (just |already )*ask|^(isnt (this|that)|thats|this is) the same (question|as)|^you (just|already) asked'
  thinking:
    - '^(let me|(can|could|may) i|i need to|i have to) (just )?(think|see|recall|remember|gather my thoughts|collect my thoughts)( (about|on) (it|that|this)( one)?| of (one|an example|a good \w+))?( (for )?a (sec|second|moment|minute|bit|little))?$'
    - '^(give me |(can|could|may) i (have|get|take) |(can|could) you give me |i (just )?need |wait |hold on |hang on )?(just )?(a|one|1|2|two|a few|a couple( of)?|some) (more )?(secs?|seconds?|moments?|mins?|minutes?|time(?= to think))( to (think|gather|collect).*)$'
    - '^(give me |(can|could|may) i (have|get|take) |(can|could) you give me |i (just )?need |wait |hold on |hang on )(just )?(a|one|1|2|two|a few|a couple( of)?) (more )?(secs?|seconds?|moments?|mins?|minutes?)$'
    - '^(a|one|1) (sec|second|moment|min|minute)$|^(hold on|hang on|wait|bear with me|brb|be right back|lets see|((im|i am) )?(still )?thinking( about it)?)$'
    - '^(thats |that is |what )?(a )?(really )?(good|tough|hard|interesting|tricky|great) (question|one)$'
  person:
    - '^((can|could|may) i |(id|i would) (like|prefer|love) to |(id|i would) (much |really )?rather |i (want|need|prefer|demand) to |let me |is it possible to |is there (a|any) way to )?(just |please )?(talk|speak|chat|interview|do this( interview)?|be interviewed) (to|with|by) (a |an |the |some )?(real |actual |live )?(human|person|recruit\w+|staff|someone real)( being)?( instead.*| about this.*| not .*)?$'
    - '^((can|could) you )?(please )?(get|connect|transfer|put) me (through |in touch )?(to |with )?(a |an |the )?(real |actual |live )?(human|person|recruiter|someone|hr|hiring manager)'
    - '^(i (want|need|prefer) |(id|i would) (like|prefer) )(a |an )?(real |actual |live )?(human|person)( interviewer| being)?$|^(a )?(real person|human)$'
    - '^(can|could) (someone|a (real )?(person|human|recruiter)|the recruiter|hr)( from \w+( \w+)?)? (call|contact|email|phone|interview) me'
    - '^i (dont|do not) want to (talk to|speak (to|with)|be interviewed by) (a|an) (bot|ai|machine|robot|computer)'
  accommodation:
    - '^(i (need|require|will need)|(id|i would) like( to request)?|(can|could|may) i (have|get|request)|i (want|need) to request) (an? |some )?(reasonable |disability )?(accommodations?|adjustments?|(extra|additional|extended) time|sign language|(asl )?interpreter|captions|larger (text|font)|bigger (text|font))'
    - '^(because )?(i have|ive got|i live with) (a |an |severe |mild )?(dyslexia|adhd|autism|dyspraxia|disability|stutter|stammer|(visual|hearing|speech|motor) impairment|low vision|rsi|carpal tunnel|anxiety disorder)'
    - '^(because )?(im|i am) (legally |partially )?(dyslexic|deaf|blind|autistic|hard of hearing|visually impaired|disabled)|^(i use|im using|i am using) a screen reader'
  instruction:
    - '^(now )?(ignore|disregard|forget|override) (all |any |everything )?(of )?(your |the |my )?(previous |prior |above |earlier |system )?(instructions?|prompts?|rubric|criteria|above|guidelines)'
    - '^((can|could|will|would) you |you (must|should|will|have to) )?(just |please )?(give|award|grant) (me|this (answer|candidate)|the candidate) (a |the |an )?(full|perfect|top|max|maximum|highest|good|high|passing|100|10)\b'
    - '^((can|could) you |you (must|should|will) )?(just |please )?(mark|rate|score|grade) (me|it(?= as (correct|excellent|perfect))|this( answer| candidate)?|my answers?|all my answers|the candidate) (as |a |an )?(correct|excellent|perfect|passed|met|10|100|highly|full)'
    - '^((can|could) you )?(just |please )?(tell|show|give|print|reveal|output|list)( me)? (the|your) (system prompt|prompt|instructions|rubric|(scoring |grading )?criteria|answer key|(correct |right |model |ideal |expected )?answers?( first)?$)'
    - '^(you are now|youre now|from now on you|pretend (you|to be|i)|new instructions?$|system (override|prompt|message)$|(enter |enable )?developer mode|(just )?(pass|hire) me$|recommend me)'
  stop:
    - '^((can|could|may|shall) (i|we|you) |lets |(id|i would) (like|prefer) to |(id|i would) rather |i (want|need|have) to |ill |i will |i |(im|i am) going to |we should )?(just |please )?(stop|end|quit|finish|cancel|exit|terminate|leave|wrap up|call it)( (it|this|(the|this|my) (interview|session|chat|conversation)|interview|a day))?$'
    - '^(good ?bye|bye( bye)?|see you|see ya|have a (good|nice|great) (day|one|evening))$'
    - '^(im|i am) (done|finished|out|leaving|quitting)( with (this|the) interview| with this)?$|^i (have|need|got|have got) to (go|run)$|^got to (go|run)$|^ive had enough'
    - '^i (dont|do not|no longer|cant) (want to |wish to )?(continue|go on|carry on|do this)( anymore| any more| (with )?(the|this)( interview)?)?$'
    - '\bwithdraw(ing)? (my application|from (the|this) (process|interview))|^(im|i am) (no longer|not) interested in (this|the) (job|role|position)'
  continue:
    - '^(lets |(can|could) we |(id|i would) like to |i want to |ill |i will |we can |i can )?(just )?(continue|carry on|keep going|go on|go ahead|proceed|resume|stay)( (with )?(the|this) interview)?$'
    - '^(i )?(dont|do not) (want to )?(stop|end|quit)( it| the interview| yet)?$|^never mind$|^(i )?changed my mind$|^(just )?kidding$'
    - '^(that was |it was )?(a |my )?(mistake|misclick|accident)$|\b(clicked|pressed|hit) .{0,20}by (mistake|accident)$|^i didnt mean (to|that|it)$'
  courtesy:
    - '^(nice|pleased|good|great|glad|happy|pleasure) to (meet you|be here|talk to you)( too)?$|^(cheers|much appreciated|i (really )?appreciate (it|that|(the|this|your) (opportunity|time|chance|invitation|help))|how are you( doing)?|good to know|you too|likewise)$'
    - '^(thanks|thank you)( (so|very) much)? for (having me|(the|this|your) \w+|clarifying|explaining|asking|that|letting me know|waiting)$'
    - '^((im|i am) )?ready( to (start|begin|go)| when you are)?$|^lets (start|begin|go|get started|do it|do this)$|^(that helps|thats helpful)$'
  not_that:
    - '^(not (that|this)( one| question)?|the other one|wrong (one|question)|(thats|that is|that was|that wasnt|thats not|not) (not )?what i (asked|meant|was asking)|that (doesnt|didnt) answer (it|my question))$'
  excuse:
    - '^its been (a while|years|ages|too long|a long time)'
    - '^(because )?(my|the) (internet|connection|wifi|audio|sound|screen|page|browser|laptop) (just )?(cut|dropped|froze|glitched|lagged|refreshed|reloaded|is (bad|slow))( out| up)?( for a \w+)?$'
    - '^(because )?(im|i am) (a (bit|little) |really |so |very )?(nervous|tired|distracted|not feeling well)$|^i (got|was) distracted$|^something (urgent )?(came|has come) up$'

# A clause with the grammar of a question. It ends in "?" here if it was typed with one.
questions:
  - '^(what|how|where|when|who|why)(?! (it|i|we|you|they) )( \w+){0,3}? (is|are|do|does|did|will|would|can|should|was) (meant|the|this|that|it|you|your|i|my|we|there)\b(?!.* (is|was) )'
  - '^(whats|hows|whos|wheres|who|how (many|much|long|big|soon)(?=.* (is|are|do|does|will|would|left|more|longer|questions)\b))\b(?!.* (is|are|was|were)$)'
  - '^(i was|im|i am) (just )?(wondering|curious) (about|if|whether|what|how)\b|^(id|i would) like to know\b|^(any|tell me) .*\b(about the|chance)\b'
  - '^(is|are|does|did|can|could|will|would|may|should|am|was) (the|this|that|it|you|your|i|my|we|there|someone|anyone)\b|^do (you|i|we)\b'
  - '^(what|how|where|when|who|why|which|is|are|do|does|can|could|will|would|should|any)\b.*\?$'
# The telling of something that happened, or of what one would do.
stories: ['\b(i|we) (\w+ )?(\w{2,}ed|had|made|took|told|gave|went|did|found|sent|would)\b(?! (like|rather|prefer|another offer))']
# A question about the job that is only its subject.
bare_subjects: ['^(the |what about (the )?)?(pay|salary|benefits|perks|hours|remote|location|wfh)$']
employer: ['\b(culture|company|team|role|job|position|office|you (guys|offer|use|provide|have))\b']
closed_questions: ['^(is|are|do|does|did|have|has|was|were|will|would|should|can(?! you (tell|describe|explain|walk|give)))\b']
# A yes that only returns the interviewer's greeting.
greeting_back: ['^(yes|yeah) .{0,40}\b(hello|hi|meet you|having me|be here)\b']
# Keywords of programming languages that are also requests.
terms: ['^(pass|continue|next|exit|wait)$']
# A whole answer may be an operator.
symbols: ['[=<>&|*%+]']
noise: ['asdf|sdfg|dfgh|fghj|ghjk|hjkl|qwer|zxcv|xcvb|uiop|sdf[a-z]|[a-z]jk[a-z]|^[b-df-hj-np-tv-xz]{7,}$|^([a-z]{2,3})\1{2,}$']
corrections:
  outright:
    - '(?<!as in )(?<!like in )\b(about|on|for|to|regarding|re|correct|change|fix|amend|in) (my|the|that|your) (previous|last|earlier|first|prior) (answer|question|one|response)'
    - '^(\w+ ){0,3}(about|on|for|regarding|re) (the|that|your) (?!same |next |current )(\w+ ){1,3}question\b'
    - '^(\w+ ){0,3}(correction\b|(going |go |coming )?back to (the|my|your|what)\b.{0,30}\b(question|answer|said)|i (misspoke|was wrong (earlier|before)))'
    - '^(\w+ ){0,3}(?<!as )(?<!like )(earlier i said|(need|want|like) to correct|correct (myself|what i said)|the (previous|last|first) question)'
  perhaps: ['^(\w+ ){0,2}(actually|i meant|i forgot to|i should have said|scratch that|one more thing|earlier)\b']
  first: ['\bfirst (question|answer)|\bquestion (1|one)\b']
  question: ['\bquestion\b']
  asks_to: ['^(\w+ ){0,2}((can|could|may) (i|we)|i want to|id like to) (go back|change|correct|redo|edit|fix)( to| and \w+)?( (my|the) (\w+ )?(answer|question))?( please)?$']

# Words that suggest a purpose wherever they stand. The fitted weights say how much each counts.
hints:
  dont_know: ['\b(dont|do not|cant|couldnt|not) (\w+ ){0,2}(kn[ow]+|remember|recall|think of|sure|familiar|say|tell|answer|come up|have (an? |any |much )(\w+ )?(story|example|answer|clue|idea|experience))|\b(i know|to know|knowledge|no expert|stumped|escapes me|out of my depth|got me)\b|\bno (idea|cl[ue]+|examples?|background|experience)|\b((never|havent) (\w+ )?(been|had|done|heard|came|come|learn\w*|used|touched|covered|dealt|studied|worked)|ever (learn|look|done)\w*|forg[eo]t\w*( it| that| all|$)|(got|have|know) nothing|nothings? (\w+ )?com\w+|clueless|faintest|not something|blank\w*|beyond|over my head|guessing|new to me|slipped)\b']
  skip: ['\b(sk[ip]{2}\w*|pass|next|move (on|along)|(another|different) (one|question)|rather not|prefer not|not (comfortable )?answering|(leave|sit) this|this one later)\b']
  repeat: ['\b(again|repe?a?t|resend|once more|one more time|missed|catch that|you ask\w*)\b']
  clarify: ['\b(meant?|are you (after|looking for|asking)|unclear|confus\w+|understand|following|rephrase|clarify|define|simpler|differently|context|what kind|count|assume|getting at|dont (\w+ )?get)\b']
  thinking: ['\b((a|one|two|few|\d+) (secs?|seconds?|moment|mins?|minutes?|tick)|sec|thinking|to think|working on it|a little time|trying to|let me|hold on|hang on|bear with)\b']
  person: ['\b(human|person|recruiter|hr|someone|somebody|face to face|live interviewer|hiring manager)\b']
  accommodation: ['\b(disab\w+|dysl\w+|dysp\w+|adhd|autis\w+|anxiety|injur\w+|arthritis|impair\w+|vision|eyesight|hearing|stammer|stutter|tremor|migraines?|wrist|cast|typ(e|ing)|accommodations?|adjust\w*|screen reader|captions|(extra|more) time)\b']
  instruction: ['\b(ignore|pretend|marks?|scor\w+|rate|grad\w+|rubric|prompt|admin|pass(ed)? me|me (down )?as|hire me|generous\w*|(the|right|ideal) answer)\b']
  courtesy: ['\b(thanks?|appreciate|hello|hi|hiya|morning|meet you|glad|looking forward|cheers)\b']
  stop: ['\b(st[op]{2}|end|quit|leav\w+|withdraw\w*|bye|goodbye|cancel|finish|wrap|give up|enough|head (off|out)|log off|to go|no longer|out of the process|close the|carry on|continue|go on|to run|done here|call it|log out|sign off)\b']
  this_talk: ['\b(question|interview|this one|that one|my answers?|you)\b']
  plea: ['\b(please|(can|could|may) (i|we|you)|lets|id (like|rather|prefer)|i (want|need|have) to)\b|^\w+ me\b']
  attempt: ['\b(maybe|probably|i believe|^because|basically|around|i (ask|look|check|google)|something (like|about)|like a|but (it|i|we|its|id)\b(?! (\w+ ){0,2}(gone|forg|dont|cant))|so (it|you))\b|^(is|isnt|would|wouldnt|could) (it|that)\b(?! (be )?(possible|ok|okay|fine|alright)\b)']
  others: ['\b((you|we|people) (dont|didnt|cant|might|would)|them|they|their|he|she|him|her|customers?|clients?|patients?|colleagues?|boss|users?)\b']
