{# A cell without the padding, backticks, quote marks and ="…" that exporters add; null if blank. #}
{% macro clean_text(cell) -%}
    nullif(regexp_replace(
        trim(
            replace(nfc_normalize({{ cell }}), chr(160), ' '),
            e' \t\r\n`' || chr(0) || chr(12288) || chr(8203) || chr(65279)
        ),
        '^=?"\s*([^"]*?)\s*"$|^''([-+\d][^'']*)$', '\1\2'
    ), '')
{%- endmacro %}


{# A word as stg_words spells it: "Closed - Won" and "closed_won" are "closed won". #}
{% macro fold_word(text) -%}
    trim(regexp_replace(lower(trim({{ text }})), '\.0$|([^-\s_])[-\s_]+', '\1 ', 'g'))
{%- endmacro %}


{# A value as text, without the zeros that end a decimal. #}
{% macro plain_number(value) -%}
    regexp_replace(({{ value }})::varchar, '(\.\d*[1-9])0+$|\.0+$', '\1')
{%- endmacro %}
