"""A MiniLM sentence encoder: the token ids of one text in, the mean of its last layer out."""

import numpy as np
from onnx import TensorProto, helper

from alapp.core.arrays import Floats
from alapp.features.encoders.graphs.builder import Graph, Weights, integers, parameters

_HEADS = 12
_EPSILON = 1e-12
# Sixteen levels for a standardised weight, closer together where most weights lie.
_LEVELS = np.sinh(np.linspace(-1.5, 1.5, 16, dtype=np.float32)) * np.float32(1.3)
_WORDS_AT_ONCE = 8192


def assemble(weights: Weights) -> bytes:
    """Takes `tokens` (1, length). Gives (1, width)."""
    graph = Graph()
    tokens = _embed(graph, weights)
    for layer in range(sum(name.endswith("query.weight") for name in weights)):
        tokens = _block(graph, weights, layer, tokens)
    ids = helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "length"])
    return graph.serialise([ids], graph.add("ReduceMean", tokens, axes=[1], keepdims=0))


def _embed(graph: Graph, weights: Weights) -> str:
    length = graph.add("Shape", "tokens", start=1)
    places = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    words = _look_up(graph, weights["embeddings.word_embeddings.weight"])
    summed = graph.add("Add", words, graph.add("Slice", places, integers(0), length))
    return graph.add(
        "LayerNormalization", summed, *parameters(weights, "embeddings.LayerNorm"), epsilon=_EPSILON
    )


def _look_up(graph: Graph, words: Floats) -> str:
    """The vocabulary is most of the model, so it is kept at four bits a weight."""
    sample = words[:: len(words) // _WORDS_AT_ONCE + 1]
    centre, spread = sample.mean(axis=0), sample.std(axis=0)
    packed, sizes = [], []
    for start in range(0, len(words), _WORDS_AT_ONCE):
        rows = (words[start : start + _WORDS_AT_ONCE] - centre) / spread
        sizes.append(np.sqrt(np.square(rows).mean(axis=1, keepdims=True)))
        codes = np.searchsorted((_LEVELS[1:] + _LEVELS[:-1]) / 2, rows / sizes[-1]).astype(np.uint8)
        packed.append(codes[:, ::2] * 16 + codes[:, 1::2])
    pairs = np.stack([_LEVELS.repeat(16), np.tile(_LEVELS, 16)], axis=1)
    found = graph.add("Cast", graph.add("Gather", np.vstack(packed), "tokens"), to=TensorProto.INT64)
    levels = graph.add("Reshape", graph.add("Gather", pairs, found), integers(0, 0, -1))
    standardised = graph.add("Mul", levels, graph.add("Gather", np.vstack(sizes), "tokens"))
    return graph.add("Add", graph.add("Mul", standardised, spread), centre)


def _block(graph: Graph, weights: Weights, layer: int, tokens: str) -> str:
    def named(*names: str) -> tuple[Floats, Floats]:
        return parameters(weights, *(f"encoder.layer.{layer}.{name}" for name in names))

    def joined(kept: str, change: str, part: str) -> str:
        summed = graph.add("Add", kept, graph.linear(change, *named(f"{part}.dense")))
        return graph.add("LayerNormalization", summed, *named(f"{part}.LayerNorm"), epsilon=_EPSILON)

    projections = named(*(f"attention.self.{part}" for part in ("query", "key", "value")))
    tokens = joined(tokens, graph.attention(graph.linear(tokens, *projections), _HEADS), "attention.output")
    return joined(tokens, graph.add("Gelu", graph.linear(tokens, *named("intermediate.dense"))), "output")
