"""What a model does and what its file holds, in plain words, for the window and the commands."""

from alapp.core.text import tr
from alapp.features.columns import CategoryCodes
from alapp.kept.model import KeptModel
from alapp.pool.values.cells import listed

_MOST_NAMES = 12


def summary(model: KeptModel) -> list[tuple[str, str]]:
    """Each fact with its title."""
    needs = [tr("Pictures")] if model.inputs.kind == "images" else []
    if model.columns:
        needs.append(tr("The columns {names}", names=listed(model.columns, _MOST_NAMES)))
    return [
        (tr("Classes"), listed(model.classes, _MOST_NAMES)),
        (tr("Needs"), "; ".join(needs)),
        (tr("Accuracy"), " ".join([*model.accuracy.sentences(), *model.notes])),
    ]


def contents(model: KeptModel) -> str:
    """All that the file tells about the project's data."""
    featurizer = model.featurizer
    sentences = [tr("Class names, and numbers that describe the labeled items and up to 3,000 others.")]
    if featurizer.views.kind == "images":
        sentences.append(tr("It has no pictures, but it can show whether a picture was in the project."))
    if featurizer.characters:
        sentences.append(
            tr("It has no texts, but its numbers hint at their wording and at runs of up to 3 letters.")
        )
    if featurizer.columns:
        sentences.append(tr("The cells of the learned columns can be worked out from those numbers."))
    if coded := [name for name, encoder in featurizer.columns if isinstance(encoder, CategoryCodes)]:
        sentences.append(
            tr("It lists every value that occurs twice in: {names}.", names=listed(coded, _MOST_NAMES))
        )
    return " ".join([*sentences, tr("It has no paths, keys or notes.")])


def why_not_onnx(model: KeptModel) -> str:
    """Empty if the model has an ONNX form."""
    if model.inputs.kind != "images":
        return tr("Only a model of pictures can be saved as ONNX.")
    if model.columns:
        return tr(
            "An ONNX file takes a picture alone, but this model also learns from: {names}.",
            names=listed(model.columns, _MOST_NAMES),
        )
    if model.featurizer.encoder is None:
        return tr("An ONNX file needs the pretrained picture model. Install that first.")
    return ""
