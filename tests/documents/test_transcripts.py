import pytest

from interviewer.documents import Upload, read_transcript
from interviewer.errors import InputError
from interviewer.state_contract import Passage
from tests.documents.files import docx, para

HOST, MARA = "Ivo Brandt", "Mara Quill"
TALK = [
    (HOST, "Hi Mara, how are you today?"),
    (MARA, "Doing well, thanks."),
    (HOST, "Great. Tell me about a time you"),
    (HOST, "missed a deadline."),
    (MARA, "A supplier was late with our flour."),
    (HOST, "Mm-hmm."),
    (MARA, "I rang every customer that morning."),
    (HOST, "What was the result?"),
    (MARA, "We kept all of them."),
    (HOST, "How do you plan a rota?"),
    (MARA, "I start from the busiest hours."),
    (HOST, "Do you have any questions for me?"),
    (MARA, "How big is the team?"),
    (HOST, "We have nine bakers and two drivers."),
    (MARA, "That sounds like a very good size to me."),
]
PASSAGES = (
    Passage(
        question="Tell me about a time you missed a deadline.",
        answer="A supplier was late with our flour. I rang every customer that morning. We kept all of them.",
        follow_ups=("What was the result?",),
    ),
    Passage(question="How do you plan a rota?", answer="I start from the busiest hours."),
)
CUE = "00:00:{n:02}.000 --> 00:00:{n:02}.900"
LAYOUTS = {
    "zoom.vtt": ("WEBVTT\n\n", "{n}\n" + CUE + "\n{who}: {words}\n\n"),
    "teams.vtt": ("WEBVTT\n\nNOTE made up\n\n", "cue/{n}-0\n" + CUE + "\n<v {who}>{words}</v>\n\n"),
    "captions.srt": ("", "{n}\r\n" + CUE.replace(".", ",") + "\r\n[{who}] <i>{words}</i>\r\n\r\n"),
    "clova.txt": ("Bakery interview\n2026.03.02 2:00\n\n", "{who} 00:{n:02}\n{words}\n\n"),
    "zoom.txt": ("", "[{who}] 14:00:{n:02}\n{words}\n\n"),
    "typed.txt": ("Date: 2 March\nCandidate: Mara Quill\n", "{who}: {words}\n"),
    "stamped.txt": ("", "[00:{n:02}] {who}: {words}\n"),
    "rev.txt": ("", "{who} (00:{n:02}): {words}\n"),
    "notes.md": ("# Interview\n\n", "**{who}:** {words}\n\n"),
    "turns.csv": ("Speaker;Text\n", "{who};{words}\n"),
    "turns.jsonl": ("", '{{"speaker": "{who}", "text": "{words}"}}\n'),
    "old-teams.docx": ("", "0:0:{n}.0 --&gt; 0:0:{n}.90\n{who}\n{words}"),
    "new-teams.docx": ("", "\n{who}   0:{n:02}\n{words}"),
}


def dialogue(*turns):
    return read_transcript(
        "".join(f"{('Interviewer', 'Candidate')[n % 2]}: {t}\n" for n, t in enumerate(turns))
    ).passages


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_passages(name):
    head, form = LAYOUTS[name]
    turns = [form.format(n=n, who=who, words=words) for n, (who, words) in enumerate(TALK, 1)]
    data = (head + "".join(turns)).encode()
    if name.endswith(".docx"):
        data = docx(
            "".join(para("\0" + turn) for turn in turns).replace("\0", "").replace("\n", "</w:t><w:br/><w:t>")
        )
    transcript = read_transcript(Upload(name, data))
    assert (transcript.candidate, transcript.passages) == (MARA, PASSAGES)


def test_korean_small_talk_nods_and_the_candidates_questions_are_dropped():
    turns = [
        *("안녕하세요. 오시는 데 힘들지 않으셨어요?", "네, 괜찮았습니다."),
        *(
            "고객 불만을 해결한 경험을 말씀해 주세요.",
            "배송이 늦어 항의를 받았습니다.",
            "네네.",
            "바로 재발송했습니다.",
        ),
        *(
            "그때 고객 반응은 어땠나요?",
            "다시 주문해 주셨습니다.",
            "재고는 어떻게 관리하시나요",
            "매주 실사를 합니다.",
        ),
        *("마지막으로 궁금한 점 있으세요?", "팀은 몇 명인가요?", "아홉 명입니다.", "네, 감사합니다."),
    ]
    text = "".join(f"참석자 {n % 2 + 1} 00:{n:02}\n{turn}\n\n" for n, turn in enumerate(turns))
    transcript = read_transcript(Upload("면접.txt", text.encode("cp949")))
    assert transcript.candidate == "참석자 2"
    assert [passage.answer for passage in transcript.passages] == [
        "배송이 늦어 항의를 받았습니다. 바로 재발송했습니다. 다시 주문해 주셨습니다.",
        "매주 실사를 합니다.",
    ]


STORY = ("Describe an outage that you handled.", "Our cache failed and I rebuilt the index for the team.")


