# For each kind of work in ../work.yaml: the regular expression that tells it, the words that end an
# experience question on it, the point that a good answer to them makes, and the probe for that point.
kinds:
  teaching:
    cue: '\blessons\b|^(?:train|teach|coach|mentor|educat|onboard|instruct|tutor)\w*ing\b|^giving feedback|\b(?:coaching|mentorship|onboarding of)\b'
    ask: How did you make it easy to learn?
    point: I used examples to help people learn
    probe: What did you do when words were not enough?
  leading:
    cue: '^(?:supervising|assigning|delegating)\b(?! (?:\w+ )?(?:children|pupils|students))|^(?:lead|manag|direct|oversee)\w* (?:an? |the |your )?(?:[\w-]+ ){0,4}(?:teams?|staff|people|crew|associates|group)\b|leadership to|productivity of'
    ask: How did you keep everyone on track?
    point: I told people what was expected of them
    probe: How did each person know what to do?
  serving:
    cue: 'complaint|^(?:serv|greet|help|assist|welcom|advis|answer|check)\w* (?:in )?(?:[\w-]+ )?(?:customers?|guests?|visitors|clients?|members|calls|phones?|enquiries|inquiries|questions)\b|^(?:greeting|welcoming)\b|^taking (?:\w+ )?orders|customer service'
    ask: How did you find out what the person needed?
    point: I listened to what the person wanted
    probe: How did the conversation begin?
  explaining:
    cue: '^(?:presenting|communicating|explaining|speaking|briefing|reporting (?:\w+ ){1,6}to)\b|relationships with (?:parents|famil)'
    ask: How did you get your message across?
    point: I used plain language
    probe: How did you fit it to your listeners?
  partnering:
    cue: '^(?:collaborat|partnering|liais|interfacing|facilitating|consulting with|working (?:closely )?(?:with|as part|across|within)|coordinating with)|(?:build|cultivat|maintain|deepen)\w* (?:\w+ ){0,2}(?:relationships|partnerships)'
    ask: How did you reach agreement?
    point: I listened to the other side's concerns
    probe: How did you learn what mattered to them?
  repairing:
    cue: '^(?:\w+ and )?(?:troubleshoot|repair|diagnos|fix|debug)\w*ing\b|^(?:investigating|resolving)\b|discrepanc|responding to incidents'
    ask: What was wrong, and how did you find out?
    point: I found the cause of the problem
    probe: What turned out to be behind it?
  money:
    cue: '^reconcil|\b(?:payments|invoices|payroll|journal entries|ledger|cash|till|tax returns|month-end|unpaid|expenses|receivables?|payables?|financial statements)\b'
    ask: How did you make sure that the figures were right?
    point: I checked the amounts against the records
    probe: What did you compare them with?
  selling:
    cue: '^(?:negotiat|sell|upsell|pitch|prospect|closing (?:\w+ )?deals)|\b(?:new business|leads|renewals|sales calls)\b'
    ask: How did you win the other side over?
    point: I fitted my offer to the other side's needs
    probe: What did you put to them, and why that?
  caring:
    cue: '^(?:support|help|assist|car|bath|feed|mov|comfort)\w* (?:for )?(?:\w+ )?(?:residents|patients|children|older|service users)\b|\b(?:personal|patient|nursing) care|mealtimes'
    ask: How did you fit your help to that person?
    point: I paid attention to how the person was doing
    probe: How did you know what they needed?
  complying:
    cue: '^enforcing|\b(?:complian\w+|complies|regulations|safety (?:rules|procedures|standards)|audits?|health code)\b'
    ask: How did you make sure that the rules were met?
    point: I corrected what did not meet the rules
    probe: What did you do where something fell short?
  analysing:
    cue: '^(?:[\w-]+ing,? (?:and )?){0,2}(?:analy[sz]|research|forecast)\w*ing\b|\b(?:analysis|research|dashboards|SQL|metrics)\b'
    ask: How were the results used?
    point: I found something that informed a decision
    probe: What did anyone do with what you found?
  inspecting:
    cue: '^(?:inspect|check|review|test|monitor|assess|audit|evaluat|triag|verify|examin|proofread)\w*ing\b|\b(?:inspections?|checks|counts)\b'
    ask: What did you notice, and what did you do about it?
    point: I found a problem
    probe: What did it turn up?
  building:
    cue: '^(?:[\w-]+ing,? (?:and )?){0,2}(?:develop|build|implement|writ|ship|deliver|contribut|maintain|deploy)\w*\b.*\b(?:software|code|(?<!grant )(?<!planning )(?<!funding )applications?|apps?|apis?|(?:web |backend |micro)services|pipelines?|features|security controls|detections|infrastructure)\b|^(?:automating|migrating|refactoring|coding)'
    ask: How did you know that what you built worked?
    point: I tested my work
    probe: What did you do before it went live?
  designing:
    cue: '^(?:[\w-]+ing,? (?:and )?){0,2}(?:design|sketch|prototyp|illustrat)\w*ing\b|\bdesign$|brand guidelines'
    ask: How did you arrive at the final version?
    point: I revised the design after feedback
    probe: What changed between the first version and the last?
  scheduling:
    cue: '^(?:planning|scheduling|booking|coordinating|arranging)\b(?!.* lessons)|^organi[sz]ing (?:\w+ )?(?:events|meetings|travel)|\b(?:calendars?|deadlines|schedules?|appointments|rotas?|on time|projects)\b'
    ask: How did you keep to time?
    point: I worked out a schedule
    probe: How did you know what had to happen when?
  recording:
    cue: '^(?:drafting|writing|documenting|recording|filing|e-filing|entering|logging|editing)\b|\b(?:records|logs|notes|reports?|documents|documentation|paperwork|binders)\b'
    ask: How did you guard against mistakes?
    point: I checked the details for errors
    probe: What did you do before you called it finished?
  improving:
    cue: '^(?:improving|optimi[sz]ing|reducing|increasing|streamlining|growing (?:\w+ )?(?:sales|revenue|traffic))\b|\b(?:campaigns?|improvements?)\b'
    ask: How did you judge the result?
    point: I measured the effect
    probe: What did you compare, before and after?
  cooking:
    cue: '^(?:cooking|baking|brewing|prepping|grilling|plating)\b|^(?:prepar|mak)\w* .*\b(?:food|meals|dishes|drinks|coffee|espresso|ingredients|cocktails)\b'
    ask: How did you keep the quality steady?
    point: I kept to the recipe
    probe: How did each one come out the same?
  cleaning:
    cue: '^(?:cleaning|saniti[sz]ing|disinfecting)\b|^keeping .* clean'
    ask: How did you make sure that nothing was missed?
    point: I checked the result
    probe: What did you do before you moved on?
  handling:
    cue: '^(?:[\w-]+ing,? (?:and )?){0,2}(?:install|operat|load|unload|lift|weld|fabricat|drill|assembl|mow|prun|trim|plant|paint|bend|cutt|spray|pack|dig|lay|fitt)ing\b|^driving (?!\w*(?:growth|tion|ment|change|results|revenue))|\boperation of\b|\b(?:machinery|tools|equipment)\b'
    ask: How did you keep the work safe?
    point: I took a precaution against injury
    probe: What could have gone wrong, and what did you do about that?
any_kind:
  ask:
    - What problem came up, and how did you deal with it?
    - What did not go to plan, and what did you do about it?
    - How did you solve it?
    - What was the main obstacle, and how did you get past it?
    - What was difficult, and how did you handle it?
    - What problem did you have to solve?
  point: I solved a problem
  probe: What got in the way, and what did you do about it?
