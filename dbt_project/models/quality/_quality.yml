models:
  - name: int_calendar_findings
    description: Findings about gaps in the sales, silent stores, late lines and shocks.
  - name: int_file_findings
    description: Findings about how the files were read.
  - name: int_known_ahead_findings
    description: Findings about promotions, prices and events that match nothing or that the sales contradict.
  - name: int_plan_findings
    description: Findings about adjustments, product links and budgets that could not be used.
  - name: int_supply_findings
    description: Findings about what orders assumed, and about stock and purchases that could not be used.
  - name: int_held_stock
    description: Each store's SKCs that were in stock at their last count up to as_of, and since when they have been idle.
    config: {meta: {grain: [store, skc]}}
