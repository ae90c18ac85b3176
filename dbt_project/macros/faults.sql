{# Why a cell's text is a spreadsheet's failure to give a value; else null. #N/A is a blank.
   The workbook reader writes #UNCALCULATED!. CSV files have errors in the saver's language. #}
{% macro spreadsheet_problem(text) -%}
    case
        when {{ text }} = '#UNCALCULATED!'
            then
                'is a formula with no saved value. Open the file in Excel, let it calculate '
                || 'and save it, or export values.'
        when {{ text }} similar to concat(
            '#[¡¿]?(REF|VALUE|NAME|DIV/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN',
            '|PYTHON|EXTERNAL|TIMEOUT|ERROR|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|NUL|VALOR|NULO|NOME',
            '|NÚM|RIF|VALORE|VERW|WAARDE|NAAM|GETAL|DEEL/0|ССЫЛКА|ЗНАЧ|ИМЯ|ЧИСЛО|ДЕЛ/0)[!?]',
            '|#GETTING_DATA|Err:5\d\d'
        ) then 'is a spreadsheet error. Correct the cell.'
    end
{%- endmacro %}


{# Why a code is no longer the one that was exported; else null. #}
{% macro rounded_code_problem(text) -%}
    case
        when {{ text }} similar to '\d([.,]\d+)?[eE]\+\d+'
            then
                'is a code that Excel rounded to a number, and its digits are lost. '
                || 'Export it again with the column as text.'
    end
{%- endmacro %}


{# Why a row contradicts the first to share its key, over a window named `same_key`; else null. #}
{% macro contradiction(key, columns) -%}
    case
        {%- for name in columns %}
        when {{ name }} != first({{ name }} ignore nulls) over same_key
            then format(
                '{} has {{ name }} {} here and {} in {}, line {}. Correct or delete one of them.',
                {{ key }},
                {{ plain_number(name) }},
                {{ plain_number('first(' ~ name ~ ' ignore nulls) over same_key') }},
                first(if({{ name }} is null, null, place) ignore nulls) over same_key,
                first(if({{ name }} is null, null, line) ignore nulls) over same_key
            )
        {%- endfor %}
    end
{%- endmacro %}


{# The fault of a row whose cell is blank, with nothing to stand in for it. #}
{% macro blank_fault(header) -%}
    format('{} is blank. Fill it in or delete the row.', {{ header }})
{%- endmacro %}
