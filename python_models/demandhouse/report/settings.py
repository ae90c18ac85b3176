from typing import Literal

from demandhouse.config.section import Section

Language = Literal["en", "zh"]


class ReportSettings(Section):
    report_language: Language = "en"
