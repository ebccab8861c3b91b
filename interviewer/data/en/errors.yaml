# The errors that staff commonly meet, as the code words them. The dashboard recognises a message here
# and shows its reader's version. {cause} is translated in its turn, and {rest} stands for any ending.

# Files
cannot_read: "Cannot read {name}: {cause}."
empty: "the file is empty{rest}"
no_text: "it has no text that a reader could see{rest}"
protected: "it is password-protected{rest}"
damaged: "it is damaged, or is not {rest}"
doc: "the legacy .doc format is not supported{rest}"
legacy: "it is in a legacy format such as .doc{rest}"
hwp3: "it is in the legacy HWP 3 format{rest}"
illegible: "it is a scan or an image, and OCR found no legible text{rest}"
no_ocr: "it is a scan or an image with no text, and OCR needs Tesseract{rest}"
encoding: "it is not text in UTF-8{rest}"
too_big: "it has {found}, and the limit is {limit}; split it{rest}"

# Tables and transcripts
no_header: "no header row names {names}; put these names{rest}"
no_rows: "{name} has no rows. Add a question{rest}"
no_question: "Line {line} has no question; add it."
no_layout: "no header names 'question' and 'answer'{rest}"
no_speakers: "it does not name two speakers{rest}"
which_speaker: "it is ambiguous which of {names} is the candidate{rest}"
no_such_speaker: "'{given}' is not exactly one of {names}; name one of them{rest}"
no_interview: "no interview question was found in it{rest}"
no_answers: "Every answer in it is empty{rest}"

# Jobs and kits
no_duties: "The posting names no duties or requirements{rest}"
no_questions: "No question can be built on the posting{rest}"
refused: "Question {id} cannot ask “{text}”: {cause}. Reword or remove it."
unlawful: "This question asks about the candidate's {topic} (“{words}”){rest}"
twice: "The kit asks this question twice: {text}"
practice: "Practice and hiring kits may not share a question: {text}"
last_question: "A kit needs at least one question{rest}"
thresholds: "the hold threshold is above the advance threshold"
not_a_kit: "it is not a kit{rest}"
gone: "There is no interview {rest}"

# Settings
server_off: "No chat server answers at {address}; start it{rest}"
no_credit: "The account at {address} has no credit left{rest}"
no_key: "{address} needs an API key for {model}; set {setting}."
wrong_key: "{address} refused the key in {setting} for {model}; set a key{rest}"
other_model: "{address} has no model {model}; set the model to one that it has, such as {names}."
no_model: "{address} has no model {model}; check the model's name{rest}"
no_extra: "The {extra} extra is not installed. Add it with: {command}"
no_notion_token: "NOTION_TOKEN is not set{rest}"
no_notion_page: "NOTION_PARENT_PAGE is not set{rest}"
