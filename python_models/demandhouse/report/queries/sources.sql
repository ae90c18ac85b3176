-- One row: what the warehouse was built from, and what is wrong or missing in that.
select
    build.as_of,
    build.first_sale_day,
    build.last_sale_day,
    build.is_demo,
    parse_filename(build.data_folder) as folder,
    (select count(*) from marts.dim_date where is_missing_export) as missing_export_days,
    (
        select count(*) from marts.dim_date
        where is_covered and not is_missing_export and date_day <= build.as_of
    ) as history_days,
    (select count(*) from marts.rpt_rejected_rows) as rejected_rows,
    (
        select case when bool_or(is_in_product_file) then count_if(not is_in_product_file) end
        from marts.dim_skc
        where is_goods
    ) as unlisted_skcs,
    (select bool_or(is_holiday) from marts.dim_date) as has_holidays,
    (select bool_or(table_name like '%promotions%') from marts.rpt_input_files) as has_promotions,
    (select count(*) from marts.fct_forecast_skc_weekly where horizon = 1) as skcs,
    (select count(*) from marts.fct_forecast_subcategory_monthly where horizon = 1) as subcategories
from marts.rpt_build_info as build
