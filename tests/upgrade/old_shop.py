"""The synthetic shop behind format_1.duckdb.xz.

That file was written by commit d2157a7: a build of `write(folder, day)` for each of `BUILT_ON`,
and then `ANALYST_SQL`.
"""

import pandas as pd

BUILT_ON = ("2024-03-17", "2024-03-24")
ANALYST_SQL = """
    create table main.buyer_notes (skc varchar primary key, note varchar);
    insert into main.buyer_notes values ('007', '补货'), ('B', 'Ask for a better price');
    create view marts.next_week as
    select skc, units, note
    from marts.fct_forecast_skc_weekly inner join main.buyer_notes using (skc)
    where horizon = 1
"""


def write(folder, last_day):
    folder.mkdir(exist_ok=True)
    pairs = [(store, skc) for store in ("Hill", "Quay") for skc in ("007", "B")]
    sales = [
        (day.date(), store, skc, 3 + number + day.day_of_year % 4, 5)
        for day in pd.date_range("2024-01-01", last_day)
        for number, (store, skc) in enumerate(pairs)
    ]
    stock = [(last_day, store, skc, 40) for store, skc in pairs]
    for name, rows, columns in (
        ("sales", sales, ["date", "store", "skc", "units", "unit_price"]),
        ("inventory", stock, ["date", "store", "skc", "on_hand"]),
    ):
        pd.DataFrame(rows, columns=columns).to_csv(folder / f"{name}.csv", index=False)
