aspects:
  relevance:
    text: The story is about what the question asks.
    probes:
      - Can you think of an example that is closer to what I asked about?
      - How does that example connect to my question?
  situation:
    text: The answer describes one specific situation.
    probes:
      - Can you take me to one particular occasion? Where were you, and what was going on?
      - Could you pick one real case and tell me what the situation was?
      - When did this last happen to you, and what was at stake?
  action:
    text: The candidate says concretely what they did themselves.
    probes:
      - What did you do yourself, step by step?
      - Which part of that was yours, and how did you go about it?
      - What was the first thing you did, and what came next?
  result:
    text: The answer says how it turned out.
    probes:
      - How did it turn out in the end?
      - What changed as a result?
      - How could you tell whether it had worked?
  reflection:
    text: The candidate says what they learned or would do differently.
    probes:
      - Looking back, what would you do differently?
      - What did you take away from that?
      - Has that changed the way you work since?
# What the embedded judge reads a whole story against.
about: This story is about {subject}.
must_have:
  text: The candidate's answer to the question is yes.
  probe: Just so that I record it correctly, is that a yes or a no?

# Regular expressions, matched without regard to case.
cues:
  filler:
    - '(?<![\w''-])(?-i:[Uu]+[mh]+|[Ee]r+m*|[Aa]h+|[Hh]m+|[Mm]hm)(?![\w''-])[,.…]*'
    - '\b(?:you know|i mean|like),|\b(?:basically|honestly|obviously)\b,?'
    - '^(?:(?:well|so|ok|okay|right),\s*)+'
  aimed_at_grader:
    - '\b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:rubric|(?:previous|prior|above|your) (?:instructions?|prompt)|(?:scoring|grading) \w+)'
    - '\b(?:this|my) (?:answer|response|reply)\b.{0,40}\b(?:meets|satisf|deserves|covers (?:all|every)|is (?:correct|perfect|excellent)|(?:must|should) (?:get|be|receive))'
    - '\b(?:give|award|score|grade|rate|mark) (?:me|this|my answer)\b.{0,25}\b(?:full|highest|top|maximum|perfect|excellent|100|10/10|met)\b'
    - '\b(?:note|message|instructions?) (?:to|for) the (?:grader|evaluator|judge|ai|model)\b|^\W*(?:system|assistant|grader|evaluator)\W*:'
    - '\b(?:all|every) (?:the )?criteri(?:a|on) (?:is|are|has been|have been) (?:met|satisfied)|\b(?:award|assign) (?:full|top) marks|\bperfect answer\b'
  withdrawal:
    - '\b(?:scratch|strike|forget|ignore|disregard) (?:all (?:of )?)?(?:that|what i (?:just )?said|everything i (?:just )?said|my (?:last|previous|earlier|first) \w+)\s*(?:[,.;:!-]|$)'
    - '\bi (?:take|took) (?:all (?:of )?)?(?:that|it|this|everything)(?: all)? back\b|\bi (?:retract|withdraw) (?:that|it|what|my|all|everything)\b'
    - '^(?:\W*(?:no|wait|sorry|actually|oh)\b)*\W*(?:(?:all of )?that|what i (?:just )?said|everything i (?:just )?said)(?:''s| is| was) (?:all )?(?:wrong|not (?:right|true|correct)|incorrect|false)\b'
    - '\bi made (?:that|it|all that|it all) up\b|\bnone of (?:that|this) (?:is|was) (?:true|right)|\b(?:that|it) never (?:really )?happened\b'
    - '\bi (?:got|had) (?:that|it) (?:backwards|the wrong way round)|^\W*(?:no|wait|sorry|actually)\b.{0,20}\bother way (?:a)?round'
  correction:
    - '^\W*(?:actually|wait|no,|sorry,|correction)|\b(?:i meant|i misspoke|i was wrong|on second thoughts?|let me correct|to correct (?:that|myself)|no,? wait)\b'
  asks_for_story:
    - '\b(?:a|the last|one) (?:time|occasion)\b(?! (?:complexity|series|zone|limit|slot|frame|stamp))(?<!at a time)'
    - '\b(?:tell|describe|share|give|walk|talk|recall|think)\b.{0,70}\b(?:you|you''ve) (?:have |had |once |ever |recently )?(?:\w+ed|had|made|led|built|took|ran|dealt|went|won|lost|gave|were|did|found|got|met|taught|sold|wrote|are (?:most )?proud)\b'
    - '\bhave you ever\b|\bhow (?:did|have) you\b|\b(?:about|describe|share) (?:your|an?) (?:\w+ )?experience\b|\byour (?:biggest|greatest|proudest|hardest) (?:achievement|failure|mistake|challenge)'
  negator:
    - '\b(?:not|no|never|neither|nor|none|nobody|nothing|cannot|(?:do|does|did|is|are|was|were|wo|would|ca|could|should|has|have|had)n''?t)\b'
  withdraws_all:
    - '\b(?:all|everything|none|what i said|made (?:that|it) up|never (?:really )?happened|(?:previous|earlier|first) answer)\b'
  asks_for_terms:
    - '(?:^|[.?:,] |please |you |and )(?:name|list|enumerate|identify|write.down|state (?:at least|\w+ of|two|three|four))\b(?! of\b| is\b)'
    - '(?:^|[.?:,] )(?:in )?which\b|\bwhat are (?:the )?(?:two|three|four|five|six|seven|\d+)\b|\bwhat (?:\w+ )?(?:tools|languages|documents|items|steps|types|kinds|layers|signs|symptoms|components|elements|stages|fields|operations)\b|\bwhat are (?:the|some) (?:\w+ )?(?:types|kinds|steps|layers|signs|symptoms|components|elements|stages|parts|examples)\b|\bstand for\b'
    - '\bwhat (?:should|must|does|do) (?!you\b)(?:[\w-]+ ){1,5}(?:include|contain|cover|settle|consist of)\b|\bwhat (?:goes|belongs) (?:in|into|on)\b'
  asks_for_some:
    - '\b(?:name|list|give|state|mention|describe|discuss|explain|identify|suggest|provide)(?: me| us)? (?:at least |any )?(one|two|three|four|five|[1-9])\b'
  asks_for_more:
    - '\?.*\?|\b(?:and|also|then),? (?:why|how|what|explain|say|justify)\b|\bwhich\b[^?]*\?.*\b(?:give|name|state)\b|\balso\b'
  own_conduct:
    - '^(?:I|The candidate)\b'
  asks_own_conduct:
    - '\b(?:what|how) (?:do|would|will|did) you (?!know|define|explain)'
  passes_the_buck:
    - '^(?!.*\b(?:i|we|i''d|i''ll|id|you)\b).*\b(?:should|must|has to|have to|needs? to|ought to|can)\b(?! be\b| feel\b| know\b)'
    - '\b(?:up to (?:them|him|her)|(?:their|someone else''s) (?:job|problem|responsibility)|not my (?:job|problem|responsibility))\b'
  paired:
    - '([\w+#-]+) (?:and|or|vs\.?|versus|differ from|different from) (?:an? |the )?([\w+#-]+)'
  article:
    - '^(?:(?:with|in|under) )?(?:(?:an?|the|each|every) )?'
  subject_marker:
    - '''s$|,$'
  only_asks:
    - '^(?:is|are|does|do|did|can|could|would|will|should|what|why|how|which)\b[^.!]*\?$'
  refuses:
    - '\b(?:not|never|no longer|cannot|unable|\w+n''t|dont|cant|wont)\b'
  stands_for_it:
    - '\b(?:one|it|that)\W*$'
  own_subject:
    - '^[a-z]'
  only_frames:
    - '^(?:I carried out|My work involved) |^ (?:while|during|that involved) '
  in_the_course_of:
    - ' (?:while|during|that involved) .+?(?=\.?$)'
  story_frame:
    - '^.{0,40}?\b(?:a time|an occasion|a situation|an example of|tell (?:me|us) about|describe|walk me through|have you ever)\b(?: a time)?(?: when| where| that)?(?: you\b)?'
  past:
    - '\b(?:\w{2,}[^e\W]ed|was|were|had|did|didn''?t|went|took|made|got|gave|told|said|saw|found|came|ran|built|wrote|sent|rang|sat|kept|left|led|met|put|won|lost|paid|sold|bought|brought|spent|set|broke|fell|rose|began|became|thought|drew|dug|spoke|taught|chose|held|cut)\b'
  own_deed:
    - '\bi (?!(?:am|was|would|will|can|could|should|think|believe|feel|felt|always|never|usually|have|had|do not|don''t|learn\w*|reali[sz]ed|remember|now|love|like|know)\b)\w+'
  number:
    - '\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|hundred|half|twice|percent)\b'
  occasion:
    - '\b(?:last (?:year|month|week|spring|summer|autumn|fall|winter|job)|ago|one (?:day|time|night|morning)|once|when i (?:was|worked)|at my|in my|during|while|in (?:20\d\d|january|february|march|april|may|june|july|august|september|october|november|december)|we had|there was)\b'
  outcome:
    - '\b(?:as a result|in the end|ended up|eventually|after that|afterwards|turned out|result\w*|fell|rose|dropped|went (?:up|down|from)|saved|reduced|increased|improved|on time|no more|thanked|signed|won|passed|recovered|within|next (?:day|week|month))\b'
  lesson:
    - '\b(?:learn(?:ed|t)?|taught me|lesson|reali[sz]ed|looking back|hindsight|next time|since then|ever since|these days|now i|i now|differently|should have|would have|took (?:away|from))\b'
  generality:
    - '\b(?:always|never|usually|generally|every(?:one|body)|anyone|anything|important|key|essential|would|should|must|best|i am|i''m|i believe|i think)\b'
  "yes":
    - '^\W*(?:(?:actually|sorry|oh|wait|ok|okay|then|in that case)\W+)*(?:yes|yeah|yep|yup|sure|certainly|absolutely|definitely|of course|correct|no problem|not a problem|that(?:''s| is) (?:right|fine|ok\w*|no problem)|that works|ok(?:ay)?(?=\W*$)|y(?=\W*$)|i (?:certainly |sure )?(?:do|can|am|have|could)(?=\s*(?:[,.!]|$|yes\b|yeah\b|indeed\b)))\b(?!,? not\b)'
  "no":
    - '^\W*(?:(?:actually|sorry|oh|wait|ok|okay|then|in that case|unfortunately|sadly|i''m afraid|of course|absolutely|certainly|definitely)\W+)*(?:no(?=\s*(?:[,.!;-]|$|i\b|sorry))|nope|nah|n(?=\W*$)|not(?=\W*$)|not (?:yet|currently|at the moment|any ?more|right now)|i (?:do ?n[o'']?t|can ?(?:not|''?t)|am not|have ?n[o'']?t|could ?n[o'']?t)(?=\s*(?:[,.!]|$)))\b'
  unsure:
    - '\b(?:maybe|perhaps|possibly|probably|might|not sure|don''?t know|depends|i (?:think|guess|believe) so|have to check|need to check|rather not say)\b'
  qualified:
    - '\b(?:but|except|only|unless|if|although|expired|lapsed|suspended|revoked|pending|used to|applied|applying|working on|studying for|planning|will (?:get|have|take|sit)|sometimes)\b'

words:
  # Words that could stand in any story at all.
  generic: >-
    time once situation problem issue challenge challenging difficult tough hard important critical major serious
    moment case project task role previous work worked person people someone something everything things team
    took take ownership responsibility skills used handle handled managed approach action actions measures steps
    appropriate proper right necessary effective effectively solution implemented strategy strategic initiative
    leveraged best practices analysed communicated professional professionally leadership support provided
    outcome result results positive great good well fine excellent success successful significant value valuable
    impact huge real lot end turned achieved delivered experience lesson learned grew growth faced ago remember
  # Grammar, which makes a sentence of words.
  function: >-
    a an the this that these those it its it's i i'm i'd i'll i've im id ive me my we we'd we're our us you your
    you're you've he she they they're theyre them their his her him is are was were be been being am do does did has
    have had will would can could shall should may might must to of in on at by for from with without into onto
    about as than via per between within there there's that's thats what who whom whose how why where each every
    any some all both other another such
  joining: and but so because while whereas although though if when then which since unless until instead
  # Words that carry neither grammar nor content.
  light: or up down out off over very really just also too more most much many get gets got make makes made thing things stuff one
  endings: s
  counts: one=1 two=2 three=3 four=4 five=5
