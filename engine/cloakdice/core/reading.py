"""Reads numbers, lists and names as people type them. Every form, file and flag goes through here."""

import re
from collections.abc import Iterable
from fractions import Fraction
from unicodedata import normalize

from cloakdice.core.errors import BadInput, quote, unknown

LONGEST_NUMBER = 40
LONGEST_RANGE = 1000

_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}
_YES = {"true", "yes", "on", "y", "1"}
_NO = {"false", "no", "off", "n", "0"}


def whole_number(text: str, field: str = "") -> int:
    """Reads `50000`, `$50,000`, `$500.000`, `50 000`, `50k` and `1.5m`."""
    typed = " ".join(text.lower().replace("−", "-").replace("$", "").split())
    found = re.fullmatch(r"([-+]?) ?([0-9][0-9.,'’ ]*?) ?([km]?)", typed) if len(typed) <= LONGEST_NUMBER else None
    if found:
        sign, digits, scale = found.groups()
        grouped = re.fullmatch(r"([1-9][0-9]{0,2}(?:([.,'’ ])[0-9]{3})(?:\2[0-9]{3})*)([.,][0-9]{1,2})?", digits)
        if grouped and scale and re.fullmatch(r"[0-9]+[.,][0-9]{3}", digits):
            raise BadInput(field, f"{quote(text)} can be read in two ways; write the amount out in full")
        if grouped:
            digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
        if re.fullmatch(r"[0-9]+([.,][0-9]+)?", digits):
            value = Fraction(digits.replace(",", ".")) * _SCALES[scale]
            if value.denominator == 1:
                return -int(value) if sign == "-" else int(value)
    raise BadInput(field, f"expected a whole number, got {quote(text)}")


def number_list(text: str, field: str = "") -> list[int]:
    """Reads `3-7`, `3–7`, `3 to 7`, `3,4,5` and mixtures of them."""
    joined = re.sub(r"(?<=[0-9])\s*(?:[-–—]|\.\.|to)\s*(?=[0-9])", "~", text.lower())
    numbers: list[int] = []
    for part in re.findall(r"[^\s,;]+", joined):
        if re.fullmatch(r"0[0-9]{2}", part):
            raise BadInput(field, f"in {quote(text)} a comma could part two numbers or group one; leave out the groups")
        first, dash, last = part.partition("~")
        low = whole_number(first, field)
        high = whole_number(last, field) if dash else low
        if not 0 <= high - low < LONGEST_RANGE:
            raise BadInput(field, f"the range {low}-{high} must run upward and hold under {LONGEST_RANGE:,} numbers")
        numbers.extend(range(low, high + 1))
    return numbers


def word_list(text: str) -> list[str]:
    """Splits on commas, semicolons, tabs and line ends."""
    return [part.strip() for part in re.split(r"[,;\t\r\n]", text) if part.strip()]


def yes_or_no(text: str, field: str = "") -> bool:
    word = text.strip().lower()
    if word in _YES or word in _NO:
        return word in _YES
    raise BadInput(field, f"expected true or false, got {quote(text)}")


def plain(name: str) -> str:
    """A name without the differences that people do not mean: case, spaces, dashes and how accents are encoded."""
    return " ".join(normalize("NFKC", name).casefold().replace("-", " ").replace("_", " ").split())


def one_of(text: str, known: Iterable[str], field: str = "", what: str = "value") -> str:
    """The known name that `text` stands for."""
    names = list(known)
    if text in names:
        return text
    wanted = plain(text)
    for name in names:
        if plain(name) == wanted:
            return name
    raise unknown(field, what, text, names)


def file_text(raw: bytes, field: str, limit: int) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252, with any line ends."""
    if len(raw) > limit:
        raise BadInput(field, f"the file is larger than the limit of {limit:,} bytes")
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff"):
        encodings = ["utf-16"]
    elif b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise BadInput(field, "the file is not text in UTF-8, UTF-16 or Windows-1252")
