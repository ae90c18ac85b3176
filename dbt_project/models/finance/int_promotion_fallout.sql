-- A row a promotion: the units and margin that it took from its neighbours and from the period
-- after. Promotions that ran together share the blame by their baselines. Neighbours are its
-- subcategory: one promotion's toll on the whole store is too small to tell from chance.
with promoted as (
    select
        sales.*,
        skcs.subcategory,
        cast({{ period_end('period_start', 'coverage.base_grain') }} + 1 as date) as next_period
    from {{ ref('int_promotion_sales') }} as sales
    inner join {{ ref('int_skc_responses') }} as skcs using (skc)
    cross join {{ ref('int_coverage') }} as coverage
),

-- A loss is keyed by SKC if it came a period later, and by subcategory if it fell on neighbours.
losses as (
    select
        responses.period_start,
        unnest(['skc:' || skc, 'subcategory:' || skcs.subcategory]) as scope,
        unnest([responses.lost_after, responses.lost_to_neighbours]) as lost,
        skcs.price - skcs.unit_cost as unit_margin
    from {{ ref('int_responses') }} as responses
    inner join {{ ref('int_skc_responses') }} as skcs using (skc)
    where responses.period_start is not null
),

totals as (
    select
        scope,
        period_start,
        sum({{ exact('lost') }}) as units,
        sum({{ exact('lost * unit_margin') }}) as margin,
        bool_or(unit_margin is null and lost != 0) as lacks_cost
    from losses
    group by scope, period_start
),

causes as (
    select
        promotion_id,
        baseline_units,
        unnest(['skc:' || skc, 'subcategory:' || subcategory]) as scope,
        unnest([next_period, period_start]) as period_start,
        unnest([true, false]) as is_later
    from promoted
),

blamed as (
    select
        causes.promotion_id,
        causes.is_later,
        totals.*,
        causes.baseline_units
        / nullif(sum(causes.baseline_units) over (partition by scope, period_start), 0) as share
    from causes inner join totals using (scope, period_start)
)

select
    promotion_id,
    sum({{ exact('units * share') }}) filter (where not is_later) as from_neighbours,
    sum({{ exact('units * share') }}) filter (where is_later) as from_later,
    sum({{ exact('margin * share') }}) as margin,
    bool_or(lacks_cost) as lacks_cost
from blamed
group by promotion_id
