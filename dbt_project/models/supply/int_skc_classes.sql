-- A row for each SKC of goods with a complete week in the year up to as_of: its classes and price.
with weeks as (
    select
        weeks.*,
        case when coverage.has_revenue then weeks.revenue else {{ exact('weeks.units') }} end
            as worth,
        weeks.week_start > coverage.as_of - 26 * 7 as is_recent
    from {{ ref('fct_skc_weekly') }} as weeks
    inner join {{ ref('dim_skc') }} as skcs on weeks.skc = skcs.skc
    inner join {{ ref('int_coverage') }} as coverage
        on weeks.week_start + 6 between coverage.as_of - 363 and coverage.as_of
    where weeks.is_complete and skcs.is_goods
),

skcs as (
    select
        skc,
        greatest(sum(worth), 0) as worth,
        stddev_samp(demand_units order by week_start) filter (where is_recent)
        / nullif(avg({{ exact('demand_units') }}) filter (where is_recent), 0) as variation,
        median(selling_price) filter (where is_recent) as selling_price
    from weeks
    group by skc
),

ranked as (
    select
        *,
        (sum(worth) over (order by worth desc, skc asc) - worth) / nullif(sum(worth) over (), 0)
            as share_ahead
    from skcs
)

select
    skc,
    case when share_ahead < 0.8 then 'A' when share_ahead < 0.95 then 'B' else 'C' end as abc_class,
    case when variation <= 0.5 then 'X' when variation <= 1 then 'Y' else 'Z' end as xyz_class,
    selling_price
from ranked
