import re

from pydantic import Field, field_validator

from demandhouse.config.section import Section

_SIZE = re.compile(r"\d+(\.\d+)? ?[MGT]i?B", re.IGNORECASE)


class ComputingSettings(Section):
    threads: int | None = Field(None, ge=1, le=1024)
    memory_limit: str = "3GB"
    dask_scheduler: str | None = None
    shard_folder: str | None = None
    shard_series: int = Field(5_000, ge=1, le=1_000_000)

    @field_validator("memory_limit")
    @classmethod
    def _require_a_size(cls, given: str) -> str:
        if not _SIZE.fullmatch(given):
            raise ValueError(f"'{given}' is not a size. Write it as 4GB or 500MB.")
        return given
