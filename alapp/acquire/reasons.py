"""Why an item is asked, in the user's words."""

from collections.abc import Mapping

from alapp.acquire.strategies import MOST_LIKELY
from alapp.core.text import tr

TYPICAL = "typical"
UNFAMILIAR = "unfamiliar"
SCARCE = "scarce"
MISFIT = "misfit"
RANDOM = "random"
SCORED = "scored"

_CLOSE_CALL = 0.25
# It would be shown as 0%.
_NO_CHANCE = 0.005


def explain(
    code: str, strategy: str, probabilities_by_name: Mapping[str, float], multiple: bool = False
) -> str:
    """One short phrase. `code` is from `Ranking.queue_reasons`; use `SCORED` for an item beyond the queue."""
    if code == TYPICAL:
        return tr("Typical of a cluster of items that has no answer yet")
    if code == UNFAMILIAR:
        return tr("Unlike anything answered so far")
    if code == SCARCE:
        return tr("Could be of a class that has few answers so far")
    if code == MISFIT:
        return tr("One of its values is unusual for its likely class")
    if code == SCORED and strategy == MOST_LIKELY:
        return tr("Among the likeliest to be what you are looking for")
    if code == RANDOM or strategy == "random" or len(probabilities_by_name) < (1 if multiple else 2):
        return tr("Picked at random")
    if multiple:
        return _explain_set(strategy, probabilities_by_name)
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
    if chase < _NO_CHANCE:
        return tr("Almost surely {first}, but worth a check", first=first)
    return tr("Probably {first}, but it could be {second}", first=first, second=second)


def _explain_set(strategy: str, probabilities_by_name: Mapping[str, float]) -> str:
    """Names the class that is nearest to even odds."""
    name, chance = min(probabilities_by_name.items(), key=lambda pair: abs(pair[1] - 0.5))
    if strategy in ("qbc-votes", "qbc-kl"):
        return tr("Models that fit your answers disagree on whether {name} applies", name=name)
    if strategy == "bald":
        return tr("The model has much to learn here, such as whether {name} applies", name=name)
    if strategy == "expected-cost":
        return tr("Being wrong about {name} here would be costly", name=name)
    if abs(2 * chance - 1) < _CLOSE_CALL:
        return tr("A close call on whether {name} applies", name=name)
    if chance > 0.5:
        return tr("{name} probably applies, but it may not", name=name)
    return tr("{name} could apply", name=name)
