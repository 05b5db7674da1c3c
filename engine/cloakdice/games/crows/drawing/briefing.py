"""A Mission's special rules in brief, for the table and for the Mission maps."""

from cloakdice.core.log import Listed
from cloakdice.games.crows.rules import scoring, squads
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import Table


def special_rules(table: Table) -> dict[Rule, str]:
    mission = table.mission
    lines = {}
    if mission.carry_chests:
        lines[Rule.CARRY] = f"Carry Chests to your Tower: {scoring.CHEST_HOME_XP} XP for each that is there at the end."
    if mission.dottori:
        lines[Rule.ESCORT] = f"Join a Dottore for a card, and escort him to your Tower for {scoring.DOTTORE_XP} XP."
    if mission.leaders:
        lines[Rule.LEADER] = "The crowned Leaders test anyone, and attack Opponents."
    if table.traitor_cubes:
        lines[Rule.BOSS] = _traitor(table)
    return lines


def _traitor(table: Table) -> str:
    cubes_left = range(table.traitor_cubes, 0, -1)
    prices = Listed([squads.boss_price(cubes, 1) for cubes in cubes_left])
    rewards = Listed(table.box.traitor.xp[-table.traitor_cubes :])
    if table.traitor_cubes == 1:
        return f"The Traitor’s last cube takes {prices} hit, and scores {rewards} XP."
    return f"The Traitor’s cubes take {prices} hits, each in one attack, and score {rewards} XP."
