-- A feature of the quotes: its profile after cleaning, and its rank for the mixture.
with inputs as (
    select * from {{ ref('int_quote_inputs') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

ranking as (
    select * from {{ ref('fit_quote_ranking') }}
),

left_out as (
    select distinct feature from {{ ref('int_quote_left_out') }}
    where test = 'live'
),

chosen as (
    select max(features) as features from {{ ref('rpt_quote_grid') }}
    where is_chosen
),

totals as (
    select
        count(*) as quotes,
        count(won) as closed,
        count(*) filter (where won) as wins
    from quotes
),

profiles as (
    select
        inputs.feature,
        if(count(inputs.label) > 0, 'category', 'number') as kind,
        count(*) as filled,
        count(quotes.won) as filled_closed,
        count(*) filter (where quotes.won) as filled_wins,
        count(distinct inputs.label) + count(distinct inputs.number) as distinct_values,
        min(inputs.number) as minimum,
        quantile_cont(inputs.number, [0.25, 0.5, 0.75]) as quartiles,
        max(inputs.number) as maximum,
        avg(inputs.number order by inputs.number) as mean,
        stddev_samp(inputs.number order by inputs.number) as standard_deviation
    from inputs
    inner join quotes on inputs.position = quotes.position
    group by inputs.feature
),

-- Tukey's far-out values: over three interquartile ranges beyond a quartile.
outliers as (
    select
        inputs.feature,
        count(*) filter (
            where inputs.number < 4 * profiles.quartiles[1] - 3 * profiles.quartiles[3]
            or inputs.number > 4 * profiles.quartiles[3] - 3 * profiles.quartiles[1]
        ) as outliers
    from inputs
    inner join profiles on inputs.feature = profiles.feature
    where profiles.kind = 'number'
    group by inputs.feature
)

select
    profiles.feature,
    profiles.kind,
    ranking.rank,
    ranking.predictability,
    coalesce(ranking.rank <= chosen.features, false) as is_in_mixture,
    profiles.filled,
    totals.quotes - profiles.filled as blanks,
    profiles.distinct_values,
    profiles.minimum,
    profiles.quartiles[2] as median,
    profiles.mean,
    profiles.maximum,
    profiles.standard_deviation,
    outliers.outliers,
    profiles.filled_wins / nullif(profiles.filled_closed, 0) as filled_win_rate,
    (totals.wins - profiles.filled_wins)
    / nullif(totals.closed - profiles.filled_closed, 0) as blank_win_rate,
    left_out.feature is not null as is_left_out
from profiles
cross join totals
cross join chosen
left join ranking on profiles.feature = ranking.feature
left join left_out on profiles.feature = left_out.feature
left join outliers on profiles.feature = outliers.feature
