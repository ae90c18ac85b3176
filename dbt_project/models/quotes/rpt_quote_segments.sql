-- A component of the live mixture, as a segment: the quotes that most likely belong to it.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

inputs as (
    select * from {{ ref('int_quote_inputs') }}
    where feature not in (
        select left_out.feature from {{ ref('int_quote_left_out') }} as left_out
        where left_out.test = 'live'
    )
),

members as (
    select
        quotes.*,
        mixture.component
    from quotes
    inner join {{ ref('fct_quote_gmm') }} as mixture on quotes.quote_id = mixture.quote_id
),

components as (
    select unnest(range(components))::int as component
    from {{ ref('rpt_quote_grid') }}
    where is_chosen
),

sizes as (
    select
        component,
        count(*) as quotes,
        count(*) filter (where won is null) as open_quotes,
        count(distinct account) as accounts,
        avg(won::int) as win_rate,
        median(quoted_price) as median_price,
        median(discount) as median_discount
    from members
    group by component
),

medians as (
    select
        feature,
        median(number) as number
    from inputs
    group by feature
),

traits as (
    select
        members.component,
        regexp_replace(inputs.feature, '^features\.', '') || case
            when inputs.label is not null then ' ' || inputs.label
            when inputs.number > medians.number then ' high'
            when inputs.number < medians.number then ' low'
        end as trait,
        count(*) as quotes
    from inputs
    inner join members on inputs.position = members.position
    inner join medians on inputs.feature = medians.feature
    group by members.component, trait
),

-- A trait describes a segment if it is much commoner there than among all the quotes.
contrasts as (
    select
        traits.component,
        traits.trait,
        traits.quotes / sizes.quotes as share,
        share - sum(traits.quotes) over (partition by traits.trait)
        / (select count(*) from members) as excess
    from traits
    inner join sizes on traits.component = sizes.component
    where traits.trait is not null
),

descriptions as (
    select
        component,
        array_to_string(
            list(format('{} ({:.0f}%)', trait, 100 * share) order by excess desc, trait asc)[:3],
            ', '
        ) as description
    from contrasts
    where excess >= 0.1
    group by component
)

select
    row_number() over (
        order by sizes.win_rate desc nulls last, sizes.quotes desc, components.component asc
    ) as segment,
    coalesce(descriptions.description, 'nothing stands out') as description,
    coalesce(sizes.quotes, 0) as quotes,
    coalesce(sizes.open_quotes, 0) as open_quotes,
    coalesce(sizes.accounts, 0) as accounts,
    sizes.win_rate,
    sizes.median_price::decimal(28, 6) as median_price,
    sizes.median_discount,
    components.component
from components
left join sizes on components.component = sizes.component
left join descriptions on components.component = descriptions.component
