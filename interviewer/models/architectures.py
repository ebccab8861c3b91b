"""The local models' layers. The word table stays outside the graph, where it can be memory-mapped."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from .network import WINDOW
from .onnx_graph import Checkpoint, Floats, Graph

# The last layers keep little but the model's own strict verdict. This one still shows a loose paraphrase.
_TELLING_LAYER = 9


def convert(config_file: Path, checkpoint_file: Path, folder: Path, kind: type[Graph] = Graph) -> None:
    """Write `model.onnx`, `weights.bin` and `words.npy` into `folder`."""
    config = json.loads(config_file.read_bytes())
    checkpoint = Checkpoint(checkpoint_file)
    inputs: dict[str, type[np.generic]] = {"words": np.float32, "places": np.int64}
    write, prefix = _bert, ""
    if config["model_type"] == "deberta-v2":
        write, prefix, inputs["shares"] = _deberta, "deberta.", np.float32
    words = checkpoint.stored(f"{prefix}embeddings.word_embeddings.weight")
    np.save(folder / "words.npy", words.astype(np.float16, copy=False))
    del words
    with (folder / "weights.bin").open("wb") as weights:
        graph = kind(checkpoint, weights, config["layer_norm_eps"], config["num_attention_heads"])
        graph.save(folder / "model.onnx", inputs, write(graph, config))


def _bert(graph: Graph, config: dict[str, Any]) -> str:
    """A vector for each token."""
    checkpoint = graph.checkpoint
    # RoBERTa counts places from after its padding token.
    first = config["pad_token_id"] + 1 if config["model_type"] == "xlm-roberta" else 0
    places = checkpoint["embeddings.position_embeddings.weight"][first:]
    places += checkpoint["embeddings.token_type_embeddings.weight"][0]
    x = graph.normalise(
        graph.op("Add", "words", graph.op("Gather", places, "places")), "embeddings.LayerNorm"
    )
    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        names = (f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
        queries, keys, values = graph.project(x, *names)
        divisor = math.sqrt(config["hidden_size"] / graph.heads)
        x = graph.finish_layer(x, graph.attend(graph.compare(queries, keys), divisor, values), layer)
    return x


def _deberta(graph: Graph, config: dict[str, Any]) -> str:
    """The classifier's logits, the state that it reads, and an earlier layer's mean by each of `shares`.

    Attention also weighs tokens' distance.
    """
    checkpoint, op = graph.checkpoint, graph.op
    length = op("Shape", "places")
    span = op("Sub", [WINDOW], length), op("Add", [WINDOW - 1], length), [1]
    apart = op("Sub", op("Unsqueeze", "places", [1]), op("Sub", "places", op("Sub", length, [1])))
    apart = op("Expand", apart, [graph.heads, 1, 1])
    distances = _distance_vectors(checkpoint, config)
    x = graph.normalise("words", "deberta.embeddings.LayerNorm")
    for index in range(config["num_hidden_layers"]):
        layer = f"deberta.encoder.layer.{index}"
        names = [f"{layer}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        queries, keys, values = graph.project(x, *names)
        # These do not depend on the text, so they are worked out here once and not on every run.
        weights, bias = checkpoint.linear(*names[:2])
        tables = (distances @ weights + bias).reshape(len(distances), 2, graph.heads, -1)
        asked, offered = (op("Slice", table, *span) for table in tables.transpose(1, 2, 0, 3))
        to_distance = op("GatherElements", graph.compare(queries, offered), apart, axis=2)
        from_distance = op("GatherElements", graph.compare(asked, keys), apart, axis=1)
        scores = op("Sum", graph.compare(queries, keys), to_distance, from_distance)
        attended = graph.attend(scores, math.sqrt(3 * config["hidden_size"] / graph.heads), values)
        if index == config["num_hidden_layers"] - 1:
            # The classifier reads the first token only.
            x, attended = op("Gather", x, [0]), op("Gather", attended, [0])
        x = graph.finish_layer(x, attended, layer)
        if index == _TELLING_LAYER:
            means = op("Reshape", op("MatMul", "shares", x), [1, -1])
    pooled = op("Gelu", op("Gemm", x, *checkpoint.linear("pooler.dense")))
    return op("Concat", op("Gemm", pooled, *checkpoint.linear("classifier")), x, means, axis=1)


def _distance_vectors(checkpoint: Checkpoint, config: dict[str, Any]) -> Floats:
    """A vector for each distance within the window. Far distances share buckets on a log scale."""
    distance = np.arange(1 - WINDOW, WINDOW)
    near = config["position_buckets"] // 2
    scale = math.log((config["max_position_embeddings"] - 1) / near)
    far = np.ceil(np.log(np.maximum(abs(distance), near) / near) / scale * (near - 1)) + near
    buckets = np.where(abs(distance) <= near, distance, far * np.sign(distance)).astype(int)
    table = checkpoint["deberta.encoder.rel_embeddings.weight"][buckets + config["position_buckets"]]
    table -= table.mean(axis=1, keepdims=True)
    table /= np.sqrt(table.var(axis=1, keepdims=True) + config["layer_norm_eps"])
    gain, shift = (checkpoint[f"deberta.encoder.LayerNorm.{part}"] for part in ("weight", "bias"))
    return np.asarray(table * gain + shift)
