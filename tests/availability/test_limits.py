"""Where a rule about silences stops applying. These read int_availability, and fit nothing."""

from pytest import approx

from support.shops import counted, days, during, selling

START, END = "2024-01-01", "2024-06-30"
HILL = selling("A", START, END, 10, store="Hill")


def shut(first_day, last_day, *spans):
    is_shut = during(*spans)
    return selling("A", first_day, last_day, lambda day: 30 * (not is_shut(day)))


def test_files_that_stop_are_not_a_store_that_closed_for_good(business):
    models = business({"as_of": "2024-10-31"}, sales=HILL)
    assert models.intervals() == [("Hill", None, "2024-07-01", "2024-10-31", "export missing")]


def test_a_shop_that_sells_twice_a_year_is_never_silent(business):
    assert business(sales=selling("A", "2019-01-01", END, step=182)).intervals() == []


def test_a_day_is_missed_soon_after_months_with_no_export(business):
    sales = shut("2023-01-02", END, "2023-07-01 2024-05-31", "2024-06-06 2024-06-06")
    assert business(sales=sales).intervals()[-1][2:] == ("2024-06-06", "2024-06-06", "closed")


def test_sales_on_three_days_overrule_a_closing_date(business):
    models = business(sales=HILL, stores=[{"store": "Hill", "close_date": "2024-06-27"}])
    assert models.intervals() == []


def test_a_store_that_is_13_weeks_overdue_is_no_longer_expected(business):
    models = business(sales=HILL, stores=[{"store": "Mall", "open_date": "2024-03-01"}])
    assert models.intervals() == []


def test_two_silent_days_are_not_the_start_of_last_year_s_long_gap(business):
    sales = shut("2022-06-06", "2023-10-31", "2022-11-01 2023-02-28")
    intervals = business({"as_of": "2023-11-02"}, sales=sales).intervals()
    assert [interval[3:] for interval in intervals] == [
        ("2023-02-28", "export missing"),
        ("2023-11-02", "closed"),
    ]


def test_a_short_gap_within_last_year_s_long_one_does_not_repeat_it(business):
    sales = shut("2022-06-06", END, "2022-11-01 2023-02-28", "2023-12-04 2023-12-23")
    assert [reason for *_, reason in business(sales=sales).intervals()] == ["export missing"] * 2


def test_a_whole_winter_s_closure_does_not_move_with_spring_festival(business):
    sales = shut("2022-03-01", "2024-10-13", "2022-11-01 2023-02-28", "2023-11-01 2024-02-29")
    assert business({"holiday_country": "CN"}, sales=sales).intervals()[-1][2] == "2024-11-01"


def test_a_list_of_closed_days_may_leave_out_the_weekends(business):
    weekdays = [day for day in days("2024-05-06", "2024-05-24") if day.isoweekday() < 6]
    models = business(
        sales=shut(START, END, "2024-05-06 2024-05-26"),
        events=[{"name": "closed", "start_date": day} for day in weekdays],
    )
    assert models.intervals() == [("all", None, "2024-05-06", "2024-05-26", "closed")]


def test_lost_sales_leave_out_a_reversed_order_and_days_with_no_export(business):
    sales = shut(START, "2024-06-23", "2024-05-06 2024-05-26") + selling("B", "2024-06-01", END)
    sales += selling("A", "2024-06-03", "2024-06-03", 5000)
    sales += selling("A", "2024-06-04", "2024-06-04", -5000)
    models = business(sales=sales, inventory=counted("A", END, END, 0))
    assert models.value("select units_a_day from {int_lost_sales}") == approx(30)


def test_a_run_of_sales_with_no_codes_counts_from_its_first_day(business):
    sales = selling("A", START, "2024-06-19", 10, revenue=100)
    sales += selling(None, "2024-06-20", END, 10, revenue=100)
    assert business(sales=sales).intervals() == [("all", None, "2024-06-20", END, "not recorded")]
