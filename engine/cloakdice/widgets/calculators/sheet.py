"""Keeps the input of a calculator that records real play, such as a score pad, from one visit to the next."""

from binascii import crc32
from dataclasses import replace

from cloakdice.formats.data import Json
from cloakdice.formats.records import Sheet
from cloakdice.widgets.messages import Visit
from cloakdice.widgets.unreadable import read_or_warn

ADDRESSES_REMEMBERED = 300


def sheet_key(calculator_key: str) -> str:
    return f"{Sheet.key}-{calculator_key}"


class KeptSheet:
    def __init__(self, calculator_key: str, visit: Visit) -> None:
        self.key = sheet_key(calculator_key)
        self.today = visit.today
        self.record, self.warning = read_or_warn(Sheet, visit, "What you enter here is not being kept.", self.key)
        self._stored = self.record

    def wrote(self, address: str) -> bool:
        """Whether this browser put that input into the address. If so, the stored sheet is at least as new."""
        return crc32(address.encode()) in self.record.addresses

    def set_aside(self, data: Json, why: str) -> None:
        self.record = self.record.set_aside(data, why, self.today)

    def update(self, data: Json, address: str | None) -> None:
        checksums = self.record.addresses
        if address is not None and not self.wrote(address):
            checksums = (*checksums, crc32(address.encode()))[-ADDRESSES_REMEMBERED:]
        earlier = tuple(version for version in self.record.earlier if version.data != data)
        self.record = replace(self.record, input=data, earlier=earlier, addresses=checksums)

    def changes(self) -> dict[str, str]:
        """What must be stored since this was last asked."""
        if self.warning or self.record == self._stored:
            return {}
        self._stored = self.record
        return self.record.written(self.key)
