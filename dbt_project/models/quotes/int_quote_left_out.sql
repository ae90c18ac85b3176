-- A feature that the models of a test must not see.
with late_columns as (
    select * from {{ ref('int_quote_late_columns') }}
    where not is_kept
),

jumps as (
    select * from {{ ref('int_quote_jump') }}
    where has_jump
)

select
    unnest(if(test = 'live', ['live', 'out_of_fold'], [test])) as test,
    feature
from late_columns
union distinct
-- A discount that is recorded on winning is not there yet on an open quote. The folds score closed
-- quotes as they were recorded, so they keep it.
select
    test,
    unnest(['discount', 'quoted_price']) as feature
from jumps
