"""Each pool has a known cause of its class, which the explanation has to name."""

from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image

import alapp
from alapp.core.errors import AlappError
from alapp.features.item_parts import Cell, Region, Word
from alapp.jobs.progress import Progress
from tests.samples import SIDES, planted_texts, sided_table, write_csv

pytestmark = pytest.mark.filterwarnings("ignore::alapp.core.errors.SimpleFeaturesWarning")


@pytest.fixture
def taught(tmp_path):
    """Opens a project in which all but the last ten items are answered. Also gives those ten."""
    with ExitStack() as stack:

        def teach(source, truth, **options):
            project = stack.enter_context(alapp.Project.create(tmp_path / "p.alapp", source, **options))
            labels = {project.data.item_of(key): label for key, label in truth.items()}
            project.answers.give(dict([*labels.items()][:-10]))
            project.wait()
            return project, dict([*labels.items()][-10:])

        yield teach


def explained(project, item):
    return project.explainer.explaining(item)(Progress())


@pytest.mark.parametrize(("planted", "length"), [("zyxomycin", 12), ("zyxomycin", 150), ("裂纹", 20)])
def test_a_planted_word_comes_first(taught, tmp_path, planted, length):
    project, rest = taught(tmp_path / "t.csv", planted_texts(tmp_path / "t.csv", planted, length))
    project.set_goal(alapp.FindAll(["yes"]))
    project.wait()
    for item in [item for item, label in rest.items() if label == "yes"]:
        (why,) = explained(project, item)
        assert why.name == "yes" and why.effects[0].part == Word(planted)
        assert why.effects[0].without < why.probability


def test_the_decisive_column_comes_first_for_the_guess_or_the_class_sought(taught, tmp_path):
    points = np.random.default_rng(0).normal(size=(150, 4))
    points[:, 2] += np.sign(points[:, 2])
    rows = [(*(f"{value:.4f}" for value in point), "uv"[at % 2]) for at, point in enumerate(points)]
    truth = {str(key): "high" if point[2] > 0 else "low" for key, point in enumerate(points, 1)}
    project, rest = taught(write_csv(tmp_path / "t.csv", ["abcde", *rows]), truth)
    for item, label in rest.items():
        (why,) = explained(project, item)
        assert (why.name, why.effects[0].part) == (label, Cell("c")) and why.effects[0].strength > 0
    project.set_goal(alapp.FindAll(["high"]))
    project.wait()
    for item, label in rest.items():
        (why,) = explained(project, item)
        assert (why.name, why.effects[0].part) == ("high", Cell("c"))
        assert (why.effects[0].strength > 0) == (label == "high")


def test_each_of_several_classes_has_its_own_column(taught, tmp_path):
    project, rest = taught(tmp_path / "t.csv", sided_table(tmp_path / "t.csv"), classes=SIDES, multiple=True)
    causes = dict(zip(SIDES, "xyz", strict=True))
    assert max(map(len, rest.values())) > 1
    for item, label in rest.items():
        whys = explained(project, item)
        assert {why.name for why in whys} == label or (not label and len(whys) == 1)
        assert all(why.effects[0].part == Cell(causes[why.name]) for why in whys)


def test_the_region_holds_the_coloured_patch_until_the_file_changes(taught, tmp_path):
    rng, truth, centres = np.random.default_rng(0), {}, {}
    (folder := tmp_path / "tiles").mkdir()
    for number in range(60):
        pixels, key = rng.normal(128, 8, (60, 90, 3)).astype(np.uint8), f"{number:02}.png"
        truth[key] = "spot" if number % 2 else "plain"
        if number % 2:
            x, y = rng.integers(80), rng.integers(50)
            pixels[y : y + 10, x : x + 10], centres[key] = (230, 20, 20), ((x + 5) / 90, (y + 5) / 60)
        Image.fromarray(pixels).save(folder / key)
    project, rest = taught(folder, truth)
    for item in [item for item, label in rest.items() if label == "spot"]:
        (why,), (x, y) = explained(project, item), centres[project.items.key(item)]
        region = why.effects[0].part
        assert why.name == "spot" and isinstance(region, Region)
        assert region.left < x < region.right and region.top < y < region.bottom
    job = project.explainer.explaining(item)
    (folder / project.items.key(item)).write_bytes((folder / "00.png").read_bytes())
    with pytest.raises(AlappError, match="cannot be traced"):
        job(Progress())


def test_nothing_is_explained_during_an_audit(under_audit):
    project, _ = under_audit
    hidden = int(project.model.hidden[0])
    for item in (hidden, int(project.model.visible(np.arange(900))[0])):
        with pytest.raises(AlappError, match="during an audit"):
            project.explainer.explaining(item)
    assert np.isnan(project.model.current.of_variants(hidden, project.model.features)).all()


def test_there_is_nothing_to_explain_without_a_model(table_project):
    project, _ = table_project
    project.wait()
    assert "no guess yet" in project.explainer.obstacle(0)
