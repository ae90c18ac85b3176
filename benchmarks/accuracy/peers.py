"""Other libraries, untuned. They see each series from its first sale, and no price or holiday."""

import warnings

import numpy as np
import pandas as pd
import torch
from chronos import Chronos2Pipeline
from lightgbm import LGBMRegressor
from mlforecast import MLForecast
from mlforecast.lag_transforms import RollingMean
from statsforecast import StatsForecast
from statsforecast.models import IMAPA, AutoETS, AutoTheta, Naive, WindowAverage

from benchmarks.accuracy.scoring import QUANTILES
from benchmarks.accuracy.tasks import Task

_KEYS = ["unique_id", "ds"]
_CHRONOS_LEVELS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95]

# LightGBM takes missing lags as they are.
warnings.filterwarnings("ignore", "Found null values")


def peer_forecasts(task: Task, history: pd.DataFrame) -> dict[str, pd.DataFrame]:
    rows = _long_rows(history)
    forecasts = _statsforecast(task, rows) | _mlforecast(task, rows)
    forecasts["chronos-2"] = chronos(task, history)
    return {name: forecast.clip(lower=0) for name, forecast in forecasts.items()}


def seasonal_ets(task: Task, history: pd.DataFrame) -> pd.DataFrame:
    """AutoETS with a yearly season of weeks, on every core."""
    fitted = StatsForecast([AutoETS(52)], task.frequency, n_jobs=-1, fallback_model=Naive())
    return fitted.forecast(df=_long_rows(history), h=task.horizon)


def _has_sold(history: pd.DataFrame) -> pd.DataFrame:
    return history.fillna(0).cumsum(axis=1) > 0


def _long_rows(history: pd.DataFrame) -> pd.DataFrame:
    # Only Chronos takes gaps, so stock-outs are interpolated for the others.
    filled = history.interpolate(axis=1).where(_has_sold(history))
    return filled.stack().dropna().rename_axis(_KEYS).rename("y").reset_index()


def _statsforecast(task: Task, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    season, window = (12, 3) if task.grain == "month" else (1, 8)
    models = [Naive(), WindowAverage(window), IMAPA(), AutoETS(season), AutoTheta(season)]
    fitted = StatsForecast(models, task.frequency, fallback_model=Naive())
    made = fitted.forecast(df=rows, h=task.horizon).set_index(_KEYS)
    made = made.apply(lambda column: column.fillna(made.Naive))
    made["statsforecast-median"] = made[["IMAPA", "AutoETS", "AutoTheta"]].median(axis=1)
    forecasts = {name: made[name].to_frame("units") for name in made}

    fitted = StatsForecast([AutoETS(season)], task.frequency, fallback_model=Naive())
    bands = fitted.forecast(df=rows, h=task.horizon, level=[80]).set_index(_KEYS)
    quantiles = {"p10": bands["AutoETS-lo-80"], "p50": bands.AutoETS, "p90": bands["AutoETS-hi-80"]}
    return forecasts | {"AutoETS": forecasts["AutoETS"].assign(**quantiles)}


def _mlforecast(task: Task, rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    def predict(objectives: dict[str, dict], max_horizon: int | None) -> pd.DataFrame:
        models = {
            name: LGBMRegressor(verbose=-1, n_jobs=1, **given) for name, given in objectives.items()
        }
        forecaster = MLForecast(
            models,
            task.frequency,
            lags=[1, 2, 3, 4, 12 if task.grain == "month" else 52],
            lag_transforms={1: [RollingMean(window, min_samples=1) for window in (4, 8, 13, 26)]},
            date_features=["month" if task.grain == "month" else "week"],
        )
        forecaster.fit(rows, dropna=False, max_horizon=max_horizon)
        return forecaster.predict(max_horizon or task.horizon).set_index(_KEYS)

    mean = {"units": {"objective": "tweedie"}}
    quantiles = {name: {"objective": "quantile", "alpha": q} for name, q in QUANTILES.items()}
    # A direct model needs examples that far ahead, which a short history lacks.
    reach = min(task.horizon, rows.ds.nunique() - 1)
    return {
        "mlforecast-lightgbm": predict(mean, None),
        "mlforecast-direct": predict(mean | quantiles, reach),
    }


def chronos(task: Task, history: pd.DataFrame) -> pd.DataFrame:
    contexts = [
        torch.tensor(row.loc[row.first_valid_index() :].to_numpy(np.float32))
        for _, row in history.where(_has_sold(history)).iterrows()
    ]
    pipeline = Chronos2Pipeline.from_pretrained("amazon/chronos-2")
    made, _ = pipeline.predict_quantiles(contexts, task.horizon, _CHRONOS_LEVELS)
    periods = pd.date_range(history.columns[-1], periods=task.horizon + 1, freq=task.frequency)
    index = pd.MultiIndex.from_product([history.index, periods[1:]])
    levels = pd.DataFrame(torch.cat(made).flatten(0, 1).numpy(), index, _CHRONOS_LEVELS)
    quantiles = {name: levels[level] for name, level in QUANTILES.items()}
    return pd.DataFrame({"units": levels.clip(lower=0).mean(axis=1), **quantiles})
