"""Dated quotes: drift, closing dates and as_of."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from demandhouse.quotes.shrinkage import Trial, calibrated, shrinkage
from support.quotes import quote_models, with_even_chances

FIRST_DAY = pd.Timestamp("2023-01-01")


def dated_quotes(log_odds, count=1_500, share_of_pumps=lambda time: 0.4):
    """Two years of quotes. `log_odds` takes whether each is for pumps, and the time from 0 to 1."""
    random, time = np.random.default_rng(0), np.arange(count) / count
    is_pump = random.uniform(size=count) < share_of_pumps(time)
    chance = expit(log_odds(is_pump, time))
    outcome = pd.Series(np.where(random.uniform(size=count) < chance, "won", "lost"))
    return pd.DataFrame(
        {
            "quote_id": [f"Q{number}" for number in range(count)],
            "date": FIRST_DAY + pd.to_timedelta((730 * time).astype(int), "D"),
            "category": np.where(is_pump, "pumps", "valves"),
            "outcome": outcome.where(time < 0.9),
            "chance": chance,
        }
    )


def rolled(folder, rows, test="live", **settings):
    scores = quote_models(folder, rows, **settings).query(f"""
        select quote_id, rolling.* from {{fit_quote_rolling}} as rolling
        join {{int_quotes}} using (position) where split = '{test}' order by quote_id
    """)
    return scores.df().merge(rows)


def mean_error(scores):
    return (scores["win_probability"] - scores["chance"]).abs().mean()


def steady(is_pump, time):
    return 2.5 * is_pump - 1.5


def test_recent_deals_count_most_after_a_change(tmp_path):
    rows = dated_quotes(lambda is_pump, time: np.where(is_pump == (time < 0.6), 1, -1))
    scores = rolled(tmp_path, rows)

    assert mean_error(scores) < 0.1
    assert scores["half_life"].notna().all()


def test_a_win_rate_that_fell_is_followed(tmp_path):
    rows = dated_quotes(lambda is_pump, time: 2 * is_pump - 2 * (time > 0.6))
    assert mean_error(rolled(tmp_path, rows)) < 0.07


def test_a_model_that_has_held_is_believed_when_better_deals_come_in(tmp_path):
    rows = dated_quotes(steady, share_of_pumps=lambda time: np.where(time < 0.9, 0.4, 0.95))
    assert mean_error(rolled(tmp_path, rows)) < 0.05


@pytest.mark.parametrize(("called_won", "least", "most"), [(40, 0, 0.05), (50, 0.9, 1)])
def test_a_leap_in_the_mean_is_doubted_only_where_the_mean_has_missed(called_won, least, most):
    """Four deals in ten were won after each origin, and today the model expects nine."""
    chances = np.where(np.arange(100) < called_won, 0.99, 0.01)
    trials = [Trial(chances, chances, np.arange(100) < 40)] * 4
    assert least <= shrinkage(trials, np.array([0.3, 0.5, 0.3, 0.5, 0.4]), 0.9) <= most


@pytest.mark.parametrize("mean", [0.05, 0.5, 0.99])
def test_calibration_reaches_the_mean_and_keeps_the_order(mean):
    chances = np.linspace(0.001, 0.999, 50) ** 2
    moved = calibrated(chances, chances, 0.8, mean)

    assert moved.mean() == pytest.approx(mean)
    assert (np.diff([0, *moved, 1]) > 0).all()


def with_closing(rows, days_to_win=30, days_to_lose=30):
    mean_days = np.where(rows["outcome"] == "won", days_to_win, days_to_lose)
    days = np.random.default_rng(2).exponential(mean_days).astype(int)
    return rows.assign(**{"Close Date": rows["date"] + pd.to_timedelta(days, "D")})


def reversed_after(rows, day):
    is_later = rows["Close Date"] > day
    swapped = rows["outcome"].map({"won": "lost", "lost": "won"})
    return rows.assign(outcome=swapped.where(is_later, rows["outcome"]))


def test_the_latest_test_knows_no_outcome_that_closed_after_its_origin(tmp_path):
    rows = with_closing(dated_quotes(steady, 500), 60, 60)
    honest = rolled(tmp_path / "a", rows, "latest")
    origin = rows["date"][rows["date"] < honest["date"].min()].max()
    assert ((rows["date"] <= origin) & (rows["Close Date"] > origin)).sum() > 20

    other = rolled(tmp_path / "b", reversed_after(rows, origin), "latest")
    pd.testing.assert_series_equal(other["win_probability"], honest["win_probability"])


def test_as_of_gives_what_an_export_of_that_day_would(tmp_path):
    rows, day = with_closing(dated_quotes(steady, 400)), "2024-03-31"
    export = rows[rows["date"] <= day].assign(
        outcome=rows["outcome"].mask(rows["Close Date"] > day)
    )
    cut = quote_models(tmp_path / "cut", reversed_after(rows, day), as_of=day)
    then = quote_models(tmp_path / "then", export, as_of=day)

    assert len(cut.frame("fct_quotes").query("status == 'open'")) > 5
    for mart in ("fct_quotes", "rpt_quote_models"):
        pd.testing.assert_frame_equal(cut.frame(mart), then.frame(mart))


def test_a_long_wait_lowers_the_odds_where_wins_close_sooner(tmp_path):
    rows = with_closing(dated_quotes(steady, 6_000), days_to_win=20, days_to_lose=60)
    waits = with_even_chances(quote_models(tmp_path, rows)).query("""
        select (max(quote_date) over () - quote_date) + 1 as days, win_probability
        from {fct_quotes} where status = 'open'
    """)
    days, chance = waits.df().to_numpy().T

    np.testing.assert_allclose(chance, expit(days / 60 - days / 20), atol=0.04)


def test_an_unreadable_closing_date_matters_only_on_a_closed_quote(tmp_path):
    rows = pd.DataFrame(
        {"outcome": ["open", "won", "won"], "结单日期": ["TBD", "2024-05-06", "TBD"]}
    )
    faults = quote_models(tmp_path, rows).rows("select fault from {stg_quote_lines} order by line")

    assert [fault is None for (fault,) in faults] == [True, True, False]


def exported_on(rows, day):
    """Every quote closes in the end, and the export shows only those that had by that day."""
    rows = rows[rows["date"] <= day]
    return rows.assign(outcome=rows["outcome"].mask(rows["Close Date"] > day))


@pytest.mark.parametrize(("days_to_win", "days_to_lose"), [(40, 160), (160, 40), (40, 40)])
def test_open_quotes_are_fairly_judged_whichever_outcome_closes_sooner(
    tmp_path, days_to_win, days_to_lose
):
    rows = with_closing(dated_quotes(steady, 6_000), days_to_win, days_to_lose)
    models = quote_models(tmp_path, exported_on(rows, "2023-12-31"))
    with_even_chances(models).forget("fit_quote_rolling")
    published = models.query(
        "select quote_id, win_probability from {fct_quotes} where status = 'open'"
    )
    scores = published.df().merge(rows)

    waited = (pd.Timestamp("2024-01-01") - scores["date"]).dt.days
    chance = expit(logit(scores["chance"]) + waited / days_to_lose - waited / days_to_win)
    assert scores["win_probability"].mean() == pytest.approx(chance.mean(), abs=0.03)


@pytest.mark.parametrize("day", ["2024-05-31", "2024-06-30"])
def test_open_quotes_are_fairly_judged_where_wins_bunch_at_the_end_of_a_quarter(tmp_path, day):
    rows, random = dated_quotes(steady, 6_000), np.random.default_rng(2)
    days = pd.date_range(FIRST_DAY, periods=1_500)
    # A win takes 40 days on a clock that runs eight times as fast in a quarter's last month.
    clock = pd.Series(np.where(days.month % 3, 0.3, 2.4).cumsum(), days)
    won_on = days[clock.searchsorted(clock[rows["date"]] + random.exponential(40, len(rows)))]
    rows = with_closing(rows, days_to_lose=60)
    rows["Close Date"] = rows["Close Date"].mask(rows["outcome"] == "won", won_on)
    models = quote_models(tmp_path, exported_on(rows, day))
    with_even_chances(models).forget("fit_quote_rolling")
    published = models.query(
        "select quote_id, win_probability from {fct_quotes} where status = 'open'"
    )
    scores = published.df().merge(rows)

    waited = (pd.Timestamp(day) - scores["date"]).dt.days + 1
    on_the_clock = clock[day] - clock[scores["date"]].to_numpy()
    chance = expit(logit(scores["chance"]) + waited / 60 - on_the_clock / 40)
    assert scores["win_probability"].mean() == pytest.approx(chance.mean(), abs=0.03)
