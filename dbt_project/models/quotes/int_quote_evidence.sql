-- A closed quote that a forward test may learn from: any for open quotes, the earlier for `latest`.
select
    unnest(if(is_earlier, ['live', 'latest'], ['live'])) as test,
    position,
    won
from {{ ref('int_quote_folds') }}
where won is not null
