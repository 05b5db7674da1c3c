"""Who may attack whom. The game, the attempt builder, the danger map and the bots all ask here."""

from collections.abc import Sequence
from itertools import combinations

from cloakdice.core.choice import id_of
from cloakdice.core.errors import Refusal
from cloakdice.games.mobopoly.components import MOST_ATTACKERS, THUGS_FOR_A_BOSS
from cloakdice.games.mobopoly.rules.choices import Crew, Token, all_named, token_of
from cloakdice.games.mobopoly.rules.control import first_in_line, holds
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.rules.movement import commanded
from cloakdice.games.mobopoly.state import Piece, Table

_LONE_THUG = Refusal(Rule.BOSS_HIT, "One Thug cannot attack a Boss unaided. Bring a second.")
_NOT_BESIDE = Refusal(
    Rule.STREET_HIT, "A victim on the street is attacked from a street space or property beside him, not diagonally."
)
_ONE_POST = Refusal(Rule.STREET_HIT, "Attackers who share a property count as one against a victim on the street.")
_ONE_ATTEMPT_EACH = Refusal(Rule.SEVERAL, "Each piece takes part in only one attempt in a turn.")
_NOT_INSIDE = Refusal(Rule.INDOOR_HIT, "A victim in a property or on the Freeway is attacked from the same space.")


def ceasefire(table: Table) -> Refusal | None:
    """Why no attempt at all can be made this turn."""
    if table.options.truce and table.round == 1:
        return Refusal(Rule.TRUCE, "The first round is a truce at this table.")
    if table.now.crackdown:
        return Refusal(Rule.WHITE, "Your White card forbids attempts this turn.")
    return None


def on_the_street(table: Table, victim: Piece) -> bool:
    return victim.at in table.box.city.streets


def position_rule(table: Table, victim: Piece) -> Rule:
    return Rule.STREET_HIT if on_the_street(table, victim) else Rule.INDOOR_HIT


def in_position(table: Table, victim: Piece) -> list[Piece]:
    """The pieces that could attack this victim now. Borrowed Thugs do not turn on their own family."""
    posts = table.box.city.posts[victim.at]
    spent = table.now.spent
    return [
        piece for piece in commanded(table) if piece.at in posts and piece.id not in spent and piece.seat != victim.seat
    ]


def all_count(table: Table, victim: Piece, posts: Sequence[int]) -> bool:
    """Whether each of the attackers on these posts adds to the attempt. Against the street each needs his own."""
    return not on_the_street(table, victim) or len(set(posts)) == len(posts)


def enough_for_a_boss(table: Table, thugs: int, with_boss: bool) -> bool:
    """Whether this many Thugs, with or without their own Boss, may attack a Boss."""
    if thugs >= THUGS_FOR_A_BOSS:
        return True
    if table.options.two_thugs:
        return with_boss and not thugs
    return with_boss


def _may_attack_together(table: Table, victim: Piece, crew: Sequence[Piece]) -> bool:
    if not all_count(table, victim, [piece.at for piece in crew]):
        return False
    thugs = sum(not piece.boss for piece in crew)
    return not victim.boss or enough_for_a_boss(table, thugs, with_boss=thugs < len(crew))


def crews(table: Table, victim: Piece) -> dict[Crew, tuple[Piece, ...]]:
    """Every distinct crew for this victim, by its choice: the largest first, and the Boss kept out where he can be."""
    alike: dict[Token, list[Piece]] = {}
    # Of like pieces the newest go first and a holder last, since any of them may die.
    newest_first = in_position(table, victim)[::-1]
    for piece in sorted(newest_first, key=lambda piece: holds(table, piece)):
        alike.setdefault(token_of(table, piece), []).append(piece)
    # A crew's id lists its attackers in this order, in which a Boss comes last.
    ready = [piece for token in sorted(alike, key=id_of) for piece in alike[token][:MOST_ATTACKERS]]
    found: dict[Crew, tuple[Piece, ...]] = {}
    for size in range(MOST_ATTACKERS, 0, -1):
        for crew in combinations(ready, size):
            if _may_attack_together(table, victim, crew):
                found.setdefault(Crew(tuple(token_of(table, piece) for piece in crew)), crew)
    return found


def strength(table: Table, victim: Piece) -> int:
    """The size of the largest crew, or 0 if there is none."""
    return max((len(crew) for crew in crews(table, victim).values()), default=0)


def victims(table: Table) -> list[Piece]:
    """Who can be attacked now. Of like Thugs on one space, one who holds the business is the first victim."""
    if ceasefire(table) is not None:
        return []
    seat = table.active
    posts = table.box.city.posts
    manned = {piece.at for piece in commanded(table)}
    rivals = [piece for piece in table.pieces if piece.seat != seat and not manned.isdisjoint(posts[piece.at])]
    if not rivals:
        return []
    return first_in_line(table, [piece for piece in rivals if _can_be_attacked(table, piece)])


def _can_be_attacked(table: Table, victim: Piece) -> bool:
    if victim.id in table.now.targeted:
        return False
    return bool(crews(table, victim) if victim.boss else in_position(table, victim))


def hit_refusal(table: Table, token: Token) -> Refusal:
    """Why a piece that is not among the `victims` cannot be attacked."""
    alike = all_named(table, table.pieces, token)
    if not alike or token.seat == table.active:
        return Refusal(Rule.ATTEMPT, "The victim must be a rival's piece.")
    victim = next((piece for piece in alike if piece.id not in table.now.targeted), None)
    if victim is None:
        return Refusal(Rule.SEVERAL, "A victim can be attacked only once in a turn.")
    ready = in_position(table, victim)
    posts = table.box.city.posts[victim.at]
    if not ready and any(piece.at in posts and piece.id in table.now.spent for piece in commanded(table)):
        return _ONE_ATTEMPT_EACH
    if refusal := ceasefire(table):
        return refusal
    if not ready:
        return _NOT_BESIDE if on_the_street(table, victim) else _NOT_INSIDE
    if not all_count(table, victim, [piece.at for piece in ready]):
        return _ONE_POST
    return _LONE_THUG


def crew_refusal(table: Table, victim: Piece, crew: Crew) -> Refusal:
    """Why a crew that is not among the `crews` cannot attack this victim."""
    if len(crew.attackers) > MOST_ATTACKERS:
        return Refusal(Rule.ATTEMPT, f"At most {MOST_ATTACKERS} pieces take part in one attempt.")
    ready = in_position(table, victim)
    attackers = []
    for token in crew.attackers:
        alike = all_named(table, ready, token)
        if not alike:
            return _absence(table, victim, token)
        ready.remove(alike[0])
        attackers.append(alike[0])
    if not all_count(table, victim, [piece.at for piece in attackers]):
        return _ONE_POST
    if not _may_attack_together(table, victim, attackers):
        return _LONE_THUG
    rule = Rule.BOSS_HIT if victim.boss else position_rule(table, victim)
    return Refusal(rule, "Those pieces cannot make this attempt together.")


def _absence(table: Table, victim: Piece, token: Token) -> Refusal:
    """Why no piece of this name is ready to attack."""
    alike = all_named(table, commanded(table), token)
    if alike and token.seat == victim.seat:
        return Refusal(Rule.ATTORNEY, "Borrowed Thugs do not turn on their own family.")
    if any(piece.id in table.now.spent for piece in alike):
        return _ONE_ATTEMPT_EACH
    return _NOT_BESIDE if on_the_street(table, victim) else _NOT_INSIDE
