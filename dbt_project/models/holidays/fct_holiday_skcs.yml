models:
  - name: fct_holiday_skcs
    description: >-
      A row for each past holiday and each top SKC that had launched by its end, with what it sold
      and the factors that may explain that.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [holiday, holiday_start, skc]}}}]
    columns:
      - {name: holiday, data_type: varchar, description: The holiday's name.}
      - {name: holiday_start, data_type: date, description: Its first day.}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: length_days, data_type: integer, description: Days in the holiday.}
      - {name: units, data_type: double, description: 'Units sold in the holiday, 0 if none.'}
      - {name: revenue, data_type: 'decimal(38, 6)', description: 'Revenue in the holiday, net of returns.'}
      - {name: tag_price, data_type: 'decimal(18, 6)', description: The list price.}
      - {name: selling_price, data_type: double, description: Revenue before returns over units. Null without a sale.}
      - {name: discount, data_type: double, description: The selling price's share off the tag price.}
      - {name: inventory, data_type: double, description: 'The last stock known before the holiday, over all stores.'}
      - {name: age_days, data_type: integer, description: Days from launch to the holiday's start.}
      - {name: prior_units, data_type: double, description: Units sold in the 28 days before the holiday. Null if the sales cover none of them.}
