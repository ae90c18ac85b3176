-- A row for each subcategory and month with a budget. One for the whole business is shared, less
-- those of named subcategories, among the others by their revenue: that month's, or else all
-- months'.
with budget as (
    select * from {{ ref('stg_budget') }}
),

revenue as (
    select
        subcategory,
        month_start,
        revenue
    from {{ ref('int_monthly_money') }}
    where is_seen
    union all
    select
        subcategory,
        month_start,
        revenue
    from {{ ref('int_revenue_forecasts') }}
    where origin = (select coverage.as_of from {{ ref('int_coverage') }} as coverage)
),

rests as (
    select
        month_start,
        sum(if(subcategory is null, revenue, -revenue)) as rest,
        list(subcategory) as named
    from budget
    group by month_start
    having bool_or(subcategory is null) and rest > 0
),

weights as (
    select
        rests.month_start,
        rests.rest,
        revenue.subcategory,
        list_contains(rests.named, revenue.subcategory) as is_named,
        greatest(sum(revenue.revenue) filter (where revenue.month_start = rests.month_start), 0)
        + 1e-9 * greatest(sum(revenue.revenue), 1) as weight
    from rests cross join revenue
    group by rests.month_start, rests.rest, rests.named, revenue.subcategory
    qualify is_named = min(is_named) over (partition by rests.month_start)
),

shared as (
    select
        *,
        round(rest * (
            sum(weight) over (partition by month_start order by subcategory)
            / sum(weight order by subcategory) over (partition by month_start)
        ), 2) as so_far
    from weights
),

parts as (
    select
        *,
        false as is_shared
    from budget
    where subcategory is not null
    union all by name
    select
        month_start,
        subcategory,
        {{ exact('so_far - lag(so_far, 1, 0) over in_order') }} as revenue,
        true as is_shared
    from shared
    window in_order as (partition by month_start order by subcategory)
)

select
    subcategory,
    month_start,
    sum(revenue) as budget_revenue,
    bool_or(is_shared) as is_budget_shared
from parts
group by subcategory, month_start
