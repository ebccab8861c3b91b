language: English
lead_in:
  answered:
    - Thank you.
    - Thanks for that.
    - Thank you. Here is the next one.
    - Noted, thank you.
    - Thanks. Let's move on.
  passed:
    - That's fine, let's move on.
    - No problem. Here is the next one.
    - All right, on to the next question.
  first_unanswered: I'll move on. If this is a bad time, you can leave and continue later, or say "stop".
  unanswered:
    - Let's try the next question.
    - I'll go on to another one.
  aside: ["Thank you. {answer}\n\nNow, on with the interview.", "Thanks. {answer}\n\nBack to the interview."]
  corrected:
    - "Thank you, I've added that to your earlier answer. Back to where we were:"
    - "Noted, and added to your earlier answer. Now, back to this one:"
follow_up:
  # The probe asks more about the words quoted.
  deeper:
    - You said, “{quote}”. {probe}
    - I'd like to pick up on “{quote}”. {probe}
    - You mentioned, “{quote}”. {probe}
  # The words quoted give part of what the probe asks for.
  touched:
    - You touched on this with “{quote}”, and I'd like to hear more. {probe}
    - You said, “{quote}”. Please be a little more specific. {probe}
  # The probe turns from the words quoted to what is still missing.
  further:
    - You said, “{quote}”. Let me ask about another side of it. {probe}
    - I've noted “{quote}”. One more point. {probe}
    - You mentioned, “{quote}”. Let me add one question. {probe}
  # Asks for the setting of a story that has already begun.
  background:
    - What was going on at the time, and why did it matter?
    - What led up to that?
    - Where was that, and what was at stake?
    - What was the situation when you took that on?
  # A pattern, as in intents.yaml, for a reply that says the candidate has not done such work.
  disclaims: ['\b((havent|have not|never|hardly ever) (really |actually |ever )?(\w+ed|done|had|been|dealt|led|sold|taught|written|built|run)|no (real |direct )?experience|dont have (one|any|an example|much experience))\b']
  closest:
    - That's fine. What is the closest thing to it that you have done, at work or elsewhere?
    - No problem. Have you done anything similar that you could tell me about?
    - Understood. Is there a related experience that you could describe instead?
  # For a criterion that has no probe of its own.
  general:
    knowledge:
      - What else matters here?
      - Is there another point that you would add?
      - What else would someone need to know about it?
      - Could you make that concrete with an example?
    situational:
      - What else would you do?
      - Could you take me through it step by step?
      - Why would you handle it that way?
    experience:
      - What else did that involve for you?
      - Which part of it was the hardest, and how did you handle that?
      - Could you give me one concrete detail from that work?
  last_resort: "Is there anything you would add on this? {question}"
  yes_or_no: "So that I record this correctly, could you answer with a yes or a no? {question}"
personal:
  claim:
    - Your resume says, “{claim}”. What was your own part in that, and how did it turn out?
    - "Another line on your resume caught my attention: “{claim}”. Could you walk me through how you did that?"
    - Could you tell me the story behind “{claim}” on your resume?
  claim_rephrased: Think back to “{claim}”. What was the situation, and what did you do yourself?
  for_judge: Tell me about a piece of work on your resume, your own part in it and how it turned out.
  skill: You mentioned {skill} earlier, and this job uses it. Could you take one piece of work and tell me how you used it there?
  skill_rephrased: What is one real task that you did with {skill}, and how did it go?
practice:
  met: "Covered: {criterion}"
  partial: "Partly covered: {criterion}"
  missing: "Missing: {criterion}"
  contradicted: "Your answer said the opposite of: {criterion}"
  advice: "To improve, answer this as well: {probe}"
  advice_general: To improve, say the missing points plainly, each in a sentence of its own.
  advice_none: That covers everything this question looks for.
  advice_passed: A question with no answer scores 0. Even part of an answer earns credit.
  advice_unassessed: This answer could not be assessed.
earlier: "{job}, {date}. Strengths: {strengths} Left open: {weaknesses} Claims already discussed: {claims}"
kit_fallback: "The embedded engine made this kit, because the chat model failed: {cause}"
