"""What the global models are told of promotions, prices and events.

Base demand is already free of their measured lifts. These let a model learn what is left: that a
lift wears off when promotions come often, say.
"""

from demandhouse.forecasting.history import running_mean
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.points import Points


def planned_features(base: Panel, points: Points, names: list[str]) -> list[Floats]:
    """`names` are the inputs of the base panel that the model was trained on."""
    columns = [points.then(base.planned(name)) for name in names if name != "price"]
    for planned in (base.planned(name) for name in names if name in ("lift", "price")):
        columns.append(points.then(planned) - points.now(running_mean(planned, 4)))
    if "promoted" in names:
        columns += _rhythm(base, points)
    return columns


def _rhythm(base: Panel, points: Points) -> list[Floats]:
    """How much it was promoted up to the origin, and up to the period forecast."""
    promoted = base.planned("promoted")
    lately, before_target = running_mean(promoted, 4), (points.row, points.target - 1)
    return [
        *(points.now(share) for share in (promoted, lately, running_mean(promoted, 26))),
        promoted[before_target],
        lately[before_target],
        lately[before_target] * points.then(promoted),
    ]
