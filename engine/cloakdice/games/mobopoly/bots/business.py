"""Plans for taking businesses, and for using and buying Red cards."""

from collections.abc import Iterator, Mapping

from cloakdice.games.mobopoly.bots.judgement import BOSS, card_worth
from cloakdice.games.mobopoly.bots.plans import FREE_MOVE, MOST_SPARE_THUGS, Organiser, Plan, Purpose
from cloakdice.games.mobopoly.components import RED_PRICES, SITE_PRICE, Card, Effect
from cloakdice.games.mobopoly.danger import Approach
from cloakdice.games.mobopoly.routes import route
from cloakdice.games.mobopoly.rules import buying, cards
from cloakdice.games.mobopoly.rules.choices import BUY_RED, GoTo, Play, Target, naming

_BEST_AT_ONCE = (Effect.COLLECT, Effect.RECRUITS, Effect.MORE_MOVES, Effect.PAY_OFF)
SITES_TO_SKIM = 4
"""A private Pay Day is kept until the family has this many sites."""
MOVES_TO_HIRE_FOR = 3
"""Fewer left-over moves than this are not worth a new Thug."""
LEAST_ADVANCE = 1
MOST_ADVANCE = 20
ARMING = 25
"""These gains only order the plans: a card for the attempts comes late, and using up the moves comes last."""


def _empty_sites(family: Organiser) -> dict[int, int]:
    """With what each would be worth."""
    empty = [site for site in family.city.sites if site not in family.holders]
    return {site: family.site_worth(family.seat, site, held=False) for site in empty}


def _fights(family: Organiser) -> dict[int, int]:
    """The businesses with a rival's Thug inside, with what one more attacker there would be worth."""
    rivals = [piece for piece in family.state.pieces if piece.seat != family.seat and not piece.boss]
    first_inside = {thug.at: thug for thug in reversed(rivals)}
    first_inside |= {site: holder for site, holder in family.holders.items() if holder in rivals}
    # Thugs who miss stay inside and try again, so a fight is worth more than its first roll.
    return {
        site: family.one_more_attacker(first_inside[site]) * 4 // 3 for site in family.holders if site in first_inside
    }


def business_plans(family: Organiser) -> Iterator[Plan]:
    empty = _empty_sites(family)
    fights = _fights(family)
    yield from family.send(Purpose.SEIZE, empty, family.spendable)
    yield from family.send(Purpose.MUSCLE, fights, family.spendable)
    price = SITE_PRICE + buying.thug_price(family.state, family.seat)
    if empty and family.spendable >= price:
        site = max(empty, key=lambda site: empty[site])
        purchase = Approach(None, site, site, 0, price, bought=True)
        yield Plan(empty[site] - price, Purpose.SEIZE, family.actions_for(purchase), site)
    yield from _advances(family, empty | fights)


def _advances(family: Organiser, goals: Mapping[int, int]) -> Iterator[Plan]:
    """Moves that are left over take a spare Thug towards next turn's business."""
    free = family.state.now.moves
    if not free or not family.rounds_left:
        return
    worth_hiring = free >= MOVES_TO_HIRE_FOR and len(family.spare_thugs) <= MOST_SPARE_THUGS
    for piece, start, wage in family.spare_thugs:
        if wage > family.spendable or (piece is None and not worth_hiring):
            continue
        moves_to = family.moves_from(start)
        options = [
            (gain - wage - FREE_MOVE * moves_to[site], site) for site, gain in goals.items() if moves_to.get(site)
        ]
        if not options:
            continue
        gain, site = max(options)
        if goals[site] > wage:
            path = route(family.city, moves_to, family.taken, site)
            moves = min(free, len(path) - 1)
            actions = family.actions_for(Approach(piece, start, path[moves], moves, wage))
            rank = max(LEAST_ADVANCE, min(MOST_ADVANCE, MOST_ADVANCE // 2 + gain // 100))
            yield Plan(rank, Purpose.ADVANCE, actions)


def card_plans(family: Organiser) -> Iterator[Plan]:
    for card_id in cards.playable(family.state):
        card = family.card(card_id)
        play = Play(card_id)
        worth_skimming = card.effect is Effect.SKIM and sum(family.holdings[family.seat]) >= SITES_TO_SKIM
        if card.effect in _BEST_AT_ONCE or worth_skimming:
            yield Plan(BOSS, Purpose.CASH_IN, [(play,)])
        elif card.effect is Effect.EDGE and family.spoils(card.amount) - family.spoils() > card_worth(card):
            yield Plan(ARMING, Purpose.ARM, [(play,)])
        elif card.effect is Effect.RAID and card.amount <= family.spendable:
            yield from _raids(family, card, play)
        elif card.effect is Effect.CAB:
            yield from _cab_rides(family, play)


def _raids(family: Organiser, card: Card, play: Play) -> Iterator[Plan]:
    state = family.state
    for thug in cards.targets(state, card):
        if family.holders[thug.at] != thug or family.cost_of_betraying(thug.seat):
            continue
        others_inside = [piece for piece in state.pieces if piece.at == thug.at and piece != thug]
        falls_to_us = bool(others_inside) and others_inside[0].seat == family.seat
        stake = family.stake(thug) if falls_to_us else family.stake(thug) // 3
        gain = stake - card.amount - card_worth(card)
        yield Plan(gain, Purpose.MUSCLE, [(play, naming(Target, state, thug))], thug.at)


def _cab_rides(family: Organiser, play: Play) -> Iterator[Plan]:
    """To the stand that is nearest to the best empty business."""
    empty = _empty_sites(family)
    if not empty:
        return
    moves_to_site = family.moves_from(max(empty, key=lambda site: empty[site]))
    stands = [stand for stand in cards.cab_stands(family.state) if stand in moves_to_site]
    if not stands:
        return
    stand = min(stands, key=lambda stand: (moves_to_site[stand], stand))
    for thug, start, _ in family.spare_thugs:
        if thug is not None and start in moves_to_site:
            # The card could save two moves on almost any other day.
            saved = moves_to_site[start] - moves_to_site[stand] - 2
            ride = (play, naming(Target, family.state, thug), GoTo(family.city.ids[stand]))
            yield Plan(saved * FREE_MOVE, Purpose.SEIZE, [ride], stand)


def shopping_plans(family: Organiser) -> Iterator[Plan]:
    if buying.red_refusal(family.state) is not None or family.rounds_left <= 2:
        return
    price = RED_PRICES[family.state.now.reds_bought]
    worth = family.new_card
    # A card is worth more to a family that has the money for an assault but no way through the door.
    if family.spendable > 2 * SITE_PRICE and not family.held(Effect.FRAME_UP):
        worth += 200
    if price <= family.spendable:
        yield Plan(worth - price, Purpose.SHOP, [(BUY_RED,)])
