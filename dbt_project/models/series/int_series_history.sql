-- Parts of each series' figures for a period, with the span of origins that know them. Rows are
-- summed, and no row means zero. `kept_units` leaves out orders that were reversed.
-- Models learn from `usual_units` in place of the `ignored_units` among them.
{% set amounts = [
    'units', 'orders', 'squared_units', 'unit_days', 'ignored_units', 'usual_units'
] %}

with sales as not materialized (
    select * from {{ ref('stg_sales') }}
    where grain = 'day' and units > 0
),

figures as not materialized (
    {%- for slices, by_store in [('int_sales_slices', 'true'), ('int_skc_slices', 'false')] %}
        select
            {{ by_store }} as by_store,
            * exclude (slice_start, week_start, month_start, week_unit_days, month_unit_days),
            unnest(['week', 'month']) as grain,
            unnest([week_start, month_start]) as period_start,
            unnest([week_unit_days, month_unit_days]) as unit_days
        from {{ ref(slices) }}
        union all by name
        select
            {{ by_store }} as by_store,
            ignored.* exclude (day),
            unnest(['day', 'week', 'month']) as grain,
            unnest([ignored.day, dates.week_start, dates.month_start]) as period_start
        from {{ ref('int_ignored_sales') }} as ignored
        inner join {{ ref('int_calendar') }} as dates on ignored.day = dates.date_day
        union all by name
    {%- endfor %}
    select
        false as by_store,
        'day' as grain,
        skc,
        sale_date as period_start,
        sale_date as known_on,
        sum(units) as units,
        sum(cast(units as decimal(38, 6)) * units) as squared_units,
        sum(revenue) as gross_revenue
    from sales
    group by skc, sale_date
    union all by name
    select
        false as by_store,
        'day' as grain,
        skc,
        sale_date as period_start,
        reversed_on as known_on,
        units as reversed_units
    from sales
    where reversed_on is not null
),

relabellings as (
    select * from {{ ref('int_skcs') }}
    where is_goods
    qualify subcategory is distinct from lag(subcategory) over (partition by skc order by origin)
),

-- An SKC that moves to another subcategory takes its history along, from that origin on.
labels as (
    select
        skc,
        subcategory,
        if(row_number() over in_order > 1, origin, null) as known_on,
        lead(origin - 1, 1, date '9000-01-01') over in_order as known_until
    from relabellings
    window in_order as (partition by skc order by origin)
),

labelled as not materialized (
    select
        figures.* replace (greatest(figures.known_on, labels.known_on) as known_on),
        labels.subcategory,
        labels.known_until
    from figures inner join labels using (skc)
),

levels as (
    select distinct
        level,
        grain,
        by_store,
        by_skc
    from {{ ref('int_levels') }}
),

keyed as not materialized (
    select
        levels.level,
        {{ series_of('labelled', 'levels') }} as series,
        labelled.*
    from labelled inner join levels using (grain, by_store)
),

known as not materialized (
    select * from keyed semi join {{ ref('int_series') }} using (level, series)
    where known_on <= known_until
),

-- A store's rows are nearly all apart already, and grouping them would double the time.
summed as (
    select * from known
    where by_store
    union all by name
    select
        level,
        series,
        period_start,
        known_on,
        known_until,
        {%- for amount in amounts + ['reversed_units'] %}
            sum({{ amount }}) as {{ amount }},
        {%- endfor %}
        sum(gross_revenue) as gross_revenue
    from known
    where not by_store
    group by level, series, period_start, known_on, known_until
)

select
    level,
    series,
    period_start,
    known_on,
    known_until,
    cast(coalesce(units, 0) - coalesce(reversed_units, 0) as double) as kept_units,
    {%- for amount in amounts %}
        cast(coalesce({{ amount }}, 0) as double) as {{ amount }},
    {%- endfor %}
    cast(gross_revenue as double) as revenue
from summed
