from demandhouse.config.section import Section


class RegionalSettings(Section):
    """Settings for regional forecasts."""
