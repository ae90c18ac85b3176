"""What moves demand away from its base level: season, holidays, promotions, prices and events."""
