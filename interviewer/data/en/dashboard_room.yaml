# What a candidate reads in the room.
title: Interview
invalid:
  title: This link does not open an interview
  next: It may be incomplete, have expired or been withdrawn. Please ask whoever invited you for a new one.
trouble: Something went wrong on our side. The answers you have sent are saved. Please try again in a moment.
try_again: Try again
notice:
  welcome: Thank you for your time. Please read this before you begin.
  how: How it works
  scored: An AI asks the questions and assesses what you say. A person makes the decision. Accent, fluency and speed are not scored.
  questions: "Every candidate gets the same main questions ({count} in all). There may also be follow-ups, and a few questions on the job's requirements and your resume."
  pause: You can leave at any time and come back through the same link until it expires.
  person: You can ask for a person, or for an adjustment, at any point.
  data: Your data
  stored: Your answers, how long they took, and your resume if you gave one are stored for the hiring team to read.
  text_stays: Your answers are assessed on the employer's own system, and are not sent to an outside AI service.
  text_leaves: Your answers and resume are sent to an outside AI service. Your name, contact details and other personal details are masked first, though masking can miss things.
  audio_stays: If you speak an answer, the employer's own system turns it into text, which you check before sending. The recording is not kept.
  audio_leaves: If you speak an answer, the recording is sent to an outside service that turns it into text, which you check before sending. We do not keep the recording. You can always type instead.
  kept: Your data is kept until the hiring team erases it. You can ask them for a copy, or to erase it.
  kept_for: "Your data is erased {days:g} days after it was last changed. You can ask the hiring team for a copy, or to erase it sooner."
  decline: If you would rather not be interviewed this way, close this page and tell whoever invited you.
  agree: I agree, start the interview
preparing: Preparing your interview…
progress: "{done} of {planned} questions done"
thinking: One moment…
transcribing: Writing down what was said…
type: Type your answer
type_or_speak: Type or speak your answer
read_aloud: Read aloud
check_words: This is what was heard. Correct it if needed, then send it.
silence: No speech was heard. Try again, or type the answer.
bad_recording: That recording was too long or could not be read. Try a shorter one, or type the answer.
no_voice: Speech cannot be turned into text right now. Please type the answer.
too_long: "That is longer than {limit:,} characters. Shorten it and send it again."
moved_on: That question was already answered, perhaps in another tab. Your text was not sent and is back in the box; check the current question first.
moved_on_button: That question was already answered, perhaps in another tab, so nothing was changed.
not_sent: That could not be sent. Please try again.
ask: {skip: Skip, finish: Finish}
warning:
  skip: A skipped question scores 0. If you skip only a follow-up, your answer so far still counts.
  finish: This ends the interview for good, and it is marked incomplete. For a break, just close the page and come back later.
button:
  repeat: Repeat
  skip: Skip this question
  person: Ask for a person
  confirm_stop: End the interview
  continue: Carry on
# What stands in the record when a button is pressed.
said:
  repeat: Please repeat the question.
  skip: I'd like to skip this question.
  person: I'd like to speak with a person.
  confirm_stop: I'd like to end the interview.
  continue: I'd like to carry on.
over:
  title: The interview is over
  next: You can close this page.