@pytest.mark.parametrize(
    "question",
    [
        "What is a deadlock and how do you prevent it?",
        "And what is an index?",
        "How are you handling retries?",
        "Why did you leave your last team?",
        "Tell me more about your experience with Kafka.",
        "You mentioned Terraform on your resume. How do you test modules?",
        "Why do you want to work here?",
        "Your approach to code review, in a few words.",
        "What do you do when a customer has questions for you?",
        "인덱스와 캐시의 차이는 무엇인가요?",
    ],
)
def test_a_new_question_is_never_swallowed(question):
    first, second = dialogue(*STORY, question, "I would first look at how it is used.")
    assert (first.answer, second.question[-12:]) == (STORY[1], question[-12:])


@pytest.mark.parametrize(
    "probe",
    [
        "Why?",
        "How did you measure that?",
        "Can you give me an example?",
        "What would you do differently?",
        "Why did the cache fail?",
    ],
)
def test_a_probe_stays_with_its_question(probe):
    (passage,) = dialogue(*STORY, probe, "It ran out of memory.")
    assert (passage.follow_ups, passage.answer) == ((probe,), f"{STORY[1]} It ran out of memory.")


def test_the_interviewers_hint_is_no_part_of_the_answer():
    (passage,) = dialogue(
        "What is a mutex?", "Do you mean in threads?", "Yes, a lock that one thread holds.", "I don't know."
    )
    assert passage.answer == "I don't know."


def test_unanswered_and_barely_answered_questions_are_kept():
    passages = dialogue(
        "What is a mutex? Let's move on. Can you work nights?",
        "Yes.",
        "Which structure has constant lookups?",
        "A hash table?",
        "What is DNS?",
    )
    assert [passage.answer for passage in passages] == ["", "Yes.", "A hash table?", ""]


def test_a_label_inside_an_answer_is_no_speaker_but_a_second_interviewer_is():
    text = (
        "Ivo: How do you cut waste?\nMara: I weigh it.\nResult: a third less.\nPia: Smaller batches help.\n"
    )
    text += "Ivo: What is proofing?\nMara: The last rise.\n"
    assert [p.answer for p in read_transcript(text).passages] == [
        "I weigh it. Result: a third less.",
        "The last rise.",
    ]


def test_an_ambiguous_candidate_is_asked_for():
    text = "Ivo: What is a rota?\nPia: A plan of shifts.\nPia: What is proofing?\nIvo: The last rise.\n"
    with pytest.raises(InputError, match=r"'Ivo', 'Pia'.*`candidate`"):
        read_transcript(text)
    assert read_transcript(text, "ivo").passages[-1].answer == "The last rise."


def test_each_row_of_questions_and_answers_is_a_passage():
    rows = [{"질문": "What is a rota?", "답변": "A plan."}, {"question": "Why?", "answer": None}]
    assert [(p.question, p.answer) for p in read_transcript(rows).passages] == [
        ("What is a rota?", "A plan."),
        ("Why?", ""),
    ]


def test_a_broken_row_refuses_the_transcript_rather_than_changing_its_total():
    with pytest.raises(InputError, match="line 2"):
        read_transcript(Upload("a.jsonl", b'{"question": "a", "answer": "b"}\n{"question"'))


def test_introductions_and_the_closing_chat_are_no_questions():
    passages = dialogue(
        *("I run the support team. Today I will ask a few things.", "Happy to be here, I have been waiting."),
        *("What is shrinkage?", "Hmm.", "How would you coach a new agent?", "By listening to their calls."),
        *(
            "How did your manager react?",
            "She agreed.",
            "What questions do you have?",
            "Which tools do you use?",
        ),
        *("We use a tool that we built.", "I have used a tool like that for years."),
    )
    assert [(passage.question, passage.answer) for passage in passages] == [
        ("What is shrinkage?", ""),
        ("How would you coach a new agent?", "By listening to their calls. She agreed."),
    ]


@pytest.mark.parametrize("exclamation", ["Oh no.", "Yikes.", "Oh, poor woman."])
@pytest.mark.parametrize("rest", ["It held.", "Then I wrote the steps down for the night shift."])
def test_an_answer_goes_on_after_an_exclamation(exclamation, rest):
    (passage,) = dialogue(*STORY, exclamation, rest)
    assert passage.answer == f"{STORY[1]} {rest}"


@pytest.mark.parametrize(
    "opening", ["Lovely day, isn't it?", "Freezing out there today, eh?", "Did you come far?"]
)
def test_the_weather_and_the_journey_are_no_questions(opening):
    (passage,) = dialogue(opening, "It took me a while to walk up from the station.", *STORY)
    assert passage.question == STORY[0]


def test_asking_to_skip_is_a_reply_and_the_next_question_is_no_clarification():
    passages = dialogue(STORY[0], "Can we skip that one?", "How do you prevent an outage?", "With drills.")
    assert [passage.answer for passage in passages] == ["Can we skip that one?", "With drills."]


def test_a_korean_question_keeps_the_sentence_that_announces_it():
    asked = "재고 관리에 관해 여쭙겠습니다. 실사는 어떤 순서로 하시나요?"
    assert dialogue(asked, "창고부터 셉니다.")[0].question == asked
