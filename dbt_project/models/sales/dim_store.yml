models:
  - name: dim_store
    description: A row for each store in the store file or the sales, and each warehouse.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [store]}}}]
    columns:
      - {name: store, data_type: varchar, description: Store code; all where the sales name no store.}
      - {name: region, data_type: varchar, description: Region from the store file; unknown where it gives none.}
      - {name: first_row_date, data_type: date, description: Date of its first sales row.}
      - {name: open_date, data_type: date, description: 'Its first trading day, from the store file.'}
      - {name: close_date, data_type: date, description: 'Its last trading day, from the store file.'}
      - {name: like_store, data_type: varchar, description: The store whose demand it borrows as it opens.}
      - {name: kind, data_type: varchar, description: 'store or warehouse, from the store file. Failing that, a place that holds stock and has never sold is a warehouse.'}
