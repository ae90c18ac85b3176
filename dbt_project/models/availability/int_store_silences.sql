-- A row for each run of days without a sale that its store's own habit cannot explain, with the
-- day on which that became clear. A weekend shop's weekdays are no silence, nor a slow shop's lull.
with numbered as (
    select
        *,
        row_number() over so_far as period,
        max(sale_end) filter (where lines > 0) over so_far + 1 as first_day,
        period - count(*) filter (where lines > 0) over so_far as silent_so_far,
        sum(greatest(lines, units)) over so_far as seen
    from {{ ref('int_store_days') }}
    window so_far as (partition by store order by sale_date)
),

days as (
    select
        *,
        silent_so_far - min(silent_so_far) over (partition by store, first_day) as silent_periods
    from numbered
),

-- A store's habit is its last 26 of each weekday. Only the first 14 days of a silence are among
-- them, or a year with no export would make a daily trader look like an occasional one.
moments as (
    select
        store,
        weekday,
        sale_date,
        avg(lines) over alike as usual_lines,
        greatest(sum(lines) over alike, sum(units) over alike) as seen_so_far,
        power(avg(units) over alike, 2) / (var_samp(units) over alike + 1e-9) as by_units,
        power(usual_lines, 2) / (var_samp(lines) over alike + 1e-9) as by_lines
    from days
    where silent_periods <= 14
    window alike as (partition by store, weekday order by sale_date rows 25 preceding)
),

-- A day with n independent purchases on average has a squared mean n times its variance, and
-- sells nothing once in e^n.
missed as (
    select
        days.*,
        greatest(moments.by_units, least(moments.by_lines, moments.usual_lines)) as by_spread,
        -- A few days can look steady by chance, so n is capped by all that those weekdays sold.
        round(coalesce(1 / (1 / by_spread + 1 / moments.seen_so_far), 0), 6) as purchases,
        sum({{ exact('purchases') }})
            over (partition by days.store, days.first_day order by days.sale_date) as expected
    from days
    asof left join moments
        on
            days.store = moments.store
            and days.weekday = moments.weekday
            and days.first_day > moments.sale_date
    where days.lines = 0
),

silences as (
    select
        store,
        first_day,
        max(sale_end) as last_day,
        min(sale_date) filter (where purchases >= 1) as first_missed_day,
        max(sale_end) filter (where purchases >= 1) as last_missed_day,
        min(sale_end) filter (
            where {{ is_surprising(0, 'expected', 'seen') }} and silent_periods <= 28
        ) as known_on,
        count(*) as periods,
        max(period) as last_period
    from missed
    group by store, first_day
),

-- A silence after one mistyped early date has no habit before it to be judged by. So one of 14 days
-- or more also counts if the store then sells on 10 of the next 14 days, and is known on the tenth.
followed as (
    select
        silences.*,
        min(days.sale_end, 10)[10] as steady_on
    from silences
    left join days
        on
            silences.store = days.store
            and silences.known_on is null
            and silences.periods >= 14
            and days.period between silences.last_period + 1 and silences.last_period + 14
            and days.lines > 0
    group by all
)

select
    store,
    first_day,
    last_day,
    first_missed_day,
    last_missed_day,
    coalesce(known_on, steady_on) as known_on
from followed
where coalesce(known_on, steady_on) is not null
