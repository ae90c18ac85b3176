-- One row: what this warehouse was built from. The next build reads it.
select
    settings.as_of,
    settings.first_day as first_sale_day,
    settings.last_day as last_sale_day,
    run.data_folder,
    run.is_demo,
    case when run.is_demo then 'Synthetic data: not real demand' end as notice,
    2 as format_version,
    coalesce(settings.as_of < settings.last_day, false) as is_backtest
from {{ ref('raw_settings') }} as run cross join {{ ref('int_settings') }} as settings
