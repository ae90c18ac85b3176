-- A row for each of the last six months and those planned: each subcategory, and all (null).
with months as (
    select * from fct_plan_monthly
    where
        month_start >= date_trunc('month', as_of) - interval 5 month
        and month_start <= (select max(month_start) from fct_plan_monthly where horizon is not null)
)

select
    subcategory,
    month_start,
    max(horizon) is not null as is_planned,
    cut(sum(units), 2) as units,
    sum(revenue) as revenue,
    sum(actual_revenue) as actual_revenue,
    sum(budget_revenue) as budget,
    -- Subcategories with no budget must not make the others look ahead of theirs.
    sum(revenue) filter (where budget_revenue is not null) / nullif(sum(budget_revenue), 0) - 1
        as on_budget,
    bool_or(budget_revenue is null and revenue != 0) and budget is not null as is_budget_partial,
    grouping(subcategory) = 0 and bool_or(is_budget_shared) as is_shared,
    sum(last_year_revenue) as last_year,
    sum(margin) as margin,
    bool_or(is_margin_partial or (months.margin is null and months.revenue != 0)) as is_margin_partial,
    sum(purchase_cost) as purchases,
    bool_or(is_purchase_cost_partial) as is_purchase_cost_partial
from months
where exists (select 1 from months where revenue is not null)
group by grouping sets ((month_start), (subcategory, month_start))
order by subcategory nulls first, month_start
