-- A row a unit of measure that the files name: what it measures, and how much of that it is. An
-- item, such as a bottle, is one of a product, but two kinds of item need not be the same. A
-- wrapping, such as a bag, may hold several.
{% set containers = 'box(?:es)?|cases?|cs|packs?|pk|cartons?|ctn|[箱盒包]' %}
with

known (measure, size, pattern) as (
    values
        ('pieces', 1, 'units?|each|ea|pcs?|pces?|pieces?|nos?|items?|stk|stück|uds?|unidad(es)?'),
        ('pieces', 12, 'dozens?|doz|dzn?|打'),
        ('pieces', 144, 'gross'),
        ('item', 1, 'pairs?|sets?|bottles?|cans?|jars?|[个個件只隻条條双雙套瓶罐支台张張把本副顶頂枚块塊]'),
        ('wrapping', 1, 'bags?|tubes?|tins?|rolls?|packets?|[盒包袋桶卷]'),
        ('weight', 1, 'kgs?|kilo(gram)?s?|千克|公斤'),
        ('weight', 0.001, 'g|grams?|克'),
        ('weight', 0.5, '斤'),
        ('weight', 1000, 'tonnes?|[吨噸]'),
        ('weight', 0.45359237, 'lbs?|pounds?'),
        ('volume', 1, 'l|lit(re|er)s?|升'),
        ('volume', 0.001, 'ml|毫升'),
        ('length', 1, 'm|met(re|er)s?|米'),
        ('length', 0.01, 'cm|厘米')
),

written as (
    select distinct
        text as unit,
        regexp_replace({{ fold_word('text') }}, '\(s\)$|\.$', '') as word,
        -- Box of 12, Case (12), 12-pack, 12个/箱.
        nullif(try_cast(nullif(regexp_replace(
            word,
            '^(?:{{ containers }}) ?(?:of |x|/|\()? ?(\d+)(?: ?pcs| units)?\)?$'
            || '|^(\d+) ?(?:\p{Han}|pcs)?/?(?:{{ containers }})$',
            '\1\2'
        ), word) as integer), 0) as stated_size
    from {{ ref('stg_cell_texts') }}
    where column_name = 'unit' and text is not null
),

given as (
    select
        {{ fold_word('unnest(map_keys(unit_factors))') }} as word,
        unnest(map_values(unit_factors)) as factor
    from {{ ref('raw_settings') }}
)

select
    written.unit,
    written.word,
    if(written.stated_size is null, known.measure, 'pack') as measure,
    coalesce(written.stated_size, known.size)::double as size,
    given.factor as given_factor
from written
left join known on regexp_full_match(written.word, known.pattern)
left join given on {{ fold_word('written.unit') }} = given.word
qualify row_number() over (partition by written.unit order by given.factor) = 1
