-- A row a source of sales or orders that needs something more before it can be counted.
with

sources as (select * from {{ ref('raw_files') }}),

unrated as (
    select
        currencies.code,
        min(sources.place) as place,
        -- The message names first a currency that nothing sells in, as the likeliest to be foreign.
        (bool_or(sources.table_name in ('sales', 'orders')), currencies.code) as rank
    from {{ ref('stg_currencies') }} as currencies inner join sources using (source_id)
    where currencies.rate is null
    group by currencies.code
),

mixed_currencies as (
    select
        arg_min(place, rank) as place,
        format(
            'its money in {} can''t be set beside that in {}. In demandhouse.yml, say what one of '
            || 'each foreign currency is worth in your own, as in `settings: {}`.',
            arg_min(code, rank),
            array_to_string(list(code || ' in ' || place order by rank)[2:], ' and '),
            '{currency_rates: {' || arg_min(code, rank) || ': RATE' || repeat('}', 2)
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
    from {{ ref('stg_order_lines') }} as orders
    inner join sources using (source_id)
    left join with_lines on orders.order_id = with_lines.order_id
    where orders.is_latest
    group by sources.place
    having 2 * count(with_lines.order_id) < count(*)
),

named_for_returns as (
    select
        source_id,
        file,
        place,
        regexp_matches(place, '(?i)(^|[^a-z])(return|refund)|退货|退款') as is_so_named
    from sources
    where table_name = 'sales' and layout is null and header_of['line_type'] is null
    qualify is_so_named and not bool_and(is_so_named) over ()
),

returns_as_sales as (
    select
        place,
        format(
            'its name says returns, but its lines read as sales. If they are sales, rename it. If '
            || 'not, set `sales: [{}, {}]` in demandhouse.yml.',
            '{files: ["' || file || '"], fixed: {line_type: return}' || '}', '{}'
        ) as fault
    from {{ ref('stg_sales_lines') }} inner join named_for_returns using (source_id)
    group by place, file
    having min(quantity) > 0 and max(units_back) = 0
)

select * from returns_as_sales
union all
select * from mixed_currencies
union all
select * from orders_without_lines
