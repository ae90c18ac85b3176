"""Everything under `settings`, a class a subject."""

import re
from datetime import date
from typing import Annotated, Literal, Self
from zoneinfo import available_timezones

from holidays import country_holidays
from holidays.registry import COUNTRIES
from pydantic import Field, field_validator, model_validator

from demandhouse.config.section import Section, suggest

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Language = Literal["en", "zh"]
_SIZE = re.compile(r"\d+(\.\d+)? ?[MGT]i?B", re.IGNORECASE)


class ReadingSettings(Section):
    time_zone: str | None = None
    max_rejected_share: float = Field(0.0, ge=0, le=1)
    non_goods: list[str] = Field([])
    currency_rates: dict[str, Annotated[float, Field(gt=0)]] = Field({})
    unit_factors: dict[str, str] = Field({})
    reversal_days: int = Field(7, ge=0, le=366)
    reversal_min_units: float = Field(10.0, ge=0)
    stale_stock_days: int = Field(90, ge=1, le=3660)

    @field_validator("unit_factors")
    @classmethod
    def _refuse_bad_factors(cls, factors: dict[str, str]) -> dict[str, str]:
        for unit, factor in factors.items():
            if not re.fullmatch(r"pack_size|(?=.*[1-9])\d{1,6}(\.\d+)?", factor):
                raise ValueError(f"give {unit} a number above 0, or pack_size.")
        return factors

    @field_validator("time_zone")
    @classmethod
    def _refuse_unknown_zone(cls, zone: str | None) -> str | None:
        if zone is None:
            return None
        # Some systems list their own zone under this name.
        zones = available_timezones() - {"localtime"}
        if zone not in zones:
            examples = ["UTC", "Asia/Shanghai", "Europe/London", "America/New_York"]
            near = [known for known in sorted(zones) if zone.lower() in known.lower()]
            raise ValueError(f"'{zone}' is not a time zone. {suggest(zone, near[:9] or examples)}")
        return zone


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


class ForecastSettings(Section):
    horizon_days: int = Field(14, ge=0, le=182)
    horizon_weeks: int = Field(12, ge=1, le=104)
    horizon_months: int = Field(3, ge=1, le=24)
    backtest_origins: int | None = Field(None, ge=0, le=60)


class DailySettings(Section):
    daily_skcs: Literal["top", "all"] = "top"
    cnn_size: Literal["small", "paper"] = "small"
    settlement_days: tuple[Annotated[int, Field(ge=1, le=31)], ...] = (31,)


class Gm11Settings(Section):
    gm11_months: int = Field(4, ge=4, le=120)
    gm11_shift: bool = True


class CandidateSettings(Gm11Settings, DailySettings):
    """All that a forecaster is told, so that no other setting makes a backtest run again."""


class HolidaySettings(Section):
    holiday_country: str | None = None

    @field_validator("holiday_country")
    @classmethod
    def _to_country_code(cls, given: str | None) -> str | None:
        """The code of a country given by code or English name, and of any part of it: GB-ENG."""
        if given is None:
            return None
        codes = {
            spelling.lower(): code
            for name, (_, code, *aliases) in COUNTRIES.items()
            for spelling in (name.replace("_", " "), code, *aliases)
        }
        # The hyphen in Guinea-Bissau sets off no part.
        if code := codes.get(given.strip().lower().replace("-", " ")):
            return code
        country, _, part = (word.strip().lower() for word in given.partition("-"))
        if (code := codes.get(country)) is None:
            raise ValueError(
                f"no calendar for the country '{given}'. {suggest(given, list(codes))}"
            )
        calendar = country_holidays(code)
        names = {each: each for each in calendar.subdivisions} | calendar.subdivisions_aliases
        parts = {name.lower(): each for name, each in names.items()}
        if part not in parts:
            choices = [code, *(f"{code}-{each}" for each in calendar.subdivisions)]
            raise ValueError(f"no calendar for '{given}'. Use one of: {', '.join(choices)}.")
        return f"{code}-{parts[part]}"


class QuoteSettings(Section):
    quote_price_floor: float = Field(0.0, ge=0, le=1)
    quote_minimum_margin: float = Field(0.0, ge=0, le=0.99)
    quote_keep_columns: list[str] = Field([])


class RegionalSettings(Section):
    regional_horizon_years: int = Field(5, ge=1, le=30)
    regional_backtest_years: int = Field(15, ge=0, le=60)


class ReplenishmentSettings(Section):
    lead_time_days: int = Field(default=14, ge=0, le=730)
    review_days: int = Field(default=7, ge=1, le=366)
    service_level: float = Field(default=0.95, ge=0.5, le=0.9999)
    holding_cost: float | None = Field(default=None, gt=0, le=1e9)
    shortage_cost: float | None = Field(default=None, gt=0, le=1e9)
    transfer_days: int = Field(default=2, ge=0, le=90)
    resaleable_share: float = Field(default=1.0, ge=0, le=1)
    return_days: int = Field(default=7, ge=1, le=90)
    stock_max_age_days: int = Field(default=7, ge=0, le=366)
    overstock_weeks: int = Field(default=12, ge=1, le=104)


class ReportSettings(Section):
    report_language: Language = "en"
    business_name: str | None = None


class HistorySettings(Section):
    restore_forecasts: list[str] = Field([])


class ComputingSettings(Section):
    threads: int | None = Field(None, ge=1, le=1024)
    memory_limit: str | None = None
    dask_scheduler: str | None = None
    shard_folder: str | None = None
    shard_series: int = Field(5_000, ge=1, le=1_000_000)

    @field_validator("memory_limit")
    @classmethod
    def _require_a_size(cls, given: str | None) -> str | None:
        if given is not None and not _SIZE.fullmatch(given):
            raise ValueError(f"'{given}' is not a size. Write it as 4GB or 500MB.")
        return given


class Settings(
    ComputingSettings,
    HistorySettings,
    ReportSettings,
    ReplenishmentSettings,
    RegionalSettings,
    QuoteSettings,
    HolidaySettings,
    CandidateSettings,
    ForecastSettings,
    SalesSettings,
    ReadingSettings,
):
    """All subjects' settings together."""

    def only[Subject: Section](self, subject: type[Subject]) -> Subject:
        return subject.model_validate({name: getattr(self, name) for name in subject.model_fields})


# These change no figure, so giving one in --vars makes no trial. as_of says which forecast it is.
NOT_OF_THE_METHOD = {
    "as_of",
    *ComputingSettings.model_fields,
    *HistorySettings.model_fields,
    *ReportSettings.model_fields,
}
