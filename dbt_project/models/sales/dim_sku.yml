models:
  - name: dim_sku
    description: >-
      A row for each size of an SKC in the product file.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [sku]}}}]
    columns:
      - {name: sku, data_type: varchar, description: 'The size''s code.'}
      - {name: skc, data_type: varchar, description: The style and colour that it is a size of.}
      - {name: size, data_type: varchar, description: Its size.}
      - {name: size_share, data_type: double, description: 'Its share of the SKC''s demand.'}
      - {name: in_stock_units, data_type: double, description: 'What it sold in the past year, which that share is learned from.'}
      - {name: size_order, data_type: integer, description: 'Its place among its SKC''s sizes in the product file, from 1.'}
