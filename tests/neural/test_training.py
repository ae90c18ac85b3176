import numpy as np
import pytest

from demandhouse.neural.layers import Dense, Network, Tanh
from demandhouse.neural.losses import logistic_loss, squared_loss
from demandhouse.neural.optimisers import Adadelta, Adam
from demandhouse.neural.training import Examples, Trainer


def fit(trainer, optimiser, training, validation):
    random = np.random.default_rng(0)
    start = trainer.network.initial_weights(random)
    return trainer.fit(start, optimiser, training, validation, random)


@pytest.mark.parametrize("optimiser", [lambda: Adam(0.05), Adadelta])
def test_learns_exclusive_or_the_same_way_every_time(optimiser):
    inputs = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1.0]])
    examples = Examples.equal(inputs, np.array([[0], [1], [1], [0.0]]))
    trainer = Trainer(Network(Dense(2, 6), Tanh(), Dense(6, 1)), logistic_loss, steps=600)

    weights = fit(trainer, optimiser(), examples, examples)

    assert trainer.mean_loss(weights, examples) < 0.1
    np.testing.assert_array_equal(weights, fit(trainer, optimiser(), examples, examples))


def test_keeps_the_checkpoint_that_validates_best():
    inputs = np.zeros((4, 1))
    training = Examples.equal(inputs, np.full((4, 1), 2.0))
    validation = Examples.equal(inputs, np.ones((4, 1)))
    trainer = Trainer(Network(Dense(1, 1)), squared_loss, steps=400, check_every=1)

    _, threshold = fit(trainer, Adam(0.02), training, validation)

    assert threshold == pytest.approx(1, abs=0.02)


def test_first_steps_follow_the_published_formulas():
    gradient = np.array([3.0, -0.5])

    np.testing.assert_allclose(Adam(0.1).step(gradient), [-0.1, 0.1], rtol=1e-6)
    np.testing.assert_allclose(Adadelta().step(gradient), [-0.004472, 0.004472], rtol=1e-3)


def test_averaging_smooths_steps_that_jump_across_the_best_value():
    examples = Examples.equal(np.zeros((4, 1)), np.full((4, 1), 0.5))

    class Jumps:
        def step(self, gradient):
            return -np.sign(gradient)

    trainer = Trainer(Network(Dense(1, 1)), squared_loss, steps=10, averaging=0.99)

    _, threshold = fit(trainer, Jumps(), examples, examples)

    assert threshold == pytest.approx(0.5)
