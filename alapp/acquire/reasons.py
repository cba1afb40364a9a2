"""Why an item is asked, in the user's words."""

from collections.abc import Mapping

from alapp.core.text import tr

TYPICAL = "typical"
UNFAMILIAR = "unfamiliar"
RANDOM = "random"
SCORED = "scored"

_CLOSE_CALL = 0.25


def explain(code: str, strategy: str, probabilities_by_name: Mapping[str, float]) -> str:
    """One short phrase. `code` is from `Ranking.queue_reasons`; use `SCORED` for an item beyond the queue."""
    if code == TYPICAL:
        return tr("Typical of a group of items that has no answer yet")
    if code == UNFAMILIAR:
        return tr("Unlike anything answered so far")
    if code == RANDOM or strategy == "random" or len(probabilities_by_name) < 2:
        return tr("Picked at random")
    (first, lead), (second, chase) = sorted(probabilities_by_name.items(), key=lambda pair: -pair[1])[:2]
    if strategy in ("qbc-votes", "qbc-kl"):
        return tr(
            "Models that fit your answers disagree most here, between {first} and {second}",
            first=first,
            second=second,
        )
    if strategy == "bald":
        return tr("The model has much to learn here; its best guess is {first}", first=first)
    if strategy == "expected-cost":
        return tr("Mixing up {first} and {second} here would be costly", first=first, second=second)
    if lead - chase < _CLOSE_CALL:
        return tr("A close call between {first} and {second}", first=first, second=second)
    return tr("Probably {first}, but it could be {second}", first=first, second=second)
