models:
  - name: rpt_regional_drivers
    description: >-
      How much each driver moves the regional forecasts, over all regions. Drivers that move
      together share their importance.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [model, driver]}}}]
    columns:
      - {name: model, data_type: varchar, description: bp_lm or ridge.}
      - {name: driver, data_type: varchar, description: The column of the regional file.}
      - {name: rank, data_type: bigint, description: 1 is the driver that matters most to this model.}
      - {name: importance, data_type: double, description: Its share of what all drivers did to past growth. Null if none did anything.}
      - {name: elasticity, data_type: double, description: Points of demand growth for each point by which the driver outgrows its trend.}
