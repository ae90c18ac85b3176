{# A model of sales or stock lines, less the store days that a later export replaces. #}
{% macro without_replaced_days(lines, day) -%}
    select * from {{ ref(lines) }}
    anti join (
        select source_id, store, day as {{ day }}
        from {{ ref('stg_overlaps') }}
        where resolution = 'replaced'
    ) as replaced using (source_id, store, {{ day }})
{%- endmacro %}


{# The models of lines that stg_gate checks. #}
{% macro main_lines() -%}
    stg_sales_lines stg_order_lines stg_inventory_lines stg_purchase_order_lines stg_product_lines
    stg_store_lines stg_alias_lines stg_calendar_lines stg_promotion_lines stg_price_lines
    stg_adjustment_lines
{%- endmacro %}


{# Those that stg_side_gate checks. The sales marts read none of them, and so don't wait for them. #}
{% macro side_lines() -%}
    stg_budget_lines stg_quote_lines stg_regional_lines
{%- endmacro %}


{# What became of those models' lines: a row a rejected line, and a count for each other outcome. #}
{% macro line_outcomes(models) -%}
    {%- set days = {'stg_sales_lines': 'sale_date', 'stg_inventory_lines': 'stock_date'} -%}
    select
        source_id,
        case
            when file_fault is not null then 'fatal'
            when skipped is not null then 'skipped'
            when fault is not null then 'rejected'
            when is_replaced then 'skipped'
            else 'loaded'
        end as outcome,
        coalesce(file_fault, skipped, fault, if(is_replaced, 'overlap', null)) as reason,
        if(outcome in ('fatal', 'rejected'), lines.line, null) as line,
        count(*) as row_count
    from (
        {%- for name in models.split() %}
        select source_id, line, skipped, fault, file_fault, is_replaced
        from {{ ref(name) }}
        {%- if name in days %}
        left join (
            select distinct source_id, store, day as {{ days[name] }}, true as is_replaced
            from {{ ref('stg_overlaps') }}
            where resolution = 'replaced'
        ) as replaced using (source_id, store, {{ days[name] }})
        {%- else %}
        cross join (select false as is_replaced) as replaced
        {%- endif %}
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    ) as lines
    group by all
{%- endmacro %}


{# Those of their lines that stop the build. max_rejected_share may let unreadable lines through,
   but never one whose fault a setting in demandhouse.yml would cure. #}
{% macro line_faults(models) -%}
    select
        sources.place,
        outcomes.line,
        outcomes.reason as fault,
        outcome = 'rejected' and reason not like '%demandhouse.yml%' as is_tolerable
    from ({{ line_outcomes(models) }}) as outcomes
    inner join {{ ref('raw_files') }} as sources using (source_id)
    cross join {{ ref('raw_settings') }} as settings
    window in_file as (partition by sources.file)
    qualify outcome = 'fatal' or outcome = 'rejected' and (
        not is_tolerable
        or sum(if(outcome = 'rejected', row_count, 0)) over in_file
        / sum(if(outcome = 'skipped', 0, row_count)) over in_file > settings.max_rejected_share
    )
{%- endmacro %}


{# One row if there are no faults, or else an error that lists the first of them. #}
{% macro stop_on(faults) -%}
    with

    -- Different faults come before repeats of one, so that a bad column hides nothing else.
    numbered as (
        select
            format('{}{}: {}', place, coalesce(', line ' || line, ''), fault) as sentence,
            place,
            line,
            row_number() over (partition by place, fault order by line) as of_value,
            dense_rank() over (
                partition by place, regexp_replace(fault, '''.*''|\d+', '', 'g') order by line
            ) as of_kind
        from {{ faults }}
    ),

    shown as (
        select * from numbered
        where of_kind <= 3 or of_value = 1 and sentence like '%is an unknown%'
        order by of_kind, place, line, sentence
        limit 12
    )

    select
        if(count(*) = 0, true, error(concat_ws(
            chr(10),
            'The data folder can''t be read as it is:',
            (select string_agg('- ' || sentence, chr(10) order by place, line, sentence) from shown),
            '… and ' || nullif(count(*) - (select count(*) from shown), 0) || ' more.',
            case
                when bool_or(is_tolerable)
                    then
                        'To leave out a few unreadable rows instead, set `settings: '
                        || '{max_rejected_share: 0.01}` in demandhouse.yml, or higher.'
            end
        ))) as is_open
    from {{ faults }}
{%- endmacro %}
