-- One row, or an error: the gate of the budget, the quotes and the regional figures.
{{ stop_on(ref('stg_side_faults')) }}
