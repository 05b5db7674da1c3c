"""The text of a file that a person brings. The browser fetches this module, with its library, only then."""

from charset_normalizer import from_bytes

from cloakdice.core.errors import BadInput

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def file_text(raw: bytes, field: str, limit: int) -> str:
    if len(raw) > limit:
        raise BadInput(field, f"the file is larger than the limit of {limit:,} bytes")
    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1)
    # Almost any bytes are valid Windows-1252, so that reading counts only where they are not UTF-8.
    is_utf_8 = any("utf_8" in reading.could_be_from_charset for reading in readings)
    found = next((reading for reading in readings if not (is_utf_8 and reading.encoding == "cp1252")), None)
    if found is None:
        raise BadInput(field, "the file is not text in UTF-8, UTF-16 or Windows-1252")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")
