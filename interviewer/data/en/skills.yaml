# Regular expressions that tell how a skill's name is used. Case is ignored.

# What may be joined to the end of a term.
endings: '(?!)'
# Words just before, or just after, an everyday word that make it the skill's name.
cue_before: '\b(?:in|with|using|use[sd]?|know|learn(?:ed|t)|wrote|write|advanced|skills?|languages?|tools?|stack)[ :]+$'
cue_after: '^[ -](?:developer|engineer|programm|services?\b|code|apps?\b|applications?|framework|scripts?|components?|hooks|macros?|spreadsheets?|pivot|formulas?|backend|microservices?|based|jobs?\b|models?\b)'
# Words that make it an everyday word or a proper name whatever else is there.
plain_before: '\b(?:series|plan|grade|class|vitamin|hepatitis|type|level|section|appendix|building|option|american|federal|head|sous|pastry|executive|dear|mr|ms|dr|named|colleague|manager|am|is)\.? $'
plain_after: '^(?:[ ,]+(?:19|20)\d\d\b|[ -](?:semester|term|quarter|break|street|st\b|road|suite|level|to\b|ahead|live\b|of\b)|\s?&\s?D\b)'
# A skill between one of these and the end of its clause is not shown.
denial_before: '\b(?:never|(?:no|without(?: any)?|zero|lack(?: of)?) (?:[\w-]+ ){0,3}?(?:experience|knowledge|background|exposure)|(?:not|\w+n[''’]t|cannot|yet to) (?:\w+ ){0,2}?(?:use|used|know|worked|work (?:with|in|on)|tried|touched|done|do|written|learn(?:ed|t)|familiar|experienced|had|have|has)|unfamiliar|(?:want|like|hope|plan|planning|hoping|eager|keen) to (?:learn|try|study))\b'
# A skill between the start of its clause and one of these is not shown.
denial_after: '\b(?:is new to me|(?:is|are)(?: not|n[''’]t) (?:something|a tool|one) I|I(?:[''’]ve| have)? (?:never|not|haven[''’]t) (?:used|tried|touched|worked with)(?: it)?\W*$)'
# A skill right after one of these is not shown.
denial_next: '\b(?:no|not|nor|without|instead of|rather than) $'
clause_break: '[;—]|\b(?:but|however|though|although|only|so|because|until|before|while|whereas|except)\b|(?:,|\band) (?=(?:I|we)\b)'
