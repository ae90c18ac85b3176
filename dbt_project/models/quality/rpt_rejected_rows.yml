models:
  - name: rpt_rejected_rows
    description: A row an unreadable line that max_rejected_share let the build leave out.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [file, sheet, line]}}}]
    columns:
      - {name: file, data_type: varchar, description: The path within the data folder.}
      - {name: sheet, data_type: varchar, description: 'The sheet, in a workbook.'}
      - {name: line, data_type: integer, description: The row as a spreadsheet numbers it.}
      - {name: reason, data_type: varchar, description: The cause and the fix.}
