-- A row a finding about when the sales fall: gaps, stores that are silent at as_of, lines dated
-- after the last day of trading, and shocks that seasons leave out.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

intervals as (
    select
        intervals.*,
        cutoffs.purpose,
        least(intervals.last_day, cutoffs.seen_through) as end_date,
        end_date - intervals.first_day + 1 as days,
        reasons.wording,
        reasons.order_status,
        reasons.is_unrecorded and not reasons.is_export_missing as is_uncoded
    from {{ ref('int_store_closures') }} as intervals
    inner join {{ ref('int_availability_reasons') }} as reasons using (reason)
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
    -- A closing date in the store file explains the silence after it.
    anti join {{ ref('dim_store') }} as stores
        on intervals.store = stores.store and intervals.first_day > stores.close_date
    where not intervals.is_planned and intervals.first_day <= cutoffs.seen_through
),

silent_stores as (
    select
        'silent_store' as finding,
        nullif(intervals.store, 'all') as store,
        intervals.first_day as start_date,
        intervals.end_date,
        intervals.days as measure,
        format(
            '{} has had no sales since {}, taken as {}.{}',
            if(intervals.store = 'all', 'The shop', 'Store ' || intervals.store),
            intervals.first_day - 1,
            intervals.wording,
            if(order_status is null, ' If it traded, export it again.', ' It gets no order.')
        ) as detail
    from intervals cross join coverage
    where
        intervals.purpose = 'live'
        and intervals.end_date = coverage.seen_through
        and not intervals.is_uncoded
),

-- A gap that several stores share is listed once.
gaps as (
    select
        'gap' as finding,
        if(count(*) = 1, nullif(min(intervals.store), 'all'), null) as store,
        intervals.first_day as start_date,
        intervals.end_date,
        intervals.days as measure,
        format(
            '{} for {} day(s){}, taken as {}.',
            if(intervals.is_uncoded, 'Sales had no product codes', 'No sales'),
            intervals.days,
            if(count(*) = 1, '', format(
                ' at {} stores ({}{})',
                count(*),
                array_to_string(min(intervals.store, 5), ', '),
                if(count(*) > 5, ', …', '')
            )),
            intervals.wording
        ) as detail
    from intervals
    anti join silent_stores
        on
            intervals.store = coalesce(silent_stores.store, 'all')
            and intervals.first_day = silent_stores.start_date
    where intervals.purpose = 'hindsight'
    group by
        intervals.first_day, intervals.end_date, intervals.days, intervals.wording,
        intervals.is_uncoded
),

later_lines as (
    select
        'later_lines' as finding,
        sales.sale_date as start_date,
        sales.sale_date as end_date,
        count(*) as measure,
        format(
            '{} line(s) of {}, from line {}, are dated {}, after trading ends on {}.',
            count(*), sales.file, min(sales.line), sales.sale_date, coverage.last_day
        ) as detail
    from {{ ref('stg_sales') }} as sales
    inner join coverage on sales.sale_date > coverage.end_day
    group by sales.file, sales.sale_date, coverage.last_day
),

shock_periods as (
    select
        shocks.*,
        {{ period_end('shocks.period_start', 'coverage.base_grain') }} as period_end,
        -- Consecutive periods get the same value.
        period_end - cast(sum(period_end - shocks.period_start + 1) over (
            partition by shocks.subcategory order by shocks.period_start
        ) as integer) as run
    from {{ ref('fit_shocks') }} as shocks cross join coverage
),

shocks as (
    select
        'shock' as finding,
        min(period_start) as start_date,
        max(period_end) as end_date,
        round(avg({{ exact('ratio') }}), 2) as measure,
        format(
            '{} ran at {:.0f}% of the usual, unlike other years. Seasons leave this out.',
            coalesce('Subcategory ' || subcategory, 'Demand'), 100 * measure
        ) as detail
    from shock_periods
    group by subcategory, run
)

select * from silent_stores
union all by name
select * from gaps
union all by name
select * from later_lines
union all by name
select * from shocks
