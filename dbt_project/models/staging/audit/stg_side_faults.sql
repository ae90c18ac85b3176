-- A row a line of the budget, the quotes or the regional figures that stops the build.
{{ line_faults(side_lines()) }}
