"""Explains how a line of play is paid for, where a player who counts one cube an action would fall short."""

from collections.abc import Iterator, Sequence

from cloakdice.games.crows.components import Item, Use, WeaponAbility
from cloakdice.games.crows.puzzles import words
from cloakdice.games.crows.puzzles.solver import Played
from cloakdice.games.crows.rules import acting, equipment
from cloakdice.games.crows.rules.action import spendable_cubes
from cloakdice.games.crows.rules.choices import Attack, Move, UseItem
from cloakdice.games.crows.rules.words import Some


def savings(line: Sequence[Played], board: int) -> list[str]:
    start = line[0].before
    is_short = len(line) > spendable_cubes(start, start.figures[board])
    return list(dict.fromkeys(_savings(line, board, is_short)))


def _savings(line: Sequence[Played], board: int, is_short: bool) -> Iterator[str]:
    for played in line:
        before, choice = played
        me = before.figures[board]
        item = equipment.held(before, me, choice.card, Item) if isinstance(choice, UseItem) else None
        if isinstance(choice, Attack):
            weapon = before.box.weapon[me.weapons[choice.slot]]
            if weapon.ability is WeaponAbility.SWIFT and board in before.active:
                yield f"If the {weapon.name} rolls the special face, {me.character} gets the cube back."
        elif item is not None and item.use is Use.HASTE:
            yield f"The {item.name} gives {Some(item.amount, 'extra cube')}."
        elif is_short and not acting.price(before, me, choice):
            if isinstance(choice, Move):
                yield f"{me.character} is a roof runner, so the move to {choice.square} costs no cube."
            else:
                yield f"It costs {me.character} no cube to {words.action(played, board)}."
