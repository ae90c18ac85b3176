models:
  - name: stg_cell_texts
    description: A row a distinct cell of a source's column, cleaned of padding and placeholders.
    config: {meta: {grain: [source_id, column_name, cell]}}
  - name: stg_cell_numbers
    description: A row a distinct cell that should hold a number.
    config: {meta: {grain: [source_id, column_name, cell]}}
  - name: stg_cell_calendar_days
    description: A row a distinct cell that should hold a date, with its day, time and zone as written.
    config: {meta: {grain: [source_id, column_name, cell]}}
  - name: stg_cell_dates
    description: A row a distinct cell that should hold a date, with its business day.
    config: {meta: {grain: [source_id, column_name, cell]}}
  - name: stg_grains
    description: A row each for sales and inventory, with the period that their rows cover.
    config: {meta: {grain: [table_name]}}
  - name: stg_words
    description: A row a word that a status, outcome or yes-or-no cell may hold.
  - name: stg_cell_meanings
    description: A row a distinct cell that should hold such a word, with its meaning.
    config: {meta: {grain: [source_id, column_name, cell]}}
  - name: stg_currencies
    description: A row a source and currency that its money is in, with the rate that converts it.
    config: {meta: {grain: [source_id, currency]}}
  - name: stg_cells
    description: A row a distinct cell of a source's column, with its typed value or its fault.
    data_tests: [{grain: {arguments: {columns: [source_id, column_name, cell]}}}]
