# Regular expressions for reading a posting. Case is ignored, and both languages' patterns are tried on any text.

# A short line that matches one of these as a whole is a heading. The first match counts.
heading:
  preferred: '(?:preferred|desired|desirable|bonus|additional)(?: [\w,&]+){0,4}|nice[ -]to[ -]haves?|pluses|.*(?:great|nice|better) if.*|.*stand out.*|extra credit'
  ignored: '(?:[\w&]+ ){0,3}(?:benefits|perks|compensation|salary|pay|rewards)(?: [\w&]+){0,3}|what we (?:offer|provide|give).*|we offer|in return.*|what.s in it for you|what you(?:.ll| will)? get.*|why .*|how to apply|to apply|apply(?: now)?|(?:application|interview|hiring|selection|recruitment) (?:process|instructions)|next steps|equal .*|eeo.*|(?:our )?(?:diversity|privacy|commitment|values|culture|mission|story).*|who we are|life at .*|contact|meta|about (?!(?:the|this) (?:role|job|position|opportunity|work)|you\b).*|company (?:overview|description)'
  duty: '(?:[\w&]+ ){0,3}(?:responsibilities|duties|accountabilities|tasks|objectives|functions)(?: [\w&]+){0,3}|what you(?:.ll| will| would)? (?:be )?(?:do|doing|work on|working on|own).*|(?:in this (?:role|job),? )?you(?:.ll| will)(?: be)?(?: responsible for)?|(?:the |your )?day[ -]to[ -]day.*|a (?:typical )?day.*|your (?:impact|mission|role|day|work)|the work'
  requirement: '(?:[\w&,]+ ){0,4}(?:requirements|qualifications|skills|experience|competencies|criteria|abilities)(?: [\w&,]+){0,3}|required|essential|must[ -]haves?|about you|who you are|you (?:have|are|bring|need).*|what you(?:.ll| will)? (?:need|bring|have).*|(?:what|who) we(?:.re| are)? (?:look|need|want|expect|ask).*|your (?:profile|background)|person specification|(?:the |our )?ideal candidate.*|.*good fit.*|education.*|licen[sc]\w+.*|certifications?|keywords'
  condition: '(?:work(?:ing)? )?(?:schedule|hours|shifts?|conditions|environment|location)|physical .*|travel.*|start(?:ing)? date|basic information|(?:job |position )?details'
  summary: '(?:about )?(?:the|this) (?:role|job|position|opportunity)|(?:role |job |position )?(?:summary|overview|description|purpose)'
# Labels of a line such as "Job title: Nurse".
label:
  title: '(?:job |position |role )?title|position|role|vacancy'
  company: 'company(?: name)?|employer|organi[sz]ation|hiring organi[sz]ation'
# Tells a title such as "Benefits Specialist" from a heading.
job_word: '\b(?:specialist|manager|analyst|agent|coordinator|designer|lead|director|advis[eo]r|consultant|associate|officer|administrator|therapist|trainer|engineer|assistant|representative|teacher|developer|nurse|accountant|technician|supervisor|driver|worker|cook|chef|clerk|electrician|paralegal|receptionist|front desk|operator|executive)\b'
# Parts of a headline that are not the title: the employer, the place and the hours, and the job's specialty.
employer: '&|\b(?:inc|llc|llp|ltd|plc|gmbh|corp|co|company|group|hospital|clinic|school|academy|university|bank)\b'
employer_first: '(?!)'
terms: '^(?:(?:full|part)[ -]?time|remote|hybrid|on-?site|permanent|temporary|contract|fixed[ -]term|maternity|(?:\w+ )?shifts?|nights?|days?|weekends?|evenings?|immediate(?: start)?|urgent)\b|[$£€]\d|(?-i:, [A-Z]{2}\b)'
specialty: '^(?:ICU|ER|NICU|emergency|med\W?surg\w*|p(?:a)?ediatrics?|oncology|front-?end|back-?end|mobile|ios|android|platform|payments|growth|infrastructure|security|data|enterprise|EMEA|APAC|finance|marketing|sales|operations|accounts \w+)$|\b(?:team|unit|department|ward)$'
not_a_title: '^(?:job (?:posting|description|ad\w*)|(?:we.re|we are|now) hiring|help wanted|careers?|join (?:us|our team))\W*$|^\$?schema|https?:'
title_noise: '\W+(?:we.re|we are|now) hiring\W*$|^(?:(?:we.re|we are|now) hiring|job (?:posting|description)|wanted|vacancy)\W+(?:an? )?|\s+(?:wanted|needed)\W*$|\s+GS-?\d+$'
title_in_prose: '(?:looking for|hiring|seeking|seeks|recruiting|needs?|searching for) (?:an?|our (?:first|next)) (?:(?:experienced|skilled|talented|friendly|reliable|motivated|passionate|enthusiastic|dedicated|organi[sz]ed|caring|energetic|full-time|part-time|new|and),? )*((?:[\w/&-]+ ){0,4}?[\w/&-]+)(?= (?:to|who|for|with|at|in|on)\b|[.,!])'
company_in_prose: '(?-i:(?:^About|^At|^Join|\bat) (?!(?:[Tt]he|[Tt]his) (?:[Rr]ole|[Jj]ob|[Pp]osition|[Tt]eam|[Cc]ompany)|You\b|Us\b|Our\b)([A-Z][\w.&''’-]*(?: (?:[A-Z][\w.&''’-]*|&)){0,4})(?:,| we\b|$)|^(?!(?:We|This|The|It|Our|You|There)\b)([A-Z][\w.&''’-]*(?: (?:[A-Z][\w.&''’-]*|&)){0,4}) (?:is (?:an?|the|looking|hiring|seeking|recruiting)|seeks|needs)\b|^((?:[A-Z][\w''’-]* ){1,4}(?:Ltd|LLC|LLP|Inc|plc))\b)'
senior: '\b(?:senior|sr|lead|principal|staff (?:\w+ )?(?:engineer|scientist|designer)|head of|director|chief|supervisor\w*|vp|GS-?1[45])\b'
junior: '\b(?:junior|jr|intern|internship|trainee|apprentice|entry[ -]level|new grad\w*|graduate (?!degree)\w+|no (?:\w+ )?experience (?:is )?(?:needed|required|necessary)|we.ll train|we will train)\b'
years: '\b(\d{1,2})\)?(?:\+| ?(?:-|–|to) ?\d{1,2}\+?| or more)? ?(?:years?|yrs)\b(?! old| of age)'

