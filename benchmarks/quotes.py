"""Time, memory and accuracy of a whole build on as many synthetic quotes as the paper had."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
import duckdb

from benchmarks.builds import timed_build
from demandhouse.demo import quotes as demo


@click.command()
@click.option("--rows", default=418_282, show_default=True, help="The demo has 2,000.")
def quotes(rows: int) -> None:
    """Build synthetic quotes, and hold the recommended prices against the planted best."""
    with TemporaryDirectory() as scratch:
        data, warehouse = Path(scratch, "data"), Path(scratch, "warehouse.duckdb")
        data.mkdir()
        demo.quote_file(rows).to_csv(data / "quotes.csv", index=False)
        click.echo(f"Built in {timed_build(warehouse, data)}.")
        with duckdb.connect(warehouse, read_only=True) as connection:
            connection.sql("""
                select test, model, round(columns('auc|log_loss|f1'), 3)
                from marts.rpt_quote_models order by test, log_loss
            """).show()
            prices = connection.sql("""
                select quote_id::int as id, recommended_price from marts.fct_quote_prices
            """).df()
    offers = demo.quotes(rows).merge(prices, on="id")
    best = demo.best_true_margin(offers).sum()
    for name, column in {"Recommended": "recommended_price", "Quoted": "RFQ_Price"}.items():
        share = demo.true_margin(offers, offers[column]).sum() / best
        click.echo(f"{name} prices earn {share:.1%} of the best possible margin.")
