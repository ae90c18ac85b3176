-- One row: what this warehouse was built from. The next build reads it.
select
    coverage.as_of,
    coverage.first_day as first_sale_day,
    coverage.last_day as last_sale_day,
    run.data_folder,
    run.is_demo,
    case when run.is_demo then 'Synthetic data: not real demand' end as notice,
    2 as format_version,
    coalesce(coverage.as_of < coverage.last_day, false) as is_backtest
from {{ ref('raw_settings') }} as run cross join {{ ref('int_coverage') }} as coverage
