from demandhouse.config.section import Section


class QuoteSettings(Section):
    """Settings for quote predictions and prices."""
