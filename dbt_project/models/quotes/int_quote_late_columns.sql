-- A feature that seems to be filled in after closing, on the evidence of a forward test.
with inputs as (
    select * from {{ ref('int_quote_inputs') }}
),

evidence as (
    select * from {{ ref('int_quote_evidence') }}
),

open_quotes as (
    select position from {{ ref('int_quotes') }}
    where won is null
),

settings as (
    select * from {{ ref('raw_settings') }}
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
        -- A price that an open quote lacks is one for us to recommend.
        closed.feature like 'features.%' and closed.filled >= 0.9 * totals.closed
        and open_total.open_count >= 5
        and coalesce(still_open.filled, 0) <= 0.1 * open_total.open_count as is_blank_while_open
    from filled_when_closed as closed
    inner join totals on closed.test = totals.test
    cross join open_total
    left join filled_when_open as still_open on closed.feature = still_open.feature
)

select
    compared.test,
    compared.feature,
    if(compared.tells_the_outcome, compared.blanks, compared.open_count) as quotes,
    compared.filled_win_rate,
    if(compared.tells_the_outcome, compared.blank_win_rate, null) as blank_win_rate,
    list_has_any(
        list_transform(settings.quote_keep_columns, lambda name: lower(trim(name))),
        [lower(compared.feature), lower(regexp_replace(compared.feature, '^features\.', ''))]
    ) as is_kept
from compared
cross join settings
where compared.tells_the_outcome or compared.is_blank_while_open