# Lines that say nothing of the work, wherever they stand.
boilerplate: 'your (?:resume|résumé|cv|application)|cover letter|\bto apply\b(?! (?:your|the|\w+ (?:to|in)\b))|apply (?:now|online|today|at|by|via|here)|equal (?:employment )?opportunit|regardless of|without regard|disqualif|to qualify|401\(?k|paid (?:time off|leave|holiday|vacation)|\bPTO\b|(?:health|dental|vision|medical) (?:insurance|coverage|benefits)|competitive (?:salary|pay)|salary (?:range|of|is)|your salary|[$£€]\s?\d[\d,.]*k?(?: ?(?:-|–|to) ?[$£€]?[\d,.]+k?)? ?(?:per|an?|/) ?(?:hour|hr|year|week)|\bwe (?:offer|provide)\b|you(?:.ll| will) (?:get|receive|enjoy|earn|love)|other (?:\w+ )?(?:duties|tasks)|duties as (?:assigned|required|needed)|learn more|click here|\S@\S+\.\w|staff discount|free (?:coffee|meals|lunch|parking)'
# Conditions that an interview must not ask about.
personal: 'citizen|nationals?\b|nationality|\bvisa\b|sponsorship|(?:authori[sz]ed|eligib\w+|right) to work|work authori[sz]ation|background (?:check|screen|investigation)|\bDBS\b|criminal|drug (?:test|screen)|security clearance|years (?:old|of age)|\b(?:aged?|under|over) \d\d\b(?! (?:years|people|staff|\w+s\b))|native (?:\w+ )?speaker|\b(?:fe)?males? (?:only|preferred|candidates)|\b(?:un)?married\b|vaccinated|non-?smoker|good health|physically fit|\byoung(?:,| and) '
# Requirements that a resume shows and that make no question.
paper: '\b(?:bachelor|master.?s\b|associate.?s? degree|degree|diploma|GED|ph\.?d|BSN|MBA|GCSEs?)'
preferred: '\bprefer(?:red|ably)\b|\ba (?:big |strong |definite )?(?:plus|bonus)\b|nice to have|desirable|an advantage|advantageous|not (?:required|essential|necessary)|\bhelpful\W*$|\bhelps\W*$'
# What marks a duty or a requirement in running text.
duty: '\byou(?:.ll| will| would)\b(?! (?:need|have|bring|join|report to|be (?:an?|part|based|joining)))|\bresponsible for\b|\b(?:role|job|position|work|day|duties|responsibilities) (?:also )?(?:involves?|includes?)\b|\b(?:someone|somebody|person) (?:to|who (?:can|will))\b|\b(?:the (?:\w+ ){1,3}|they )will\b|\b(?:looking for|hiring|seeking|needs?) an? [\w -]{3,50} to (?!join)'
# A sentence that opens with a verb is a duty, unless it speaks to the reader or has another subject.
not_an_order: '\b(?:we|us|our|you|your|is|are|was|were|will|has|have)\b|^(?:please|thank|see|visit|send|email|call|come|join|open|subject|founded|based)\w*\b|^\w+ing\b.*\.$|[!?]$'
# A line in a list of duties that says what the person has or is.
possession: '(?:have(?! fun)|possess|be an?|hold (?:an? )?(?:valid|current|full)) '
requirement: '\byou(?:.ll| will)? (?:also )?(?:should|must|need|have|bring)\b|\bmust\b|\b(?:is|are) (?:required|essential|a must)\b|\brequire[sd]\b|\b(?:experience|knowledge|proficien\w+|familiar\w*) (?:in|with|of|as)\b|\byears? of\b|\bability to\b|\bwe need\b'

