import numpy as np
import pytest
from onnx import TensorProto, helper

from alapp.features.encoders.graphs import pooling
from alapp.features.encoders.graphs.builder import Graph
from alapp.features.encoders.runtime import load_graph


def run_alone(folder, build, values):
    graph = Graph()
    given = helper.make_tensor_value_info("values", TensorProto.FLOAT, values.shape)
    (folder / "model.onnx").write_bytes(graph.serialise([given], build(graph, "values")))
    return load_graph(folder)(values.astype(np.float32))


def test_rounded_products_do_not_overflow(tmp_path):
    def build(graph, values):
        return graph.linear(values, np.ones((16, 64), np.float32), np.zeros(16, np.float32))

    assert run_alone(tmp_path, build, np.ones((1, 64))) == pytest.approx(64, rel=0.02)


@pytest.mark.parametrize("odd_one", [1, 2, 37, 64])
def test_pooling_keeps_the_one_patch_that_differs(tmp_path, odd_one):
    def build(graph, values):
        pooled = pooling.pool(graph, values, 32)
        return pooling.spread(graph, pooled.tokens, pooled.members)

    class_token, plain, defect = np.random.default_rng(0).standard_normal((3, 32))
    tokens = np.vstack([class_token, np.tile(plain, (64, 1))])
    tokens[odd_one] = defect
    assert run_alone(tmp_path, build, tokens[np.newaxis])[0] == pytest.approx(tokens, abs=1e-4)
