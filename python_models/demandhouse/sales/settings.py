from datetime import date
from typing import Literal, Self

from pydantic import Field, model_validator

from demandhouse.config.section import Section

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class SalesSettings(Section):
    as_of: date | None = None
    week_start_day: Weekday | None = None
    missing_export_days: int = Field(14, ge=2, le=3660)
    top_skc_count: int = Field(50, ge=1, le=1_000_000)
    top_skc_start: date | None = None
    top_skc_end: date | None = None
    top_subcategory_count: int = Field(10, ge=1, le=1_000_000)
    top_subcategory_start: date | None = None
    top_subcategory_end: date | None = None

    @model_validator(mode="after")
    def _refuse_backward_windows(self) -> Self:
        for window in ("top_skc", "top_subcategory"):
            start, end = getattr(self, f"{window}_start"), getattr(self, f"{window}_end")
            if start and end and start > end:
                raise ValueError(f"{window}_start ({start}) is after {window}_end ({end}).")
        return self
