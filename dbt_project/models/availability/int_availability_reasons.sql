-- A row for each reason for not being on sale, and what it means to later models.
--   is_learned_from:   learning takes its sales as they are, zeros included
--   is_stockout:       learning adds an estimate of the sales that were lost
--   is_before_start:   the series had not begun, so this is no gap in its history
--   is_unrecorded:     goods may have sold with no record, so scoring skips it
--   is_export_missing: a period is incomplete if this holds for most of its stores
--   is_for_good:       the store drops out of the totals that it was part of
--   order_status:      no order is made while it lasts, and the order line says this
--   wording:           what a finding says that a store's silence is taken as
with reasons (
    reason, is_learned_from, is_stockout, is_before_start, is_unrecorded, is_export_missing,
    is_for_good, order_status, wording
) as (
    values
        ('not launched', false, false, true, false, false, false, null, null),
        ('store not open', false, false, true, false, false, false, null, null),
        ('closed', false, false, false, false, false, false, null, 'a closure'),
        (
            'closed for good', false, false, false, false, false, true,
            'store_closed', 'closed for good'
        ),
        (
            'export missing', false, false, false, true, true, false,
            'missing_export', 'a missing export'
        ),
        ('not recorded', false, false, false, true, false, false, null, 'not recorded'),
        ('out of stock', false, true, false, false, false, false, null, null),
        ('retired', true, false, false, false, false, false, 'retired', null)
)

select * from reasons
