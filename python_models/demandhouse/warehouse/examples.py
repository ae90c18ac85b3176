"""The synthetic files that `demandhouse init` writes, and keeping them apart from real ones."""

from pathlib import Path

from demandhouse.config.run import RunConfig
from demandhouse.demo import TABLES
from demandhouse.errors import UserError
from demandhouse.reading.folder import survey_folder

_FILES = {f"example_{table}.csv": rows for table, rows in TABLES.items()}
_SKC_COUNT = 6


def write_examples(folder: Path) -> list[str]:
    """The demo, cut to a few products so that each file is easy to open and look through."""
    products = TABLES["products"]().drop_duplicates("skc").head(_SKC_COUNT)
    for name, make_rows in _FILES.items():
        rows = make_rows()
        for code in {"skc", "subcategory"}.intersection(rows):
            rows = rows[rows[code].isin(products[code])]
        rows.to_csv(folder / name, index=False)
    return list(_FILES)


def holds_examples(config: RunConfig) -> bool:
    """Whether the folder's tables are the examples. A mix with other files is refused."""
    if not any((config.data_folder / name).exists() for name in _FILES):
        return False
    sources = survey_folder(config.data_folder, config.tables)
    read = {source.file for source in sources if not source.ignored}
    examples = sorted(read & _FILES.keys())
    if examples and read - _FILES.keys():
        raise UserError(
            f"{config.data_folder} holds synthetic examples beside your own files. "
            f"Delete {', '.join(examples)}."
        )
    return bool(examples)
