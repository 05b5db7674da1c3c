"""The numbers about a family in which lessons and scenarios state their goals, and which their words quote."""

from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.rules.about import Acting
from cloakdice.games.mobopoly.rules.control import holdings, incomes
from cloakdice.games.mobopoly.rules.endings import score
from cloakdice.games.mobopoly.rules.movement import blocked
from cloakdice.games.mobopoly.state import State


def measures_of(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    thugs = state.thugs(seat)
    rivals = state.rivals(seat)
    sites = holdings(state)[seat]
    paid = incomes(state)
    home = state.penthouse(seat)
    doors = set(state.box.city.adjacent[home])
    is_active = state.active == seat
    rival_score = max((score(state, rival) for rival in rivals), default=0)
    found: dict[str, int] = {
        "alive": not player.out,
        "cash": player.cash,
        "cards": len(state.hands[seat]),
        "thugs": len(thugs),
        "sites": sum(sites),
        "thug_sites": sum(holder in thugs for holder in state.holders.values()),
        "income": paid[seat],
        "score": score(state, seat),
        "lead": score(state, seat) - rival_score,
        "moves": state.now.moves if is_active else 0,
        # The turn's number once its card is done with and the seat is free to move, and 0 at any other time.
        "acting_turn": state.turn if is_active and isinstance(state.about, Acting) else 0,
        "boss_home": not player.out and state.boss(seat).at == home,
        "open_doors": len(doors - blocked(state)),
        "guards": sum(thug.at in doors for thug in thugs),
        "rivals": len(rivals),
        "rival_cash": sum(state.players[rival].cash for rival in rivals),
        "rival_cards": sum(len(state.hands[rival]) for rival in rivals),
        "rival_thugs": sum(len(state.thugs(rival)) for rival in rivals),
        "rival_income": sum(paid[rival] for rival in rivals),
        "rival_score": rival_score,
    }
    for business, held in zip(state.box.businesses, sites, strict=True):
        found[f"sites_{names.key(business.name)}"] = held
    return found
