{#
    Makes room in the history. The forecast that stands for an as_of gives way to a restored one,
    and to this build's unless that is a backtest or a trial. The archive keeps it either way.
#}
{% macro forget_replaced_forecasts(history, built, archive, settings) %}
    {% if is_incremental() %}
        delete from {{ history }} as standing
        using (select distinct as_of, is_backtest, trial_settings from {{ built }}) as built
        where
            standing.as_of = built.as_of
            and case
                when standing.is_backtest then true
                when built.is_backtest then false
                -- Whoever gives the same --vars every time can still correct a forecast.
                else built.trial_settings is null or built.trial_settings = standing.trial_settings
            end;

        delete from {{ history }}
        where as_of in (
            select as_of from {{ archive }}
            where forecast_id in (select unnest(restore_forecasts) from {{ settings }})
        )
    {% endif %}
{% endmacro %}
