"""A save, a line or a puzzle as the tail of a link: a format number, a dot, and deflated JSON in URL-safe base 64."""

import base64
import json
import re
import zlib

from cloakdice.core.errors import BadInput
from cloakdice.formats.data import Json, check_format, parse_json
from cloakdice.formats.save import LARGEST_SAVE

LINK_FORMAT = 2
LONGEST_LINK = 8000
"""Characters. Mail and chat programs cut longer links, so a longer game goes as a file."""


def pack(data: Json) -> str:
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return f"{LINK_FORMAT}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def unpack(text: str) -> Json:
    version, _, body = _without_additions(text).partition(".")
    if version.isdecimal():
        check_format(int(version[:9]), LINK_FORMAT, "link")
    damaged = BadInput("link", "it has been cut short or changed; ask for it again, or for the game as a file")
    inflater = zlib.decompressobj()
    try:
        plain = inflater.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_SAVE).decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if inflater.unconsumed_tail:
        raise BadInput("link", f"the game in it is larger than the limit of {LARGEST_SAVE:,} bytes")
    if not inflater.eof:
        raise damaged
    return parse_json(plain, "link")


def _without_additions(text: str) -> str:
    """Mail and chat programs escape a link, break it across lines, and add punctuation or tracking after it."""
    unescaped = re.sub(r"%([0-9a-fA-F]{2})", lambda found: chr(int(found[1], 16)), text)
    unbroken = "".join(unescaped.split())
    found = re.match(r"[^.]*\.[^&?#.,;:!)\]>\"'=]*", unbroken)
    return found[0] if found else unbroken
