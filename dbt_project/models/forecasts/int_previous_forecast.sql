-- A row for each level, series and period of the forecast before this one, under today's names and
-- with each SKC in today's subcategory, so that the two can be compared.
{{ config(materialized='ephemeral') }}
{% set amounts = ['units', 'sold_units', 'model_units', 'calendar_effect', 'campaign_effect'] %}

-- Building an earlier as_of again compares it with the forecast before that day, not a later one.
-- A forecast made on time is compared with a backtest only if there is nothing else.
with compared as (
    select arg_max(kept.as_of, (build.is_backtest or not kept.is_backtest, kept.as_of)) as as_of
    from {{ ref('rpt_build_info') }} as build
    inner join {{ ref('fct_forecast_history') }} as kept on build.as_of > kept.as_of
),

previous as (
    select * from {{ ref('int_renamed_history') }} semi join compared using (as_of)
),

subcategories as (
    select
        previous.* replace (coalesce(names.name, previous.series) as series),
        previous.series as kept_subcategory
    from previous
    left join {{ ref('int_kept_subcategories') }} as names
        on previous.as_of = names.as_of and previous.series = names.kept_subcategory
    where previous.skc is null
),

-- A moved SKC takes its forecast along. If it has none, as by day, the totals are not comparable.
parts as (
    select * from subcategories
    union all by name
    select
        subcategories.level,
        subcategories.as_of,
        unnest([subcategories.series, today.subcategory]) as series,
        subcategories.period_start,
        {%- for amount in amounts %}
            unnest([-skcs.{{ amount }}, skcs.{{ amount }}]) as {{ amount }},
        {%- endfor %}
        skcs.skc is null or moved.is_divided as is_unknown
    from subcategories
    inner join {{ ref('int_moved_skcs') }} as moved using (as_of, kept_subcategory)
    inner join {{ ref('dim_skc') }} as today on moved.skc = today.skc
    left join previous as skcs
        on
            moved.skc = skcs.skc
            and skcs.store is null
            and subcategories.grain = skcs.grain
            and subcategories.period_start = skcs.period_start
    where moved.is_new is not true and today.subcategory != subcategories.series
)

select * from previous
where skc is not null
union all by name
select
    level,
    as_of,
    series,
    period_start,
    {%- for amount in amounts %}
        {{ total(amount) }} as {{ amount }},
    {%- endfor %}
    bool_or(is_unknown) is not true as is_comparable
from parts
group by level, as_of, series, period_start
