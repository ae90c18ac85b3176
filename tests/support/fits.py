"""A known forecast in place of the fitted one, for testing the steps after fitting."""

from demandhouse.fitting import day_factors


def with_flat_forecast(models, store_skc=70, skc=70, subcategory=70, by_the_piece=False):
    """Each level's units may be SQL, which can use `grain`, `days` and `series`.

    If `by_the_piece` is None, the sales say whether quantiles are whole.
    """
    forecast = models.query(f"""
        select
            level, origin, series, period_start,
            row_number() over (partition by level, origin, series order by period_start) as horizon,
            if(by_store, {store_skc}, if(by_skc, {skc}, {subcategory}))::double as units,
            units / 2 as p10, units as p50, units * 2 as p90,
            0.0 as season_effect, units / 10 as holiday_effect, 0.0 as promotion_effect,
            0.0 as event_effect, 0.0 as price_effect,
            9 as history_periods
        from {{int_origins}} as origins
        join {{int_series}} using (level, origin)
        join {{int_periods}} using (grain)
        where period_end > origin
        qualify row_number() over (partition by level, origin, series order by period_start)
            <= origins.horizon
    """)
    models.given("fit_combination", forecast.to_arrow_table())
    models.given("fit_day_factors", day_factors.SCHEMA.empty_table())
    if by_the_piece is not None:
        models.connection.execute(f"update int_series set is_by_the_piece = {by_the_piece}")
    return models