must_have:
  clause_break: ';|, (?:and|but) (?=(?:you|be|must)\b)| and (?=(?:you|be|must|(?:the )?ability)\b)|(?<=required), |, (?=no\b)|(?<=licen[sc]e) and (?=an? )'
  licence_noise: '^.*?\b(?:must|should|need to) (?:have|hold|possess|maintain|be) |^(?:you(?:.ll| will)? (?:need|have|hold)|hold|possess(?:ion of)?|have|requires?|required:) |,? (?:is |are )?(?:required|essential|a must)\b.*$| and (?:at least |a minimum of )?(?:\d|one|two|three|five).*$| with \d.*$'
  status: '^(?!.*\b(?:licen[sc]e|licensure|certificat\w+|card|permit)\b).*\b(?:licen[sc]ed|certified)\b'
  licence: '\blicen[sc](?:e[sd]?|ure)\b|\bcertifi(?:cat(?:ion|e)s?|ed)\b|\b(?:handler.?s?|CSCS) (?:card|permit)\b|\bcredential\b|\bregistration\b|(?-i:\b(?:CPA|CDL|BLS|ACLS|QTS|ACCA|CIMA)\b)'
  not_held: '\b(?:obtain|within \d+|working towards?|in progress|eligib\w+|or [\w +-]{0,40}experience|willing\w* to|software licen|licen[sc]e management|we.ll|we will)'
  demanded: '\b(?:must|required?|requires|need|availab\w+|willing\w*|able to|ability to|expected|includ\w+|involves?|rotation|rota|flexib\w+ to)\b'
  waived: '\b(?:no|not|never|optional|without)\b(?! (?:reasonable )?accommodation)'
  travel: '\btravel(?:l?ing)?\b(?! (?:arrangements|bookings?|expenses|policy|plans|industry|and expense))'
  start: '\b(?:start(?:ing)?(?: date)?|begin)\W{1,3}(?:is |on |by |in |from )?((?:\d{1,2}(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?: \d{1,2}(?:st|nd|rd|th)?\b)?(?:,? \d{4})?|\d{4}-\d\d-\d\d)'
  # A working week that starts or ends on a weekend.
  days: '\b((?:saturday|sunday)(?: to | through | ?[-–] ?)\w+day|\w+day(?: to | through | ?[-–] ?)(?:saturday|sunday))\b'
  occasion: '\b((?:during|when(?:ever)?|if|as(?= needed| required)) [^,;.()]{3,50})(?=[,;.()]|$)'
  lifting: '\b(?:lift|carry)\w*\b[\w ,]{0,30}?(\d{1,3} ?(?:lbs?|pounds|kg|kilos?|kilograms))'
  shifts:
    rotating: '\brotating (?:\w+ )?(?:shifts?|schedule)|shift work|shift rotation'
    early: '\bearly (?:mornings?|shifts?|starts?)|opening shifts?'
    evenings: '\bevenings\b(?<!parents. evenings)|evening (?:shifts?|and|or)|second shift|closing shifts?'
    nights: '\bnights\b|\bnight (?:shifts?|and|or)|overnight shifts?|third shift'
    weekends: '\bweekends?\b'
    saturdays: '\bsaturdays?\b'
    sundays: '\bsundays?\b'
    holidays: '(?:and|or|public|bank|some|,) holidays\b|holiday (?:availability|shifts|work)'
    on_call: '\bon[ -]call\b'
    overtime: '\bovertime\b'

