-- Every SKC, for the search. Those that are drawn come first.
select
    skcs.skc,
    skcs.name,
    skcs.subcategory,
    (select list(sku order by sku) from dim_sku where dim_sku.skc = skcs.skc and sku != skc) as skus,
    case
        when shown_series.series is not null then null
        when skcs.skc in (select skc from fct_forecast_skc_monthly) then 'not_drawn'
        when not skcs.is_goods then 'not_goods'
        when skcs.discontinued then 'is_discontinued'
        when skcs.first_sale_date is null then 'never_sold'
        else 'not_forecast'
    end as why_not_drawn
from dim_skc as skcs
left join shown_series on skcs.skc = shown_series.series and shown_series.level like 'skc%'
order by shown_series.position nulls last, skcs.skc
