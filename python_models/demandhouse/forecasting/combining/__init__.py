"""From the candidates' forecasts to the published one."""
