-- A row a line of the product files, typed, with why it is skipped or rejected if it is.
{% set attributes = {
    'subcategory': 'text', 'name': 'text', 'tag_price': 'money', 'launch_date': 'day',
    'year': 'text', 'season': 'text', 'discontinued': 'meaning::boolean', 'supplier': 'text',
    'unit_cost': 'money', 'lead_time_days': 'amount', 'pack_size': 'amount',
    'minimum_order': 'amount', 'end_date': 'day', 'service_level': 'measure',
    'holding_cost': 'money', 'shortage_cost': 'money', 'replaces': 'text', 'like_skc': 'text',
    'is_stocked': 'meaning::boolean'
} %}
{% set codes = dict.fromkeys(
    ['skc', 'sku', 'style', 'colour', 'size', 'variant', 'currency', 'unit'], 'text'
) %}
{% set style_colour = "style || coalesce('-' || colour, '')" %}

with

written as (
    {{ typed_rows(raw_list('products'), dict(attributes, **codes), also=[
        'unit_cost_cell.amount * coalesce(currency_cell.rate, 1) as stated_cost',
        'skc_cell.is_former_name as is_former_skc', 'sku_cell.is_former_name as is_former_sku'
    ]) }}
),

sources as (
    select
        source_id,
        place,
        coalesce(header_of['skc'], 'the name') as skc_header
    from {{ ref('raw_files') }}
),

measured as (
    select
        written.*,
        coalesce(words.size, 1) as pieces
    from written
    left join {{ ref('stg_unit_words') }} as words
        on written.unit = words.unit and words.measure = 'pieces'
),

-- Dozens are counted as pieces, so terms that are given by the dozen are too.
by_the_piece as (
    select
        * exclude (unit, pieces, currency, stated_cost) replace (
            {%- for name in ['tag_price', 'holding_cost', 'shortage_cost'] %}
                try_cast({{ name }} / pieces as decimal(18, 6)) as {{ name }},
            {%- endfor %}
            try_cast(if(currency is null, unit_cost, stated_cost) / pieces as decimal(18, 6))
                as unit_cost,
            try_cast(pack_size * pieces as decimal(18, 6)) as pack_size,
            try_cast(minimum_order * pieces as decimal(18, 6)) as minimum_order
        )
    from measured
),

coded as (
    select
        written.* exclude (skc, sku, fault, is_former_skc, is_former_sku),
        coalesce(
            if(size is null, null, sku),
            skc,
            -- A row with a colour and no size describes that colour's SKC.
            case
                when size is null and colour is not null
                    then coalesce(by_style.key, {{ style_colour }})
            end,
            by_name.key,
            {{ full_name('name', 'variant') }}
        ) as code,
        case code
            when sku then is_former_sku when skc then is_former_skc else by_name.is_renamed
        end as is_former_name,
        -- The SKC that the row is a size of. An skc equal to the sku or the style is none: one
        -- header, such as SKU or 款号, was read as both columns.
        if(sku || size is not null and skc not in (sku, coalesce(style, sku)), skc, null)
            as listed_skc,
        if(sku || size is not null, coalesce(by_style.key, {{ style_colour }}), null)
            as style_colour,
        case
            when fault is not null then fault
            when code is null then {{ blank_fault('skc_header') }}
            when lead_time_days > 730
                then 'the lead time is past the limit of 730 days. Correct it.'
            when service_level not between 0.5 and 0.9999
                then 'the service level is not between 50% and 99.99%. Correct or delete it.'
            when unit_cost < 0
                then 'its cost is below zero. Correct it, or leave it blank.'
            when least(holding_cost, shortage_cost) <= 0
                then 'a holding or shortage cost is not above zero. Correct it, or leave it blank.'
        end as fault
    from by_the_piece as written
    inner join sources using (source_id)
    {{ join_alias('by_name', 'skc', full_name('name', 'variant')) }}
    {{ join_alias('by_style', 'skc', style_colour) }}
),

typed as ({{ without_former_names('coded', 'code') }}
)

select
    -- Variants may share a code, so only their product's name must agree.
    typed.* exclude (skipped, fault, name, variant),
    {{ full_name('name', 'variant') }} as name,
    case
        when skipped is not null then skipped
        when fault is null and row_number() over (
            partition by
                code, listed_skc, style_colour, size, skipped, fault, {{ attributes | join(', ') }}
            order by source_id, line
        ) > 1 then 'duplicate'
    end as skipped,
    coalesce(fault, {{ contradiction("'SKC ' || code", attributes) }}) as fault
from typed
inner join sources using (source_id)
window same_key as (partition by code, skipped, fault order by source_id, line)
