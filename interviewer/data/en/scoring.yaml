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
