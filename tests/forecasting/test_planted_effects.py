"""The synthetic demo's planted effects, looked for in what the warehouse publishes."""

import pytest

from demandhouse.demo.demand import true_demand
from demandhouse.demo.planted import (
    EVENT_FACTORS,
    HOLIDAY_FACTORS,
    PRICE_ELASTICITY,
    WEEKDAY_FACTORS,
)
from support.builds import with_working_tables


@pytest.fixture(scope="module")
def query(demo_build):
    with with_working_tables(demo_build.warehouse) as connection:
        connection.register("truth", true_demand())
        connection.execute("""
            create temporary view weeks as
            select forecasts.*, sum(truth.expected_units) as true_units
            from marts.fct_forecast_store_skc_weekly as forecasts
            inner join truth
                on forecasts.store = truth.store and forecasts.skc = truth.skc
                and truth.date::date - forecasts.week_start between 0 and 6
            where forecasts.horizon > 1
            group by all
        """)
        yield lambda sql: connection.sql(sql).fetchall()


def test_planned_promotions_lift_the_forecast_by_the_planted_elasticity(query):
    [(count, elasticity, of_truth)] = query("""
        select
            count(*),
            avg(ln(1 - promotion_effect / units) / ln(1 - amount)),
            sum(units) / sum(true_units)
        from marts.rpt_forecast_drivers
        inner join intermediate.int_series_known_ahead using (level, series, period_start)
        inner join marts.rpt_build_info on as_of between known_on and known_until
        inner join (
            select skc as series, week_start as period_start, sum(true_units) as true_units
            from weeks group by all
        ) using (series, period_start)
        where level = 'skc_weekly' and input = 'discount' and units > 0
    """)
    assert count > 10
    assert elasticity == pytest.approx(PRICE_ELASTICITY, rel=0.1)
    assert of_truth == pytest.approx(1, rel=0.15)


def test_the_planned_price_cut_and_market_days_have_their_planted_effects(query):
    [(lift,)] = query("""
        select sum(units - promotion_effect) / sum(units - promotion_effect - price_effect)
        from marts.rpt_forecast_drivers where level = 'skc_weekly' and price_effect != 0
    """)
    assert lift == pytest.approx(0.85**-PRICE_ELASTICITY, rel=0.1)

    [(lift,)] = query("""
        select sum(event_effect) / sum(base_units + season_effect + holiday_effect)
        from marts.rpt_forecast_drivers
        where level = 'store_skc_weekly' and series like 'Shenzhen|%'
            and period_start = '2026-01-05'
    """)
    weekend = WEEKDAY_FACTORS[5:].sum() / WEEKDAY_FACTORS.sum()
    assert lift == pytest.approx((EVENT_FACTORS["Street market"] - 1) * weekend, rel=0.25)


def test_the_spring_festival_peak_moves_with_the_lunar_calendar(query):
    # The rush was 22 to 31 January in 2025, and is 10 to 19 February in 2026.
    rows = query("select week_start::varchar, sum(units) / sum(true_units) from weeks group by all")
    of_truth = dict(rows)
    for week in ("2026-01-19", "2026-01-26", "2026-02-09", "2026-02-16"):
        assert of_truth[week] == pytest.approx(1, rel=0.12)

    [(lift,)] = query("""
        select sum(holiday_effect) / sum(base_units + season_effect)
        from marts.rpt_forecast_drivers where level = 'skc_weekly' and period_start = '2026-02-09'
    """)
    assert lift == pytest.approx((HOLIDAY_FACTORS["Spring Festival"] - 1) * 6 / 7, rel=0.2)


def test_series_that_were_lately_sold_out_are_forecast_at_their_demand(query):
    [(count, forecast, sold)] = query("""
        with lately as (
            select series, sum(units) as sold
            from (
                from intermediate.int_series_history
                union all by name
                from intermediate.int_series_availability where origin = '2025-12-31'
            )
            where level = 'store_skc_weekly' and period_start between '2025-12-01' and '2025-12-22'
            group by series
            having sum(stockout_share) >= 1
        ),
        wanted as (
            select store || '|' || skc as series, sum(expected_units) as wanted
            from truth where date between '2025-12-01' and '2025-12-28' group by all
        ),
        ahead as (
            select store || '|' || skc as series, sum(units) as units, sum(true_units) as true_units
            from weeks where horizon <= 5 group by all
        )
        select count(*), sum(units) / sum(true_units), sum(sold) / sum(wanted)
        from lately inner join wanted using (series) inner join ahead using (series)
        where true_units > 0
    """)
    assert count >= 5
    assert sold < 0.8
    assert forecast == pytest.approx(1, rel=0.1)


def test_no_forecaster_fails_and_no_library_warns_on_the_demo(query, demo_build):
    assert query("select detail from marts.rpt_data_quality where finding like 'failed%'") == []
    assert "warning" not in demo_build.output.lower()
