models:
  - name: stg_overlaps
    description: A row a store and day that two exports both report, and what becomes of the earlier.
    config: {meta: {grain: [source_id, later_source_id, store, day]}}
  - name: stg_reversals
    description: A row a sales line that was later reversed in full.
    config: {meta: {grain: [source_id, line, sale_date]}}
  - name: stg_line_outcomes
    description: A row a rejected line, and a count of each source's other lines by outcome.
    config: {meta: {grain: [source_id, outcome, reason, line]}}
  - name: stg_file_conflicts
    description: A row a source whose lines each read well, but which can't be trusted as a whole.
  - name: stg_sales_conflicts
    description: A row a source of sales or orders that lacks a currency rate or its goods.
  - name: stg_repeated_orders
    description: A row a source with orders that another export has under another store or day.
  - name: stg_channel_conflicts
    description: A row a source of a channel's sales that another kind of export may hold too.
  - name: stg_name_conflicts
    description: A row an alias, a place or a row of the store file whose name can't be settled.
  - name: stg_printed_totals
    description: A row a total printed in a file that its lines do not add up to.
  - name: stg_file_findings
    description: A row a finding about how a source was read.
  - name: stg_faults
    description: A row a fault that stops the build, apart from those in stg_side_faults.
  - name: stg_gate
    description: One row, or the error that stops a build on faulty input.
  - name: stg_side_faults
    description: A row a line of the budget, the quotes or the regional figures that stops the build.
  - name: stg_side_gate
    description: One row, or the error that stops a build on one of those lines.
