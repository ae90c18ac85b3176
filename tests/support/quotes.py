"""Small folders of quotes with planted effects."""

import numpy as np
import pandas as pd
from scipy.special import expit

from support.models import Models

_OPTIONAL = ["sku", "list_price", "quoted_units", "unit_cost", "ordered_units"]


def planted_quotes(count, log_odds=lambda rows: 10 * rows["discount"] - 1.5, seed=0):
    """Quotes at 0 to 30% off, won with the given log-odds. The last tenth are open."""
    random = np.random.default_rng(seed)
    rows = pd.DataFrame(
        {
            "quote_id": [f"Q{number}" for number in range(count)],
            "category": random.choice(["pumps", "valves"], count),
            "list_price": random.choice([19.9, 74.5, 980.0], count),
            "discount": random.integers(-10, 31, count).clip(0) / 100,
        }
    )
    won = random.uniform(size=count) < expit(log_odds(rows))
    return rows.assign(
        quoted_price=(rows["list_price"] * (1 - rows["discount"])).round(2),
        outcome=pd.Series(np.where(won, "won", "lost")).where(rows.index < 0.9 * count),
    ).drop(columns="discount")


def quote_models(folder, rows, **settings):
    folder.mkdir(exist_ok=True)
    rows.to_csv(folder / "quotes.csv", index=False)
    return Models(folder, **settings)


def staged_models(folder, rows, **settings):
    """Like `quote_models` for `planted_quotes`, less the cost of reading a file."""
    models = Models(folder, **settings)
    models.given("planted", rows.reindex(columns=rows.columns.union(_OPTIONAL)))
    models.given(
        "stg_quotes",
        """
        select * replace (sku::varchar as sku, outcome::varchar as outcome),
            'quotes.csv' as file, quote_id as written_id, outcome::varchar as verdict,
            null::varchar as request, null::varchar as account, null::date as quote_date,
            null::date as close_date,
            map {}::map(varchar, varchar) as features,
            map {}::map(varchar, double) as feature_numbers
        from planted
        """,
    )
    return models


def with_even_chances(models):
    """Skips the costly classifiers, for tests of what comes after them."""
    models.given("fit_quote_ranking", "select '' as feature, 0 as rank, 0.0 as predictability")
    models.given("rpt_quote_grid", "select 0 as features, 0 as components, false as is_chosen")
    models.given("fct_quote_gmm", "select '' as quote_id, 0 as component limit 0")
    scores = models.query("""
        select position, if(won is null, 'live', 'fold_1') as split,
            unnest(['base_rate', 'gmm']) as model, 0.5 as win_probability, 0.5 as threshold,
            null::double as validation_log_loss, null::varchar as fallback
        from {int_quotes}
    """)
    models.given("fit_quote_scores", scores.to_arrow_table())
    models.given("fit_quote_rolling", "from fit_quote_scores limit 0")
    return models
