-- A row for each way in which a source writes a code, store, subcategory or supplier.
with

cells as (select * from {{ ref('stg_cell_texts') }}),

sources as (select * from {{ ref('raw_files') }}),

blank_codes as (
    select
        source_id,
        cell as skc
    from cells
    where column_name = 'skc' and text is null
),

-- A line without a code goes by its name.
{% set names = [
    (ref('raw_sales'), 'product_name', "details['variant']"),
    (ref('raw_inventory'), 'product_name', 'variant'),
    (raw_list('products'), 'name', 'variant')
] %}
named as (
    {%- for raw, name, variant in names %}
        select distinct
            source_id,
            {{ name }} as name,
            {{ variant }} as variant
        from {{ raw }}
        where {{ name }} != '' and (skc is null or (source_id, skc) in (select * from blank_codes))
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

written as (
    select
        source_id,
        {{ key_kind('table_name', 'column_name') }} as kind,
        text as spelling,
        row_count,
        column_name in ('replaces', 'like_skc', 'like_store', 'supplied_by') as is_reference
    from cells
    union all by name
    select
        source_id,
        'skc' as kind,
        {{ full_name(clean_text('name'), clean_text('variant')) }} as spelling
    from named
    union all by name
    select
        source_id,
        'skc' as kind,
        {{ clean_text('style') }} || coalesce('-' || {{ clean_text('colour') }}, '') as spelling
    from {{ raw_list('products') }}
    union all by name
    select
        source_id,
        'store' as kind,
        channel as spelling,
        true as is_reference
    from sources
    union all by name
    select
        source_id,
        kind,
        alias as spelling
    from {{ ref('stg_alias_lines') }}
)

select
    written.kind,
    written.spelling,
    {{ fold_key('written.spelling') }} as folded,
    source_id,
    -- stg_aliases prefers the spelling in a list of products or stores, then in sales, then in
    -- stock.
    case
        when written.is_reference then 'other'
        when sources.table_name in ('products', 'stores') then 'list'
        when sources.table_name in ('sales', 'orders') then 'sales'
        when sources.table_name = 'inventory' then 'stock'
        else 'other'
    end as role,
    sum(coalesce(written.row_count, 1)) as row_count
from written inner join sources using (source_id)
where written.kind is not null and written.spelling is not null
group by all
