-- What became of the lines read: a row a rejected line, and a count for each other outcome.
{{ line_outcomes(main_lines() ~ ' ' ~ side_lines()) }}
