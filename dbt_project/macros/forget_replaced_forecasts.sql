{#
    Makes room in the history for this build. Synthetic forecasts go as soon as the warehouse is
    built from anything else, so that they are never scored against real sales.
#}
{% macro forget_replaced_forecasts(history, build_info) %}
    {% if is_incremental() %}
        delete from {{ history }} as history
        using (select * from {{ build_info }}) as build
        where
            history.as_of = build.as_of
            or (history.is_demo and (not build.is_demo or history.data_folder != build.data_folder))
    {% endif %}
{% endmacro %}
