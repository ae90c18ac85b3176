import numpy as np
import pytest

from support.models import Models
from support.quotes import planted_quotes, staged_models, with_even_chances
from support.real_data import real_folder

JUMP = "select has_jump from {int_quote_jump} where test = 'live'"


def priced(folder, rows, **settings):
    return with_even_chances(staged_models(folder, rows, **settings))


def recommended(models):
    return models.query("""
        select prices.*, list_price, unit_cost, category
        from {fct_quote_prices} as prices join {int_quotes} using (quote_id)
    """).df()


def test_each_category_gets_its_own_planted_sensitivity(tmp_path):
    def log_odds(rows):
        return np.where(rows["category"] == "pumps", 14, 4) * (rows["discount"] - 0.12)

    found = staged_models(tmp_path, planted_quotes(8_000, log_odds)).rows("""
        select category, avg(sensitivity)
        from {fit_quote_odds} join {int_quotes} using (position) group by category
    """)
    assert dict(found) == pytest.approx({"pumps": 14, "valves": 4}, rel=0.2)


@pytest.mark.parametrize(
    "log_odds",
    [
        lambda rows: 25 * rows["discount"] - 2,
        lambda rows: 0 * rows["discount"],
        lambda rows: -3 * (rows["discount"] > 0) + 1,
    ],
    ids=["steep", "flat", "falling"],
)
def test_no_jump_is_found_where_none_was_planted(tmp_path, log_odds):
    models = staged_models(tmp_path, planted_quotes(4_000, log_odds))
    assert not models.value(JUMP)


def test_prices_above_list_are_not_mistaken_for_a_jump(tmp_path):
    rows = planted_quotes(4_000, lambda rows: 25 * rows["discount"] - 4)
    rows["list_price"] *= 0.85
    assert not staged_models(tmp_path, rows).value(JUMP)


def test_a_jump_is_reported_and_moves_no_price_or_curve(tmp_path):
    rows = planted_quotes(1_500, lambda rows: np.where(rows["discount"] > 0, 1.2, -2.2))
    models = priced(tmp_path, rows)
    prices = recommended(models)
    assert set(prices["basis"]) == {"discount_jump"}
    assert (prices["recommended_price"] == prices["quoted_price"]).all()
    assert models.value("select diagnostic from {rpt_quote_diagnostics}") == "discount_jump"
    assert np.ptp(models.frame("fct_quote_price_curves")["win_probability"]) < 0.1


def test_prices_are_kept_where_discounts_went_to_the_hard_deals(tmp_path):
    prices = recommended(priced(tmp_path, planted_quotes(1_000, lambda rows: -4 * rows.discount)))
    assert set(prices["basis"]) == {"no_price_response"}
    assert (prices["recommended_price"] == prices["quoted_price"]).all()


def test_cost_raises_the_price_and_floors_hold(tmp_path):
    rows = planted_quotes(1_000)
    costed = rows.assign(unit_cost=0.6 * rows["list_price"])
    revenue = recommended(priced(tmp_path, rows))
    margin = recommended(priced(tmp_path, costed))
    assert (set(revenue["objective"]), set(margin["objective"])) == ({"revenue"}, {"margin"})
    assert revenue["recommended_discount"].mean() > margin["recommended_discount"].mean() + 0.05

    floored = recommended(priced(tmp_path, rows, quote_price_floor=0.92))
    assert floored["recommended_discount"].max() == pytest.approx(0.08)
    floored = recommended(priced(tmp_path, costed, quote_minimum_margin=0.36))
    assert (1 - floored["unit_cost"] / floored["recommended_price"]).min() == pytest.approx(0.36)


def test_nothing_is_recommended_below_cost(tmp_path):
    rows = planted_quotes(1_000)
    prices = recommended(priced(tmp_path, rows.assign(unit_cost=1.1 * rows["list_price"])))
    assert set(prices["basis"]) == {"floor_above_range"}
    assert prices["recommended_price"].isna().all()


def test_a_quote_with_no_price_yet_is_given_one(tmp_path):
    rows = planted_quotes(1_000)
    rows.loc[rows["outcome"].isna(), "quoted_price"] = None
    prices = recommended(priced(tmp_path, rows))
    assert len(prices) == 100
    assert prices["recommended_discount"].between(0.05, 0.3).all()


def test_without_list_prices_the_usual_price_of_the_sku_stands_in(tmp_path):
    rows = planted_quotes(1_000).rename(columns={"list_price": "sku"})
    prices = priced(tmp_path, rows).frame("fct_quote_prices").merge(rows, on="quote_id")
    assert set(prices["basis"]) == {"optimised"}
    assert (prices["recommended_price"] / prices["sku"]).between(0.69, 1).all()


def test_the_software_deals_have_their_jump_and_reach_the_targets():
    models = Models(real_folder("quotes-software"))
    auc = dict(models.rows("select model, auc from {rpt_quote_models} where test = 'out_of_fold'"))
    assert auc["published"] >= 0.92
    assert auc["gmm"] >= 0.87
    latest = models.frame("rpt_quote_models").query("test == 'latest'").set_index("model")
    assert latest.loc["published", "log_loss"] < latest.loc["base_rate", "log_loss"]
    assert latest.loc["published", "calibration_error"] < 0.1
    message = models.value("select message from {rpt_quote_diagnostics}")
    assert "from 10% without a discount to 77% with one" in message


def test_a_discount_beyond_any_seen_does_not_drag_down_the_curve(tmp_path):
    rows = planted_quotes(1_000)
    rows.loc[999, "quoted_price"] = 0.2 * rows.loc[999, "list_price"]
    [offer] = recommended(priced(tmp_path, rows)).query("quote_id == 'Q999'").itertuples()
    assert offer.highest_win_probability == pytest.approx(offer.quoted_win_probability, abs=0.01)
    assert offer.recommended_discount <= 0.301
