import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from demandhouse.fitting import shards
from support.jobs import job_in
from support.shops import days, shop


def sample(count):
    return shards.in_sample(pa.table({"series": [f"{number:06}" for number in range(count)]}))


def test_a_small_level_is_its_own_sample():
    assert sample(5000).all()


@pytest.mark.parametrize(("count", "size"), [(15_000, 5000), (62_500, 10_000), (400_000, 20_000)])
def test_a_sample_grows_more_slowly_than_its_level_and_up_to_a_limit(count, size):
    assert sample(count).sum() == pytest.approx(size, rel=0.05)


def test_a_growing_level_keeps_most_of_its_sample():
    before, after = sample(20_000), sample(22_000)
    assert after[:20_000][before].mean() > 0.85


def test_neither_shards_nor_threads_change_a_forecast_learned_from_a_sample(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SAMPLE_SERIES", 50)
    random = np.random.default_rng(0)
    # Most subcategories are too small to be sure of a place in the sample.
    sales = [
        {"date": day, "skc": skc, "subcategory": skc // 2, "units": random.poisson(5 + skc)}
        for day in days("2023-01-02", "2024-03-31", step=7)
        for skc in range(100)
    ]
    whole, split = (
        shop(tmp_path, {"backtest_origins": 1, **settings}, sales=sales)
        for settings in ({"threads": 1}, {"threads": 2, "shard_series": 40})
    )
    # Matrix products round differently with the number of rows.
    pd.testing.assert_frame_equal(
        whole.frame("fit_combination"), split.frame("fit_combination"), rtol=1e-4
    )
    assert split.value("select count(*) from {fit_candidates} where fallback like 'failed%'") == 0


def test_a_job_s_folder_lasts_until_its_rows_are_read(tmp_path):
    rows = pa.table({"units": [1.0, 2.0]})
    reader = job_in(tmp_path).stream("Testing", [lambda: rows] * 2, rows.schema)
    assert reader.read_all()["units"].to_pylist() == [1, 2, 1, 2]
    assert list(tmp_path.iterdir()) == []
