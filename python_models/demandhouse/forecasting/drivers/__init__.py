"""What moves demand away from its base level: season, holidays and planned promotions."""
