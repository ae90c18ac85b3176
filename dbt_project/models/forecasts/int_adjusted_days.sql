-- A row for each row of int_plan_days, with the plan. Multiplies compound, and adds come on top. A
-- set replaces both, and spreads what narrower sets within it leave of its value.
with recursive cells as (
    select * from {{ ref('int_adjustment_cells') }}
),

sets as (
    select
        adjustment_id,
        value,
        sum(share) filter (where adjustment_id = winning_set) as own_share
    from cells
    where action = 'set'
    group by adjustment_id, value
),

shared_cells as (
    select
        wider.adjustment_id,
        wider.winning_set,
        sum(narrower.share) as share
    from cells as wider
    inner join cells as narrower
        on wider.cell = narrower.cell and wider.winning_set = narrower.adjustment_id
    where wider.action = 'set' and wider.adjustment_id != wider.winning_set
    group by wider.adjustment_id, wider.winning_set
),

-- Each round settles one more layer of sets within sets.
rates (adjustment_id, step, rate) as (
    select
        adjustment_id,
        0,
        value / own_share
    from sets
    union all
    select
        sets.adjustment_id,
        own.step + 1,
        greatest(sets.value - coalesce(sum({{ exact('shared_cells.share * others.rate') }}), 0), 0)
        / sets.own_share
    from sets
    inner join rates as own on sets.adjustment_id = own.adjustment_id and own.step < 20
    left join shared_cells on sets.adjustment_id = shared_cells.adjustment_id
    left join rates as others on shared_cells.winning_set = others.adjustment_id
    group by sets.adjustment_id, own.step, sets.value, sets.own_share
),

settled as (
    select
        adjustment_id,
        arg_max(rate, step) as rate
    from rates
    group by adjustment_id
),

combined as (
    select
        cell,
        product(value order by value) filter (where action = 'multiply') as factor,
        sum(cast(value * share as decimal(28, 9))) filter (where action = 'add') as added,
        max(share * rate) as set_to,
        list(adjustment_id order by adjustment_id) as adjustment_ids
    from cells left join settled using (adjustment_id)
    where coalesce(winning_set = adjustment_id, true)
    group by cell
)

select
    days.*,
    cast(coalesce(
        combined.set_to, greatest(days.model_units * coalesce(factor, 1) + coalesce(added, 0), 0)
    ) as decimal(28, 9)) as units,
    -- The part that is known for sure, which shifts a band where the rest stretches it.
    case
        when days.model_units < 1e-6 then units
        when combined.set_to is null then greatest(combined.added, 0)
        else greatest(units - days.model_units, 0)
    end as sure_units,
    combined.adjustment_ids
from {{ ref('int_plan_days') }} as days left join combined using (cell)
