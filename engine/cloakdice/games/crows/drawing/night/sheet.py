"""What the tracker stores. Its field names are permanent."""

from dataclasses import dataclass, replace
from typing import Annotated

from cloakdice.core.schema import Range, Size
from cloakdice.games.crows.calculators import referee
from cloakdice.games.crows.calculators.referee import Deeds, Points, Tally, Verdict
from cloakdice.games.crows.components import CHARACTERS, TOWER_HEALTH, TURNS
from cloakdice.games.crows.options import Rules
from cloakdice.games.crows.rules import scoring, turn
from cloakdice.games.crows.state import Phase, Seat, rival_of
from cloakdice.games.crows.streets import Faction

PHASES_OF_A_TURN = [phase for phase in Phase if phase is not Phase.SETUP]


@dataclass(frozen=True)
class Team:
    tower: Annotated[int, Range(0, TOWER_HEALTH)] = TOWER_HEALTH
    characters: Annotated[int, Range(0, CHARACTERS)] = CHARACTERS
    """Those that have not been eliminated."""
    objective_xp: Points = 0
    chests_opened: Points = 0
    chests_home: Points = 0
    dottori_home: Points = 0
    traitor_xp: Points = 0
    secret_xp: Points = 0


@dataclass(frozen=True)
class Sheet:
    first_initiative: Seat = 0
    assassins: Seat = 0
    """The team that plays them."""
    turn: Annotated[int, Range(1, TURNS)] = 1
    phase: Phase = Phase.SETUP
    is_counting: bool = False
    """The last turn has ended."""
    alert: bool = False
    teams: Annotated[tuple[Team, ...], Size(2, 2)] = (Team(), Team())

    @property
    def initiative(self) -> int:
        return turn.initiative_on(self.turn, self.first_initiative)

    def faction(self, team: int) -> Faction:
        return Faction.ASSASSINS if team == self.assassins else Faction.CROWS

    def advanced(self) -> "Sheet":
        """One step later."""
        if self.phase is not Phase.END:
            order = list(Phase)
            return replace(self, phase=order[order.index(self.phase) + 1])
        if self.turn == TURNS:
            return replace(self, is_counting=True)
        return replace(self, turn=self.turn + 1, phase=Phase.EVENT)

    def _deeds(self, team: int) -> Deeds:
        own = self.teams[team]
        rival = self.teams[rival_of(team)]
        return Deeds(
            tower_cubes=TOWER_HEALTH - rival.tower,
            objective_xp=(own.objective_xp,),
            chests_opened=own.chests_opened,
            eliminated=CHARACTERS - rival.characters,
            chests_home=own.chests_home,
            mission_xp=scoring.DOTTORE_XP * own.dottori_home + own.traitor_xp,
            secret_xp=own.secret_xp,
        )

    def verdict(self, team: int, rules: Rules) -> Verdict:
        """How a team would fare if the game ended now."""
        rival = self._deeds(rival_of(team))
        return referee.xp(Tally(**vars(self._deeds(team)), rival=rival, started=team == self.first_initiative), rules)

    @property
    def has_a_side_fallen(self) -> bool:
        return not all(team.tower and team.characters for team in self.teams)
