"""The lines that end a build: what was read and forecast, how well, and where to look next."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from demandhouse.warehouse.assumptions import assumptions
from demandhouse.warehouse.stored import SYNTHETIC_NOTICE


def closing_lines(warehouse: DuckDBPyConnection) -> list[str]:
    forecasts = [*_sales(warehouse), *_quotes(warehouse), *_regional(warehouse)]
    sections = {
        "Read": list(_read(warehouse)),
        "Forecast": forecasts or [_why_no_forecast(warehouse)],
        "Plan": list(_plan(warehouse)),
        "Order": list(_orders(warehouse)),
        "Assumed": assumptions(warehouse),
        "Check": list(_warnings(warehouse)),
        "History": [*_history(warehouse), *_outcomes(warehouse)],
        "Next": ["Query the schema marts, or run `demandhouse export forecasts.xlsx`."],
    }
    return [
        f"{'' if number else title:<10}{line}"
        for title, lines in sections.items()
        for number, line in enumerate(lines)
    ]


def _read(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(folder, is_demo, first_day, last_day)] = warehouse.sql(
        "select data_folder, is_demo, first_sale_day, last_sale_day from marts.rpt_build_info"
    ).fetchall()
    [(files, rows, skipped, rejected)] = warehouse.sql(
        "select count(*), coalesce(sum(rows_read), 0), sum(rows_skipped), sum(rows_rejected) "
        "from marts.rpt_input_files"
    ).fetchall()
    yield f"{_count(rows, 'row')} from {_count(files, 'file')} in {folder}"
    if is_demo:
        yield SYNTHETIC_NOTICE
    if skipped or rejected:
        yield f"{skipped:,} skipped and {rejected:,} rejected: see marts.rpt_input_files."
    if last_day:
        yield f"Sales run from {first_day} to {last_day}."


def _sales(warehouse: DuckDBPyConnection) -> Iterator[str]:
    levels = warehouse.sql("""
        select as_of, level, count(distinct series), max(horizon), grain, wape, naive_wape
        from intermediate.int_build_forecast
        left join (from marts.rpt_model_scores where model = 'published') using (level)
        where 'fct_forecast_' || level in (select table_name from duckdb_tables())
        group by all
        order by level
    """).fetchall()
    if levels:
        yield f"As of {levels[0][0]}. Errors are from backtests, as a share of units sold (WAPE)."
    for _, level, series, periods, grain, wape, naive_wape in levels:
        scores = [("error", wape), ("naive", naive_wape)]
        yield _line(
            f"fct_forecast_{level}",
            f"{series:,} series, {_count(periods, grain)}",
            ", ".join(f"{name} {score:.0%}" for name, score in scores if score is not None),
        )


def _why_no_forecast(warehouse: DuckDBPyConnection) -> str:
    has_sales = warehouse.sql("from marts.fct_sales limit 1").fetchall()
    return "Nothing: " + ("the data supports no forecast." if has_sales else "no sales were read.")


def _plan(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(applied, scored, helped)] = warehouse.sql("""
        from (select count(*) from marts.fct_adjustments where status = 'applied')
        cross join (
            select count(*), count(*) filter (has_helped) from marts.rpt_adjustment_accuracy
            where scored_by = 'adjustment'
        )
    """).fetchall()
    if applied:
        yield f"{_count(applied, 'adjustment')} applied: see marts.fct_adjustments."
    if scored:
        yield f"{helped:,} of {scored:,} scored so far helped: see marts.rpt_adjustment_accuracy."


def _orders(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(counted, purchases, top_ups, moves)] = warehouse.sql("""
        from (select count(shelf_units), count_if(order_units > 0) from marts.fct_replenishment)
        cross join (
            select count(*) filter (kind = 'top_up'), count(*) filter (kind = 'move')
            from marts.fct_transfers
        )
    """).fetchall()
    if counted:
        lines = [(purchases, "purchase line"), (top_ups, "top-up"), (moves, "suggested move")]
        yield ", ".join(_count(*each) for each in lines if each[0]) or "Nothing needs ordering."


def _warnings(warehouse: DuckDBPyConnection) -> Iterator[str]:
    for details, count in warehouse.sql("""
        select list(detail order by measure desc, detail)[:5], count(*)
        from marts.rpt_data_quality
        where finding in (
            'silent_store', 'later_lines', 'failed_forecaster', 'unread_column', 'order_total',
            'printed_total', 'undated_stock', 'no_code', 'order_without_lines',
            'late_orders', 'dropped_orders', 'unmatched_order', 'later_stock', 'one_cost',
            'idle_adjustment', 'idle_link', 'unmatched_budget'
        )
        group by finding
        order by finding desc
    """).fetchall():
        yield from details
        if count > len(details):
            yield f"{count - len(details):,} more like that: see marts.rpt_data_quality."


def _quotes(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(scored, auc, test)] = warehouse.sql("""
        select * from
            (select count(win_probability) from marts.fct_quotes),
            (
                select first(auc order by test), min(test) from marts.rpt_quote_models
                where model = 'published' and auc is not null
            )
    """).fetchall()
    if scored:
        where = " on the newest" if test == "latest" else ""
        score = "" if auc is None else f"AUC {auc:.2f}{where}, chance 0.50"
        yield _line("fct_quotes", _count(scored, "quote"), score)


def _regional(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(regions, last_year, mape)] = warehouse.sql("""
        select count(distinct region), max(year), (
            select mape from marts.rpt_regional_accuracy where model = 'published' and horizon = 1
        )
        from marts.fct_forecast_regional
        where is_live
    """).fetchall()
    if regions:
        score = "" if mape is None else f"MAPE {mape:.1%} a year on, given drivers"
        yield _line("fct_forecast_regional", f"{_count(regions, 'region')}, to {last_year}", score)


def _line(mart: str, extent: str, accuracy: str) -> str:
    return f"{mart:<33} {extent:<23} {accuracy or 'not backtested'}"


def _history(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(kept, from_elsewhere, set_aside)] = warehouse.sql("""
        select
            count(*) filter (is_in_history),
            count(*) filter (is_in_history and kept.data_folder != build.data_folder),
            count(*) filter (not is_in_history and not is_current and kept.as_of = build.as_of)
        from marts.rpt_kept_forecasts as kept cross join marts.rpt_build_info as build
    """).fetchall()
    if kept > 1:
        elsewhere = f", {from_elsewhere} of them from another data folder" * bool(from_elsewhere)
        yield f"{kept} forecasts kept{elsewhere}: see marts.rpt_history_accuracy."
    for forecast_id, is_backtest, stands in warehouse.sql("""
        select forecast_id, is_backtest, is_in_history
        from marts.rpt_kept_forecasts
        where is_current
    """).fetchall():
        if is_backtest:
            yield "as_of is before the last sales: this is a backtest, outside the track record."
        if not stands:
            yield f"Another forecast stands for this as_of. This one is kept as {forecast_id}."
    if set_aside:
        others = _count(set_aside, "other forecast")
        yield f"{others} for this as_of can be restored: see marts.rpt_kept_forecasts."


def _outcomes(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(quotes, brier, years, mape)] = warehouse.sql("""
        from (select count(*), avg(brier) from marts.fct_quote_outcomes)
        cross join (select count(*), avg(abs(error)) from marts.fct_regional_outcomes)
    """).fetchall()
    if quotes:
        yield _line("fct_quote_outcomes", _count(quotes, "quote"), f"Brier score {brier:.3f}")
    if years:
        yield _line("fct_regional_outcomes", _count(years, "forecast"), f"MAPE {mape:.1%}")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
