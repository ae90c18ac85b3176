select hash(unnest(range(rows))) as noise from {{ ref('raw_plan') }}
