import re

import chardet

# Thai, Central European and Baltic would claim many an English file with a £ or an é, and
# Vietnamese "T恤". utf-8-sig is utf-8, only slower to read.
_NEVER_NAMED = ["cp874", "tis-620", "cp1250", "cp1257", "cp1258", "utf-8-sig"]
# The digits within a four-byte GB18030 character are no figures, and are captured to be kept.
_FIGURES = re.compile(rb"((?:[\x81-\xfe]\d){2})|[\d.]")


def encoding_of(sample: bytes) -> str | None:
    """The encoding of some whole lines of a file; None if they are not text."""
    if not is_wide_text(sample):
        # Numbers and repeats would drown out the few cells that tell encodings apart.
        cells = (cell for cell in re.split(rb"[,;\t\r\n\0]", sample) if not cell.isascii())
        # Spaces between them would make Chinese look like Korean.
        sample = b"\t".join(dict.fromkeys(_FIGURES.sub(rb"\1", cell) for cell in cells))
    return chardet.detect(
        sample,
        # Old Mac, DOS and mainframe encodings would claim many a lone word.
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=_NEVER_NAMED,
        # The rest of the file may hold characters that only the wider encoding has.
        prefer_superset=True,
        compat_names=False,
    )["encoding"]


def is_wide_text(sample: bytes) -> bool:
    """UTF-16 gives each digit and delimiter a zero byte."""
    return sample.count(0) > len(sample) / 10
