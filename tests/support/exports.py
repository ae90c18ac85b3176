"""Data folders written byte for byte, for tests of reading."""

import io

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from support.models import Models


def exports(folder, files, config="", **settings):
    """Models over a folder of the given texts and bytes."""
    for name, content in (files | {"demandhouse.yml": config}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Models(folder, **settings)


def xlsx(merge=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
    book.save(content := io.BytesIO())
    return content.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), content := io.BytesIO())
    return content.getvalue()


def faults(models):
    """Each file's first fault, after its line."""
    both = "(from {stg_faults} union all from {stg_side_faults})"
    rows = models.rows(f"select place, line, fault from {both} order by line desc, fault")
    return {place: f"{line}: {fault}" if line else fault for place, line, fault in rows}


def accounts(models):
    """Each file's rows read, loaded, skipped and rejected."""
    assert models.rows("from {every_row_is_accounted_for}") == []
    columns = "file, rows_read, rows_loaded, rows_skipped, rows_rejected"
    return {row[0]: row[1:] for row in models.rows(f"select {columns} from {{rpt_input_files}}")}
