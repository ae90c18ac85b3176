-- A row for each model and test, the newest deals first. Some share of it may be the win rate.
with stand_ins as (
    select model, avg(coalesce(fallback != 'unseen_account', false)::int) as fallback_share
    from fct_quote_predictions
    where won is not null and model not in ('published', 'base_rate')
    group by model
)

select
    scores.*,
    base.log_loss as base_log_loss,
    -- A model that fell back in the test of the newest deals gave them all one chance.
    case
        when scores.test = 'out_of_fold' then coalesce(stand_ins.fallback_share, 0)
        else (stand_ins.model is not null and scores.log_loss = base.log_loss)::int
    end as fallback_share
from rpt_quote_models as scores
inner join rpt_quote_models as base on scores.test = base.test and base.model = 'base_rate'
left join stand_ins on scores.model = stand_ins.model
where scores.model != 'always_won'
order by scores.test, scores.model != 'published', scores.log_loss, scores.model
