# What masking looks for. interviewer/privacy/patterns.py explains the notation, and rules.py a rule.
placeholder:
  name: "[name]"
  email: "[email]"
  phone: "[phone]"
  link: "[link]"
  id: "[ID]"
  address: "[address]"
  place: "[place]"
  birth: "[date]"
  age: "[age]"
  sex: "[private]"
  private: "[private]"
  family: "[private]"
  school: "[school]"

terms:
  # Names
  name: |-
    (?!<not_a_name><edge>)<Word><family_name>?
  family_name: |-
    (?:[\x20](?:(?-i:[A-Z])\.[\x20]|(?-i:van|von|der|de|del|da|di|la|bin|al)[\x20-]){0,2}(?!<not_a_name><edge>)<Word>){1,2}
  surname: |-
    Kim|Lee|Park|Choi|Jung|Jeong|Kang|Cho|Yoon|Jang|Lim|Han|Shin|Seo|Kwon|Hwang|Ahn|Hong|Nguyen|Tran|Pham|Wang|Zhang
    |Chen|Liu|Yang|Huang|Zhao|Wu|Li|Patel|Singh|Kumar|Khan|Garcia|Rodriguez|Martinez|Hernandez|Lopez|Gonzalez|Smith
    |Johnson|Williams|Jones|Cohen|Okafor
  common_surname: <surname>
  syllable: '[a-z]'
  full_name: <surname> <Word>
  relative_name: <name>
  given_name: |-
    <surname>|(?-i:(?:De|La|Ja|Ta|Sha)[A-Z][a-z]+)|(?:Olu|Ade(?=[bdkmoyw])|Chi(?=[dnk][aeiyw])|Chukwu|Abdul|Xiao)[a-z]{2,12}
    |(?:Min|Ji|Seo|Hyun|Soo|Su|Eun|Jae|Sung|Seung|Dong|Hye|Yeon|Joon|Jun|Sang|Kyung|Young|Yu|Ha|Do|Tae|Gil)-?
    (?:jun|joon|ji|su|soo|woo|ho|hoon|hun|hyun|yeon|young|jin|min|eun|hee|seo|won|yoon|yun|na|dong|sun)
    |Mei|Ming|Ling|Jing|Xin|Hao|Anh|Linh|Minh|Thanh|Raj|Ravi|Rahul|Sanjay|Deepak|Svetlana|Dmitri|Dmitry|Sergei|Olga|Ngozi
    |Emeka|Kofi|Kwame|Amara|Imani|Mohamed|Muhammad|Youssef|Yusuf|Mehmet|Moshe|Lars|Sven|Giulia|Giuseppe|Mateusz|Joao
  ordinary: |-
    Ace|Add|Alpha|Amber|An|Arch|Art|Author|Autumn|Baby|Baker|Ball|Bank|Banks|Bar|Bell|Best|Bill|Bird|Bishop|Black|Block
    |Bond|Book|Boss|Brain|Branch|Bridge|Brook|Brown|Buck|Bud|Buddy|Burns|Bush|Butler|Call|Camp|Can|Candy|Canyon|Cap|Care
    |Carpenter|Carry|Case|Cash|Ceil|Chance|Charity|Chase|Cherry|Chin|Chip|Church|Clay|Cliff|Close|Cloud|Colon|Comfort
    |Con|Cook|Core|Cross|Crystal|Dawn|Day|Dean|Destiny|Dev|Diamond|Do|Doc|Doctor|Don|Dot|Drew|Early|Earnest|Easter|Echo
    |Else|Emit|Era|Ether|Even|Ever|Example|Faith|Fancy|Fed|Field|Fields|Fisher|Flow|Ford|Forum|Foster|Fox|Frank|Free
    |Friend|Gates|Gay|Gene|General|Glass|Go|Gold|Golden|Good|Grace|Grant|Gray|Green|Guy|Ha|Hall|Hand|Handy|Harm|Harmony
    |He|Head|Hence|Her|Hill|Hope|House|Hunt|Hunter|In|Iris|Ivy|Jack|Job|Journey|Joy|Judge|Junior|Just|Justice|Key|King
    |Lady|Lance|Lane|Large|Law|Lawyer|Lean|Less|Liberty|Light|Link|Little|Lock|Lone|Long|Love|Low|Lucky|Mad|Major|Male
    |Man|Manual|Many|Mark|Marks|Marry|Math|Max|Media|Mercy|Merit|Miles|Min|Minor|Moon|More|Mouse|My|Nail|New|Nice|Nick
    |No|Noble|Normal|North|Nurse|Oh|Ok|Okay|Orange|Page|Park|Pat|Patience|Peace|Penny|Ping|Pleasant|Pool|Post|Power|Press
    |Price|Prince|Queen|Ray|Read|Real|Reason|Red|Reed|Rice|Rich|River|Rob|Rock|Rod|Roll|Root|Rose|Royal|Rush|Sad|Sage
    |Said|Sales|Shade|Sharp|Shepherd|Shin|Short|Silver|Sing|Sister|Skip|Sky|Small|Smart|Snow|So|Son|Song|Soon|Spike|Star
    |Sterling|Stock|Stone|Storm|Strong|Sue|Summer|Sun|Sunny|Tab|Tea|Test|The|Tiny|To|Toy|Trace|Tree|True|Unique|Unknown
    |Urban|Van|Wade|Walker|Wall|Ward|Wash|Waters|Watch|Way|Weeks|Wells|West|White|Will|Win|Wing|Winter|Wise|Wood|Worth
    |You|Young
  # The ordinary words that are common as names, too.
  also_a_name: |-
    Amber|Autumn|Bill|Chase|Dawn|Dean|Destiny|Don|Drew|Faith|Frank|Gene|Grace|Grant|Hope|Hunter|Iris|Ivy|Jack|Joy|Lance
    |Mark|Max(?! (?:Heap|Pool))|Miles|Nick|Pat|Penny|Rob|Rose|Sue|Wade|Will
  # Names of people that are more often tools, places or months.
  technical: |-
    Ada|Alexa|Ansible|Apollo|Athena|Aurora|Bert|Bloom|Cassandra|Celery|Claude|Crystal|Cypress|Dart|Delta|Django|Elm|Ember
    |Erlang|Gatsby|Grafana|Haskell|Helm|Hudson|Hugo|Jasmine|Java|Jenkins|Jest|Jira|Julia|Kafka|Karma|Lambda|Lua|Luigi|Mac
    |Maven|Maya|Mercurial|Meta|Miro|Pascal|Perl|Phoenix|Presto|Redis|Ruby|Rust|Scala|Selenium|Siri|Spark|Spring|Swift
    |Travis|Unity|Vault|Watson|Asana|Canva|Sentry|Tesla|Dell|Cisco|Oracle|Hadoop|Lottie|Nova|Argo|Loki|Chef|Terra|Alpine
    |Azure|Dijkstra|Foley|Braden|Morse|Doppler|Holter|Fowler|Glasgow|Parkinson|Hamming|Nagle|Reno|Aloha|Manchester
    |Pearson|Kaplan|Kirkpatrick|Nielsen|Kano|Gini|Allegra|Vega|Stripe|Nessus|Kali|Yara|Zeek|Ethernet|Ray|Dockerfile
    |January|April|May|June|August|Monday|Tuesday|Friday|Sunday|America|Asia|Africa|China|India|Kenya|Israel|Canada
    |France|Georgia|Virginia|Carolina|Florida|Dakota|Montana|Dallas|Houston|Denver|Boston|London|Paris|Sydney|York
    |English|German|French|Irish|Roman
  not_a_name: |-
    <job>|<heading>|resume|résumé|cv|curriculum|vitae|page|updated|confidential|senior|junior|lead|chief|head|staff
    |principal|registered|certified|licensed|software|data|product|project|customer|sales|marketing|human|resources
    |full|stack|front|back|frontend|backend|web|cloud|security|finance|financial|business|operations|engineering|design
    |management|development|science|machine|learning|health|care|nursing|accounting|quality|support|service|services
    |university|college|school|institute|hospital|inc|llc|ltd|corp|company|group|street|avenue|road|remote|email|phone
    |mobile|address|name|linkedin|github|portfolio|male|female|married|single|and|of|for|with|from|at|in|the|to|but|so
    |then|when|this|that|we|it|not|sorry|sure|yes|fine|ready|done|hello|hi|thanks|dear|team|united|states|agile|scrum
    |python|java|javascript|sql|excel|aws|devops|legal|compliance|payroll|procurement|pharmacy|radiology|<nationality>
  job: |-
    (?:engineer|developer|programmer|architect|manager|director|analyst|designer|nurse|accountant|consultant|specialist
    |assistant|associate|coordinator|administrator|officer|executive|intern|scientist|researcher|technician|teacher
    |supervisor|representative|recruiter|therapist|pharmacist|physician|auditor|writer|editor|owner|founder|president
    |leader|student|graduate|professional|practitioner|clerk|agent|operator|planner|strategist|marketer|bookkeeper
    |attorney|paralegal|electrician|mechanic|driver|cashier|receptionist|generalist|controller|paramedic|midwife)s?
  around_name: |-
    (?:mr|mrs|ms|miss|mx|dr|prof|jr|sr|ph\.?d|resume|résumé|cv|curriculum|vitae)\.?|of|(?-i:RN|BSN|MSN|CPA|MBA|PMP|MD|CFA|II|III)
  introducing: i'?m|i am|this is|it's|call me|name is|name's|thanks,|regards,
  being: (?= ?(?:[,.!;(]|$|\n)| (?:and|from|here|speaking|by the way|i)<edge>)
  title: (?:mr|mrs|ms|mx|dr|prof)\.?|miss|doctor|professor
  colleague: |-
    colleague|co-?worker|teammate|manager|boss|supervisor|mentor|mentee|intern|lead|friend|nurse|engineer|developer
    |designer|analyst|director|preceptor|recruiter|trainee|hire|rep|accountant|technician|employee|candidate|applicant
  third_party: patient|client|customer|resident|student|caller|user|child|guest|member
  before_person: |-
    <title>|(?:<colleague>|<third_party>|<kin>|person|man|woman),?(?: (?:named|called))?|told|thanked|mentored|coached
    |asked|interviewed|hired|reassured|dear|hi|hello|(?:spoke|talked|met|sat down|paired|disagreed|apologi[sz]ed) (?:to|with)
  after_person: |-
    (?: (?:said|says|told|asked|agreed|disagreed|felt|thought|wanted|suggested|complained|apologi[sz]ed|admitted
    |insisted|objected|argued|thanked|resigned|reviewed|here|speaking|and (?:I|me))|, (?:my|our) (?:\w+ )?<colleague>)
  after_subject: |-
    (?:'s| (?:(?-i:[a-z]{2,12}ed)(?! [a-z]+s<edge>)|was|had|took|gave|came|went|wrote|left|made|kept|led|found|got|ran|saw|did|didn't))
  name_end: (?![a-z])
  titled: (?![a-z])
  before_eponym: san|santa|saint|st\.|los|las|new|fort|north|south|amazon|apache|google|microsoft|aws|adobe
  after_eponym: |-
    (?:'s)?[\x20-](?:(?:coma|fall|risk) )?(?:scale|score|test|law|algorithm|disease|syndrome|palsy|sign|catheter|position
    |maneuver|criteria|index|theorem|razor|principle|model|method|distribution|correlation|coefficient|filter|tree|chart
    |diagram|matrix|cycle|forces|five forces|act|code|drain|tube|stain|lymphoma|transform|distance|framework|protocol
    |monitor|carlo|clinic|hospital|bank|inc|corp|labs|street|avenue|county|city)s?

  # The speaker
  me: i'?m|i am|i was|i've been|i have been|being|as
  kin: |-
    (?:(?:ex|step|grand|half)-?)?(?:wife|husband|spouse|mother|father|mom|mum|dad|parents|sons?|daughters?|brothers?|sisters?)
    (?:-in-law)?|fianc[eé]e?|girlfriend|boyfriend|kids?|children|child|bab(?:y|ies)|toddlers?|newborn|twins|siblings?|grandma
    |grandpa|grandkids|grandchildren|aunt|uncle|in-laws|niece|nephew
  kin_detail: |-
    \d{1,2}|one|two|three|four|five|six|young|younger|older|elder|eldest|oldest|youngest|little|small|late|elderly|sick
    |own|first|second|third|teenage|twin|baby|newborn|grown|adult|pregnant|disabled|autistic|beautiful|wonderful|lovely|<aged>
  relatives: (?:<kin_detail>,? ){0,3}<kin>(?![\x20-](?:<computing>|ward|unit|company|team|nurse|patient|book|app|class)(?:e?s)?<edge>)
  computing: process|node|component|element|thread|task|table|record|span|widget|theme|account|page|issue|ticket|object|pointer|route|view
  role: mother|father|mom|mum|dad|parent|wife|husband|widow|widower|grandmother|grandfather|grandma|grandpa
  gendered: 'woman|man|lady|gentleman|guy|girl|boy|gal|female|male|non-?binary(?: person)?'
  status: (?:happily |newly |recently |not |still )?(?:married|unmarried|divorced|widowed|separated|pregnant)
  nationality: |-
    korean|american|chinese|japanese|indian|mexican|nigerian|filipin[oa]|vietnamese|canadian|british|brazilian|asian
    |african|hispanic|latin[oa]|muslim|jewish|catholic|hindu|buddhist
  number: |-
    [1-9]\d|(?:twenty|thirty|forty|fifty|sixty|seventy)(?:[\x20-](?:one|two|three|four|five|six|seven|eight|nine))?|eighteen|nineteen
  aged: (?:<number>|\d|two|three|four|five|six|seven|eight|nine|ten)[\x20-](?:year|yr|month)s?[\x20-]old
  decade: (?:(?:early|mid|late)[\x20-])?(?:(?:twen|thir|for|fif|six|seven)ties|[2-7]0'?s)
  age_end: |-
    (?= ?(?:[,.!;)](?!\d)|$|\n)| (?:and|but|so|now|this|next|last|when|with|i|today|in|at|which|myself|already)<edge>)
  month: (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?
  date: |-
    \d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}|<month> \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?|(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?<month>(?:,? \d{4})?
    |(?:<month> )?(?:19|20)\d\d|'\d\d
  place: '(?:the )?<Word>(?:[\x20]<Word>){0,2}(?:,[\x20](?:<state>|<Word>(?:[\x20]<Word>)?))?(?: \d{5})?'
  state: |-
    (?-i:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[AEINOST]|N[CDEHJMVY]|O[HKNR]|PA|RI|S[CDT]|T[NX]|UT|V[AT]|W[AIVY]|BC|UK|USA?)<edge>
  city_line: '<Word>(?:[\x20]<Word>){0,2}, (?:<state>|(?-i:[A-Z]{2})(?= \d{5}))(?: \d{5}(?:-\d{4})?)?'
  street: |-
    (?:\d{1,6}[a-z]?,? (?:(?:<Word>|(?-i:[NSEW]{1,2})\.?|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?-i:Street|St|Avenue|Ave|Road|Rd|Boulevard
    |Blvd|Lane|Ln|Drive|Dr|Way|Court|Ct|(?<!\d[a-z]{2}\x20)Place|Pl|Terrace|Circle|Parkway|Highway|Square|Close|Crescent|Trail)<edge>|P\.?O\.? Box \d+)
    (?:\.?,? (?:apt|apartment|unit|suite|flat|\#)\.? ?\w{1,5})?(?:\.?,? <place>)?(?: (?-i:[A-Z]{1,2}\d\w? \d[A-Z]{2}))?
  contact: \[(?:email|phone|address)\]

  # All that is left of a sentence that said nothing but who the speaker is.
  only_personal: |-
    (?:(?:hi|hello|my|name|is|i'?m|i|am|was|a|an|and|have|person|born|in|on|from|\[\w+\])<edge>[\s,.!]{0,3}){2,20}

  # Schools
  school: |-
    (?:the )?(?:(?-i:University|College|Institute) of <Word>(?:[\x20]<Word>){0,2}(?:(?:,| at) <Word>(?=[,.]))?
    |(?:(?!<school_lead><edge>)(?:<Word>(?:'s)?|St\.|A&M)[\x20]){1,4}(?-i:University|College|Polytechnic|Academy|High School|Institute of Technology
    |School of <Word>|Business School|Law School|Medical School)(?! of (?:Cardiology|Surgeons|Physicians|Pediatrics))(?: of <Word>)?
    |<known_school>(?: (?-i:University|College))?)(?![\x20-](?:licen[cs]e|comma|type|algorithm|architecture|model|criteria|sockets|db|style|scale))
  school_lead: at|in|from|after|during|while|my|the|a|an|as|when|since|before|our|attended|application|global|session|local
  known_school: |-
    (?-i:Harvard|Yale|Princeton|Stanford|MIT|Caltech|(?:UC )?Berkeley|UC <Word>|UCLA|USC|NYU|CUNY|SUNY|Cornell|Dartmouth|Wharton
    |Oxford|Cambridge|Carnegie Mellon|Johns Hopkins|(?:Georgia|Virginia|Texas) Tech|Purdue|Rutgers|Vanderbilt|Georgetown|Notre Dame
    |(?:Ohio|Penn|Michigan|Arizona|Florida|Iowa|Oregon|Georgia|Texas|Colorado|Kansas|Cal|San Jose) State|Spelman|Morehouse|Wellesley|Barnard|McGill|ETH Zurich|IIT(?: <Word>)?|KAIST|POSTECH|Tsinghua|Yonsei|LSE|INSEAD)
  # A sentence with one of these states a fact about a sex, and a criterion may ask for it.
  sex_fact: |-
    atypical\w*|prevalen\w+|more (?:common|likely|often)|(?:higher|lower|greater) risk|(?:normal|reference) range|h(?:a)?emoglobin
    |childbearing|(?:post|pre)?-?menopaus\w+|(?:pay|wage) (?:gap|equity)|equal pay|discriminat\w+|under-?represent\w+|adverse impact
    |(?:men|males?) (?:and|than|or|versus) (?:in |for )?(?:women|females?)|(?:women|females?) (?:and|than|or|versus) (?:in |for )?(?:men|males?)
  function_word: |-
    a|an|the|to|that|this|these|those|and|or|but|so|if|when|what|why|how|where|whether|about|with|for|from|in|on|at|of|off
    |up|down|out|over|through|into|by|as|before|after|again|directly|privately|immediately|every|some|my|our|we|i|it|because
    |his|her|their|until|once|twice|there|know|understand|feel|get|see|was|is|would|could

  # A resume's layout
  opening_heading: 'resume|résumé|cv|curriculum vitae|contacts?(?: (?:information|details|info|me))?|personal (?:information|details|data|info)|basics'
  heading: |-
    <opening_heading>|(?:(?:professional|work|career|technical|relevant|key|core|clinical|executive|employment|volunteer|personal) )?
    (?:summary|profile|objective|experience|history|skills|projects|competencies|qualifications|highlights|achievements|statement)
    |education|employment|work|certifications?|licen[cs]es|awards|publications|languages|interests|references|about(?: me)?|volunteer
  family_heading: 'family(?: (?:details|members|information|background))?|dependents'
  relation: relation(?:ship)?
  family_row: <kin>
  loose_label: mobile|cell|phone|tel|github|gitlab|twitter|instagram|facebook|skype|blog|website|portfolio|health|family|children|race|location|id|name|region|city

fields:
  family:
    label: '(?:father|mother|spouse|husband|wife)(?:''s)?(?: (?:name|occupation))?|(?:number of )?(?:children|dependents)|family(?: status)?'
    value: \d\b.{0,30}|none|.{0,30}<kin>.{0,50}|(?:one|two|three|four)<edge>.{0,30}
  name:
    label: (?:(?:full|legal|english|preferred|candidate|applicant|first|last|given|family) )?name|surname
    value: '(?-i:[A-Z])[\w''.-]{1,25}(?: (?-i:[A-Z])[\w''.-]{0,25}){0,3}'
  birth:
    label: date of birth|birth ?(?:date|day|year)|d\.?o\.?b\.?|born|year of birth
    value: <date>.{0,30}
  age:
    label: age
    value: '\d\d(?: years?(?: old)?)?'
  sex:
    label: sex|gender|pronouns
    value: male|female|m|f|man|woman|non-?binary|s?he/\w+
  id:
    label: 'ssn|social security(?: (?:number|no\.?))?|(?:passport|national id|id|driver''s licen[cs]e) (?:number|no\.?)|national id|passport|id'
    value: (?=.{0,9}\d)[a-z0-9-]{6,20}
  address:
    label: '(?:(?:home|mailing|permanent|current|street) )?address|residence|location|postal ?code|zip(?: code)?|city|region'
    value: \d{2,6}\b.{0,70}|<place>
  place:
    label: place of birth|birth ?place|home ?town|nationality|citizenship|(?:country|place) of origin
    value: <place>
  private:
    label: 'marital(?: status)?|civil status|religion|race|ethnicity|height|weight|blood (?:type|group)|health|disability|military status'
    value: single|<status>|<nationality>|christian|white|black|good|excellent|none|\d.{0,12}
  phone:
    label: '(?:tele)?phone(?: number)?|mobile|cell|tel'
    value: \+?[\d\x20().-]{7,20}
  link:
    label: linkedin|github|gitlab|twitter|instagram|facebook|skype|blog|website|portfolio|homepage|username
    value: (?-i:[a-z@/])[\w@/.:~-]{2,79}
  other:
    label: 'e-?mail(?: address)?|relation(?:ship)?|occupation|position|employer|photo'
    value: \S{1,64}@\S{1,64}

rules:
  introduction:
    - find: |-
        my (?:full |first |last |legal |given |family |maiden )?(?:name|surname)(?: is|'s|:) «<Word><family_name>?|(?-i:[A-Z]{2,20}(?: [A-Z]{2,20})?)
        |(?!(?:on|in|not|at|the|a|also|still|spelled|spelt|listed|mis\w+)<edge>)[a-z]{2,20}(?: (?!(?:and|i|but|from|so|by|im|here|with)<edge>)[a-z]{2,20}(?=<being>))?»
    - find: (?:call me|i go by|i'?m called|i am called|(?:regards|sincerely),) «<name>»
    - find: (?:i'?m|i am|(?:hi|hello|hey|morning|afternoon)[,.!]? (?:this is|it's)) «(?!<technical><being>)<name>»<being>
    - find: (?:^|(?<=[,.!]\x20))«<name>» (?:here|speaking)(?=[,.!]|$)

  personal:
    - find: |-
        my (?:(?:phone|cell|mobile|contact) )?(?:number|phone|cell|mobile)(?: is|:) «\+?\d[\d\x20().-]{5,18}\d»
      put: "{phone}"
    - find: (?:call|reach|text|phone) me (?:at|on) «\+?\d[\d\x20().-]{5,18}\d»
      put: "{phone}"
    - find: |-
        (?:my (?:passport|social security|national insurance|licen[cs]e|id|national id|tax)(?: (?:number|no\.?))?|ssn)(?: is|:)?\s
        «[a-z]{0,3}\d[\d\x20-]{4,16}\d[a-z]?»
      put: "{id}"
    - find: |-
        my (?:personal )?(?:site|website|blog|portfolio|homepage|profile|linkedin|github|twitter|instagram|handle|username)(?: \w{2,10})??
        (?: is| at| is at|:|,) «@[\w.-]{1,40}\w|(?:https?://)?[\w-]{1,63}[./][!-~]{0,200}[\w/]»
      put: "{link}"
    - find: <street>
      unless_after: (?:office|headquarters|hq|campus|store|site|clinic|hospital|we are|we're)(?!.*\b(?:my|i)\b)
      put: "{address}"
    - find: '(?:i live|i''m living|i reside|my (?:home )?address is|my home is)(?: at| on| in)? «\d{1,6} [^\n,.]{3,40}(?:, <place>)?|<place>»'
      put: "{address}"
    - find: '(?:i was born|my (?:date of birth|birth ?date|birthday|dob)(?: is|:)?)(?: in <place>)?(?: on| in)? «<date>»'
      put: "{birth}"
    - find: (?:^|(?<=[.!?]\x20))born (?:on|in) «<date>»
      put: "{birth}"
    - find: |-
        (?:i'?m|i am|i was|my age is|i(?:'ll| will) be|i(?:'ve| have)?(?: just| recently)? turn(?:ed)?|\[name\](?:,| and))(?: (?:only|now|just|already|almost|nearly|over|turning))?\s
        «<number>(?: (?:years?|yrs?) (?:old|of age)| ?y/?o)|<number>(?: years)?<age_end>(?<!years)»
      put: "{age}"
    - find: '(?:^|(?<=[.!?,]\x20)|even |now )at (?:(?:the )?age (?:of )?)?«<number>(?: years (?:old|of age))?»,? (?=i<edge>|my<edge>)'
      put: "{age}"
    - find: at (?:the )?age (?:of )?«<number>»
      unless_near: <third_party>s?|he|she|they|screening|retire\w*|vaccin\w+|employees?
      put: "{age}"
    - find: (?:i'?m|i am|i was|being|as|\[name\],) «an? (?:<aged>|<number>[\x20-]something)»(?![^.]{0,25}<third_party>)
      put: "a {age}"
    - find: in my «<decade>»
      put: "{age}"
    - find: |-
        <me> «(?:an? (?:(?:single|working|new|proud|young|married|divorced|stay-at-home|busy|first-time|\[age\]) ){0,3}|the (?=\w+ of ))<role>
        (?: (?:of|to|with) (?:(?:an? )?<relatives>|<kin_detail>(?: (?:boys|girls))?))?»(?! (?:<computing>|class|company)|'s)(?! (?:was|is|had|came|of|would)<edge>)
      unless_near: <third_party>'s
      put: a person
    - find: |-
        <me> an? (?:\[age\] )?«(?:(?:young|older|married|single|black|white|gay|trans|pregnant|middle-aged|<nationality>) ){0,3}<gendered>»
        (?:<age_end>|(?= (?:who|of|from|working|leading|on)<edge>))
      put: person
    - find: (?:<me> (?:an?|the only|the first)|\[name\], an?) (?:\[age\] )?«(?:female|male|woman|married) »(?!<third_party>)(?=[a-z])
    - find: (?:i'?m|i am|i identify as|my (?:sex|gender) is) «female|male|non-?binary|transgender|gay|single|engaged|<nationality>»<being>
      put: "{private}"
    - find: |-
        (?:i'?m|i am|i was|i've been|i have been|(?:i|we) (?:just |recently )?got|i'm getting|(?:\[age\]|\[name\]|\[private\]|person)(?:,| and|, and))\s
        «(?:\w{1,6} (?:months|weeks) )?<status>(?: (?:with|and have) (?:an? )?<relatives>)?»(?! (?:to|from) (?:the|a|an|any|one|that|this)<edge>)
      put: "{private}"
    - find: my (?:pronouns are|marital status is) «[a-z/]{2,20}»
      put: "{private}"
    - find: '(?:my|our) <relatives>(?:,? who)? (?:is|was|are|were|works?|worked)(?: as)? «an? (?:[a-z]{2,20} ){0,2}(?:<job>|doctor|lawyer|farmer|banker|professor)|(?:at|for) <place>|<number><age_end>|<aged>»'
      put: "{private}"
    - find: my <relatives>«,? (?!I<edge>)<name>,?»
    - find: |-
        (?:my <relatives>|our (?:<kin_detail> ){0,2}(?:sons?|daughters?|kids|baby|twins|first child)|my partner(?= and (?:i|our|my|\w+ kids)<edge>))
        (?:(?:,| and|, and) (?:my |our )?<relatives>){0,3}(?:,? (?:aged|ages) \d\d?(?: and \d\d?)?)?
      put: my family
    - find: '(?:i|we|and)(?: also)?(?: have|''ve got| had| raise| raised|''m raising| am raising| are expecting|''m expecting) «(?:an? |no )?<relatives>(?: and (?:an? )?<relatives>)?(?:,? (?:aged|ages) \d\d?(?: and \d\d?)?)?»'
      unless_near: <third_party>s|patient|ward|unit|class|classroom|shift|admitted|caseload|clinic|tree|node|who|with (?:a )?(?:fever|asthma)
      put: "{family}"
    - find: (?:my|i (?:was|went|am) on|i'm on|i took|i (?:returned|came back) from) «(?:maternity|paternity|parental) leave»(?! (?:policy|cover|process|project))
      put: leave
    - find: my «pregnancy|divorce|wedding|marriage|honeymoon»
      put: "{private}"
    - find: |-
        (?:i was born(?: and raised)?(?: (?:on|in) \[date\])? in|born and raised in|i grew up in|i was raised in|originally from
        |(?:i'?m|i am|i come|i hail|(?:i'?m|i am) an? (?:\[age\] )?(?:<gendered>|person)|\[age\],?(?: and)?) from|my home ?town(?: is| of|,)|i (?:immigrated|emigrated) from) «(?!<not_a_name><edge>)<place>»
      put: "{place}"

  resume:
    - find: (?:hails? from|native of|born in|grew up in|lives in) «<place>»
      put: "{place}"
    - find: born (?:on |in )?«<date>»
      put: "{birth}"
    - find: (?:^|(?<=[\n.]\x20)|(?<=\n))«(?:an? )?<aged>»(?![^.]{0,25}<third_party>)
      put: "{age}"
    - find: |-
        (?:(?:proud|married|single|devoted|working) )?<role> (?:of|to) (?:<relatives>|\d|two|three|four)|<status>(?:,| with| and has) (?:an? )?<relatives>
        |with (?:his|her) <relatives>(?: and (?:their )?<relatives>)?
      unless_near: <third_party>s?
      put: "{family}"
    - find: (?:^|(?<=\n))«(?:maternity|paternity|parental) leave»(?= ?(?:[,(|:–-]|\d|\n|$))
      put: leave
    - find: s?he/(?:her|him)(?:/\w+)?
      put: "{sex}"
    - find: s?he
      put: the candidate
      unless_after: <third_party>|employee
    - find: his|her(?= (?!<function_word><edge>)[a-z])
      put: their
    - find: "«(?:mr|mrs|ms|miss)\\.? »(?=\\[name)"

  # Only for the top of a resume and lines that hold a phone number or e-mail.
  contact_line:
    - find: <street>|<city_line>
      put: "{address}"
    - find: '(?:^|(?<=[|•·▪]\x20))«(?!<not_a_name><edge>)<Word>(?:[\x20]<Word>)?, (?!<not_a_name><edge>)<Word>(?:[\x20]<Word>)?(?: \d{4,6})?»(?= ?(?:[|•·▪]|$))'
      put: "{address}"
    - find: '(?:^|(?<=[|•·▪,/(])) ?«male|female|single|<status>|(?:age )?<number>(?: years old| ?y/?o)?»(?= ?(?:[|•·▪,/)]|$))'
      put: "{private}"
    - find: (?<![\w\]])@[\w.-]{2,40}|/in/[\w-]{2,60}
      put: "{link}"

  # The rest is for judging only.
  schools:
    - find: <school>
      put: "{school}"
    - find: |-
        (?:graduated from|graduating from|studied(?: [a-z]{2,20}){0,2} at|studying(?: [a-z]{2,20}){0,2} at|(?:degree|diploma|mba|phd|bsn|bachelor's|master's)\s
        (?:in(?: [a-z]{2,20}){1,2} )?(?:from|at)|alumn(?:us|a) of|graduate of|student at|school at)\s
        «(?:the )?(?:<Word>|(?-i:[A-Z]{2,6}))(?:[\x20]<Word>){0,3}|an? (?:[a-z-]{2,20} ){0,3}(?:college|university|school|bootcamp)»
      put: "{school}"
    - find: (?:an? )?(?:local |small |public |online )?(?:community college|state (?:university|college|school)|ivy league (?:school|university|college))
      put: "{school}"
    - find: «an? (?:\[school\]|(?!<not_a_name><edge>)<Word>)» (?:graduate|grad|alum|alumnus|alumna|student)
      put: "a {school}"

  people:
    - find: (?:(?:mr|mrs|ms|mx)\.?|(?-i:Miss)) (?:<Word><family_name>?|\[name\])
      put: "{name}"
    - find: <before_person> «(?!<technical><edge>)<name>»(?!<after_eponym>)
      unless_after: (?:user|client|member|lead|developer|engineer) $
      put: "{name}"
    - find: «(?!(?:he|she|they|who|you|everyone|nobody|someone|people|both|one|others|nurses|doctors|users|\w+s)<edge>)<name>»<after_person>
      put: "{name}"

  neutral:
    - find: \[name\](?:[\x20](?:\[name\]|(?!<not_a_name><edge>)<Word>)){1,2}
      put: "{name}"
    - find: (?:s?he|they) (?:is|are)|s?he's(?! been| got)|they're
      put: they are
    - find: s?he was
      put: they were
    - find: s?he has|s?he's|they've
      put: they have
    - find: s?he does
      put: they do
    - find: s?he wasn't
      put: they weren't
    - find: s?he
      put: they
    # "Her" is both "him" and "his", so all of them are read by the next word alone.
    - find: (?:his|hers?|him)(?! (?!<function_word><edge>)[a-z0-9\[])
      put: them
    - find: (?:gave|give|giving|let|made|offered|sent|handed|kept|keep) «his|her|him»
      put: them
    - find: his|her|him
      put: their
    - find: himself|herself|themself
      put: themselves
    - find: (?:as|i'?m|i am|being|\[name\],) «an? (?:very )?(?:young|younger|old|older|middle-aged|elderly|mature)»(?= (?!<third_party>)[a-z])
      put: a
    - find: «an? <aged>» (?:(?:fe)?male )?(?:\w+ )?<colleague>
      put: "a {age}"
    - find: (?:my|our|the) «<aged>» (?:(?:fe)?male )?(?:\w+ )?<colleague>
      put: "{age}"
    - find: «(?:fe)?male »(?!(?:connector|plug|catheter|condom|pattern|reproductive|hormone|and|or|who|with|in|was)s?<edge>)(?=[a-z])
      unless_near: <sex_fact>
    - find: (?:woman|man|lady|gentleman|guy|gal|female|male)(?![\x20-](?:in.the.middle|pages?|hours?|days?|months?|connector|plug|catheter|condom|pattern|reproductive|hormone))
      unless_near: <sex_fact>
      put: person
    - find: women|men|ladies|gentlemen|guys|females|males
      unless_near: <sex_fact>
      put: people
    - find: «an? »(?=<colleague><edge>|<job><edge>)(?=[aeiou])
      put: "an "
    - {find: "girl|boy|son|daughter", put: child}
    - {find: "girls|boys|sons|daughters", put: children}
    - {find: "wife|husband", put: spouse}
    - {find: "wives|husbands", put: spouses}
    - {find: "girlfriend|boyfriend|fianc[eé]e?", put: partner}
    - {find: "mother|father|mom|mum|dad", put: parent, unless_near: "breastfe\\w+|f[o]?etal|f[o]?etus|postpartum|rh|placenta\\w*"}
    - {find: "mothers|fathers|moms|mums|dads", put: parents, unless_near: "breastfe\\w+|f[o]?etal|f[o]?etus|postpartum|rh|placenta\\w*"}
    - {find: "grand(?:mother|father|ma|pa)", put: grandparent}
    - {find: "grand(?:son|daughter)", put: grandchild}
    - {find: "brother|sister", put: sibling}
    - {find: "brothers|sisters", put: siblings}
    - {find: "aunt|uncle|niece|nephew", put: relative}
    - {find: "(?:mater|pater)nity leave", put: parental leave}
    - {find: "(?:chair|sales|business|spokes|fore|police|fire|crafts|service)«(?:wo)?man»", put: person}
    - {find: "waiter|waitress", put: server}
    - {find: "actress", put: actor}
    - {find: "hostess", put: host}
    - {find: "sir|madam|ma'am", put: "{name}"}
    - {find: "fraternity|sorority", put: student society}
    - {find: "alumn(?:us|a)", put: graduate}
