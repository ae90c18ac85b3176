-- A row a line of the quote files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(raw_list('quotes'), {
        'quote_id': 'text', 'request': 'text', 'date': 'day', 'account': 'text', 'sku': 'text',
        'category': 'text', 'list_price': 'measure', 'quoted_price': 'measure',
        'quoted_units': 'measure', 'unit_cost': 'measure', 'ordered_units': 'measure',
        'outcome': 'meaning'
    }) }}
),

features as ({{ typed_features(raw_list('quotes')) }}
),

closings as ({{ typed_rows(raw_list('quotes'), {'close_date': 'day'}) }}
),

outcomes as (
    select
        source_id,
        line,
        {{ clean_text('outcome') }} as outcome
    from {{ raw_list('quotes') }}
),

sources as (
    select
        source_id,
        place,
        overlap
    from {{ ref('raw_files') }}
),

-- A quote is known by its id or, without one, by everything on a dated line.
identified as (
    select
        typed.* exclude (fault, outcome),
        typed.outcome as verdict,
        closings.close_date,
        -- An open quote's closing date is only expected, so "TBD" is no fault there.
        coalesce(
            typed.fault, features.fault, if(typed.outcome in ('won', 'lost'), closings.fault, null)
        ) as fault,
        sources.place,
        sources.overlap,
        if(typed.outcome is null, null, outcomes.outcome) as outcome,
        coalesce(features.texts, map { }) as features,
        coalesce(features.numbers, map { }) as feature_numbers,
        {{ digest([
            'request', 'date', 'account', 'sku', 'category', 'list_price', 'quoted_price',
            'quoted_units', 'unit_cost', 'ordered_units', 'typed.outcome', 'features.texts'
        ]) }} as content,
        case
            when coalesce(typed.skipped, typed.fault, features.fault, typed.file_fault) is not null
                then null
            when quote_id is not null then quote_id
            when coalesce(request, date::varchar) is not null then content::varchar
        end as identity,
        row_number() over (partition by source_id, identity order by line) as occurrence,
        max(date) over (partition by source_id) as last_date
    from typed
    inner join sources using (source_id)
    left join closings using (source_id, line)
    left join outcomes using (source_id, line)
    left join features using (source_id, line)
),

compared as (
    select
        *,
        identity is not null and source_id != first(source_id) over latest_first as is_repeated,
        content = first(content) over latest_first as agrees,
        first(place) over latest_first as later_place
    from identified
    window latest_first as (
        partition by identity, occurrence order by last_date desc nulls last, source_id desc
    )
)

select
    * exclude (
        overlap, content, identity, occurrence, last_date, is_repeated, agrees, later_place,
        time_of_day
    ) replace (
        coalesce(skipped, if(is_repeated and (agrees or overlap = 'latest'), 'overlap', null))
            as skipped,
        case
            when is_repeated and not agrees and overlap = 'stop'
                then format(
                    'quote {} differs in {}. In demandhouse.yml, set `overlap: latest` under '
                    || '`quotes` to take the later export, or `overlap: add` to keep both.',
                    quote_id, later_place
                )
            else file_fault
        end as file_fault
    )
from compared
