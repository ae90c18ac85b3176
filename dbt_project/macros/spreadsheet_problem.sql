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
