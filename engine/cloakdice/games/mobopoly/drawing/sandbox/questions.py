"""What a table might ask at each kind of decision. The rules give the answers."""

from collections.abc import Callable, Iterable, Sequence

from cloakdice.core.choice import id_of
from cloakdice.drawing.parts import money
from cloakdice.drawing.sandbox import Question
from cloakdice.games.mobopoly import names
from cloakdice.games.mobopoly.components import MOST_ATTACKERS
from cloakdice.games.mobopoly.rules import about, buying, cards, choices, crews, movement
from cloakdice.games.mobopoly.rules.choices import PieceChoice, Token, naming, token_of
from cloakdice.games.mobopoly.rules.control import first_in_line
from cloakdice.games.mobopoly.rules.ids import Rule
from cloakdice.games.mobopoly.state import Piece, State

NEARBY = 2
"""Pieces this many steps apart are close enough for a dispute. It takes in those that stand diagonally."""


def questions(state: State, seat_names: Sequence[str]) -> list[Question]:
    ask = _Asker(state, seat_names)
    match state.about:
        case about.Acting():
            return [*ask.moves(), *ask.attempts(), *ask.spending(), *ask.cards(state.active), *ask.deals(state.active)]
        case about.Moving(piece):
            return ask.destinations(piece)
        case about.Buying():
            return ask.businesses()
        case about.Stationing():
            new_thug = Question("Station a new Thug", choices.SEND_NEW)
            return [*ask.each("Station", choices.Send, ask.family(state.active)), new_thug]
        case about.Aiming(rider):
            return ask.targets(rider)
        case about.Attacking(victim):
            return ask.attackers(victim)
        case about.Declaring():
            move = Question("Move a piece", naming(choices.Pick, state, state.boss(state.active)))
            return [*ask.attempts(), move, *ask.spending()]
        case about.Losing(attempt):
            bystanders = [piece for piece in ask.near(attempt.victim.at) if piece.seat == state.active]
            return ask.each("Lose", choices.Lose, [*attempt.crew, *bystanders])
        case about.Owing(seat):
            return ask.remedies(seat)
        case about.Proposing(seat):
            return ask.terms(seat)
        case about.Offer() as offer:
            return _answers(offer)
    return []


