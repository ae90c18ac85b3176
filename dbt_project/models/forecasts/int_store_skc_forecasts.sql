-- A row for each origin, store, SKC and week: the bottom of the hierarchy. An SKC that no store has
-- sold yet is shared out by each store's forecast for the rest of its subcategory.
with unadjusted as (
    select
        forecasts.*,
        coalesce(adjustments.factor, 1) as factor
    from {{ ref('int_base_forecasts') }} as forecasts
    left join {{ ref('int_daily_adjustments') }} as adjustments using (origin, skc, period_start)
),

base as (
    select
        * exclude (
            factor, units, p10, p50, p90,  -- noqa: RF03
            season_effect, holiday_effect, promotion_effect
        ),
        {%- for amount in ['units', 'season_effect', 'holiday_effect', 'promotion_effect'] %}
            {{ exact('unadjusted.' ~ amount ~ ' * unadjusted.factor') }} as {{ amount }},
        {%- endfor %}
        {{ rescaled_quantiles('unadjusted', 'unadjusted.units * unadjusted.factor') }}
    from unadjusted
),

own as (
    select * from base
    where level = 'store_skc_weekly'
),

store_weights as (
    select
        origin,
        store,
        subcategory,
        sum(units) as units
    from own
    group by origin, store, subcategory
),

stores as (
    select
        origins.origin,
        stores.store,
        coalesce(sum(store_weights.units), 0) + 0.001 as units
    from {{ ref('int_origins') }} as origins
    inner join {{ ref('dim_store') }} as stores on origins.seen_through >= stores.first_row_date
    left join store_weights
        on origins.origin = store_weights.origin and stores.store = store_weights.store
    where origins.level = 'skc_weekly'
    group by origins.origin, stores.store
),

-- Without stores this is every SKC, and the one store takes it whole.
unplaced as (
    select base.*
    from base anti join own on base.origin = own.origin and base.skc = own.skc
    where base.level = 'skc_weekly'
),

shared_out as (
    select
        unplaced.* replace (stores.store as store),
        case
            when sum(store_weights.units) over skc_week > 0
                then coalesce(store_weights.units, 0) / sum(store_weights.units) over skc_week
            else stores.units / sum(stores.units) over skc_week
        end as share
    from unplaced
    inner join stores on unplaced.origin = stores.origin
    left join store_weights
        on
            stores.origin = store_weights.origin
            and stores.store = store_weights.store
            and unplaced.subcategory = store_weights.subcategory
    window skc_week as (partition by unplaced.origin, unplaced.skc, unplaced.period_start)
)

select * exclude (level, series) from own
union all by name
select
    origin,
    store,
    skc,
    subcategory,
    period_start,
    horizon,
    history_periods,
    {%- for amount in ['units', 'p10', 'p50', 'p90', 'season_effect', 'holiday_effect'] %}
        {{ exact(amount ~ ' * share') }} as {{ amount }},
    {%- endfor %}
    {{ exact('promotion_effect * share') }} as promotion_effect
from shared_out
where share > 0
