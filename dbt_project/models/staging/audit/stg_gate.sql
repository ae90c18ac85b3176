-- One row, or an error. Staged tables wait for it, so that nothing is built from faulty input.
{{ stop_on(ref('stg_faults')) }}
