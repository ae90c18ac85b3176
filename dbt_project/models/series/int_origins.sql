-- A row for each level and day from which it is forecast: its backtests' origins, and as_of.
select
    levels.* exclude (purpose),
    levels.purpose = 'live' as is_live,
    case levels.grain
        when 'day' then raw.horizon_days
        when 'week' then raw.horizon_weeks
        else raw.horizon_months
    end as published_horizon,
    case levels.grain
        -- Weeks are shared out whole, and the last day can be the first of its week.
        when 'day' then raw.horizon_days + 6
        when 'week' then settings.fitted_weeks
        else settings.fitted_months
    end as horizon
from {{ ref('int_levels') }} as levels
cross join {{ ref('raw_settings') }} as raw
cross join {{ ref('int_settings') }} as settings
where levels.purpose != 'hindsight'
