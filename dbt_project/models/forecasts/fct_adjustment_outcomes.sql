-- A row for each adjustment and period that is over, beside what then sold. It has the figures of
-- the first forecast that held it and was made on time, so no day before that one is ever scored.
with settings as (
    select * from {{ ref('int_settings') }}
),

standing as (
    select distinct forecast_id from {{ ref('fct_forecast_history') }}
    where not is_backtest
),

held as (
    select history.*
    from {{ ref('fct_adjustment_history') }} as history
    semi join standing using (forecast_id)
    inner join settings
        on history.last_day <= settings.last_day and history.first_day >= settings.first_day
    qualify
        history.first_day > coalesce(max(history.last_day) over (
            partition by history.adjustment_id order by history.as_of, history.first_day
            rows between unbounded preceding and 1 preceding
        ), date '1900-01-01')
),

skcs as (
    select
        skcs.skc,
        {{ each_scope('skcs') }} as scope
    from {{ ref('dim_skc') }} as skcs
    where skcs.is_goods
),

members as (
    select
        held.*,
        skcs.skc as member
    from held inner join skcs on {{ scope_of('held') }} = skcs.scope
),

sold as (
    select
        members.adjustment_id,
        members.first_day,
        sum(sales.units) filter (where sales.reversed_on is null) as units
    from members
    left join {{ ref('stg_sales') }} as sales
        on
            members.member = sales.skc
            and sales.sale_date between members.first_day and members.last_day
            and coalesce(members.store = sales.store, true)
            and (members.sku is null or members.sku = sales.sku)
    group by members.adjustment_id, members.first_day
),

spells as (
    select spells.* from {{ ref('int_availability') }} as spells
    inner join {{ ref('int_vantages') }} as vantages using (origin)
    where vantages.purpose = 'hindsight' and spells.reason in ('out of stock', 'export missing')
),

-- Sales that a stock-out or a missing export hid would count against any adjustment upwards.
hidden as (
    select
        members.adjustment_id,
        members.first_day,
        bool_or(spells.reason = 'export missing') as is_missing,
        sum(cast(
            spells.lost_a_week / 7 * (
                least(spells.last_day, members.last_day) + 1
                - greatest(spells.first_day, members.first_day)
            ) as decimal(18, 6)
        )) as units
    from members
    inner join spells
        on
            coalesce(members.member = spells.skc, true)
            and coalesce(members.store = spells.store, true)
            and members.first_day <= spells.last_day
            and members.last_day >= spells.first_day
    group by members.adjustment_id, members.first_day
)

select
    held.* exclude (forecast_id, built_at, data_folder, is_demo),
    cast(coalesce(sold.units, 0) as double) as actual_units
from held
inner join sold using (adjustment_id, first_day)
left join hidden using (adjustment_id, first_day)
where hidden.is_missing is not true and coalesce(hidden.units <= 0.2 * held.model_units, true)
order by adjustment_id, first_day
