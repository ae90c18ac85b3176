from holidays.registry import COUNTRIES
from pydantic import field_validator

from demandhouse.config.section import Section, suggest


class HolidaySettings(Section):
    holiday_country: str | None = None

    @field_validator("holiday_country")
    @classmethod
    def _to_country_code(cls, given: str | None) -> str | None:
        """The two-letter code of a country given by code or by English name."""
        if given is None:
            return None
        codes = {
            spelling.lower(): code
            for name, (_, code, *aliases) in COUNTRIES.items()
            for spelling in (name.replace("_", " "), code, *aliases)
        }
        if (code := codes.get(given.strip().lower())) is None:
            raise ValueError(
                f"no calendar for the country '{given}'. {suggest(given, list(codes))}"
            )
        return code
