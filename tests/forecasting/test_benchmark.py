import sys

import numpy as np
import pandas as pd
import pytest
from benchmarks.accuracy.scoring import score
from benchmarks.accuracy.tasks import Task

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
    task = Task("t", "s.csv", ("d", "p", "u"), ("2024-01-14",), "2024-01-07", "2024-01-21")
    history, future = task.split(task.sales(tmp_path), "2024-01-14")
    assert history.to_dict() == {pd.Timestamp("2024-01-08"): {"a": 5}}
    assert future.to_dict() == {pd.Timestamp("2024-01-15"): {"a": 0}}
