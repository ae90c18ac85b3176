"""Sizes past which a file is refused, set far above those of real exports."""

MAX_LINE_BYTES = 1_000_000
MAX_COLUMNS = 5_000
MAX_WORKBOOK_BYTES = 2_000_000_000
MAX_SHEET_CELLS = 100_000_000
# The header is looked for, and a file's shape judged, in this many rows.
HEAD_ROWS = 200
