from pydantic import Field

from demandhouse.config.section import Section


class ReplenishmentSettings(Section):
    lead_time_days: int = Field(default=14, ge=0, le=730)
    review_days: int = Field(default=7, ge=1, le=366)
    service_level: float = Field(default=0.95, ge=0.5, le=0.9999)
    stock_max_age_days: int = Field(default=7, ge=0, le=366)
    overstock_weeks: int = Field(default=12, ge=1, le=104)
