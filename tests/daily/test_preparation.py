import numpy as np
import pytest

from demandhouse.daily.preparation import choose

NAN = np.nan


@pytest.mark.parametrize(
    ("values", "treatment", "fill"),
    [
        ([1, 2, 3, 6, NAN], "mean", 3),
        ([1, 2, 3, 4, 90, NAN], "median", 3),
        ([0, 1, 1, NAN], "mode", 1),
        ([1, 2, NAN, NAN, NAN], "dropped: mostly empty", None),
        ([5, 5, NAN], "dropped: constant", None),
    ],
)
def test_gaps_are_filled_according_to_the_distribution(values, treatment, fill):
    choice = choose(np.array(values), is_category=False)

    assert (choice.treatment, choice.fill) == (treatment, fill)


def test_numbers_are_scaled_by_the_range_trained_on():
    choice = choose(np.array([10.0, 20, 30]), is_category=False)

    assert choice.encode(np.array([10, NAN, 25, 900])).ravel().tolist() == [-1, 0, 0.5, 1]


def test_categories_are_one_hot_with_the_mode_for_a_gap():
    choice = choose(np.array([7.0, 3, 7, 5]), is_category=True)

    assert choice.encode(np.array([3, NAN, 4])).tolist() == [[0, 1, 0], [1, 0, 0], [0, 0, 0]]
