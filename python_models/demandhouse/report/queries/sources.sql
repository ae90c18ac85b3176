-- One row: what the warehouse was built from, and what is wrong or missing in that.
select
    build.as_of,
    build.first_sale_day,
    build.last_sale_day,
    build.is_demo,
    coalesce(
        (select to_json(settings) ->> 'business_name' from raw.raw_settings as settings),
        if(build.is_demo, null, parse_filename(build.data_folder))
    ) as business,
    (select count(*) from dim_date where is_missing_export) as missing_export_days,
    (
        select count(*) from dim_date
        where is_covered and not is_missing_export and date_day <= build.as_of
    ) as history_days,
    (select count(*) from rpt_rejected_rows) as rejected_rows,
    (select bool_or(is_holiday) from dim_date) as has_holidays,
    (select bool_or(table_name like '%promotions%') from rpt_input_files) as has_promotions,
    (select count(*) > 0 from fct_forecast_skc_weekly) as has_weeks,
    (select count(*) from fct_forecast_skc_monthly where horizon = 1) as skcs,
    (select min(measure) from fct_regional_demand) as regional_measure,
    (select count(*) from fct_forecast_subcategory_monthly where horizon = 1) as subcategories
from rpt_build_info as build
