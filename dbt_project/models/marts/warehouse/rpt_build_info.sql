-- One row: what this warehouse was built from. The next build reads it.
select
    data_folder,
    is_demo,
    1 as format_version
from {{ ref('raw_settings') }}
