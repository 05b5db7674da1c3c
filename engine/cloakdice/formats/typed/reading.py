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


def number_list(text: str, field: str = "", *, runs: bool = False, largest: int | None = None) -> list[int]:
    """Reads `3,4,5` and `$800, $1,200`. With `runs` it also reads `3-7`, `3–7` and `3 to 7`.

    `largest` is the most that one number may be. It helps to tell a comma inside a number from one between two.
    """
    marked = re.sub(r"(?<=[0-9km])\s*(?:[–—]|\.\.|to)\s*(?=[0-9$])", "~", text.lower())
    # A hyphen with a space only before it is a minus sign, unless the list takes runs.
    hyphen = r"\s*-\s*" if runs else r"(?:-\s*|\s+-\s+)"
    marked = re.sub(rf"(?<=[0-9km]){hyphen}(?=[0-9$])", "~", marked)
    marked = re.sub(r"\$\s+", "$", marked)
    # A space that does not break is there to group thousands.
    marked = re.sub(r"(?<=[0-9])[\u00a0\u202f\u2009](?=[0-9]{3}(?![0-9]))", "", marked)
    for entry in re.split(r"[,;\t\n]", marked):
        _refuse_spaced_thousands(entry.strip(), field, largest)
    words = [word for word in re.split(r"[\s;]|,(?![0-9])", marked) if word]
    numbers: list[int] = []
    for word in words:
        if re.fullmatch(r"0[0-9]{2}", word):
            raise BadInput(field, f"in {quote(text)} a space could part two numbers or group one; leave out the groups")
        for part in _split_at_commas(word, field, len(words) > 1, largest):
            numbers.extend(_run(part, field, runs))
    return numbers


def _refuse_spaced_thousands(entry: str, field: str, largest: int | None) -> None:
    found = re.fullmatch(r"\$?([1-9][0-9]?) ([0-9]{3})", entry)
    if found and (largest is None or int(found[1] + found[2]) <= largest):
        ways = f"write {found[1]}{found[2]} for one, or put a comma and a space between numbers"
        raise BadInput(field, f"{quote(entry)} could be one number or several; {ways}")


def _split_at_commas(word: str, field: str, among_others: bool, largest: int | None) -> list[str]:
    """The numbers in a word whose commas have no space after them: `3,4,5` holds three, and `$1,200` one."""
    parts = [part for part in word.split(",") if part]
    if len(parts) < 2:
        return parts
    is_grouped = re.fullmatch(r"[-−]?\$?[1-9][0-9]{0,2}(,[0-9]{3})+(\.00)?", word) is not None
    has_inner_zeros = any(re.fullmatch(r"0[0-9]{2}(\.00)?", part) for part in parts[1:])
    if is_grouped and has_inner_zeros:
        return [word]
    if not is_grouped and not has_inner_zeros:
        mixes_sizes = re.search(r"(^|,)[1-9],[0-9]{3}(,|$)", word) and re.search(r"[0-9]{3},[1-9],", word)
        if not mixes_sizes:
            return parts
    elif is_grouped:
        leads_with_hundreds = len(parts[0].lstrip("-−$")) == 3
        if largest is not None and whole_number(word, field) > largest:
            return parts
        if "$" in word or (among_others and not leads_with_hundreds):
            return [word]
        if leads_with_hundreds and not among_others:
            return parts
    as_one = f"{word.replace(',', '')} for one, or " if is_grouped else ""
    raise BadInput(
        field, f"{quote(word)} could be one number or several; write {as_one}a comma and a space between numbers"
    )


def _run(part: str, field: str, runs: bool) -> range:
    first, dash, last = part.partition("~")
    if dash and not runs:
        raise BadInput(field, f'"{first}-{last}" looks like a range; write each number, with commas between them')
    low = whole_number(first, field)
    high = whole_number(last, field) if dash else low
    if not 0 <= high - low < LONGEST_RANGE:
        raise BadInput(field, f"the range {low}-{high} must run upward and hold under {LONGEST_RANGE:,} numbers")
    return range(low, high + 1)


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


def tidy_parameter(value: str) -> str:
    """A parameter of an address, without the punctuation of a sentence that the link ended."""
    return value.rstrip(".,;:!)> \t\r\n").strip()
