-- A row for each store and day from its first sales row on, or each week or month of such totals.
with

-- A row of zero units shows that the export covers its period. A stray return does not.
sold as (
    select
        store,
        grain,
        sale_date,
        count(*) as lines,
        count_if(skc = '(no code)') as uncoded_lines,
        sum(units) as units
    from {{ ref('stg_sales') }}
    where returned_units = 0 and written_off_units = 0
    group by store, grain, sale_date
),

-- Nor does a lone sale in a store that is shut: under a 25th of its usual trade over a week.
heard as (
    select sold.*
    from sold
    window
        usual as (
            partition by sold.store
            order by sold.sale_date rows between 26 preceding and 1 preceding
        ),
        week as (partition by sold.store order by sold.sale_date range interval 6 day preceding)
    qualify
        sold.units = 0
        or count(*) over usual < 7
        or 25 * sum(sold.units) over week
        >= median(sold.units) over usual * if(sold.grain = 'day', 7, 1)
),

spine as (
    select
        heard.store,
        heard.grain,
        greatest({{ period_end('trading.sale_date', 'heard.grain') }}, settings.as_of) as last_day,
        {{ each_period('min(heard.sale_date)', 'last_day', 'heard.grain') }} as sale_date
    from heard
    cross join {{ ref('stg_last_trading_day') }} as trading
    cross join {{ ref('raw_settings') }} as settings
    group by heard.store, heard.grain, last_day
)

select
    store,
    sale_date,
    {{ period_end('sale_date', 'spine.grain') }} as sale_end,
    if(spine.grain = 'day', isodow(sale_date), 0) as weekday,
    coalesce(heard.lines, 0) as lines,
    coalesce(heard.uncoded_lines, 0) as uncoded_lines,
    coalesce(heard.units, 0) as units
from spine left join heard using (store, sale_date)
where sale_end <= spine.last_day
