"""The planner's report: one HTML file drawn from the marts."""