# How a line is cut down to one phrase that a question can be built on.
phrase:
  lead_in: '^.*?\b(?:you(?:.ll| will| would| should| must)?(?: also)? (?:need to |be able to |be (?:responsible for |expected to )?|have |need |bring )|you(?:.ll| will| would| should| must)(?: also)? |responsible for |(?:role|job|position|work|day|duties|responsibilities) (?:also )?(?:involves?|includes?) |(?:someone|somebody|person) (?:to|who (?:can|will)) |(?:looking for|hiring|seeking|needs?) an? [\w -]{3,50}? to (?!join)|(?:^the (?:\w+ ){1,3}|^they )will (?:also )?)|^(?:must (?:have|be)|you(?:.re| are|.ve)?|we need) '
  qualifier: '^(?:(?:an?|at least|minimum(?: of)?|some|strong|excellent|good|great|solid|proven|demonstrated|demonstrable|deep|basic|advanced|working|thorough|prior|previous|recent|relevant|extensive|hands-on|practical|professional|exceptional|outstanding|sound|also|help(?: to)?(?= (?:build|create|develop|run|plan|shepherd|design|shape|define|improve|train|manage)\b)|(?!apply|supply|comply|reply|assembly|family|daily|weekly|monthly|quarterly)\w+ly|(?:\d+|one|two|three|four|five|six|ten)(?:\+| ?(?:-|–|to) ?\d+\+?| or more)? ?(?:years?|yrs|months)[''’]?(?: of)?),? )+'
  skilled: '^(?:(?:work )?experience[d]?|expertise|background|track record|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|skill(?:ed|s)|comfort(?:able)?|confiden(?:t|ce)|fluen(?:t|cy)|command|ability|able)(?: (?:in|with|of|at|to))? '
  skilled_after: '\s(?:experience|skills?|knowledge|expertise|background)\b.*$'
  tail: '[;!]|:(?!\d)|,? such that|, and to |\.(?:\s|$)| [-–—] |,? (?:including|such as|e\.g|i\.e|etc\b|in order|so that|ideally|preferably|especially|as well as|as needed|as required|per (?:shift|day|week)|afterwards|when needed|when necessary|where\b|while\b|whose\b|is (?:required|essential|a must|a plus|preferred)|required$|preferred$|or (?:similar|equivalent))|, (?:which|from|with|\w+ing\b(?! ?,| and| or))|,? and (?:you|we|experience|knowledge|(?:an? |the )?(?:ability|understanding))\b'
  long_tail: ',? (?:to (?!the\b|an?\b)(?=\w+ )|by (?=\w+ing)|that |which |who |using |through(?:out)? |across |in (?:line|accordance|collaboration|coordination|partnership) with |according to |based on |within |during |for )'
  preposition: ' (?:for|to|in|on|at|by|with|from|across|through|throughout|within|using|that|which|who|into|during|under|according|based|about|against|before|after|as|so)\b|,'
  trait: '\b(?:attitude|passion\w*|enthusias\w+|player|personality|mindset|self-\w+|motivated|friendly|reliable|punctual|smile|love|eager\w*|willing\w*|desire|ethic|humou?r|detail|interpersonal|communicat(?:ion|or)|organi[sz](?:ed|ational)|fast-paced|diversity|inclusi\w+|values|culture|patience|English|pressure|independently)\b'
  # This employer's numbers, which another job's story need not match.
  headcount: '((?:^\w+|(?-i:\b[a-z]+))(?<!tier)(?<!level)(?<!type)(?<!grade)(?<!year)(?<!phase)(?<!stage)(?<!class)(?<!\ba)(?<!up to)(?<!\d to) )(?:\d+(?:-\d+)?\+?|two|three|four|five|six|seven|eight|ten) (?=[a-z-]{4})'
  # The dictionary lists these as verbs too, but a posting never means them so.
  # Nouns that open a new duty when "with" follows. Others, as in "scope and price with", end the old one.
  verb_with: 'work|partner|interface|network|check|deal|help|assist|meet|talk|pair|team|follow|connect|contract|share|coordinate'
  not_a_verb: '(?:best|better|key|product|people|team|time|experience|account|data|level|field|project|quality|contract|cost|value|vendor|customer|patient|number|long|short|well|back|front|company|business|group|unit|site|state|school|floor|line|stage|feature|risk|benefit|network|style|user|content|brand|cash|bank|paper|phone|email|machine|part|sound|complex|major|minor|fine|fast|safe|general|light|daily)s?'
  # A phrase that was cut in the wrong place, which is better left unasked.
  broken: '(?:,[^,]+){4}|\b(?:on|in|of|to|with|for|and|or|the|an?|sufficient)$|^\w+ (?:up|out)$|\b(?:for|involving|by) \w+ing$|^\w+ \w+ (?:and|or) (?=(?:lead|run|own|manage|support)\b)|^helping (?!.*\b(?:to|with)\b)|(?-i:[a-z]{5}[A-Z][a-z]+s )'
  vague: '\b(?:results|needs|goals|objectives|expectations|best practices|success|meetings|^support\w*|^ensur\w+|^us(?:e|ing)|^participat\w+|^assist\w*|^owning|^applying|everyone|that the|tidy|up to date|problems$)\b'
  noun_first: '^(?:analysis|\w+(?:ment|tion|ance)) of\b|^(?:account|project|budget|stock|cash|people|market|team|experience|data|time|customer|patient|product|quality|risk|network|people|contract|vendor|event|content|sales?|cost|tax|bank|case|office|warehouse|food|class|code|web|brand|staff|inventory|payroll|month|front|back|cloud|machine|user|field|phone|email|bachelor)\w? (?:\w+(?:ment|tion|ing|ance|sis)|control|service|care|research|reviews?|entry|end|design|support)\b'
  # A duty that is written as a noun, and the end of a Korean list item that can stand alone.
  task: '(?:ment|tion|ance|sis|ing|control|service|care|research|review|check|entry|design|support|repair)s?\b'
  whole: '(?!)'
  stative: '^(?:be|have|understand|know|join|report|love|enjoy|thrive|become|need|possess|stay|keep up|hold|demonstrate|act|serve as)\b'

