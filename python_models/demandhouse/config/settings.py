from demandhouse.computing.settings import ComputingSettings
from demandhouse.daily.settings import DailySettings
from demandhouse.forecasting.settings import ForecastSettings
from demandhouse.holiday_analysis.settings import HolidaySettings
from demandhouse.quotes.settings import QuoteSettings
from demandhouse.reading.settings import ReadingSettings
from demandhouse.regional.settings import RegionalSettings
from demandhouse.replenishment.settings import ReplenishmentSettings
from demandhouse.report.settings import ReportSettings
from demandhouse.sales.settings import SalesSettings


class Settings(
    ComputingSettings,
    ReportSettings,
    ReplenishmentSettings,
    RegionalSettings,
    QuoteSettings,
    HolidaySettings,
    DailySettings,
    ForecastSettings,
    SalesSettings,
    ReadingSettings,
):
    """Everything under `settings`. Each subject declares its own."""
