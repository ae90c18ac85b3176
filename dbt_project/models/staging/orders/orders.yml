models:
  - name: stg_sales_details
    description: A row a source and distinct set of the cells that few sales files have, typed.
  - name: stg_order_fields
    description: A row a source and order, with the fields that one of its lines gives for all.
    config: {meta: {grain: [source_id, order_id]}}
  - name: stg_repeated_money
    description: A row a source and column of money that turns out to be the order's, not the line's.
    config: {meta: {grain: [source_id, column_name]}}
  - name: stg_doubtful_blanks
    description: A row a source whose lines without a code may be subtotals or left blank for ditto.
    config: {meta: {grain: [source_id]}}
  - name: stg_sales_completed
    description: A row a line of the sales files, typed, and completed from its order.
  - name: stg_sales_signed
    description: A row a line of the sales files, with its units and money signed.
  - name: stg_refunded_sales
    description: A row a sale whose refund another line accounts for.
    config: {meta: {grain: [source_id, line]}}
  - name: stg_order_shares
    description: A row a sales line whose order has money of its own, with its share of it.

unit_tests:
  - name: a_discount_is_shared_and_shipping_stays_out
    description: Goods listed at 50 came to 51 with shipping of 6, so each line is a tenth less.
    model: stg_order_shares
    given:
      - input: ref('raw_files')
        format: sql
        rows: select 1 as source_id, 'shop' as form
      - {input: ref('stg_overlaps'), rows: []}
      - input: ref('stg_sales_lines')
        format: sql
        rows: |
          select 1 as source_id, unnest([2, 3]) as line, unnest(['MUG', 'JUG']) as skc,
            unnest([20, 30]) as revenue, [null, 51, 6, null, null, null] as order_money,
            1 as quantity, '7' as order_id, 'all' as store, date '2025-03-14' as sale_date,
            null::time as sale_time, null::varchar as skipped, null::varchar as fault
    expect: {rows: [{line: 2, revenue: 18}, {line: 3, revenue: 27}]}
