models:
  - name: rpt_build_info
    description: One row that says what this warehouse was built from. The next build reads it.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [format_version]}}}]
    columns:
      - {name: as_of, data_type: date, description: The last day that the forecasts saw. Null without sales.}
      - {name: first_sale_day, data_type: date, description: The first day that the sales cover.}
      - {name: last_sale_day, data_type: date, description: The last day that the sales cover. Days after as_of serve only as actuals.}
      - {name: data_folder, data_type: varchar, description: The folder that was read. A build that names no folder reads it again.}
      - {name: is_demo, data_type: boolean, description: True if the data is synthetic.}
      - {name: notice, data_type: varchar, description: A line for a dashboard to show if the data is synthetic. Otherwise null.}
      - {name: format_version, data_type: integer, description: The version of this file's layout. A release that knows only older versions refuses the file.}
      - {name: is_backtest, data_type: boolean, description: True if as_of is before the last sales.}
