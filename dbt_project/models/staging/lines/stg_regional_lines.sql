-- A row a line of the regional files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(raw_list('regional'), {
        'year': 'year_number', 'demand': 'measure', 'region': 'text'
    }) }}
),

features as ({{ typed_features(raw_list('regional')) }}
),

sources as (
    select
        source_id,
        place
    from {{ ref('raw_files') }}
),

joined as (
    select
        typed.* replace (
            coalesce(typed.region, 'all') as region,
            case
                when coalesce(typed.fault, features.fault) is not null
                    then coalesce(typed.fault, features.fault)
                when typed.region is null and count(typed.region) over in_source > 0
                    then 'the region is blank. Fill it in or delete the row.'
            end as fault
        ),
        sources.place,
        features.numbers as features
    from typed
    inner join sources using (source_id)
    left join features using (source_id, line)
    window in_source as (partition by typed.source_id)
)

select
    * exclude (skipped, fault),
    case
        when skipped is not null then skipped
        when fault is null and row_number() over (
            partition by region, year, demand, features, fault order by source_id, line
        ) > 1 then 'duplicate'
    end as skipped,
    coalesce(
        fault, {{ contradiction("format('{} in {}', region, year)", ['demand', 'features']) }}
    ) as fault
from joined
window same_key as (partition by region, year, fault order by source_id, line)
