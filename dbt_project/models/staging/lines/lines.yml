models:
  - name: stg_sales_lines
    description: A row a line of the sales files, typed, with why it is skipped or rejected.
  - name: stg_order_lines
    description: A row a line of the order files, typed, marked if it is its order's latest, with why it is skipped or rejected.
  - name: stg_product_lines
    description: A row a line of the product files, typed, with why it is skipped or rejected.
  - name: stg_inventory_lines
    description: A row a line of the inventory files, typed, with why it is skipped or rejected.
  - name: stg_purchase_order_lines
    description: A row a line of the purchase order files, typed, with why it is skipped or rejected.
  - name: stg_store_lines
    description: A row a line of the store files, typed, with why it is skipped or rejected.
  - name: stg_promotion_lines
    description: A row a line of the promotion files, typed, with why it is skipped or rejected.
  - name: stg_price_lines
    description: A row a line of the price files, typed, with why it is skipped or rejected.
  - name: stg_calendar_lines
    description: A row a line of the holiday and event files, typed, with why it is skipped or rejected.
  - name: stg_adjustment_lines
    description: A row a line of the adjustment files, typed, with why it is skipped or rejected.
  - name: stg_budget_lines
    description: A row a line of the budget files, typed, with why it is skipped or rejected.
  - name: stg_quote_lines
    description: A row a line of the quote files, typed, with why it is skipped or rejected.
  - name: stg_regional_lines
    description: A row a line of the regional files, typed, with why it is skipped or rejected.
