-- One row: what to tell the user about the faults, or null if there are none.
with

faults as (select * from {{ ref('stg_faults') }}),

-- Different faults come before repeats of one, so that a bad column hides nothing else.
numbered as (
    select
        format('{}{}: {}', place, coalesce(', line ' || line, ''), fault) as sentence,
        place,
        line,
        is_tolerable,
        row_number() over (partition by place, fault order by line) as of_value,
        dense_rank() over (
            partition by place, regexp_replace(fault, '''.*''|\d+', '', 'g') order by line
        ) as of_kind
    from faults
),

shown as (
    select * from numbered
    where of_kind <= 3 or of_value = 1 and sentence like '%is an unknown%'
    order by of_kind, place, line, sentence
    limit 12
)

select
    case
        when count(*) > 0
            then concat_ws(
                chr(10),
                'The data folder can''t be read as it is:',
                (
                    select string_agg('- ' || sentence, chr(10) order by place, line, sentence)
                    from shown
                ),
                '… and ' || nullif(count(*) - (select count(*) from shown), 0) || ' more.',
                case
                    when bool_or(is_tolerable)
                        then
                            'To leave out a few unreadable rows instead, set `settings: '
                            || '{max_rejected_share: 0.01}` in demandhouse.yml, or higher.'
                end
            )
    end as message
from faults
