import re

import chardet

_ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]


def encoding_of(sample: bytes) -> str | None:
    """The encoding of some whole lines of a file; None if they are not text."""
    if not is_wide_text(sample):
        # Numbers and repeats would drown out the few cells that tell encodings apart.
        cells = dict.fromkeys(re.split(rb"[,;\t\r\n\0]", sample))
        sample = b" ".join(cell for cell in cells if not cell.isascii())
    return chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]


def is_wide_text(sample: bytes) -> bool:
    """UTF-16 gives each digit and delimiter a zero byte."""
    return sample.count(0) > len(sample) / 10
