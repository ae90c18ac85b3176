models:
  - name: raw_settings
    description: One row, with the build's settings and its data folder.
  - name: raw_files
    description: A row a source (a file, or a sheet of a workbook), with how it is read or why it is not.
    data_tests: [{grain: {arguments: {columns: [source_id]}}}]
  - name: raw_sales
    description: A row a line of the sales files, with its mapped cells as text.
  - name: raw_orders
    description: A row a line of the order files, with its mapped cells as text.
  - name: raw_inventory
    description: A row a line of the inventory files, with its mapped cells as text.
  - name: raw_prices
    description: A row a line of the price files, with its mapped cells as text.
  - name: raw_promotions
    description: A row a line of the promotion files, with its mapped cells as text.
  - name: raw_lists
    description: A row a line of every other table's files, with its mapped cells as text.
