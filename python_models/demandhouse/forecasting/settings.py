from pydantic import Field

from demandhouse.config.section import Section


class ForecastSettings(Section):
    horizon_weeks: int = Field(12, ge=1, le=104)
    horizon_months: int = Field(3, ge=1, le=24)
    backtest_origins: int | None = Field(None, ge=0, le=60)
    gm11_months: int = Field(4, ge=4, le=120)
    gm11_shift: bool = True
