"""Pools a picture's look-alike patches, so that the last layers have fewer tokens to work on."""

from dataclasses import dataclass

import numpy as np

from alapp.features.encoders.graphs.builder import Graph, integers

# Of the patches in between, one in this many starts a pool too: 256 patches make 144 pools.
_PATCHES_PER_OUTLIER = 8


@dataclass(frozen=True)
class Pooled:
    tokens: str
    """The class token, then the mean of each pool."""
    attention_bias: str
    """Makes a pool draw as much attention as its patches would."""
    members: str
    """One row for each patch, with a 1 under its pool."""


def pool(graph: Graph, tokens: str, width: int) -> Pooled:
    """Every other patch starts a pool, and so do the patches least like those, such as a small defect's."""
    class_token, patches = graph.every(tokens, 0, stop=1), graph.every(tokens, 1)
    directions = graph.add("LayerNormalization", patches, np.ones(width, np.float32))
    regular, others = graph.every(directions, 0, step=2), graph.every(directions, 1, step=2)
    similarity = graph.add(
        "ReduceMax", graph.add("FusedMatMul", others, regular, transB=1), axes=[0, 2], keepdims=0
    )
    count = graph.add("Div", graph.add("Shape", similarity), integers(_PATCHES_PER_OUTLIER))
    _, outliers = graph.add_several("TopK", 2, similarity, count, largest=0)
    seeds = graph.add("Concat", regular, graph.add("Gather", others, outliers, axis=1), axis=1)
    members = graph.add("Hardmax", graph.add("FusedMatMul", directions, seeds, transB=1))
    # Of two equal seeds, one is left without members.
    sizes = graph.add("Max", graph.add("ReduceSum", members, integers(1)), np.array(1e-9, np.float32))
    means = graph.add("FusedMatMul", graph.add("Div", members, sizes), patches, transA=1)
    bias = graph.add("Pad", graph.add("Log", sizes), integers(0, 0, 1, 0, 0, 0))
    length = graph.add("Shape", bias, start=2)
    square = graph.add("Expand", bias, graph.add("Concat", integers(1, 1), length, length, axis=0))
    return Pooled(graph.add("Concat", class_token, means, axis=1), square, members)


def spread(graph: Graph, tokens: str, members: str) -> str:
    """Back to the class token and one token for each patch."""
    patches = graph.add("MatMul", members, graph.every(tokens, 1))
    return graph.add("Concat", graph.every(tokens, 0, stop=1), patches, axis=1)