class _Asker:
    def __init__(self, state: State, seat_names: Sequence[str]) -> None:
        self.state = state
        self.city = state.box.city
        self.seat_names = seat_names

    def family(self, seat: int) -> list[Piece]:
        return movement.within_cut(self.state, [piece for piece in self.state.pieces if piece.seat == seat])

    def near(self, *spaces: int) -> list[Piece]:
        close = set(spaces)
        for _ in range(NEARBY):
            close |= {neighbour for space in close for neighbour in self.city.adjacent[space]}
        return movement.within_cut(self.state, [piece for piece in self.state.pieces if piece.at in close])

    def words(self, piece: Piece) -> str:
        owner = "the" if piece.seat == self.state.active else f"{self.seat_names[piece.seat]}'s"
        return f"{owner} Boss" if piece.boss else f"{owner} Thug at {self.city.name(piece.at)}"

    def names_of(self, piece: Piece) -> list[str]:
        """Like Thugs are one counter on the board."""
        alike = choices.all_named(self.state, self.state.pieces, token_of(self.state, piece))
        return [names.piece(each) for each in alike]

    def each(self, verb: str, kind: Callable[[Token], PieceChoice], pieces: Iterable[Piece]) -> list[Question]:
        return [
            Question(f"{verb} {self.words(piece)}", naming(kind, self.state, piece), self.names_of(piece))
            for piece in first_in_line(self.state, pieces)
        ]

    def moves(self) -> list[Question]:
        """A space answers with the nearest Thug, or else the Boss, if he can get there."""
        state = self.state
        pieces = first_in_line(state, movement.commanded(state))
        within_reach = {piece: movement.destinations(state, piece) for piece in pieces}
        spots: dict[Piece, list[str]] = {piece: [] for piece in pieces}
        for space, space_id in enumerate(self.city.ids):
            ways = [(piece.boss, moves[space], piece) for piece, moves in within_reach.items() if space in moves]
            if ways:
                *_, walker = min(ways)
                spots[walker].append(space_id)
        asked = [
            question._replace(about=[*question.about, *spots[piece]], rule=self._move_rule(piece))
            for piece, question in zip(pieces, self.each("Move", choices.Pick, pieces), strict=True)
        ]
        rivals_boss = state.boss(state.rivals(state.active)[0])
        return [*asked, Question("Move a rival's piece", naming(choices.Pick, state, rivals_boss))]

    def _move_rule(self, piece: Piece) -> Rule:
        if piece.seat != self.state.active:
            return Rule.ATTORNEY
        return Rule.MOVES if self.state.now.moves else Rule.BUY_MOVES

    def attempts(self) -> list[Question]:
        """A rival who is far from every attacker is left out. A tap on him still gives the reason."""
        state = self.state
        nearby = self.near(*(piece.at for piece in movement.commanded(state)))
        rivals = first_in_line(state, [piece for piece in nearby if piece.seat != state.active])
        return [
            question._replace(rule=self._attempt_rule(victim))
            for victim, question in zip(rivals, self.each("Attack", choices.Hit, rivals), strict=True)
        ]

    def _attempt_rule(self, victim: Piece) -> Rule:
        return Rule.BOSS_HIT if victim.boss else crews.position_rule(self.state, victim)

    def spending(self) -> list[Question]:
        state = self.state
        for_sale = [self.city.ids[site] for site in buying.for_sale(state)]
        return [
            Question("Hire a Thug", choices.HIRE, [self.city.ids[state.agency(state.active)]], Rule.HIRE),
            Question("Buy a Red card", choices.BUY_RED, [names.RED_DECK], Rule.BUY_RED),
            Question("Buy a business", choices.BUY_BUSINESS, for_sale, Rule.PURCHASE),
        ]

    def cards(self, seat: int) -> list[Question]:
        reds = self.state.box.reds
        return [
            Question(f"Play {reds[card].name}", choices.Play(card), [names.red_card(card)], Rule.PLAY_RED)
            for card in dict.fromkeys(self.state.hands[seat])
        ]

    def deals(self, seat: int) -> list[Question]:
        return [
            Question(f"Deal with {self.seat_names[rival]}", choices.DealWith(rival), [names.family(rival)], Rule.OFFERS)
            for rival in self.state.rivals(seat)
        ]

    def destinations(self, piece: Piece) -> list[Question]:
        """Any other space answers when it is tapped."""
        state = self.state
        taken = [other.at for other in self.near(piece.at) if other.at in self.city.streets]
        homes = [state.penthouse(seat) for seat in state.living()]
        asked = [self._go_to(space) for space in dict.fromkeys([*taken, *homes]) if space != piece.at]
        return [*asked, Question("Hire a Thug", choices.HIRE)]

    def _go_to(self, space: int) -> Question:
        space_id = self.city.ids[space]
        return Question(f"Go to {self.city.name(space)}", choices.GoTo(space_id), [space_id])

    def businesses(self) -> list[Question]:
        """One occupied business stands for them all, and so does one place that is no business."""
        state = self.state
        ids = self.city.ids
        asked = [
            Question(f"Buy {self.city.name(site)} again", choices.Site(ids[site]), [ids[site]])
            for site in state.now.sites_bought
        ]
        occupied = [ids[site] for site in sorted(state.holders)]
        if occupied:
            asked.append(Question("Buy an occupied business", choices.Site(occupied[0]), occupied))
        others = [space_id for space, space_id in enumerate(ids) if space not in self.city.sites]
        return [*asked, Question("Buy any other kind of place", choices.Site(others[0]), others)]

    def targets(self, rider: Piece | None) -> list[Question]:
        state = self.state
        if rider is not None:
            return [self._go_to(state.penthouse(state.active))]
        assert state.on_show is not None
        thugs = cards.targets(state, state.box.reds[state.on_show])
        return self.each("Use it on", choices.Target, [*thugs, *map(state.boss, state.living())])

    def attackers(self, victim: Piece) -> list[Question]:
        state = self.state
        rule = self._attempt_rule(victim)
        commanded = movement.commanded(state)
        nearby = first_in_line(state, [piece for piece in self.near(victim.at) if piece in commanded])
        asked = [
            Question(f"Send {self.words(piece)} alone", self._crew([piece]), self.names_of(piece), rule)
            for piece in nearby
        ]
        ready = crews.in_position(state, victim)[: MOST_ATTACKERS + 1]
        if len(ready) > 1:
            asked.append(Question(f"Send {len(ready)} together", self._crew(ready), rule=rule))
        return asked

    def _crew(self, pieces: list[Piece]) -> choices.Crew:
        return choices.Crew(tuple(sorted((token_of(self.state, piece) for piece in pieces), key=id_of)))

    def remedies(self, seat: int) -> list[Question]:
        return [
            *self.each("Let go", choices.Dismiss, self.family(seat)),
            *self.cards(seat),
            *self.deals(seat),
            Question("Give up and go broke", choices.RETIRE, rule=Rule.BROKE),
            Question("Move before paying", naming(choices.Pick, self.state, self.state.boss(seat))),
        ]

    def terms(self, seat: int) -> list[Question]:
        reds = self.state.box.reds
        sales = [
            Question(f"Sell {reds[card].name}", choices.Sell(card, 0), rule=Rule.SALE)
            for card in dict.fromkeys(self.state.hands[seat])
        ]
        return [
            *sales,
            Question("Bid for a Red card", choices.Bid(1), rule=Rule.SALE),
            Question("Demand money for peace", choices.Extort(1), rule=Rule.EXTORTION),
            Question("Offer protection money", choices.Protect(1), rule=Rule.EXTORTION),
            Question("Borrow their Thugs", choices.Borrow(0), rule=Rule.ATTORNEY),
        ]


def _answers(offer: about.Offer) -> list[Question]:
    asked = [Question("Accept", choices.ACCEPT), Question("Refuse", choices.REFUSE)]
    if offer.earlier is not None:
        asked.append(Question(f"Name {money(offer.earlier)} again", choices.Counter(offer.earlier)))
    return asked
