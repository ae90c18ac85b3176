-- A row for each input that a promotion or an event gives the models, with its dates and its range
-- of products. No store means all of them.
{{ config(materialized='ephemeral') }}

with promotions as (
    select
        *,
        unnest(['promoted', if(discount is null, 'undiscounted', 'discount'), 'kind:' || kind])
            as input
    from {{ ref('stg_promotions') }}
),

events as (
    select
        *,
        case
            when not is_closure then 'event:' || event
            when skc is null and subcategory is null then 'closed'
            else 'withdrawn'
        end as input
    from {{ ref('stg_events') }}
),

campaigns as (
    select * from promotions
    where input is not null
    union all by name
    select * from events
)

select
    campaigns.input,
    {{ scope_of('campaigns') }} as scope,
    campaigns.store,
    campaigns.start_date,
    campaigns.end_date,
    if(campaigns.input = 'discount', campaigns.discount, 1) as amount
from campaigns
