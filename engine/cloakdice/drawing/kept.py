"""Parts of a calculator's picture that are sent once, such as a map. A stage does the same with `Scene.once`."""

import re

from htpy import Node, g
from markupsafe import Markup

_START = re.compile(' data-keep="([^"]*)">')
_END = Markup("<!--kept-->")


def kept(key: str, picture: Node) -> Node:
    """An SVG group that the shell keeps for as long as `key` stays the same."""
    return g(data_keep=key)[picture, _END]


class KeptParts:
    def __init__(self) -> None:
        self._sent: set[str] = set()

    def leave_out_sent(self, html: str) -> str:
        """Empties the groups that the frame before also had."""
        *before_ends, rest = html.split(_END)
        pieces = []
        keys = set()
        for piece in before_ends:
            *_, start = _START.finditer(piece)
            keys.add(start[1])
            pieces.append(piece[: start.end()] if start[1] in self._sent else piece)
        self._sent = keys
        return "".join([*pieces, rest])
