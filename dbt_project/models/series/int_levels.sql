-- A row for each level and each cutoff at which it exists. The bottom level is the finest of the
-- base grain, which is weeks unless the sales are monthly totals. The others are made to agree.
with levels (level, grain, by_store, by_skc) as (
    values
        ('skc_daily', 'day', false, true),
        ('subcategory_daily', 'day', false, false),
        ('store_skc_weekly', 'week', true, true),
        ('skc_weekly', 'week', false, true),
        ('subcategory_weekly', 'week', false, false),
        ('store_skc_monthly', 'month', true, true),
        ('skc_monthly', 'month', false, true),
        ('subcategory_monthly', 'month', false, false)
),

cutoffs as (
    select
        cutoffs.*,
        count(*) > 1 as has_stores
    from {{ ref('int_cutoffs') }} as cutoffs inner join {{ ref('int_stores') }} using (origin)
    group by all
)

select
    levels.*,
    cutoffs.origin,
    cutoffs.base_origin,
    cutoffs.seen_through,
    cutoffs.purpose,
    levels.grain = coverage.base_grain as is_base_grain,
    is_base_grain and levels.by_skc and levels.by_store = cutoffs.has_stores as is_bottom
from levels cross join cutoffs cross join {{ ref('int_coverage') }} as coverage
cross join {{ ref('raw_settings') }} as settings
where
    (levels.grain in (coverage.sales_grain, 'month') or coverage.sales_grain = 'day')
    and if(levels.grain = 'month', cutoffs.has_months, cutoffs.origin = cutoffs.base_origin)
    and (is_bottom or not levels.by_store)
    and (levels.grain != 'day' or settings.horizon_days > 0)
