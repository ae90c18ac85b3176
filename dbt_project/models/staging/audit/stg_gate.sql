-- One row, or an error. Every staged table waits for it, so nothing is built from faulty input.
select if(message is null, true, error(message)) as is_open
from {{ ref('stg_fault_message') }}
