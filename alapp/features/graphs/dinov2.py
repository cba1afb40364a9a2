"""DINOv2-small: one normalised square picture in, the tokens of every third layer out."""

import numpy as np
from onnx import TensorProto, helper

from alapp.core.arrays import Floats
from alapp.features.graphs.builder import Graph, Weights, parameters

_LAYERS = 12
_HEADS = 6
_WIDTH = 384
_PATCH = 14
_TRAINED_GRID = 37
_EPSILON = 1e-6
# These layers' last products have outliers, and caused most of the rounding error.
_EXACT_LAYERS = (0, 2, 3)


def assemble(weights: Weights) -> bytes:
    """Takes `pixels` (1, 3, side, side), for any multiple of 14. Gives (4, 1 + patches, 384)."""
    graph = Graph()
    tokens = _embed(graph, weights)
    taps = []
    for layer in range(_LAYERS):
        tokens = _block(graph, weights, layer, tokens)
        if layer % 3 == 2:
            taps.append(tokens)
    stacked = graph.add("Concat", *taps, axis=0)
    output = graph.add("LayerNormalization", stacked, *parameters(weights, "layernorm"), epsilon=_EPSILON)
    pixels = helper.make_tensor_value_info("pixels", TensorProto.FLOAT, [1, 3, "side", "side"])
    return graph.serialise([pixels], output)


def _embed(graph: Graph, weights: Weights) -> str:
    projection = parameters(weights, "embeddings.patch_embeddings.projection")
    patches = graph.add("Conv", "pixels", *projection, strides=[_PATCH, _PATCH])
    positions = weights["embeddings.position_embeddings"]
    grid = positions[0, 1:].T.reshape(1, _WIDTH, _TRAINED_GRID, _TRAINED_GRID)
    resized = graph.add("Resize", grid, "", "", graph.add("Shape", patches), mode="cubic")
    flat = graph.add("Reshape", graph.add("Add", patches, resized), np.array([1, _WIDTH, -1], np.int64))
    class_token = weights["embeddings.cls_token"] + positions[:, :1]
    return graph.add("Concat", class_token, graph.add("Transpose", flat, perm=[0, 2, 1]), axis=1)


def _block(graph: Graph, weights: Weights, layer: int, tokens: str) -> str:
    def named(*names: str) -> tuple[Floats, Floats]:
        return parameters(weights, *(f"encoder.layer.{layer}.{name}" for name in names))

    def normalised_linear(value: str, norm: str, *names: str) -> str:
        # The norm's gain spans a wide range. Split evenly, it hurts the rounding of neither factor much.
        (gain, shift), (weight, bias) = named(norm), named(*names)
        moved = np.sqrt(np.abs(gain) + 1e-4)
        value = graph.add("LayerNormalization", value, gain / moved, np.zeros_like(shift), epsilon=_EPSILON)
        return graph.linear(value, weight * moved, bias + weight @ shift)

    def scaled(name: str, scale: str) -> tuple[Floats, Floats]:
        weight, bias = named(name)
        factors = weights[f"encoder.layer.{layer}.{scale}.lambda1"]
        return weight * factors[:, None], bias * factors

    projections = (f"attention.attention.{part}" for part in ("query", "key", "value"))
    attended = graph.attention(normalised_linear(tokens, "norm1", *projections), _HEADS)
    tokens = graph.add(
        "Add", tokens, graph.linear(attended, *scaled("attention.output.dense", "layer_scale1"))
    )
    hidden = graph.add("Gelu", normalised_linear(tokens, "norm2", "mlp.fc1"))
    linear = graph.exact_linear if layer in _EXACT_LAYERS else graph.linear
    return graph.add("Add", tokens, linear(hidden, *scaled("mlp.fc2", "layer_scale2")))
