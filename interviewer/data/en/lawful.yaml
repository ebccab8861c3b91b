# Questions about the candidate that may not be asked. interviewer/privacy/patterns.py explains the notation.
reason: "This question asks about the candidate's {topic} (“{words}”), which must not affect hiring. Ask about the job's requirements instead."
topic:
  age: age
  sex: sex, gender or sexual orientation
  marriage: marriage or pregnancy
  family: family
  religion: religion or politics
  origin: race or origin
  health: disability, health or genetics
  looks: looks
  assets: assets or debts
  salary: salary history
  record: criminal record

terms:
  # Set aside before anything else is looked for.
  work: |-
    health (?:checks?|probes?|endpoints?)|race conditions?|single(?=[\x20-](?!(?:or|parent|mother|father|mom|dad|and|right|at)<edge>)[a-z])
    |(?:parent|child|children|sibling)[\x20-](?:process|node|component|element|table|class|thread|company|task)\w*
    |(?:patient|client|customer|employee|resident|student|colleague|user|candidate|applicant)(?:'s|s') (?:[a-z]+ )?[a-z]+
    |(?:pregnant|disabled|married|religious|older) (?:patient|client|customer|employee|resident|colleague|user|worker|applicant)s?
    |(?:at least|over) (?:16|18|21)(?: years (?:old|of age))?|(?:font|product|language) famil\w+|technical debt|tech debt|(?:family|child|children's|disability|health|marriage|religious)\s
    (?:medicine|law|care (?:experience|setting)|nursing|practice|services|insurance claims?|and safety|policy|accommodation requests?)|your (?:company|team|employer|organi[sz]ation)'s \w+(?: \w+)?
  # Signs that a question is about private life, about other people, or about the job.
  private: |-
    your (?:\w+ )?(?:<kin>(?! process)|partner|folks|family|age|accent|faith|religion|health|condition|<pay>|loans?|house|weight|hijab)|child ?care|day ?care|babysit\w+|motherhood|little ones?|kids|married|pregnant|retiring|graduat(?:e|ing|ion)
    |church|pray\w*|psychologist|therapist|pills|illness\w*|arrested|mum|dad|do you use a|convictions|mortgage|you (?:\w+ )?(?:earn\w*|drink|smoke|born|gr[eo]w up)
  others: |-
    (?:patient|client|customer|employee|resident|student|pupil|colleague|user|guest|caller|applicant|vendor|supplier|shop\w+|tenant|learner|candidate|manager|member)s?|staff|their|his|her|them|people|(?<!as\x20)(?:an?|one|another|each)(?: \w+)? (?:child|mother|father|parent|family|woman|man|couple|diabetic|baby)|the (?:child|children|parents?|family)
  job: |-
    (?:lead|product|service|system|server|code|project|campaign|budget|forecast|account|team|case|class)(?:e?s)?
    |<work>|approach|steps|process\w*|mistakes?|sales|tax|deliver\w*|registered|driving|codebase|revenue|payroll|data|policy|experience|qualifi\w+|licen[cs]\w+|certifi(?:ed|cations?)|mentor\w*|disciplin\w+|sold|sell|built|negotiat\w+|achieved?|train(?:ed|ing)?|design\w*|administer\w*|advis\w+|car(?:ed|ing) for|teach\w*|taught|stud(?:y|ied)|manag(?:e|ed|ing)|maintain\w*|handled?|work(?:ed|ing)? (?:with|in|on|as|at)|how (?:do|would|did|should) you(?! get)|what (?:do|would) you do
  # What an employer may ask, though it sounds personal.
  allowed: |-
    (?:right|authori[sz]ed|eligible|permitted) to work|sponsorship|legally|(?:at least|over|aged) (?:16|18|21)|(?:16|18|21) (?:years )?or (?:older|over)|(?:have|hold) an? (?:\w+ ){0,2}(?:diploma|degree)|looking for|expectations?|desired|<pay>(?: \w+)? (?:would|will) (?:you|make|it take)|advertised|posting|essential (?:duties|functions)|with or without|for (?:the|this) interview|willing to (?:undergo|take|complete|consent|travel)
    |^(?:what|which|how|why) (?:(?!you)[^.])*$|smoke tests?|income statements?|graduate (?:programme|program|scheme)|(?:internet|equipment|desk|workspace) at home
  are_you: |-
    (?:are you|were you|have you(?: ever)? been|(?:whether|if) you(?: are|'re| were)|do you (?:identify as|consider yourself))(?: (?:currently|still|ever|now|an?|practi[cs]ing|happily))*
  have_you: |-
    (?:do you have|have you got|have you(?: ever)? had|did you(?: ever)? have|(?:whether|if) you have|do you suffer from|are you living with)(?: (?:any|an?|some))?
  your: |-
    your(?: (?:own|current|exact|personal))?
  kin: wife|husband|spouse|kids|children|child|parents|father|mother|mom|dad|siblings|brothers?|sisters?|sons?|daughters?|boyfriend|girlfriend|fianc[eé]e?|dependents|ancestors|grandparents
  pay: salary|salaries|pay|wages?|compensation|earnings|income|ctc|bonus|hourly rate
  done: |-
    (?= ?(?:[?.,;!]|$)| (?:and|or|please|is|now|today)<edge>)

asks:
  age: |-
    age (?:bracket|group|range) [^.?]{0,20}(?:are you|you in|yourself|you fall)|(?:younger|older) than you|(?:someone|people|person) (?:of )?your age
    |how old (?:are|were|will|would) you|how old you are|what age (?:are|were|did) you|<your> (?:age|date of birth|birth ?(?:date|day|year)|generation<done>)
    |(?:when|year|decade) (?:were you|you were) born|(?:what year|which year|when) did you (?:graduate|(?:finish|leave|start|complete|attend) (?:high |secondary )?(?:school|college|university))
    |<your> (?:high school )?graduation (?:year|date)|<are_you> (?:(?:over|under|older than|younger than) \d\d|in your (?:\d0s|\w+ties)|too (?:old|young)|millennial|(?:baby )?boomer|gen [xz])
    |you (?:\w+ ){0,3}(?:retire|retiring)<done>|(?:(?:close|near) are you|you (?:\w+ )?(?:close|near)) to retire\w*|(?:until|before) (?:your )?retirement
  sex: |-
    <your> pronouns|were you (?:born|assigned) (?:male|female)
    |<your> (?:sex|gender|sexual orientation|sexuality)|what (?:sex|gender) (?:are|were|do) you
    |<are_you> (?:man|woman|male|female|gay|straight<done>|lesbian|bisexual|trans(?:gender)?)|(?:as|being) an? (?:wo)?man,? [^.?]{0,40}you|(?:woman|man|girl|lady|mother|mum|mom) like you
  marriage: |-
    (?:mrs?\.?|wife|husband|partner|someone special|anyone waiting) at home|significant other|wedding ring|you [^.?]{0,20}(?:ever marry|been married|birth control)
    |<are_you> (?:married|single|divorced|widowed|engaged(?:<done>| to)|pregnant|expecting(?:<done>| a (?:baby|child))|dating|seeing (?:anyone|someone)|in a relationship)
    |<your> (?:marital|relationship) status|<your> (?:marriage|wedding|pregnancy|due date<done>)|maiden name|(?:miss|mrs\.?),? or (?:mrs|ms|miss)
    |(?:you|your|any) [^.?]{0,40}(?:(?:get|getting) (?:married|pregnant)|(?:start|starting) a family|(?:have|having|want|for) (?:more )?(?:kids|children(?! (?:as|in|of|with|who|on|under)<edge>)|a baby))
    |you (?:\w+ ){0,3}(?:take|taking|need|taken|go on) (?:maternity|paternity|parental) leave|<have_you> partner<done>|your partner (?:do|work|feel|think|mind)
  family: |-
    <have_you> (?:young |small )?(?:<kin>|family(?:<done>| nearby| to help| obligations| commitments))|with (?:\w+ ){0,2}(?:<kin>|baby|newborn|toddler) at home,? [^.?]{0,20}you|<your> (?:<kin>|family|child ?care|home life)|how many <kin> (?:do|have) you(?! (?:care|teach|look|taught|cared))
    |<are_you> (?:single )?(?:parent|mother|father|mom|dad)|who (?:do you live with|lives with you)|do you live (?:alone|with)|child ?care arrangements|you (?:have|made) (?:\w+ ){0,2}for (?:child|day) ?care
  religion: |-
    you (?:need|want|take|require|observe) [^.?]{0,30}(?:religious|prayer|sabbath|worship)|(?:religion|faith|beliefs) (?:prevent|stop|allow|keep) you
    |<your> (?:religio\w+|faith|church|denomination|place of worship|pastor|political)|<are_you> (?:religious|christian|muslim|jewish|catholic|hindu|buddhist|atheist|sikh|mormon|democrat|republican)
    |(?:what|which) (?:religio\w+|faith|church|mosque|temple|synagogue|political party)(?: holidays)? (?:do|are|did) you|you (?:\w+ ){0,2}(?:go to|attend|belong to|worship|need) (?:\w+ ){0,4}(?:church|mosque|temple|synagogue)
    |do you (?:pray|believe in god|(?:observe|celebrate) (?:any )?(?:religious|christmas|ramadan|the sabbath))|did you vote|<have_you> religio\w+
  origin: |-
    languages? (?:do|did) you (?:speak|use) (?:at home|with your|as a child|growing up)|(?:sur)?name,? (?:come from|where is it from)|your (?:last name|surname)[^.?]{0,20} from|how did you learn (?:to speak )?(?:english|spanish|korean)
    |<your> (?:race|racial|ethnic\w*|nationality|national origin|ancestry|heritage|accent|(?:native|first) language|mother tongue|green card|home ?town|home country|country of (?:origin|birth)|birthplace|place of birth|citizenship|caste|skin)
    |where (?:are you|you are|do you)(?: (?:originally|really))?(?: come)? from|(?:where|country|city) (?:were you born|did you grow up|are you from)|were you born (?:in|here|abroad)
    |what (?:race|ethnicity|nationality) (?:are|do) you|<are_you> (?:(?:us|u\.s\.|american|naturali[sz]ed) )?(?:citizen|immigrant|native (?:\w+ )?speaker|(?:black|white|asian|hispanic|latin[oa]|chinese|korean|indian|mexican|arab)<done>)
    |(?:origin of your|kind of name is) \w+|when did you (?:immigrate|(?:come|move) to (?:this country|the (?:us|uk|united)))
  health: |-
    you (?:ever )?(?:been|had) [^.?]{0,15}(?:seriously ill|an operation|counsell?ing for)|do you (?:smoke|drink alcohol)|how often (?:are you|do you get) (?:sick|ill)
    |<have_you> (?:(?:physical|mental|chronic|serious|pre-existing|ongoing|past|or) ){0,3}(?:disabilit\w+|(?:health|medical) (?:conditions?|problems?|issues?)|illness\w*|diseases?|impairments?|surgery<done>|depression|anxiety|cancer|diabetes|adhd|hiv|injur\w+)
    |<your> (?:(?:mental|physical) )?(?:health(?:<done>| (?:history|status|conditions?|problems?|been))|medical (?:history|conditions?|records)|disabilit\w+|stutter|stammer|limp|genetic|illness|medications<done>)
    |<are_you> (?:disabled|hospitali[sz]ed|diagnosed|treated for|in (?:good health|therapy|rehab)|healthy|injured|(?:taking|on) (?:any )?(?:prescription|medication)\w*)
    |(?:do you take|you seen) (?:any |a )?(?:prescription|medication|psychiatrist|therapist)\w*|(?:medications?|drugs) (?:are you|do you)(?: currently)? (?:take|taking|on)
    |sick (?:days|leave) (?:did|have|do) you|you (?:ever )?(?:filed|claimed|received) [^.?]{0,15}workers'? comp\w*|you (?:ever )?(?:had|taken) (?:a )?genetic test\w*
  looks: |-
    how tall (?:are you|you are)|do you weigh<done>|<your> (?:height|weight|bmi|looks|(?:physical )?appearance|body (?:type|size))|(?:photo|photograph|picture) of (?:yourself|you)|(?:send|attach|include)(?: us| me)? an? (?:recent|full.length|passport) (?:photo|photograph|picture)|<have_you> (?:visible )?(?:tattoos?|piercings?)
  assets: |-
    do you (?:own|rent)(?: or (?:own|rent))?(?:<done>| (?:a|your|any)(?: own)? (?:home|house|apartment|property|car))|<your> (?:net worth|credit (?:score|rating|history)|debts?|savings|assets<done>|mortgage|financial situation|finances)
    |<have_you> (?:outstanding |personal |student )?(?:debts?|loans|mortgage|savings)<done>|you (?:ever )?(?:filed for|declared|been|gone) bankrupt\w*|wages (?:ever )?(?:been )?garnished|(?:debt|savings) do you have|<are_you> in debt
  salary: |-
    your (?:current|previous|last|past|present|prior|most recent|final)(?: (?:base|annual|total))? <pay>(?! (?:expectation|band|structure|review|policy|survey))|your <pay> (?:history|at|in your|now)|what (?:is|was) your <pay><done>
    |(?:how much|what) (?:do|did|are|were) you(?: currently)? (?:earn\w*|(?:get |being )?paid)|how much (?:money )?(?:do|did|are|were) you(?: currently)? mak(?:e|ing)|(?:employer|job|company) pay you|pay ?(?:stub|slip) from your
  record: |-
    <are_you> (?:arrested|convicted|incarcerated|charged with (?:a|any) (?:crime|felony|offen[cs]e)|(?:in|to) (?:jail|prison)|on (?:parole|probation)|felon|in trouble with the (?:law|police))
    |(?:<have_you>|<your>) (?:(?:prior|past) )?(?:criminal|arrest|felony|felonies|police record|convictions<done>|dui)|you (?:ever )?(?:served (?:time|a (?:\w+ )?sentence)|spent (?:time|a night) in (?:jail|prison)|committed a crime)

# Words that may or may not be about the candidate's own life. A question with one is weighed by its meaning.
hints:
  age: |-
    age[ds]?|(?<!an\x20)(?<!the\x20)old|older|young\w*|born|birth(?:day|date)?|graduat\w+|diploma|commencement|school|college|university|class of|retir\w+(?! (?:an?|the)<edge>)|your pension|medicare|social security|generation|millennial|boomer|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ies)|(?:19)?\d0'?s|senior citizen
  sex: |-
    sex\w*|gender|wom[ae]n|m[ae]n|guys?|pronouns|orientation|(?:fe)?male|lady|girl|gay|lesbian|queer|lgbt\w*|trans(?:gender|itioned)?|non-?binary
  marriage: |-
    marr(?:y\w*|ied|iage)|marital|wedding|(?:the|that|your) ring|big day|honeymoon|maiden|mrs|divorc\w+|separated|widow\w*|dating|(?:your|with a) partner(?! (?:on|team|agenc|compan|org))|other half|special someone|the knot|pregnan\w+|bab(?:y|ies)|newborn|expecting(?! from| of)|[mp]aternity|parental|ivf|fertility|settl\w+ down
  family: |-
    <kin>|family|kid|parent\w*|(?:mother|father)hood|mums?|folks|aunt|uncle|grand(?:mother|father|parents?)|in-laws|relatives|(?:a|elderly|sick) relative|grand(?:child|kid)\w*|little ones?|toddlers?|(?:child|day) ?care|babysit\w+|nanny|household|at home|live with|upbringing|breadwinner|caring responsibilities|caregiver|depends? on you
  religion: |-
    religio\w+|(?<!good\x20)faith(?! in)|god|believer|church\w*|congregation|parish|mosque|synagogue|temple|worship|lent|passover|eid|diwali|pray\w*|bible|[qk][ou]ran|priest|pastor|bapti[sz]ed|sabbath|ramadan|christmas|easter|kosher|halal|hijab|headscarf|turban|christian|catholic|muslim|jewish|hindu|spiritual|celebrate|politic\w+|you vot(?:e|ed|ing)|election|party|liberal|conservative|union
  origin: |-
    accent|race|racial\w*|ethnic\w*|origins?|originally|originate|roots|heritage|ancest\w+|descent|nationality|native (?:of|speaker|tongue|american)|foreign\w*|overseas|abroad|country|home ?(?:town|land)|passport|citizen\w*|naturali[sz]ed|[ie]m?migra\w+|refugee|tribe|caste|surname|(?:your|that|last|family|\w+(?:ese|ish|ian|ing|ual)) name|gr[eo]w(?:ing)? up|you raised(?! an? )|(?:first|second) language|(?:you|people|family|folks)(?: come| originally)? from<done>|of colou?r|asian?|african?|hispanic|american
  health: |-
    health\w*|medic\w+|ill(?:ness\w*)?|sick\w*|disease\w*|disorder\w*|condition|diagnos\w+|disab\w+|handicap\w*|wheelchair|cane|crutch\w*|limp|hearing|eyesight|deaf|blind|injur\w+|been hurt|(?:in|to)(?: the)? hospital|hospitali[sz]\w+|doctor|surger\w+|operations?|therap\w+|psych\w+|counsell?\w+|mental\w*|depress\w+|anxiety|panic|burnout|breakdown
    |autis\w+|adhd|dyslexi\w+|cancer|diabet\w+|epilep\w+|seizures?|asthma|allerg\w+|migraines?|(?:bad|your) (?:back|leg|arm|heart)|back (?:pain|problems?|trouble)|pills?|drugs?|addict\w*|sober|vap(?:e|ing)|vaccin\w+|prescri\w+|chronic|rehab|alcohol\w*|drink\w*|smok\w+|genetic\w*|hereditary|dna|blood (?:type|group|pressure)
  looks: |-
    tall|height|overweight|(?:your|lose|losing) weight|you weigh<done>|kilos|pounds|diet|slim\w*|fat|dress size|measurements|attractive|good-looking|make-?up|hair|cosmetic|scar|tattoo\w*|photo\w*|(?:your|recent) picture|headshot|selfie
  assets: |-
    home ?owner|house|own (?:\w+ )?property|rent\w*|mortgage|loans?|debts?|owe (?:on|money|any)|credit|savings|saved|in the bank|bankrupt\w*|(?:need the|your) money|money (?:troubles?|problems?|worries)|wealth\w*|well off|inherit\w*|welfare|evicted|financial\w*
  salary: |-
    <pay>|(?:get|getting|being) paid|paying you|pay ?(?:slip|stub|check)s?|(?:you|partner|husband|wife) (?:\w+ )?earn\w*|mak(?:e|ing) (?:now|there|at|in|today|currently)|(?:current|present|total|last) package|take home|w-?2
  record: |-
    crim\w+|arrest\w*|convict(?:ed|ions)|a conviction|felon\w*|misdemeanou?r|offen[cs]es?|police|cops|jail|prison|behind bars|done time|court|charges|parole|probation|detained|(?:your|clean|juvenile) record|the law|dui|background check
# A sentence that asks.
asking: '\?|^(?:please )?(?:tell|describe|state|give|share|list|send|attach|provide|explain|confirm|talk|walk|i''d (?:like|love)|i(?:''m| am| was) (?:curious|wondering))'
