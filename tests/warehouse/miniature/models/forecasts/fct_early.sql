select units, current_setting('TimeZone') as time_zone from {{ ref('raw_plan') }}
