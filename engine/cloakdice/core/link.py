"""A save as the tail of a link: a format number, a dot, and the save deflated in URL-safe base 64."""

import base64
import json
import zlib

from cloakdice.core.codec import Json, check_format, parse_json
from cloakdice.core.errors import BadInput
from cloakdice.core.save import LARGEST_SAVE

LINK_FORMAT = 1
LONGEST_LINK = 8000
"""Characters. Mail and chat programs cut longer links, so a longer game goes as a file."""


def pack(save: Json) -> str:
    packed = zlib.compress(json.dumps(save, separators=(",", ":")).encode(), 9)
    return f"{LINK_FORMAT}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def unpack(text: str) -> Json:
    version, _, body = text.partition(".")
    if version.isdecimal():
        check_format(version, LINK_FORMAT, "link")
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
