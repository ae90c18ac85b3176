-- A row a finding about what the planner said that could not be used, or only in part.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

idle_adjustments as (
    select
        'idle_adjustment' as finding,
        store,
        skc,
        start_date,
        end_date,
        value as measure,
        format(
            'The adjustment in {}{} changes nothing: {}.',
            written_in,
            concat(' for ' || coalesce(skc, subcategory), ' at ' || store),
            case
                when (select coverage.first_day from coverage) is null then 'no sales were read'
                when status = 'unmatched'
                    then 'that is not forecast. Check the code. A new product needs a launch_date'
                when status = 'beyond_horizon' then 'it starts after the forecast ends'
                when status = 'outside_sales' then 'there are no sales in its span to ignore'
                when status = 'overruled' then 'a narrower set covers all of it'
                else 'the forecast there is zero. Use set or add'
            end
        ) as detail
    from {{ ref('fct_adjustments') }}
    where status not in ('applied', 'past')
),

forecast as (
    select distinct pairs.skc from {{ ref('int_store_skcs') }} as pairs
    inner join coverage on pairs.origin = coverage.as_of
),

links as (
    select
        products.skc,
        products.launch_date,
        unnest(['replaces', 'like_skc']) as link,
        unnest([products.replaces, products.like_skc]) as other
    from {{ ref('stg_products') }} as products
    where not products.discontinued
),

idle_links as (
    select
        'idle_link' as finding,
        links.skc,
        format(
            'SKC {} has {} {}, which does nothing: {}.', links.skc, links.link, links.other,
            if(
                others.first_sale_date is null and others.launch_date is null,
                'that code has never sold',
                'it needs a launch_date'
            )
        ) as detail
    from links
    left join {{ ref('dim_skc') }} as others on links.other = others.skc
    left join forecast on links.skc = forecast.skc
    where
        links.other is not null
        and (
            others.first_sale_date is null and others.launch_date is null
            or forecast.skc is null and links.launch_date is null
        )
),

unmatched_budgets as (
    select
        'unmatched_budget' as finding,
        min(month_start) as start_date,
        max(month_start) as end_date,
        sum(revenue) as measure,
        format('The budget names subcategory {}, which no product has.', subcategory) as detail
    from {{ ref('stg_budget') }} anti join {{ ref('dim_skc') }} using (subcategory)
    where subcategory is not null
    group by subcategory
),

exceeded_budgets as (
    select
        'unmatched_budget' as finding,
        month_start as start_date,
        month_start as end_date,
        sum(if(subcategory is null, -revenue, revenue)) as measure,
        format(
            'The subcategories'' budgets for {} pass the whole one, which is not used.',
            strftime(month_start, '%Y-%m')
        ) as detail
    from {{ ref('stg_budget') }}
    group by month_start
    having bool_or(subcategory is null) and measure > count(*)
)

select * from exceeded_budgets
union all by name
select * from idle_adjustments
union all by name
select * from idle_links
union all by name
select * from unmatched_budgets
