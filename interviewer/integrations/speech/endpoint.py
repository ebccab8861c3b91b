"""Transcription by an OpenAI-compatible server that the user has named."""

import httpx2

from interviewer.errors import InterviewerError, SettingsError
from interviewer.models.chat.transport import http_client
from interviewer.models.settings import OPENAI_URL, ChatSettings, ModelChoice
from interviewer.state_contract import Language

from .settings import SpeechSettings


def transcribed_by_server(wav: bytes, language: Language, settings: SpeechSettings) -> str:
    choice = ModelChoice(model=settings.model, base_url=settings.base_url, api_key_env=settings.api_key_env)
    # With OpenAI as the main server, OPENAI_API_KEY goes to OpenAI and to nobody else.
    endpoint = ChatSettings(model=settings.model, base_url=OPENAI_URL).endpoint(choice)
    server = f"The speech server at {endpoint.base_url}"
    try:
        with http_client(endpoint) as client:
            response = client.post(
                f"{endpoint.base_url}/audio/transcriptions",
                data={"model": endpoint.model, "language": language.value, "response_format": "json"},
                files={"file": ("answer.wav", wav, "audio/wav")},
                timeout=settings.timeout,
            )
    except httpx2.HTTPError as error:
        raise InterviewerError(
            f"{server} did not answer ({type(error).__name__}): try again, or type the answer."
        ) from error
    status = response.status_code
    if status in (401, 403):
        raise SettingsError(f"{server} refused the key (HTTP {status}): check {endpoint.key_setting}.")
    if status == 429 or status >= 500:
        raise InterviewerError(f"{server} is busy or down (HTTP {status}): try again, or type the answer.")
    try:
        return str(response.raise_for_status().json()["text"].strip())
    except (httpx2.HTTPStatusError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise SettingsError(
            f"{server} gave no transcript (HTTP {status}): check base_url and model under [speech]."
        ) from error
