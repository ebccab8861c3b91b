"""Real synthesized speech through the real detector and the real Whisper."""

import io
import json
import os
import shutil
import sys
import threading
import wave
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from pydantic import ValidationError

from interviewer.errors import InputError, InterviewerError, SettingsError
from interviewer.integrations.extras import installed
from interviewer.integrations.speech import SpeechSettings, available, prepare, transcribe
from interviewer.integrations.speech.audio import RATE, read_wav, write_wav
from interviewer.state_contract import Language
from tests.integrations.spoken import ANSWERS, error_rate, spoken

pytestmark = [
    pytest.mark.skipif(not installed("voice"), reason="the voice extra is not installed"),
    pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed"),
]
EN, KO = Language.EN, Language.KO
QUICK = SpeechSettings(model="base")
TIME = np.arange(4 * RATE) / RATE
HISS = np.random.default_rng(0).normal(0, 0.1, len(TIME))
NO_SPEECH = {
    "nothing": np.zeros(0),
    "an instant": HISS[:40],
    "silence": np.zeros(len(TIME)),
    "hiss": HISS,
    "rumble": np.convolve(HISS, np.ones(40) / 10, "same"),
    "hum": 0.3 * np.sin(2 * np.pi * 60 * TIME) + 0.1 * np.sin(2 * np.pi * 180 * TIME),
    "beep": 0.5 * np.sin(2 * np.pi * 440 * TIME) * (TIME % 1 < 0.5),
    "typing": 5 * HISS * (TIME % 0.17 < 0.01),
}


def samples_of(text):
    return read_wav(spoken(text, EN), 60)


def wav(data, channels=1, width=2, rate=RATE):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(data)
    return buffer.getvalue()


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
            fields = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in form.get_payload()
            }
            served.requests.append((self.path, self.headers["Authorization"], fields))
            self.send_response(served.status)
            self.end_headers()
            self.wfile.write(served.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.status, served.body = [], 200, json.dumps({"text": " 안녕하세요 "}).encode()
        served.settings = SpeechSettings(
            model="whisper-1", base_url=f"http://127.0.0.1:{served.server_port}/v1"
        )
        threading.Thread(target=served.serve_forever, args=(0.02,), daemon=True).start()
        yield served
        served.shutdown()


def test_default_model_writes_english_down():
    said = ANSWERS[EN][2]
    assert error_rate(said, transcribe(spoken(said, EN), EN, SpeechSettings())) < 0.05


def test_default_model_writes_korean_in_hangul():
    # eSpeak's Korean is hard to understand, so this proves the language and the gist, not accuracy.
    said = ANSWERS[KO][3]
    heard = transcribe(spoken(said, KO), "ko", SpeechSettings())
    assert error_rate(said, heard) < 0.5
    assert "확인" in heard


def test_long_answer_with_pauses_to_think_loses_no_sentence():
    parts = [np.concatenate([samples_of(each), np.zeros(4 * RATE)]) for each in ANSWERS[EN]]
    heard = transcribe(write_wav(np.concatenate(parts)), EN, QUICK)
    assert error_rate(" ".join(ANSWERS[EN]), heard) < 0.08


def test_quiet_stereo_at_48_khz_over_noise_is_understood():
    voice = samples_of(ANSWERS[EN][0]) * 0.05
    voice = np.repeat(voice + np.resize(HISS, len(voice)) * 0.003, 3 * 2)
    heard = transcribe(wav((voice * 32767).astype("<i2").tobytes(), channels=2, rate=48_000), EN, QUICK)
    assert error_rate(ANSWERS[EN][0], heard) < 0.1


def test_one_word_is_an_answer_and_no_file_is_written_for_it():
    audio, opened = spoken("Yes.", EN), []
    prepare(QUICK)

    def watch(event, arguments):
        if watching and event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            opened.append(str(arguments[0]))

    watching = True
    sys.addaudithook(watch)
    heard = transcribe(audio, EN, QUICK)
    # An audit hook cannot be removed.
    watching = False
    assert error_rate("Yes", heard) == 0
    assert [path for path in opened if "__pycache__" not in path and not path.isdigit()] == []


@pytest.mark.parametrize("sound", NO_SPEECH)
def test_silence_and_noise_give_no_text_and_go_to_no_server(server, sound):
    audio = write_wav(NO_SPEECH[sound])
    assert transcribe(audio, KO, QUICK) == transcribe(audio, EN, server.settings) == ""
    assert server.requests == []


@pytest.mark.parametrize("audio", [b"", b"OggS" + bytes(100), wav(bytes(100))[:30], wav(bytes(99), width=3)])
def test_other_bytes_are_refused_with_what_to_do(audio):
    with pytest.raises(InputError, match="16-bit WAV"):
        transcribe(audio, EN, QUICK)


def test_recording_past_the_limit_is_refused():
    settings = QUICK.replace(max_seconds=2)
    assert transcribe(wav(bytes(4 * RATE)), EN, settings) == ""
    with pytest.raises(InputError, match="longer than 2 seconds"):
        transcribe(wav(bytes(4 * RATE + 2)), EN, settings)


def test_named_server_gets_the_audio_and_only_the_key_meant_for_it(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("SPEECH_KEY", "for-this-server")
    audio = spoken("안녕하세요", KO)
    assert transcribe(audio, KO, server.settings) == "안녕하세요"
    transcribe(audio, KO, server.settings.replace(api_key_env="SPEECH_KEY"))
    (path, no_key, fields), (_, key, _) = server.requests
    assert (path, no_key, key) == ("/v1/audio/transcriptions", None, "Bearer for-this-server")
    assert (fields["model"], fields["language"]) == (b"whisper-1", b"ko")
    assert len(read_wav(fields["file"], 60)) > RATE / 2


@pytest.mark.parametrize(
    ("status", "body", "mend"),
    [
        (401, b"{}", "api_key_env"),
        (404, b"{}", "base_url"),
        (200, b"<html>", "base_url"),
        (503, b"", "try again"),
    ],
)
def test_servers_fault_says_what_to_do(server, status, body, mend):
    server.status, server.body = status, body
    with pytest.raises(InterviewerError, match=mend):
        transcribe(spoken("Hello there", EN), EN, server.settings)


def test_audio_leaves_only_when_a_server_is_named(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.settings.base_url)
    assert not SpeechSettings().leaves_machine
    assert server.settings.leaves_machine
    for incomplete in ({"model": "whisper-1"}, {"base_url": server.settings.base_url}):
        with pytest.raises(ValidationError, match="base_url"):
            SpeechSettings(**incomplete)


def test_speech_can_be_turned_off():
    off = SpeechSettings(enabled=False)
    assert (available(QUICK), available(off)) == (True, False)
    with pytest.raises(SettingsError, match="enabled = true"):
        transcribe(b"", EN, off)
