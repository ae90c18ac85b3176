import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.signal import correlate

from demandhouse.neural.convolution import Convolution, MaxPool
from demandhouse.neural.layers import Branch, Dense, Logistic, Network, Relu, Reshape, Tanh
from demandhouse.neural.losses import logistic_loss, poisson_loss, squared_loss
from demandhouse.neural.training import Examples, Trainer

GRID = Network(
    Reshape(4, 3, 2), Convolution(2, 3), Relu(), Convolution(3, 2), MaxPool(2, 1), Reshape(12)
)
NETWORKS = {
    "dense": Network(Dense(26, 5), Tanh(), Dense(5, 4), Relu(), Dense(4, 2), Logistic()),
    "convolutional": Network(Dense(26, 26), Branch(24, GRID), Dense(14, 2)),
}


@pytest.mark.parametrize("loss", [squared_loss, logistic_loss, poisson_loss])
@pytest.mark.parametrize("name", NETWORKS)
def test_gradient_matches_finite_differences(name, loss):
    random = np.random.default_rng(0)
    trainer = Trainer(NETWORKS[name], loss, steps=1, weight_decay=0.01)
    batch = Examples(random.normal(size=(6, 26)), random.random((6, 2)), random.random((6, 2)))
    weights = random.normal(0, 0.3, trainer.network.size)

    expected = approx_fprime(weights, lambda w: trainer.mean_loss(w, batch) + 0.005 * w @ w)

    np.testing.assert_allclose(trainer.gradient(weights, batch), expected, atol=2e-6)


def test_convolution_agrees_with_scipy():
    random = np.random.default_rng(1)
    grid, kernel = random.normal(size=(5, 7, 2)), random.normal(size=(3, 3, 2))

    outputs, _ = Convolution(2, 1).forward(np.append(kernel, 0.5), grid[None])

    expected = sum(correlate(grid[..., c], kernel[..., c], "same") for c in range(2)) + 0.5
    np.testing.assert_allclose(outputs[0, ..., 0], expected)


def test_tied_cells_share_the_pooled_gradient():
    outputs, backward = MaxPool(2, 1).forward(np.empty(0), np.full((1, 2, 1, 1), 3.0))

    assert outputs.item() == 3
    assert backward(np.ones_like(outputs))[0].ravel().tolist() == [0.5, 0.5]


def test_a_stack_of_weights_runs_as_each_would_alone():
    random = np.random.default_rng(2)
    network, inputs = NETWORKS["dense"], random.normal(size=(6, 26))
    stack = random.normal(size=(3, network.size))

    expected = [network.predict(weights, inputs, batch_size=4) for weights in stack]

    np.testing.assert_allclose(network.forward(stack, inputs)[0], expected)
