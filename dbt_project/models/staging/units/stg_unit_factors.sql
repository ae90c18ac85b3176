-- A row a product and unit that its lines name with no factor beside it: how many of the product's
-- own unit that is, or the question to ask. Lines that name no unit are in the product's own.
with

{% set tables = [
    (ref('raw_sales'), 'product_name', "details['{}']"),
    (ref('raw_inventory'), 'product_name', '{}'),
    (raw_list('purchase_orders'), 'null', '{}')
] %}
written as (
    {%- for raw, name, cell in tables %}
        select
            source_id,
            {{ loop.index }} as rank,
            skc,
            {{ name }}::varchar as product_name,
            {{ cell.format('unit') }} as unit,
            regexp_matches(
                concat({{ cell.format('unit_factor') }}, {{ cell.format('base_units') }}), '[1-9]'
            ) as has_factor,
            count(*) as row_count
        from {{ raw }}
        where {{ cell.format('unit') }} != ''
        group by all
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

named as (
    select
        coalesce(skc_cell.text, product_name_cell.text) as product,
        unit_cell.text as unit,
        min(written.rank) as rank,
        bool_or(written.has_factor) as has_factor,
        sum(written.row_count) as row_count
    from written
    {{ join_cell('written', 'skc') }}
    {{ join_cell('written', 'product_name') }}
    {{ join_cell('written', 'unit') }}
    group by all
),

-- A product's own unit is the one that it sells in, or else is stocked in. A word that may hold
-- several, such as bag, is chosen only if no line has a plainer unit or gives it a factor. A pack
-- or an unknown word must also come from the sales.
own_units as (
    select
        named.product,
        named.rank <= 2 as is_held_so,
        words.*,
        coalesce(words.measure in ('pack', 'wrapping'), true) as may_hold_several
    from named inner join {{ ref('stg_unit_words') }} as words using (unit)
    where
        words.given_factor is null
        and (
            not may_hold_several
            or not named.has_factor and (named.rank = 1 or words.measure = 'wrapping')
        )
    qualify row_number() over (
        partition by named.product
        order by may_hold_several asc, named.rank asc, named.row_count desc, words.unit asc
    ) = 1
),

packs as (
    select
        product,
        max(pack_size) as pack_size
    from {{ ref('stg_product_lines') }}
    cross join unnest([code, listed_skc, style_colour]) as codes (product)
    where pack_size > 0
    group by product
)

select
    named.product,
    named.unit,
    case
        when words.given_factor = 'pack_size' then packs.pack_size
        when words.given_factor is not null then words.given_factor::double
        when words.word = own.word and own.may_hold_several then 1
        when words.measure in ('pieces', 'pack') and own.measure in ('pieces', 'item')
            then words.size
        when words.measure = 'pack' and own.word is null and named.rank = 3 then words.size
        when words.measure = 'item' and (words.word = own.word or own.measure = 'pieces') then 1
        when words.measure in ('item', 'pack', 'wrapping') then null
        when words.measure = own.measure and (own.is_held_so or own.size = 1)
            then words.size / own.size
    end as factor,
    case
        when factor is not null then null
        when words.given_factor is not null
            then format(
                'demandhouse.yml counts ''{}'' by pack_size, and {} has none in the product files.',
                named.unit, named.product
            )
        else format(
            'the unit ''{}'' holds an unknown number of {}. Add a unit_factor column, or give the '
            || 'number for all products in demandhouse.yml, as in `settings: {}`: 1 if they sell '
            || 'in that unit, or `pack_size` to take each one''s own.',
            named.unit,
            if(own.word != words.word, format('''{}''', own.unit), 'what is sold'),
            '{unit_factors: {' || named.unit || ': 12' || repeat('}', 2)
        )
    end as fault
from named
inner join {{ ref('stg_unit_words') }} as words using (unit)
left join own_units as own on named.product = own.product
left join packs on named.product = packs.product
