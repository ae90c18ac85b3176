-- A row for each daily level and feature: how it was prepared for cnn's live forecast.
select
    level,
    feature,
    missing_share,
    treatment,
    fill_value,
    encoding,
    minimum,
    maximum
from {{ ref('fit_daily_features') }}
order by level, feature
