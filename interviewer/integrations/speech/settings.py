"""Who transcribes: the `[speech]` table of interviewer.toml."""

from typing import Self

from pydantic import ConfigDict, Field, model_validator

from interviewer.models.settings import Address, Variable
from interviewer.state_contract import Value, Words

# Each size of openai/whisper-…, with its pinned revision.
LOCAL_MODELS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}


class SpeechSettings(Value):
    """Without `base_url`, `model` is a size of the local Whisper. With it, a name that the server knows."""

    model_config = ConfigDict(hide_input_in_errors=True)

    enabled: bool = True
    model: Words = "small"
    base_url: Address | None = None
    api_key_env: Variable | None = None
    # The upper bound keeps an upload under the 25 MB that OpenAI takes.
    max_seconds: int = Field(default=600, ge=1, le=750)
    timeout: float = Field(default=120, gt=0, le=3600)

    @model_validator(mode="after")
    def _known_model(self) -> Self:
        if self.base_url and "model" not in self.model_fields_set:
            raise ValueError("with base_url, also set model to the server's name for it, such as whisper-1")
        if not self.base_url and self.model not in LOCAL_MODELS:
            raise ValueError(
                f"model must be one of {', '.join(LOCAL_MODELS)}, unless base_url names a server"
            )
        return self

    @property
    def leaves_machine(self) -> bool:
        """True for any server: one on loopback may well be a gateway, and consent must not understate."""
        return self.base_url is not None
