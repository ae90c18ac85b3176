"""From the warehouse's tables to forecasts at every origin: candidates, weights, combination."""