leads_people: '\b(?:supervis|mentor|coach)|\b(?:lead|manag)\w* (?:an? |the |our |your )?(?:[\w-]+ ){0,2}(?:teams?|staff|people|crew)\b|direct reports'
# The titles that belong to each field of the bank.
field:
  backend: 'back-?end|software|full[ -]?stack|(?<!business )developer|programmer|^(?:senior |staff |lead )?engineer$|\b(?:qa|test) engineer'
  frontend: 'front-?end|web (?:developer|engineer)|full[ -]?stack'
  mobile: '\b(?:ios|android|mobile (?:app|dev|eng))'
  data: '\bdata (?!entry|cent)|machine learning|\b(?:ml|ai|bi)\b|analytics|statistician'
  infrastructure: 'devops|\bsre\b|site reliability|infrastructure|cloud|platform engineer|(?:network|systems?) (?:admin|engineer)'
  security: 'security(?! (?:guard|officer))|cyber'
  product: 'product (?:manager|owner|lead)|head of product'
  design: '(?<!graphic )(?<!brand )(?<!print )(?<!interior )(?<!fashion )(?<!instructional )designer|\bux\b'
  graphics: '(?:graphic|brand|print|visual) design|art director|illustrator'
  sales: '\bsales(?! (?:associate|assistant))|account (?:manager|executive)|business development|customer success'
  marketing: 'market(?:ing|er)|\bseo\b|brand|copywriter|social media|content'
  support: 'customer (?:service|support|care)|(?:contact|call) cent|help ?desk|support (?:specialist|agent|engineer)'
  finance: 'account(?:ant|ing|s)|financ|bookkeep|auditor|controller|payroll|\btax\b'
  hr: '\bhr\b|human resources|recruit|talent|people (?:partner|operations)'
  operations: 'operations|supply chain|procurement|buyer|(?:project|program|programme) manager|production planner'
  health: 'nurs(?:e|ing)\b|\b(?:rn|lpn|cna)\b|clinical|medical assistant|paramedic'
  care: 'caregiver|\bcarer\b|care (?:assistant|worker|aide)|support worker|health aide|\bcna\b|nursing assistant'
  social: 'social work|case ?(?:worker|manager)|counsell?or'
  childcare: 'child ?care|nursery|pre-?school|early (?:years|childhood)|daycare|nanny'
  education: '(?<!preschool )(?<!nursery )teach|tutor|instructor|educator|lecturer'
  hospitality: 'barista|\bcook\b|chef|^server|wait(?:er|ress)|bartender|kitchen|restaurant|baker'
  retail: 'cashier|retail|\bstore\b|\bshop\b|sales (?:associate|assistant)'
  cleaning: 'clean(?:er|ing)|housekeep|janitor|custodian|room attendant'
  logistics: 'warehouse|logistics|forklift|shipping|inventory'
  driving: '(?<!forklift )driver|courier'
  electrical: 'electrician|electrical (?:tech|fitter)'
  legal: 'paralegal|\blegal\b|litigation|attorney|solicitor|lawyer'
  manufacturing: 'production|manufactur|maintenance (?:tech|eng|mech|elec|sup|man|plan)|machin(?:ist|e operator)|mechanic|welder|quality (?:inspector|control|engineer)'
  administration: 'administrative|office (?:manager|admin|assistant)|receptionist|secretary|executive assistant|clerk'
