untitled: Untitled job
level: {junior: Junior, mid: Mid-level, senior: Senior}

# Questions built on a line of the posting. {doing} is "planning lessons", {do} "plan lessons" and {did}
# "planned lessons". A frame that names a level is used only there.
activity:
  claim: {text: "I {claim}.", probe: "Which part of that work did you do yourself?"}
  frames:
    - text: Tell me about a time you had to {do}. What did you do, and how did it turn out?
      rephrased: Think of one real occasion when you {did}. What happened, and what was your part?
    - text: What is the hardest problem you have faced while {doing}? Tell me how you dealt with it.
      rephrased: Think of a time when {doing} did not go smoothly. What did you do about it?
      levels: [mid, senior]
    - text: Tell me about a difficult decision you made while {doing}. How did you reach it?
      rephrased: Think of a time you had to choose between options while {doing}. What did you choose, and why?
      levels: [senior]
    - text: This job involves {doing}. Walk me through a recent example of how you did that.
      rephrased: Pick one time you {did}, and tell me what you did from start to finish.
    - text: Describe a time when {doing} taught you something that changed how you work.
      rephrased: Think of one occasion when you {did} and learned from it. What happened, and what did you do?
    - text: Describe a time you {did}. An example from work, study or volunteering is fine.
      rephrased: What is the closest you have come to {doing}? Tell me what you did.
      levels: [junior]
    - text: Give me an example of a good result you achieved while {doing}. How did you get there?
      rephrased: Think of a time when {doing} went well. What did you do to make that happen?
      levels: [mid, senior]
subject:
  claim: {text: "I worked with {claim}.", probe: "Where exactly did that come into your own work?"}
  frames:
    - text: Tell me about a piece of work that drew on your experience with {doing}. What was your part?
      rephrased: Pick one real task that involved {doing}. What did you do, and how did it turn out?
    - text: Describe a difficult problem you solved that involved {doing}.
      rephrased: Think of a time when work on {doing} got difficult. What did you do about it?
      levels: [mid, senior]
    - text: Walk me through a recent example of your work with {doing}.
      rephrased: When did you last deal with {doing}? Tell me what you did from start to finish.

# Only Korean needs a noun to carry a phrase.
work: {noun: "{words}", verb: "{words}", claim: "{words}"}

# Situations that can arise in any duty, by the competency that they show.
any_work: {topic: "", claim: "", doing: handling the daily workload, do: handle a steady daily workload}
situations:
  ownership:
    topic: Handling a mistake
    text: Part of this job is {doing}. Suppose you find a mistake of your own that has already affected someone else. What do you do?
    rephrased: You got something wrong while {doing}, and nobody has noticed yet. What are your next steps?
    criteria:
      - {text: I tell the people affected., probe: "Who would hear about it, and when?"}
      - {text: I correct the mistake., probe: "What would you do about the work itself?"}
      - {text: I prevent it from happening again., probe: "What would be different next time?"}
  planning:
    topic: Competing deadlines
    text: Suppose you are busy {doing} when two other urgent requests arrive, and you cannot finish everything in time. What do you do?
    rephrased: You have three urgent things to do and time for only two. How do you handle that?
    criteria:
      - {text: I do the most important task first., probe: "How would you choose where to start?"}
      - {text: I tell people what will be late., probe: "What about the people who are waiting?"}
      - {text: I ask for help or more time., probe: "What if your own effort is still not enough?"}
  problem_solving:
    topic: A recurring problem
    text: In this job you would {do}. Suppose the same problem keeps coming back in that work. How would you tackle it?
    rephrased: Something goes wrong again and again while you are {doing}. What steps do you take?
    criteria:
      - {text: I gather information about the problem., probe: "What would you do before you change anything?"}
      - {text: I look for the root cause., probe: "Why might the earlier fixes not have lasted?"}
      - {text: I check that the fix worked., probe: "How would you know that you were finished?"}
  collaboration:
    topic: Disagreeing with a colleague
    text: Suppose a colleague strongly disagrees with how you go about {doing}. How would you handle that?
    rephrased: You and a colleague want to do the same work in different ways. What do you do?
    criteria:
      - {text: I listen to my colleague., probe: "How would you open that conversation?"}
      - {text: I explain my reasons., probe: "What would you bring to the discussion?"}
      - {text: We agree on a way forward., probe: "How would the matter end?"}

must_have:
  licence: {text: "Do you hold {what}?", rephrased: "This job requires {what}. Do you have that now?", criterion: "I have {what}.", topic: "{what}"}
  status: {text: "Are you {what}?", rephrased: "This job is for someone who is {what}. Does that apply to you?", criterion: "I am {what}.", topic: "{what}"}
  shifts: {text: "Can you work {what}?", rephrased: "The schedule includes {what}. Is that possible for you?", criterion: "I can work {what}.", topic: Working hours}
  travel: {text: "This job can involve travel{what}. Are you able to travel for work?", rephrased: "Could you go on work trips when the job needs it?", criterion: I can travel for work., topic: Travel}
  start: {text: "Could you start by {what}?", rephrased: "The start date is {what}. Does that work for you?", criterion: "I can start by {what}.", topic: Start date}
  lifting: {text: "Can you lift {what}, with or without reasonable accommodation?", rephrased: "The work includes lifting {what}. Can you do that part of the job?", criterion: "I can lift {what}.", topic: Lifting}
travel_share: " (up to {share} of the time)"
shifts: {rotating: rotating shifts, early: early mornings, evenings: evenings, nights: nights, weekends: weekends, holidays: holidays, on_call: on-call shifts, overtime: overtime}
last_of_list: "{others} and {last}"

note:
  unlawful: "Left out: “{text}” {reason}"
  personal: "Not asked, because it concerns the person and not the work: “{text}”"
  short: The posting gave enough for {made} of the {wanted} questions. Add duties to it, or questions to the kit.
  language: The posting is in another language, so the questions come from the bank and from the skills that it names. Check the title and the names of licences.
  kept: "Questions kept from the approved kit for {title}: {count}."
  review: "Replaced after review: “{text}” {reason}"
