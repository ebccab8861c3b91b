untitled: Untitled job
level: {junior: Junior, mid: Mid-level, senior: Senior}

# Questions built on a line of the posting. {doing} is "planning lessons for adults", {do} "plan lessons for
# adults", {did} "planned lessons for adults", {claim} "planned lessons" and {short} "planning lessons".
# {ask} and {point} come from work.yaml. A frame with `levels` is used only there, one with `duty` only for a duty.
activity:
  claim: "I {claim}."
  probe: How exactly did you go about {short}?
  criterion: "{point} while {short}."
  frames:
    - text: Tell me about a time you had to {do}. {ask}
      rephrased: Think of one real occasion when you {did}. What happened, and what was your part?
    - &involves
      text: This job involves {doing}. Tell me about a time you did similar work. {ask}
      duty: true
      rephrased: Pick one time when your work involved {doing}, and tell me what you did from start to finish.
    - text: Tell me about a difficult situation you faced while {doing}. {ask}
      rephrased: Think of a time when {doing} did not go smoothly. What did you do about it?
      levels: [mid, senior]
    - text: Describe a high-stakes occasion when you {did}. {ask}
      rephrased: Think of an important occasion when you {did}. What did you do, and how did it turn out?
      levels: [senior]
    - text: Describe a time you {did}. {ask} A similar example from outside work is fine.
      rephrased: What is the closest you have come to {doing}? Tell me what you did.
      levels: [junior]
    - &example
      text: Give me a recent example from your experience of {doing}. {ask}
      rephrased: When did your work last involve {doing}? Tell me what you did and how it turned out.
task:
  claim: "I carried out {claim}."
  probe: What exactly did you do during {short}?
  criterion: "{point} during {short}."
  frames: [*involves, *example]
subject:
  claim: "My work involved {claim}."
  probe: Where exactly did that come into your own work?
  criterion: "{point} that involved {short}."
  frames:
    - text: Tell me about a time you drew on your experience with {doing}. {ask}
      rephrased: Pick one real task that involved {doing}. What did you do, and how did it turn out?
    - text: Walk me through a recent task that involved {doing}. {ask}
      rephrased: When did you last deal with {doing}? Tell me what you did from start to finish.
# Names the duty before a question on how such work is done.
lead:
  - Part of this job is {doing}. {question}
  - The role includes {doing}. {question}

# Only Korean needs a noun to carry a phrase.
work: {noun: "{words}", verb: "{words}", claim: "{words}", short: "{words}", do: "{words}", did: "{words}"}

must_have:
  licence: {text: "Do you hold {what}?", rephrased: "This job requires {what}. Do you have that now?", criterion: "I have {what}.", topic: "{what}"}
  status: {text: "Are you {what}?", rephrased: "This job is for someone who is {what}. Does that apply to you?", criterion: "I am {what}.", topic: "{what}"}
  shifts: {text: "Can you work {what}?", rephrased: "The schedule includes {what}. Is that possible for you?", criterion: "I can work {what}.", topic: Working hours}
  travel: {text: "This job can involve travel{what}. Are you able to travel for work?", rephrased: "Could you go on work trips when the job needs it?", criterion: I can travel for work., topic: Travel}
  start: {text: "Could you start by {what}?", rephrased: "The start date is {what}. Does that work for you?", criterion: "I can start by {what}.", topic: Start date}
  lifting: {text: "Can you lift {what}, with or without reasonable accommodation?", rephrased: "The work includes lifting {what}. Can you do that part of the job?", criterion: "I can lift {what}.", topic: Lifting}
travel_share: " (up to {share} of the time)"
shifts: {rotating: rotating shifts, early: early mornings, evenings: evenings, nights: nights, weekends: weekends, saturdays: Saturdays, sundays: Sundays, holidays: holidays, on_call: on-call shifts, overtime: overtime}
on_occasion: "{shifts} {occasion}"
on_days: "{shifts}, {days}"
last_of_list: "{others} and {last}"

note:
  unlawful: "Left out: “{text}” {reason}"
  personal: "Not asked, because it concerns the person and not the work: “{text}”"
  short: The posting gave enough for {made} of the {wanted} questions. Add duties to it, or questions to the kit.
  language: The posting is in another language, so the questions come from the bank and from the skills that it names. Check the title and the names of licences.
  uncovered: "The draft has no question on these duties. Add one for any that matters: {duties}"
  kept: "Questions kept from the approved kit for {title}: {count}."
  review: "Replaced after review: “{text}” {reason}"
