"""Calculators by name, with plain data going in and coming out."""

from typing import Any

from cloakdice.core.calculator import Calculator
from cloakdice.core.edition import Edition
from cloakdice.core.game import AnyGame
from cloakdice.formats.data import Json, encode
from cloakdice.formats.typed import reading
from cloakdice.formats.typed.fields import read_fields


def find_calculator(game: AnyGame, name: str) -> Calculator[Any, Any]:
    by_name = {calculator.name: calculator for calculator in game.calculators}
    return by_name[reading.one_of(name, by_name, "calculator", "calculator")]


def answer(game: AnyGame, name: str, data: Json, edition: Edition[Any, Any]) -> Json:
    calculator = find_calculator(game, name)
    return encode(calculator.compute(read_fields(calculator.input_type, data), edition))
