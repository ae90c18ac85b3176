-- A row a source of sales or orders that needs something more before it can be counted.
with

sources as (select * from {{ ref('raw_files') }}),

unrated as (
    select
        currencies.code,
        min(sources.place) as place
    from {{ ref('stg_currencies') }} as currencies inner join sources using (source_id)
    where currencies.rate is null
    group by currencies.code
),

mixed_currencies as (
    select
        arg_min(place, code) as place,
        format(
            'its sales in {} can''t be added to those in {}. In demandhouse.yml, say what one of '
            || 'each foreign currency is worth in your own, as in `settings: {}`.',
            min(code),
            array_to_string(list(code || ' in ' || place order by code)[2:], ' and '),
            '{currency_rates: {' || min(code) || ': RATE' || repeat('}', 2)
        ) as fault
    from unrated
    having count(*) > 1
),

with_lines as (select distinct order_id from {{ ref('stg_order_fields') }}),

orders_without_lines as (
    select
        sources.place,
        'it lists orders without their goods, and most are in no sales file. Add the export of '
        || 'their items, or list it under `ignore`.' as fault
    from {{ ref('stg_listed_orders') }} as orders
    inner join sources using (source_id)
    left join with_lines on orders.order_id = with_lines.order_id
    group by sources.place
    having 2 * count(with_lines.order_id) < count(*)
)

select * from mixed_currencies
union all
select * from orders_without_lines
