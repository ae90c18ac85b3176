models:
  - name: dim_skc
    description: A row for each SKC in the product file or the sales.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
    columns:
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: name, data_type: varchar, description: Product name.}
      - {name: tag_price, data_type: 'decimal(18,6)', description: Price on the tag.}
      - {name: launch_date, data_type: date, description: Launch date from the product file.}
      - {name: first_row_date, data_type: date, description: 'Date of its first sales row, of any quantity.'}
      - {name: first_sale_date, data_type: date, description: Date of its first sale.}
      - {name: last_sale_date, data_type: date, description: Date of its last sale.}
      - {name: year, data_type: varchar, description: Collection year.}
      - {name: season, data_type: varchar, description: Collection season.}
      - {name: discontinued, data_type: boolean, description: Marked as discontinued in the product file.}
      - {name: supplier, data_type: varchar, description: Supplier.}
      - {name: unit_cost, data_type: 'decimal(18,6)', description: Cost of one unit.}
      - {name: lead_time_days, data_type: double, description: Days from order to delivery.}
      - {name: pack_size, data_type: double, description: Orders come in multiples of this.}
      - {name: minimum_order, data_type: double, description: 'Smallest order, in units.'}
      - {name: is_in_product_file, data_type: boolean, description: False for an SKC found only in the sales.}
      - {name: is_goods, data_type: boolean, description: 'False for codes such as postage, which are not ranked or forecast.'}
      - {name: end_date, data_type: date, description: 'Its last day on sale, from the product file.'}
