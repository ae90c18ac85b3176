-- A row for each adjustment in the data folder: what it does in this build, or why it does nothing.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

adjustments as (
    select * from {{ ref('stg_adjustments') }}
),

effects as (
    select
        adjustment_id,
        {{ total('model_units') }} as model_units,
        {{ total('units') }} as units
    from {{ ref('int_adjustment_effects') }}
    group by adjustment_id
),

in_force as (
    select distinct adjustment_id from {{ ref('int_adjustment_cells') }}
    where coalesce(winning_set = adjustment_id, true)
),

pairs as (
    select distinct
        pairs.store,
        {{ each_scope('pairs') }} as scope
    from {{ ref('int_store_skcs') }} as pairs inner join coverage on pairs.origin = coverage.as_of
),

matching as (
    select distinct adjustments.adjustment_id
    from adjustments inner join pairs on {{ applies('adjustments', 'pairs') }}
)

select
    adjustment_id,
    adjustments.start_date,
    adjustments.end_date,
    adjustments.action,
    cast(adjustments.value as double) as value,
    adjustments.skc,
    adjustments.sku,
    adjustments.subcategory,
    adjustments.store,
    adjustments.reason,
    adjustments.author,
    case
        when matching.adjustment_id is null then 'unmatched'
        when action = 'ignore' and start_date > coverage.seen_through then 'outside_sales'
        when action = 'ignore' and end_date < coverage.first_day then 'outside_sales'
        when action = 'ignore' then 'applied'
        when adjustments.end_date <= coverage.seen_through then 'past'
        when effects.adjustment_id is null then 'beyond_horizon'
        when in_force.adjustment_id is null then 'overruled'
        when action = 'multiply' and effects.model_units < 0.001 then 'nothing_to_multiply'
        else 'applied'
    end as status,
    effects.model_units,
    effects.units,
    adjustments.written_in
from adjustments
left join effects using (adjustment_id)
left join in_force using (adjustment_id)
left join matching using (adjustment_id)
cross join coverage
order by adjustments.start_date, adjustment_id
