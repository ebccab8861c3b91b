"""Builds a CTranslate2 model from Whisper's published weights, which its own converter needs PyTorch for."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file


def convert(config_file: Path, checkpoint: Path, folder: Path) -> None:
    config = json.loads(config_file.read_bytes())
    weights = _Weights(checkpoint)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))


class _Weights:
    def __init__(self, checkpoint: Path) -> None:
        self._tensors = load_file(checkpoint)

    def __getitem__(self, name: str) -> Any:
        # Taken out, so that a tensor that was fused or quantized is not held twice.
        return self._tensors.pop(f"model.{name}")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self[f"{side}.embed_positions.weight"]
        self._norm(spec.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(spec.layer):
            name = f"{side}.layers.{index}"
            self._attention(layer.self_attention, f"{name}.self_attn", ("q", "k", "v"))
            if side == "decoder":
                self._attention(layer.attention, f"{name}.encoder_attn", ("q",), ("k", "v"))
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer. Whisper's key projections have no bias."""
        matrices = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(matrix), matrix.dtype) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, matrix in zip(names, matrices, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(matrices), np.concatenate(biases)

    def _attention(self, spec: Any, name: str, *fused: tuple[str, ...]) -> None:
        for linear, parts in zip(spec.linear, (*fused, ("out",)), strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self._norm(spec.layer_norm, f"{name}_layer_norm")

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]
