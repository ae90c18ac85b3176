from pydantic import Field

from demandhouse.config.section import Section


class QuoteSettings(Section):
    quote_price_floor: float = Field(0.0, ge=0, le=1)
    quote_minimum_margin: float = Field(0.0, ge=0, le=0.99)
