"""Writes a transformer as an ONNX graph, from a checkpoint's weights and without PyTorch.

A graph reads one sequence with no padding, so a text's result cannot depend on its neighbours.
"""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open

Floats = NDArray[np.float32]

_PAGE = 4096
_BLOCK = 128
# AVX2 adds two products in 16 bits, which larger weights would overflow without any error.
_LARGEST_WEIGHT = 63


class Checkpoint:
    def __init__(self, file: Path) -> None:
        self._file = file

    def __getitem__(self, name: str) -> Floats:
        return self.stored(name).astype(np.float32)

    def stored(self, name: str) -> NDArray[Any]:
        with safe_open(self._file, "np") as tensors:
            return np.asarray(tensors.get_tensor(name))

    def linear(self, *names: str) -> tuple[Floats, Floats]:
        """The weights (inputs × outputs) and biases of layers that read the same input, side by side."""
        weights = np.concatenate([self[f"{name}.weight"] for name in names]).T
        return weights, np.concatenate([self[f"{name}.bias"] for name in names])


class Graph:
    """Weights go to `weights` as they are added, so that writing a model never holds all of it."""

    def __init__(self, checkpoint: Checkpoint, weights: BinaryIO, epsilon: float, heads: int) -> None:
        self.checkpoint = checkpoint
        self.heads = heads
        self._weights = weights
        self._epsilon = epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any] | list[int], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(np.asarray(value)) for value in inputs]
        output = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, x: str, weights: Floats, bias: Floats) -> str:
        """An 8-bit product. Plain 8-bit rounding ruins these models, whose activations have outliers.

        So inputs and weights are both rotated, which spreads an outlier over its block and leaves
        the product as it was, and each token is scaled by itself.
        """
        op, rotation = self.op, _rotation()
        x = op("Reshape", op("MatMul", op("Reshape", x, [-1, _BLOCK]), rotation), [-1, len(weights)])
        weights = (rotation.T @ weights.reshape(-1, _BLOCK, len(bias))).reshape(weights.shape)
        steps = abs(weights).max(axis=0) / _LARGEST_WEIGHT
        rounded = np.round(weights / steps).astype(np.int8)
        size = op("ReduceMax", op("Abs", x), [1])
        product = op("DynamicQuantizeMatMul", op("Div", x, size), rounded, steps, domain="com.microsoft")
        return op("Add", op("Mul", product, size), bias)

    def normalise(self, x: str, name: str) -> str:
        gain, shift = self.checkpoint[f"{name}.weight"], self.checkpoint[f"{name}.bias"]
        return self.op("LayerNormalization", x, gain, shift, epsilon=self._epsilon)

    def project(self, x: str, *names: str) -> list[str]:
        """Queries, keys and values, each as heads × tokens × size."""
        weights, bias = self.checkpoint.linear(*names)
        together = self.op("Reshape", self.linear(x, weights, bias), [0, len(names), self.heads, -1])
        by_head = self.op("Transpose", together, perm=[1, 2, 0, 3])
        return [self.op("Gather", by_head, np.array(index)) for index in range(len(names))]

    def compare(self, queries: str, keys: str) -> str:
        return self.op("MatMul", queries, self.op("Transpose", keys, perm=[0, 2, 1]))

    def attend(self, scores: str, divisor: float, values: str) -> str:
        shares = self.op("Softmax", self.op("Mul", scores, np.array(1 / divisor, np.float32)))
        by_token = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.op("Reshape", by_token, [0, -1])

    def finish_layer(self, x: str, attended: str, layer: str) -> str:
        """All that follows attention, which BERT and DeBERTa share."""
        mixed = self.linear(attended, *self.checkpoint.linear(f"{layer}.attention.output.dense"))
        x = self.normalise(self.op("Add", x, mixed), f"{layer}.attention.output.LayerNorm")
        wide = self.op("Gelu", self.linear(x, *self.checkpoint.linear(f"{layer}.intermediate.dense")))
        narrow = self.linear(wide, *self.checkpoint.linear(f"{layer}.output.dense"))
        return self.normalise(self.op("Add", x, narrow), f"{layer}.output.LayerNorm")

    def save(self, file: Path, inputs: dict[str, type[np.generic]], output: str) -> None:
        declared = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), None)
            for name, kind in inputs.items()
        ]
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, file.stem, declared, [result], self._constants)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        save_model(helper.make_model(graph, opset_imports=operators, ir_version=9), file)

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if value.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        self._weights.write(bytes(-self._weights.tell() % _PAGE))
        tensor = TensorProto(
            name=name,
            dims=value.shape,
            data_type=helper.np_dtype_to_tensor_dtype(value.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        place = {
            "location": Path(self._weights.name).name,
            "offset": self._weights.tell(),
            "length": self._weights.write(value.tobytes()),
        }
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._constants.append(tensor)
        return name


class FullPrecisionGraph(Graph):
    """The model as its makers run it, to compare the 8-bit one with."""

    def linear(self, x: str, weights: Floats, bias: Floats) -> str:
        return self.op("Add", self.op("MatMul", x, weights), bias)


def _rotation() -> Floats:
    """A Hadamard matrix with fixed, scattered signs."""
    matrix = np.ones((1, 1))
    while len(matrix) < _BLOCK:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    signs = np.random.RandomState(0).choice([-1, 1], (_BLOCK, 1))
    return np.asarray(matrix * signs / np.sqrt(_BLOCK), np.float32)
