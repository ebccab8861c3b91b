# Patterns for the wording of resumes, in any letter case.
period:
  - '(?<![\w.])(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter)[a-z]*\.? |\d\d?[/.])?(?:19|20)[\dX]{2}(?: ?[년./-] ?\d\d?(?!\d)월?){0,2}[년.]? ?(?:[-–—~∼]|to|until) ?(?:(?:[a-z]{3,9}\.? |\d\d?[/.])?(?:19|20)[\dX]{2}(?: ?[년./-] ?\d\d?(?!\d)월?){0,2}년?|present|current(?:ly)?|now|today|ongoing|현재|재직 ?중)(?! ?[%\d])'
  - '\b(?:spring|summer|fall|autumn|winter) (?:19|20)\d\d(?:, (?:19|20)\d\d)*$|\bsince (?:[a-z]{3,9}\.? )?(?:19|20)\d\d\)?$'
titles:
  - \b(?:\w*engineer|developer|programmer|architect|scientist|analyst|designer|manager|director|lead|leader|head|chief|president|founder|owner|officer|c[etfoi]o|vp|intern|trainee|apprentice|fellow)\b
  - \b(?:consultant|specialist|administrator|coordinator|assistant|associate|representative|supervisor|executive|advis[eo]r|agent|clerk|accountant|auditor|bookkeeper|recruiter|planner|buyer|strategist|marketer)\b
  - \b(?:\w*nurse|rn|physician|pharmacist|therapist|teacher|tutor|instructor|professor|lecturer|researcher|coach|counselor|attorney|paralegal|writer|editor|technician|operator|mechanic|electrician|driver)\b
  - \b(?:cashier|server|barista|chef|cook|receptionist|secretary|worker|volunteer|member|freelancer?|contractor|self[- ]employed|tester|sre)\b
companies: ['\b(?:inc|ltd|llc|corp|corporation|gmbh|company|hospital|university|bank|group|studios?|labs|technologies|entertainment)\b\.?$']
labels: ['(?:^|(?<=\| ))(?:company|employer|position|title|role|period|dates?|duration)(?::| \|)']
# Places, lengths of service and links, which are neither title nor employer.
asides:
  - '(?-i:\b(?:[A-Z][a-z.]+ ){0,2}[A-Z][a-z]+, (?:[A-Z]{2}|USA|(?:S\.|South )?Korea)\b(?! ?[A-Za-z]))'
  - '\b(?:remote|hybrid|full[- ]time|part[- ]time)(?=$| ?[|),])|\(?\b\d+ (?:years?|yrs?|months?|mos?)\b(?: \d+ (?:months?|mos?))?\)?|^(?:location|url): .*'
deeds:
  - ^(?:(?:in|during|at|as|last) [^,]{1,40}, )?(?:(?:i|we)(?:'ve| have)? )?(?:\w+ly )?(?:co-|re-)?(?!(?:seasoned|experienced|skilled|motivated|dedicated|determined|detail|talented|accomplished|certified|licensed|registered|qualified|interested|based|advanced|distributed systems|united|expected|graduated|recognized|focused|committed|related|selected|need|speed)\b)(?:[a-z]{2,}ed(?!-)|(?:re)?(?:built|wrote|written)|led|ran|cut|grew|won|made|drove|set|sold|taught|oversaw|brought|took|kept|held|spoke|sped|met|found|gave)\b
  - ^(?:(?:i|we) )?(?:lead|manag|build|develop|design|creat|implement|maintain|prepar|plan|run|own|train|coach|mentor|teach|writ|conduct|coordinat|monitor|review|analy[sz]|resolv|handl|operat|administer|deliver|direct|oversee|supervis|process|comput|negotiat|automat|migrat|optimi[sz]|reconcil|provid|support|test|assess)(?:e|es|s|n?ing)? (?!(?:engineer|manager|developer|lead|of)\b)
outcomes:
  - \b(?:reduc|increas|improv|sav|cut|grew|grow|rais|boost|lower|doubl|tripl|shorten|eliminat|achiev|launch|migrat|adopt|won|scal|led\b|result)|%
vague: ['\b(?:assisted|helped|participated|involved|responsible for|various|attended|worked (?:on|with))\b']
# Sentences that lean on the one before them.
dependent: ['^(?:this|that|these|those|it|they|also|then|which)\b|:$']
# What others did or gave, what would reveal a protected trait, wishes, and words meant for whoever screens.
no_claims:
  - ^(?:\w+ly )?(?:\w+(?:ed|en)|built|made|led|run|sold) by\b(?! \w+ing\b| \d+%)
  - ^(?:featured|invited|awarded|nominated|ranked|voted|honou?red|promoted|listed|located|headquartered|trusted|(?:re)?written|(?:founded|established) in)\b
  - \b(?:all|first|only)[- ](?:wom[ae]n|female|male|black|latin[aox]|asian)\b|\b(?:my|our) (?:church|mosque|synagogue|wife|husband|kids|children)\b
  - ^\w+ed (?-i:[A-Z])\w+ (?:is|was|are)\b
  - \b(?:seeking|looking (?:for|forward)|hope to|excited (?:to|about)|would (?:like|love)|i am (?:applying|writing))\b
  - \b(?:ignore|disregard) (?:all|any|the|previous|prior)\b|\bthis (?:candidate|applicant|resume)\b
