select * from rpt_quote_diagnostics
order by diagnostic, feature
