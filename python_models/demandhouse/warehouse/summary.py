"""The lines that end a build: what was read and forecast, how well, and where to look next."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from demandhouse.warehouse.stored import SYNTHETIC_NOTICE


def closing_lines(warehouse: DuckDBPyConnection) -> list[str]:
    sections = {
        "Read": list(_read(warehouse)),
        "Forecast": list(_forecast(warehouse)) or ["Nothing: the data supports no forecast."],
        "Accuracy": list(_accuracy(warehouse)) or ["Unknown: too little history for a backtest."],
        "History": list(_history(warehouse)),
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


def _forecast(warehouse: DuckDBPyConnection) -> Iterator[str]:
    for as_of, level, series, periods, grain, start in warehouse.sql("""
        select as_of, level, count(distinct series), max(horizon), grain, min(period_start)
        from marts.fct_forecast_history semi join marts.rpt_build_info using (as_of)
        group by all
        order by level
    """).fetchall():
        yield (
            f"marts.fct_forecast_{level}: {series:,} series, "
            f"{_count(periods, grain)} from {start}, as of {as_of}"
        )
    for (open_quotes,) in warehouse.sql("""
        select count(*) filter (status = 'open') from marts.fct_quotes
        having count(win_probability) > 0
    """).fetchall():
        yield f"marts.fct_quotes: win probabilities, with {_count(open_quotes, 'quote')} still open"
    for regions, last_year in warehouse.sql("""
        select count(distinct region), max(year) from marts.fct_forecast_regional where is_live
        having count(*) > 0
    """).fetchall():
        yield f"marts.fct_forecast_regional: {_count(regions, 'region')}, yearly to {last_year}"


def _accuracy(warehouse: DuckDBPyConnection) -> Iterator[str]:
    for level, wape, naive_wape, origins in warehouse.sql("""
        select level, wape, naive_wape, origins
        from marts.rpt_model_scores
        where model = 'published' and wape is not null
        order by level
    """).fetchall():
        naive = "" if naive_wape is None else f" (naive: {naive_wape:.0%})"
        yield f"{level}: {wape:.0%} error{naive}, as WAPE over {_count(origins, 'backtest')}"
    for (auc,) in warehouse.sql("""
        select auc from marts.rpt_quote_models
        where model = 'published' and test = 'out_of_fold' and auc is not null
    """).fetchall():
        yield f"quotes: AUC {auc:.2f} (chance: 0.50), on quotes that the model had not seen"
    for mape, n in warehouse.sql("""
        select mape, n from marts.rpt_regional_accuracy
        where model = 'published' and horizon = 1 and mape is not null
    """).fetchall():
        backtests = _count(n, "backtest")
        yield f"regional: {mape:.1%} error a year ahead, given drivers, as MAPE over {backtests}"


def _history(warehouse: DuckDBPyConnection) -> Iterator[str]:
    [(kept, from_elsewhere)] = warehouse.sql("""
        select
            count(distinct history.as_of),
            count(distinct history.as_of) filter (history.data_folder != build.data_folder)
        from marts.fct_forecast_history as history cross join marts.rpt_build_info as build
    """).fetchall()
    if kept > 1:
        elsewhere = f", {from_elsewhere} of them from another data folder" * bool(from_elsewhere)
        yield f"{kept} forecasts kept{elsewhere}: see marts.rpt_history_accuracy."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
