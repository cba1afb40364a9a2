"""The assembled picture graph against DINOv2 written out in NumPy, both with the same random weights."""

import numpy as np
import pytest
from scipy.special import erf, softmax

from alapp.features.encoders.graphs import dinov2, pooling
from alapp.features.encoders.graphs.builder import Graph
from alapp.features.encoders.runtime import load_graph

WIDTH, HIDDEN, HEADS, PATCH, TRAINED_GRID, GRID = 384, 64, 6, 14, 37, 4
PIXELS = np.random.default_rng(1).standard_normal((1, 3, GRID * PATCH, GRID * PATCH), np.float32)


@pytest.fixture(scope="module")
def weights():
    rng, made = np.random.default_rng(0), {}

    def normal(*shape):
        return rng.standard_normal(shape, np.float32)

    def layer(name, outputs, *inputs):
        weight = (
            normal(outputs, *inputs) / float(np.prod(inputs)) ** 0.5 if inputs else 1 + normal(outputs) / 4
        )
        made.update({f"{name}.weight": weight, f"{name}.bias": normal(outputs) / 4})

    made["embeddings.cls_token"] = normal(1, 1, WIDTH)
    made["embeddings.position_embeddings"] = normal(1, 1 + TRAINED_GRID**2, WIDTH)
    layer("embeddings.patch_embeddings.projection", WIDTH, 3, PATCH, PATCH)
    layer("layernorm", WIDTH)
    for block in (f"encoder.layer.{number}" for number in range(12)):
        for part in ("attention.query", "attention.key", "attention.value", "output.dense"):
            layer(f"{block}.attention.{part}", WIDTH, WIDTH)
        layer(f"{block}.mlp.fc1", HIDDEN, WIDTH)
        layer(f"{block}.mlp.fc2", WIDTH, HIDDEN)
        for half in "12":
            layer(f"{block}.norm{half}", WIDTH)
            made[f"{block}.layer_scale{half}.lambda1"] = normal(WIDTH) / 2
    return made


@pytest.fixture(scope="module")
def reference(weights):
    """The normalised tokens of layers 6, 9 and 12."""

    def linear(name, rows):
        weight = weights[f"{name}.weight"]
        return rows @ weight.reshape(len(weight), -1).T + weights[f"{name}.bias"]

    def norm(name, rows):
        scaled = (rows - rows.mean(axis=1, keepdims=True)) / np.sqrt(rows.var(axis=1, keepdims=True) + 1e-6)
        return scaled * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    # Bicubic interpolation with a = -0.75, between pixel centres.
    gaps = np.abs((np.arange(GRID)[:, None] + 0.5) * TRAINED_GRID / GRID - 0.5 - np.arange(TRAINED_GRID))
    cubic = np.select(
        [gaps < 1, gaps < 2], [np.polyval([1.25, -2.25, 0, 1], gaps), np.polyval([-0.75, 3.75, -6, 3], gaps)]
    )
    positions = weights["embeddings.position_embeddings"][0]
    positions = np.vstack([positions[0], np.kron(cubic, cubic) @ positions[1:]])
    patches = PIXELS.reshape(3, GRID, PATCH, GRID, PATCH).transpose(1, 3, 0, 2, 4).reshape(GRID**2, -1)
    patches = linear("embeddings.patch_embeddings.projection", patches)
    tokens, layers = np.vstack([weights["embeddings.cls_token"][0], patches]) + positions, []
    for block in (f"encoder.layer.{number}" for number in range(12)):
        rows = norm(f"{block}.norm1", tokens)
        query, key, value = (
            linear(f"{block}.attention.attention.{part}", rows).reshape(len(rows), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attended = np.hstack(softmax(query @ key.mT / (WIDTH / HEADS) ** 0.5, axis=2) @ value)
        tokens += (
            linear(f"{block}.attention.output.dense", attended) * weights[f"{block}.layer_scale1.lambda1"]
        )
        hidden = linear(f"{block}.mlp.fc1", norm(f"{block}.norm2", tokens))
        hidden *= (1 + erf(hidden / 2**0.5)) / 2
        tokens += linear(f"{block}.mlp.fc2", hidden) * weights[f"{block}.layer_scale2.lambda1"]
        layers.append(norm("layernorm", tokens))
    return np.array(layers)[[5, 8, 11]]


@pytest.fixture
def encode(weights, tmp_path, monkeypatch):
    """Without pooling, which `test_graphs.py` covers: random patches have nothing in common to pool."""
    monkeypatch.setattr(pooling, "pool", lambda _graph, tokens, _width: pooling.Pooled(tokens, "", ""))
    monkeypatch.setattr(pooling, "spread", lambda _graph, tokens, _members: tokens)

    def run():
        (tmp_path / "model.onnx").write_bytes(dinov2.assemble(weights))
        return load_graph(tmp_path)(PIXELS)

    return run


def test_the_unquantised_graph_gives_the_same_values(encode, reference, monkeypatch):
    monkeypatch.setattr(Graph, "linear", Graph.exact_linear)
    assert np.abs(encode() - reference).max() < 0.003


def test_the_8_bit_graph_gives_the_same_directions(encode, reference):
    tokens = encode()
    cosines = (
        np.vecdot(tokens, reference) / np.linalg.norm(tokens, axis=2) / np.linalg.norm(reference, axis=2)
    )
    assert cosines.min() > 0.999
