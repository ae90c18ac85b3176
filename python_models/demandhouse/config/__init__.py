"""demandhouse.yml and --vars, checked and merged."""
