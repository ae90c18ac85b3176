-- A row for each store and day from its first sales row on, or each week or month of such totals.
-- A row of zero units counts as a line, as it shows that its day was exported. A return does not.
with sold as (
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

-- A day is dropped if the week up to it sold under a 25th of the store's usual week, so that one
-- sale in a store that is shut does not reopen it.
traded as (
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
        traded.store,
        traded.grain,
        greatest({{ period_end('trading.sale_date', 'traded.grain') }}, settings.as_of) as last_day,
        {{ each_period('min(traded.sale_date)', 'last_day', 'traded.grain') }} as sale_date
    from traded
    cross join {{ ref('stg_last_trading_day') }} as trading
    cross join {{ ref('raw_settings') }} as settings
    group by traded.store, traded.grain, last_day
)

select
    store,
    sale_date,
    {{ period_end('sale_date', 'spine.grain') }} as sale_end,
    if(spine.grain = 'day', isodow(sale_date), 0) as weekday,
    coalesce(traded.lines, 0) as lines,
    coalesce(traded.uncoded_lines, 0) as uncoded_lines,
    coalesce(traded.units, 0) as units
from spine left join traded using (store, sale_date)
where sale_end <= spine.last_day
