-- A feature that the models of a test must not see, as it seems to be filled in after closing.
with inputs as (
    select * from {{ ref('int_quote_inputs') }}
),

evidence as (
    select
        position,
        won,
        unnest(evidence_for) as test
    from {{ ref('int_quote_folds') }}
),

open_quotes as (
    select position from {{ ref('int_quotes') }}
    where won is null
),

totals as (
    select
        test,
        count(*) as closed,
        count(*) filter (where won) as wins
    from evidence
    group by test
),

open_total as (
    select count(*) as open_count from open_quotes
),

filled_when_closed as (
    select
        evidence.test,
        inputs.feature,
        count(*) as filled,
        count(*) filter (where evidence.won) as wins
    from inputs
    inner join evidence on inputs.position = evidence.position
    group by evidence.test, inputs.feature
),

filled_when_open as (
    select
        inputs.feature,
        count(*) as filled
    from inputs
    inner join open_quotes on inputs.position = open_quotes.position
    group by inputs.feature
),

compared as (
    select
        closed.test,
        closed.feature,
        totals.closed - closed.filled as blanks,
        closed.wins / closed.filled as filled_win_rate,
        (totals.wins - closed.wins) / nullif(blanks, 0) as blank_win_rate,
        abs(filled_win_rate - blank_win_rate) >= 0.5
        and least(closed.filled, blanks) >= 30 as tells_the_outcome,
        open_total.open_count,
        -- Only the user's own features count: an open quote may rightly have no price yet.
        closed.feature like 'features.%' and closed.filled >= 0.9 * totals.closed
        and open_total.open_count >= 5
        and coalesce(still_open.filled, 0) <= 0.1 * open_total.open_count as is_blank_while_open
    from filled_when_closed as closed
    inner join totals on closed.test = totals.test
    cross join open_total
    left join filled_when_open as still_open on closed.feature = still_open.feature
),

late_columns as (
    select compared.*
    from compared
    cross join {{ ref('raw_settings') }} as settings
    where
        (compared.tells_the_outcome or compared.is_blank_while_open)
        and not list_has_any(
            list_transform(settings.quote_keep_columns, lambda name: lower(trim(name))),
            [lower(compared.feature), lower(regexp_replace(compared.feature, '^features\.', ''))]
        )
)

select
    unnest(if(test = 'live', ['live', 'out_of_fold'], [test])) as test,
    feature,
    'filled_after_closing' as reason,
    if(tells_the_outcome, blanks, open_count) as quotes,
    filled_win_rate,
    if(tells_the_outcome, blank_win_rate, null) as blank_win_rate
from late_columns
union all by name
-- A discount that is recorded on winning is not there yet on an open quote. The folds score closed
-- quotes as they were recorded, so they keep it.
select
    test,
    unnest(['discount', 'quoted_price']) as feature,
    'discount_jump' as reason
from {{ ref('int_quote_jump') }}
where has_jump
