"""The parts that every transformer graph is made of."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from alapp.core.arrays import Floats, Ints

Weights = Mapping[str, Floats]

_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "FastGelu", "FusedMatMul", "Gelu", "MultiHeadAttention"}
_END = 2**62


class Graph:
    """Collects operators. A value is named by a string; an array becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.add_several(operator, 1, *inputs, **attributes)[0]

    def add_several(
        self, operator: str, count: int, *inputs: str | NDArray[Any], **attributes: Any
    ) -> list[str]:
        """An operator with `count` results."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        outputs = [f"value{len(self._nodes)}_{index}" for index in range(count)]
        domain = _RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))
        return outputs

    def every(self, tokens: str, start: int, stop: int = _END, step: int = 1) -> str:
        """`tokens[:, start:stop:step]`"""
        return self.add("Slice", tokens, integers(start), integers(stop), integers(1), integers(step))

    def exact_linear(self, value: str, weight: Floats, bias: Floats) -> str:
        return self.add("Add", self.add("MatMul", value, weight.T), bias)

    def linear(self, value: str, weight: Floats, bias: Floats) -> str:
        """In 8-bit integers. The input's scale is shared by a whole run, so run one item at a time."""
        # Without VNNI, x86 sums neighbouring products in 16 bits. Bounding each pair rules out overflow.
        pairs = weight[:, ::2] + weight[:, 1::2]
        scale = (np.abs(np.hstack([weight, pairs])).max(axis=1) / 127 + 1e-12).astype(np.float32)
        levels = np.round(weight.T / scale).astype(np.int8)
        return self.add("DynamicQuantizeMatMul", value, levels, scale, "", bias)

    def attention(self, packed: str, heads: int, bias: str | None = None) -> str:
        """`packed` holds the queries, keys and values side by side. `bias` is added to their scores."""
        parts = self.add_several("Split", 3, packed, axis=2)
        return self.add("MultiHeadAttention", *parts, *(("", "", bias) if bias else ()), num_heads=heads)

    def serialise(self, inputs: list[onnx.ValueInfoProto], output: str) -> bytes:
        result = helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", inputs, [result], self._constants)
        operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        return bytes(helper.make_model(graph, opset_imports=operator_sets, ir_version=9).SerializeToString())

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def integers(*values: int) -> Ints:
    return np.array(values, np.int64)


def parameters(weights: Weights, *layers: str) -> tuple[Floats, Floats]:
    """The weight and bias of a layer, or of several stacked into one."""
    return (
        np.concatenate([weights[f"{layer}.weight"] for layer in layers]),
        np.concatenate([weights[f"{layer}.bias"] for layer in layers]),
    )
