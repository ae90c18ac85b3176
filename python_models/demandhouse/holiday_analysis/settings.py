from demandhouse.config.section import Section


class HolidaySettings(Section):
    holiday_country: str | None = None
