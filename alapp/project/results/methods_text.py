"""The report's paragraph for the methods section of a paper."""

from alapp.core.arrays import Ints
from alapp.core.events import Event
from alapp.core.goals.definitions import Certificate, MissBound
from alapp.core.goals.wording import exact_percent, percent
from alapp.core.text import tr, trn
from alapp.core.values import LabelSource
from alapp.core.version import __version__
from alapp.project.state.label_state import LabelState


def methods_paragraph(
    state: LabelState,
    given: list[Event],
    certificate: Certificate | None,
    encoder: str,
    by_source: Ints,
    batch: int | None,
) -> str:
    """`by_source` counts the rows for each `LabelSource`."""
    answers = [event for event in given if event.method != "import"]
    strategies = dict.fromkeys(event.strategy for event in answers if event.strategy)
    sentences = [
        tr(
            "We labeled a data set of {items:,} items in {classes} classes by pool-based active learning, "
            "using alapp {version} (query strategy: {strategy}; random seed: {seed}).",
            items=int(by_source.sum()),
            classes=len(state.classes),
            version=__version__,
            strategy=", ".join(strategies) or state.settings.strategy,
            seed=state.settings.seed,
        )
    ]
    if state.multiple:
        sentences.append(tr("An item could have any number of classes, and its label is the whole set."))
    if batch is not None and len(state.pool.imports) > 1:
        sentences.append(
            tr(
                "These items were one batch ({name}) of a larger project, "
                "from all of whose labels the model learned.",
                name=state.pool.batch_names[batch],
            )
        )
    if encoder:
        sentences.append(tr("Features came from this encoder: {encoder}.", encoder=encoder))
    sentences += _sources(by_source)
    if suggested := sum(bool(event.suggested) for event in answers):
        sentences.append(
            trn(
                "{count} answer was given with the model's suggestion in view.",
                "{count} answers were given with the model's suggestion in view.",
                suggested,
            )
        )
    if certificate is not None:
        sentences += certified_sentences(certificate)
    elif by_source[LabelSource.MODEL] or by_source[LabelSource.CLUSTER]:
        sentences.append(tr("No bound on the error rate of the machine's labels was established."))
    return paragraph(sentences)


def paragraph(sentences: list[str]) -> str:
    # A full-width stop brings its own space.
    return "".join(each if each.endswith("。") else each + " " for each in sentences).rstrip()


def _sources(by_source: Ints) -> list[str]:
    answered, imported, copies, model, cluster = (
        int(by_source[source])
        for source in (
            LabelSource.HUMAN,
            LabelSource.IMPORTED,
            LabelSource.DUPLICATE,
            LabelSource.MODEL,
            LabelSource.CLUSTER,
        )
    )
    none = int(by_source[LabelSource.SKIPPED] + by_source[LabelSource.NONE])
    sentences = (
        (answered, trn("People labeled {count} item.", "People labeled {count} items.", answered)),
        (imported, trn("{count} label was imported.", "{count} labels were imported.", imported)),
        (
            by_group := int(by_source[LabelSource.GROUP]),
            trn(
                "{count} item took the label that a person gave its whole group or burst.",
                "{count} items took the label that a person gave their whole group or burst.",
                by_group,
            ),
        ),
        (
            copies,
            trn(
                "{count} item took the label of an exact copy.",
                "{count} items took the label of an exact copy.",
                copies,
            ),
        ),
        (model, trn("A model labeled {count} item.", "A model labeled {count} items.", model)),
        (
            cluster,
            trn(
                "{count} item took the label of its cluster.",
                "{count} items took the label of their cluster.",
                cluster,
            ),
        ),
        (none, trn("{count} item was left unlabeled.", "{count} items were left unlabeled.", none)),
    )
    return [sentence for count, sentence in sentences if count]


def certified_sentences(certificate: Certificate) -> list[str]:
    if certificate.sample_size:
        how = tr(
            "The unchecked labels were frozen and audited on a uniform random sample of {sample:,} items, "
            "drawn without replacement and labeled blind (errors found: {errors:,}). The remaining errors "
            "were bounded with the exact one-sided hypergeometric tail at α = {risk:g}, which was attempt "
            "{attempt}'s part of the overall α.",
            sample=certificate.sample_size,
            errors=certificate.errors_found,
            risk=certificate.risk,
            attempt=certificate.attempt,
        )
    else:
        how = tr("So few labels were unchecked that all of them were counted as wrong, with no sample.")
    figures = {
        "confidence": exact_percent(certificate.confidence),
        "bound": percent(certificate.bound),
        "rows": f"{certificate.wrong_rows:,}",
    }
    if isinstance(certificate.goal, MissBound):
        claim = tr(
            "Taking people's answers as correct, with {confidence} confidence at most {bound} of the items "
            "in these classes were labeled as something else or left unlabeled (items: {rows}): {classes}.",
            classes=", ".join(certificate.goal.classes),
            **figures,
        )
    else:
        claim = tr(
            "Taking people's answers as correct, with {confidence} confidence at most {bound} of the final "
            "labels are wrong (items: {rows}).",
            **figures,
        )
    outside = trn(
        "The bound does not cover {count} item that had no frozen label.",
        "The bound does not cover {count} items that had no frozen label.",
        certificate.outside_rows,
    )
    imported = trn(
        "{count} label rests on an import that no person checked, and was not taken as correct.",
        "{count} labels rest on an import that no person checked, and were not taken as correct.",
        certificate.imported_rows,
    )
    lent = trn(
        "{count} label was given to a whole group or burst, and was not taken as correct.",
        "{count} labels were given to whole groups or bursts, and were not taken as correct.",
        certificate.group_rows,
    )
    leaves_out = certificate.outside_rows and not isinstance(certificate.goal, MissBound)
    return [
        how,
        *([imported] if certificate.imported_rows else []),
        *([lent] if certificate.group_rows else []),
        claim,
        *([outside] if leaves_out else []),
    ]
