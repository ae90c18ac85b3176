-- A row for each cutoff, store and closure that comes round every year, past or expected. A gap
-- recurs if another falls on its dates a year later. The latest of such gaps is expected again, as
-- is one that fell wholly on holidays.
with gaps as (
    select * from {{ ref('int_store_gaps') }}
),

holidays as (
    select * from {{ ref('fit_holiday_dates') }}
    where kind = 'holiday'
),

-- A gap of up to a month moves with the longest holiday in it, such as Spring Festival.
anchored as (
    select
        gaps.*,
        arg_max(
            { 'holiday': holidays.holiday, 'start_date': holidays.start_date },
            (holidays.end_date - holidays.start_date, holidays.start_date, holidays.holiday)
        ) filter (where holidays.holiday is not null) as anchor,
        sum(
            least(holidays.end_date, gaps.last_missed_day)
            - greatest(holidays.start_date, gaps.first_missed_day) + 1
        ) filter (where holidays.holiday is not null) as holiday_days
    from gaps
    left join holidays
        on
            gaps.days <= 31
            and gaps.first_missed_day <= holidays.end_date
            and gaps.last_missed_day >= holidays.start_date
    where not gaps.is_ongoing and gaps.first_missed_day is not null
    group by all
),

repeats as (
    select
        anchored.*,
        years.years,
        anchored.holiday_days > anchored.last_missed_day - anchored.first_missed_day
            as is_all_holiday,
        coalesce(
            to_days(cast(holidays.start_date - anchored.anchor.start_date as integer)),
            to_years(years.years)
        ) as shift,
        cast(anchored.first_missed_day + shift as date) as next_first_day,
        cast(anchored.last_missed_day + 1 + shift as date) - 1 as next_last_day
    from anchored
    cross join unnest([1, 2, 3]) as years (years)
    left join holidays
        on
            anchored.anchor.holiday = holidays.holiday
            and abs(holidays.start_date - anchored.anchor.start_date - 365 * years.years) < 60
),

-- Two gaps match if their overlap is half of each. An ongoing one must also have lasted a week.
matches as (
    select
        origin,
        store,
        unnest([repeats.first_day, later.first_day]) as first_day,
        unnest([repeats.last_day, later.last_day]) as last_day,
        unnest([not later.is_ongoing, false]) as has_later_match
    from repeats inner join gaps as later using (origin, store)
    where
        repeats.years = 1
        and least(repeats.next_last_day, later.last_day)
        - greatest(repeats.next_first_day, later.first_day) + 1 >= greatest(
            later.days / 2,
            (least(repeats.next_last_day, later.seen_through) - repeats.next_first_day + 1) / 2,
            least(repeats.next_last_day - repeats.next_first_day + 1, 14) / 2
        )
),

recurring as (
    select
        * exclude (has_later_match),
        not bool_or(has_later_match) as is_latest
    from matches
    group by all
),

expected as (
    select
        origin,
        store,
        greatest(repeats.next_first_day, repeats.seen_through + 1) as first_day,
        least(repeats.next_last_day, repeats.close_date) as last_day
    from repeats left join recurring using (origin, store, first_day)
    where
        coalesce(recurring.is_latest, repeats.is_all_holiday)
        -- A listed closure is not guessed at on dates that the list covers.
        and not (
            repeats.is_planned and repeats.next_first_day
            <= (select max(planned.listed_until) from {{ ref('int_planned_closures') }} as planned)
        )
    -- A store that traded through the first repeat has dropped the habit.
    qualify
        min(repeats.next_last_day) over (partition by origin, store, repeats.first_day)
        > repeats.seen_through
)

select
    * exclude (is_latest),
    false as is_expected
from recurring
union all
select distinct
    *,
    true as is_expected
from expected
