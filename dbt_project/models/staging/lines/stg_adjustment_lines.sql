-- A row a line of the adjustment files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(raw_list('adjustments'), {
        'start_date': 'day', 'end_date': 'day', 'action': 'text', 'value': 'amount', 'skc': 'text',
        'subcategory': 'text', 'store': 'text', 'reason': 'text', 'author': 'text'
    }) }}
),

words (meaning, spellings) as (
    values
        ('set', ['set', 'override', '设为', '设置', '设定', '設為', '設定', '覆盖']),
        ('add', ['add', '增加', '加', '追加']),
        ('multiply', ['multiply', '乘', '乘以', '倍数', '倍數']),
        ('ignore', ['ignore', 'exclude', '忽略', '剔除', '排除'])
),

sources as (
    select
        source_id,
        place
    from {{ ref('raw_files') }}
),

worded as (
    select
        typed.* replace (words.meaning as action),
        typed.action as word
    from typed left join words on lower(typed.action) in words.spellings
)

select
    worded.* exclude (word, fault),
    case
        when fault is not null then fault
        when action is null
            then format('the action ''{}'' is unknown. Use set, add, multiply or ignore.', word)
        when end_date < start_date then 'the adjustment ends before it starts. Correct it.'
        when action = 'ignore' then null
        when value is null then format('{} needs a value. Fill it in or delete the row.', action)
        when value < 0 and action != 'add'
            then format('{} takes no value below zero. To take units off, add a negative.', action)
        when value > 100 and action = 'multiply'
            then 'it multiplies by over 100. Write a fifth more as 1.2.'
        when action = 'set' then {{ contradiction("'the same span'", ['value']) }}
    end as fault
from worded
inner join sources using (source_id)
window same_key as (
    partition by action, start_date, end_date, skc, if(skc is null, subcategory, null), store, fault
    order by source_id, line
)
