from pydantic import Field

from demandhouse.config.section import Section


class RegionalSettings(Section):
    regional_horizon_years: int = Field(5, ge=1, le=30)
    regional_backtest_years: int = Field(15, ge=0, le=60)
