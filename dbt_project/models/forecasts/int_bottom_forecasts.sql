-- A row for each origin, store, SKC, base period and month in it: the demand still to come, on the
-- days that it will be on sale. Rows with no SKC are for SKCs that are in no file yet.
{% set amounts = ['units'] + effect_columns().split() %}

with origins as (
    select * exclude (horizon) from {{ ref('int_origins') }}
),

fits as (
    select * from {{ ref('fit_combination') }}
    inner join origins using (level, origin)
    inner join {{ ref('int_series') }} using (level, origin, series)
    where is_base_grain
),

months as (
    select
        fits.*,
        stores.pattern,
        stores.size,
        {{ period_end('fits.period_start', 'fits.grain') }} as period_end,
        {{ each_period("date_trunc('month', fits.period_start)", 'period_end', "'month'") }}
            as month_start
    from fits inner join {{ ref('int_stores') }} as stores using (origin, store)
    where fits.is_bottom
),

parts as (
    select
        *,
        greatest(period_start, month_start, seen_through + 1, start_date) as first_day,
        least(period_end, last_day(month_start)) as last_day
    from months
),

closed as (
    select
        origin,
        store,
        parts.skc,
        parts.period_start,
        parts.month_start,
        sum(cast({{ trade(
            'greatest(parts.first_day, intervals.first_day)',
            'least(parts.last_day, intervals.last_day)', 'parts.pattern'
        ) }} as decimal(18, 12))) as trade
    from parts inner join {{ ref('int_availability') }} as intervals using (origin, store)
    where
        intervals.skc is null
        and intervals.last_day >= parts.first_day
        and intervals.first_day <= parts.last_day
    group by origin, store, parts.skc, parts.period_start, parts.month_start
),

-- A product and its successor are each fitted to the demand of both, and no fit knows of an end.
handed_over as (
    select
        origin,
        parts.store,
        skc,
        parts.period_start,
        parts.month_start,
        bool_or(days.is_in_family) as is_in_family,
        avg({{ exact('days.unended_share') }}) as unended_share,
        avg({{ exact('days.share') }}) as share
    from parts inner join {{ ref('int_own_shares') }} as days using (origin, skc)
    where days.day between parts.first_day and parts.last_day
    group by origin, parts.store, skc, parts.period_start, parts.month_start
),

shares as (
    select
        parts.*,
        parts.units as fitted_units,
        coalesce(handed_over.share, 1) as own_share,
        start_date <= seen_through or handed_over.is_in_family is true as has_started,
        coalesce(handed_over.unended_share, 1) - own_share as ended_share,
        round(
            greatest({{ trade('first_day', 'last_day', 'pattern') }} - coalesce(closed.trade, 0), 0)
            / {{ trade('period_start', 'period_end', 'pattern') }}, 9
        ) as share
    from parts
    left join closed using (origin, store, skc, period_start, month_start)
    left join handed_over using (origin, store, skc, period_start, month_start)
),

-- New SKCs will be on sale when the rest of their subcategory is.
subcategory_shares as (
    select
        origin,
        subcategory,
        period_start,
        month_start,
        sum(cast(share * size as decimal(28, 9))) / sum(size) as share
    from shares
    where start_date <= seen_through
    group by origin, subcategory, period_start, month_start
)

select
    origin,
    store,
    skc,
    subcategory,
    period_start,
    {%- for amount in amounts %}
        {{ exact(amount ~ ' * share * own_share') }} as {{ amount }},
    {%- endfor %}
    month_start,
    {{ exact('fitted_units * share * ended_share') }} as ended_units,
    has_started
from shares
union all by name
select
    origin,
    subcategory,
    period_start,
    {{ exact('fits.units * new_skcs.new_skc_share * subcategory_shares.share') }} as units,
    subcategory_shares.month_start,
    true as has_started
from fits
inner join {{ ref('int_new_skc_shares') }} as new_skcs using (origin, subcategory, horizon)
inner join subcategory_shares using (origin, subcategory, period_start)
where not fits.by_skc
