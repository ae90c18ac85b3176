from datetime import date

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from demandhouse.computing.job import Job
from demandhouse.config.load import load_config
from demandhouse.config.settings import ComputingSettings
from demandhouse.errors import UserError
from demandhouse.forecasting import shards
from demandhouse.warehouse.session import apply_limits
from support.shops import days, shop

ORIGINS = pa.table({"level": ["skc_weekly"] * 2, "origin": [date(2024, 1, 31), date(2024, 2, 29)]})


def sample(early, late):
    series = {
        "level": ["skc_weekly"] * (early + late),
        "series": [f"{number:06}" for number in range(early + late)],
        "known_on": [date(2024, 1, 1)] * early + [date(2024, 2, 1)] * late,
    }
    return shards.assign_shards(pa.table(series), ORIGINS, 1000)["in_sample"].to_numpy()


def test_a_small_level_is_its_own_sample():
    assert sample(3000, 2000).all()


def test_later_series_do_not_change_an_earlier_origin_s_sample():
    alone = sample(20_000, 0)
    assert alone.sum() == pytest.approx(shards.SAMPLE_SERIES, rel=0.05)
    assert (sample(20_000, 20_000)[:20_000] == alone).all()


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
    reader = Job(ComputingSettings(), tmp_path).stream("Testing", [lambda: rows] * 2, rows.schema)
    assert reader.read_all()["units"].to_pylist() == [1, 2, 1, 2]
    assert list(tmp_path.iterdir()) == []


def test_duckdb_spills_past_the_memory_limit(tmp_path):
    session = duckdb.connect(tmp_path / "draft.duckdb")
    apply_limits(session, ComputingSettings(threads=1, memory_limit="100MB"))
    session.execute("create temp table large as select md5(range::text) from range(4_000_000)")
    assert session.sql("from duckdb_temporary_files()").fetchall()
    assert session.sql("select current_setting('threads')").fetchall() == [(1,)]


def test_a_memory_limit_needs_its_unit(tmp_path):
    with pytest.raises(UserError, match="Write it as 4GB"):
        load_config(tmp_path, {"memory_limit": "4"})
