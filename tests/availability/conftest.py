import pytest

from support.shops import shop


@pytest.fixture
def business(tmp_path):
    """Models over the given tables, with helpers that read the published tables."""

    def build(settings=None, config="", **tables):
        models = shop(tmp_path, {"backtest_origins": 1} | (settings or {}), config, **tables)
        models.weeks = lambda where="true", level="store_skc_weekly": models.value(f"""
            select list(units order by horizon) from (
                select horizon, sum(units) as units from {{fct_forecast_{level}}}
                where {where} group by horizon
            )""")
        models.line = lambda where: (
            models.query(f"from {{fct_replenishment}} where {where}")
            .to_arrow_table()
            .to_pylist()[0]
        )
        models.findings = lambda *kinds: models.rows(f"""
            select finding, store, start_date::varchar, end_date::varchar from {{rpt_data_quality}}
            where finding in {list(kinds)} order by all""")
        models.intervals = lambda: models.rows("""
            select store, skc, first_day::varchar, last_day::varchar, reason
            from {int_availability} inner join {int_cutoffs} using (origin)
            where purpose = 'live' order by all""")
        return models

    return build
