-- A row for each level and day from which it is forecast: its backtests' origins, and as_of.
select
    levels.* exclude (purpose),
    levels.purpose = 'live' as is_live,
    levels.is_bottom and coverage.sales_grain = 'day' as has_days,
    coverage.first_day <= levels.origin - 364 as has_seen_a_year,
    -- Responses to promotions are measured by store, if there are any promotions.
    is_live and levels.is_base_grain and levels.by_skc and if(
        exists (select 1 from {{ ref('stg_promotions') }}), levels.is_bottom, not levels.by_store
    ) as measures_responses,
    case levels.grain
        when 'day' then raw.horizon_days
        when 'week' then raw.horizon_weeks
        else raw.horizon_months
    end as published_horizon,
    case levels.grain
        -- Weeks are shared out whole, and the last day can be the first of its week.
        when 'day' then raw.horizon_days + 6
        when 'week' then cutoffs.fitted_weeks
        else cutoffs.fitted_months
    end as horizon
from {{ ref('int_levels') }} as levels
inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
cross join {{ ref('raw_settings') }} as raw
cross join {{ ref('int_coverage') }} as coverage
where levels.purpose != 'hindsight'
