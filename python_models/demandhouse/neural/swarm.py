"""Particle swarm optimisation, with the whole swarm as one array."""

from collections.abc import Callable

import numpy as np

from demandhouse.neural.layers import Array

# Clerc and Kennedy's constriction values, with which a swarm settles without a speed limit.
_INERTIA, _PULL = 0.7298, 1.4962


def swarm_search(
    costs_of: Callable[[Array], Array], positions: Array, moves: int, random: np.random.Generator
) -> Array:
    """The cheapest position found. `positions` has a row a particle, and `costs_of` takes them all.

    v <- w v + c r1 (own best - x) + c r2 (swarm's best - x), then x <- x + v
    """
    velocities = np.zeros_like(positions)
    bests, best_costs = positions.copy(), costs_of(positions)
    for _ in range(moves):
        own, social = random.random((2, *positions.shape)).astype(positions.dtype)
        leader = bests[np.argmin(best_costs)]
        pull = own * (bests - positions) + social * (leader - positions)
        velocities = _INERTIA * velocities + _PULL * pull
        positions = positions + velocities
        costs = costs_of(positions)
        better = costs < best_costs
        bests[better], best_costs[better] = positions[better], costs[better]
    return bests[np.argmin(best_costs)]
