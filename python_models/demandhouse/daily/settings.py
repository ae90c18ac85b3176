from typing import Annotated, Literal

from pydantic import Field

from demandhouse.config.section import Section


class DailySettings(Section):
    daily_skcs: Literal["top", "all"] = "top"
    cnn_size: Literal["small", "paper"] = "small"
    settlement_days: tuple[Annotated[int, Field(ge=1, le=31)], ...] = (31,)
