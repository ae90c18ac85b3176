import sys

import numpy as np
import pandas as pd
import pytest
from benchmarks.accuracy.scoring import score
from benchmarks.accuracy.tasks import Source, Task
from benchmarks.accuracy.truth import split, true_sales

from support.builds import run
from support.models import PROJECT


def test_every_benchmark_command_loads():
    listing = run(sys.executable, "-m", "benchmarks", "--help", folder=PROJECT.parent)
    assert all(name in listing for name in ("accuracy", "replenishment", "speed"))


def test_scores_match_a_worked_example():
    future = pd.DataFrame([[10, np.nan], [4, 6]], index=["a", "b"])
    index = pd.MultiIndex.from_tuples([("a", 0), ("a", 1), ("b", 0)])
    columns = {"units": [13, 99, 4], "p10": [11, 0, 0], "p50": [12, 99, 4], "p90": [20, 99, 4]}
    assert score(future, pd.DataFrame(columns, index)) == pytest.approx(
        {
            "wape": (2 + 0 + 6) / 20,
            "nrmse": np.sqrt((9 + 0 + 36) / 3) / (20 / 3),
            "bias": 17 / 20 - 1,
            "wql": 2 * ((0.9 + 0.4 + 0.6) + (1 + 0 + 3) + (1 + 0 + 5.4)) / 3 / 20,
            "below_p10": 1 / 3,
            "above_p90": 1 / 3,
        }
    )


def test_truth_is_whole_weeks_of_series_that_had_sold_by_the_origin(tmp_path):
    lines = "d,p,u 2024-01-05,a,9 2024-01-08,a,2 2024-01-14,a,3 2024-01-15,a,-1 2024-01-16,b,4"
    (tmp_path / "s.csv").write_text(lines.replace(" ", "\n"))
    task = Task("t", Source("t", "s.csv", ("d", "p", "u")), ("2024-01-14",), "2024-01-21")
    history, future = split(task, true_sales(task, tmp_path), "2024-01-14")
    assert history.to_dict() == {pd.Timestamp("2024-01-08"): {"a": 5}}
    assert future.to_dict() == {pd.Timestamp("2024-01-15"): {"a": 0}}


def test_a_day_without_any_row_is_not_scored(tmp_path):
    lines = "date,skc,units 2024-01-01,a,1 2024-01-01,b,2 2024-01-03,a,3"
    (tmp_path / "s.csv").write_text(lines.replace(" ", "\n"))
    task = Task("t", Source("t", "s.csv"), ("2024-01-01",), "2024-01-03", "skc_daily")
    np.testing.assert_equal(true_sales(task, tmp_path).to_numpy(), [[1, np.nan, 3], [2, np.nan, 0]])
