import numpy as np
from scipy.optimize import rosen

from demandhouse.neural.swarm import swarm_search


def test_finds_the_floor_of_rosenbrocks_valley():
    random = np.random.default_rng(0)

    best = swarm_search(lambda swarm: rosen(swarm.T), random.uniform(-3, 3, (30, 2)), 300, random)

    np.testing.assert_allclose(best, [1, 1], atol=0.01)
