select * from marts.rpt_quote_diagnostics
order by diagnostic, feature
