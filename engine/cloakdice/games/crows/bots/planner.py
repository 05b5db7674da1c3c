"""Scores a Character's actions: what each gains at once, plus the outlook from where it leaves the Character.

With a horizon of 0 the outlook is a rule of thumb. With more, every way of spending that many further cubes is tried
on a sketch of the position, using the exact odds of each Detection Test.
"""

from functools import cached_property
from math import fsum

from cloakdice.games.crows.bots import values
from cloakdice.games.crows.bots.errands import (
    PATIENCE,
    Errand,
    cubes_to_come,
    fights,
    list_errands,
    poison,
    whereabouts,
)
from cloakdice.games.crows.components import FULL_HEALTH, Bomb, Feat, Item, Kind, Slot, Trigger, Use
from cloakdice.games.crows.rules import acting, blasts, combat, enemies, movement, squads, stealth
from cloakdice.games.crows.rules.action import purse
from cloakdice.games.crows.state import Figure, Phase, State
from cloakdice.games.crows.streets import Square

Done = frozenset[str]
NOTHING: Done = frozenset()
IDLE = -0.05
"""What an action with no point of its own scores, so that doing nothing is preferred."""


class Planner:
    def __init__(self, state: State, me: Figure, horizon: int, reacting: bool = False) -> None:
        self.state = state
        self.me = me
        self.horizon = horizon
        self.reacting = reacting
        self.streets = state.mission.streets
        self.cubes = 1 if reacting else purse(state, me)
        self.later = cubes_to_come(state, me)
        self._outlooks: dict[tuple[Square, int, bool, Done, int], float] = {}
        self._dangers: dict[tuple[Square, bool], float] = {}
        self._pulls: dict[Square, list[tuple[float, int, str]]] = {}

    @cached_property
    def errands(self) -> list[Errand]:
        return [each for each in list_errands(self.state, self.me) + fights(self.state, self.me) if each.worth > 0]

    @cached_property
    def _at(self) -> dict[Square, list[Errand]]:
        found: dict[Square, list[Errand]] = {}
        for errand in self.errands:
            found.setdefault(errand.square, []).append(errand)
        return found

    @cached_property
    def prospects(self) -> list[tuple[Errand, float]]:
        """Each errand with what it is worth if left for later, when someone else may have got there."""
        return [(errand, errand.worth * self._still_there(errand)) for errand in self.errands]

    def _still_there(self, errand: Errand) -> float:
        kind = errand.name.partition(":")[0]
        if kind == "fight":
            return 0.8 if self.state.traitor_cubes else 0.4
        if kind not in ("objective", "chest", "escort"):
            return 1
        distance, share = self.streets.distance[errand.square], 1.0
        mine = distance[whereabouts(self.state, self.me)]
        for other in self.state.figures:
            if other.health and other.number != self.me.number:
                theirs = distance[whereabouts(self.state, other)]
                if other.seat == self.me.seat:
                    share *= 0.5 if (theirs, other.number) < (mine, self.me.number) else 1
                elif self.horizon and theirs + errand.cost <= 3 + other.saved:
                    share *= 0.45
                elif self.horizon and theirs < mine - 2:
                    share *= 0.7
        return share

    def pull(self, square: Square, cubes: int, done: Done) -> float:
        """The draw of the best errands that can still be reached before the game ends."""
        if square not in self._pulls:
            best: dict[str, tuple[float, int, str]] = {}
            for errand, worth in self.prospects:
                routes = self.streets.distance_on_foot if errand.on_foot else self.streets.distance
                need = routes[square][errand.square] + errand.cost
                entry = (worth * PATIENCE**need, need, errand.name)
                best[errand.name] = max(entry, best.get(errand.name, entry))
            self._pulls[square] = sorted(best.values(), reverse=True)
        total, weight, time = 0.0, 1.0, cubes + self.later
        for worth, need, name in self._pulls[square]:
            if need <= time and name not in done:
                total += weight * worth
                if not self.horizon or weight < 0.3:
                    break
                weight, time = weight * 0.45, time - 2
        return total

    def danger(self, square: Square, exposed: bool) -> float:
        """The expected loss from ending the step here."""
        if (square, exposed) not in self._dangers:
            self._dangers[square, exposed] = self._fuses.get(square, 0) + (
                self._exposed_danger(square) if exposed else self._incognito_danger(square)
            )
        return self._dangers[square, exposed]

    def _exposed_danger(self, square: Square) -> float:
        state, me = self.state, self.me
        count = 0
        if state.phase is not Phase.END:
            moving = state.phase is not Phase.COMBAT
            count = squads.attack_dice(state.box, squads.kinds(state.enemies.get(square, ())))
            for origin in self.streets.nearby[square]:
                if origin in state.enemies:
                    closing = moving and origin in self.streets.on_foot[square] and origin not in state.objectives
                    count += squads.attack_dice(state.box, squads.kinds(state.enemies[origin]), not closing)
            count += 3 * (state.sides[1 - me.seat].leader == square)
        for other in state.boards(1 - me.seat) if self.horizon else ():
            if other.health and (values.turns_left(state) or values.yet_to_play(state, other)):
                count += max(0, 3 - self.streets.distance[square][whereabouts(state, other)]) * 3 // 2
        return values.under_fire(state, me, min(count, 10)) + 0.1 * bool(self.later)

    def _incognito_danger(self, square: Square) -> float:
        count = self._patrols.get(square, 0) if self.horizon else 0
        if not count or square in self.state.mission.hiding_spots:
            return 0
        return values.exposure(self.state.box.detection_die, count, self.state.alert) * self.danger(square, True) * 0.8

    @cached_property
    def _patrols(self) -> dict[Square, int]:
        """How many Enemies will walk onto each square in this turn's movement."""
        state, found = self.state, dict[Square, int]()
        bases = enemies.red_bases(state)
        for origin in state.enemies if state.phase not in (Phase.COMBAT, Phase.END) else ():
            for goal in enemies.heading(state, origin, bases, state.direction)[1]:
                found[goal] = found.get(goal, 0) + squads.free_to_leave(state, origin)
        return found

    @cached_property
    def _fuses(self) -> dict[Square, float]:
        state, found = self.state, dict[Square, float]()
        for planted in state.planted:
            card = state.box.automaton.get(planted.card)
            if card and card.trigger is Trigger.FUSE:
                odds = values.enemy_hits(state.box.enemy_die, card.dice, card.hits)
                loss = fsum(chance * values.harm(state, self.me, hits) for hits, chance in odds)
                found |= dict.fromkeys(blasts.blast_area(state, card, planted.square), loss)
            elif not card and self.horizon:
                found |= dict.fromkeys((planted.square, *self.streets.nearby[planted.square]), 0.3)
        return found

    def rest(self, square: Square, cubes: int, exposed: bool, done: Done) -> float:
        """The worth of stopping here, with one leftover cube saved."""
        kept = min(cubes, 1)
        spare = 0.12 * kept * bool(self.later) * bool(self.horizon)
        return (
            PATIENCE ** (cubes - kept + 1) * self.pull(square, kept, done) * (1 + 0.1 * kept)
            + spare
            - self.danger(square, exposed)
        )

    def outlook(self, square: Square, cubes: int, exposed: bool, done: Done, depth: int) -> float:
        key = (square, cubes, exposed, done, min(depth, cubes + 1))
        if key not in self._outlooks:
            self._outlooks[key] = self._search(square, cubes, exposed, done, depth)
        return self._outlooks[key]

    def _search(self, square: Square, cubes: int, exposed: bool, done: Done, depth: int) -> float:
        best = self.rest(square, cubes, exposed, done)
        if not depth:
            going_on = PATIENCE * self.pull(square, cubes, done) - 0.4 * self.danger(square, exposed)
            return max(best, going_on) if cubes else best
        for errand in self._at.get(square, ()):
            if errand.cost <= cubes and errand.name not in done and not (errand.covert and exposed):
                fight = errand.name.startswith("fight")
                # A target may take a second attack, if it lives through the first.
                name = f"{errand.name}+" if fight and f"{errand.name}+" not in done else errand.name
                seen = exposed or (fight and errand.name.endswith(square))
                after = self.outlook(square, cubes - errand.cost, seen, done | {name}, depth - bool(errand.cost))
                best = max(best, errand.worth * (0.7 if fight and name == errand.name else 0.98) + after)
        for to in self._exits[square] if cubes else ():
            best = max(best, self.arrive(square, to, cubes - 1, exposed, done, depth - 1))
        return best

    @cached_property
    def _exits(self) -> dict[Square, tuple[Square, ...]]:
        return dict(self.streets.on_foot if self.state.escorted(self.me) else self.streets.nearby)

    def arrive(self, origin: Square, to: Square, cubes: int, exposed: bool, done: Done, depth: int) -> float:
        state, me = self.state, self.me
        toll = 0.02 + fsum(0.7 for planted in state.planted if planted.square == to and planted.seat != me.seat)
        if exposed:
            chased = origin == me.square and movement.hunter_count(state, me, to) > 0
            chased = chased or (origin != me.square and origin in state.enemies and to in self.streets.on_foot[origin])
            toll += 0.3 * chased + values.under_fire(state, me, 3) * (state.sides[1 - me.seat].leader == origin)
            seen = chased or stealth.among_hostiles(state, me, to)
            return self.outlook(to, cubes, seen, done, depth) - toll
        risk = values.exposure(state.box.detection_die, stealth.newcomer_dice(state, me, to), state.alert)
        worth = (1 - risk) * self.outlook(to, cubes, False, done, depth)
        return worth + (risk and risk * self.outlook(to, cubes, True, done, depth)) - toll

    def score(self, choice: str) -> float:
        state, me, depth = self.state, self.me, self.horizon
        verb, _, target = choice.partition(":")
        here = whereabouts(state, me)
        if verb not in acting.ACTIONS:
            safe = me.hidden or me.atop is not None
            return self.rest(here, self.cubes, me.exposed, NOTHING) + (self.danger(here, False) if safe else 0)
        cubes = self.cubes - acting.price(state, me, choice, self.reacting)
        if verb in ("move", "leap"):
            if state.escorted(me) and target not in self.streets.on_foot[here]:
                return self.rest(here, 0, me.exposed, frozenset({"home"})) - 1
            home = (me.chest or state.escorted(me)) and target in state.foot(me.seat) and not depth
            return self.arrive(here, target, cubes, me.exposed, NOTHING, depth) + 4 * bool(home)
        gain, done, exposed = self._effect(verb, target)
        if verb == "use" and isinstance(card := state.box.gear[target], Item) and card.use is Use.HASTE:
            cubes += card.amount
        return gain + self.outlook(here, cubes, exposed, frozenset({done}), depth)

    def _worth(self, name: str) -> float:
        return max((each.worth for each in self._at.get(self.me.square, ()) if each.name == name), default=IDLE)

    def _effect(self, verb: str, target: str) -> tuple[float, str, bool]:
        """An action's own gain, the errand that it finishes, and whether it leaves the Character exposed."""
        state, me = self.state, self.me
        match verb:
            case "objective" | "search":
                return self._worth(f"{verb}:{me.square}"), f"{verb}:{me.square}", me.exposed
            case "open" | "lift":
                return self._chest(verb), f"chest:{me.square}", me.exposed
            case "escort" | "take":
                return self._worth(verb), verb, me.exposed
            case "plant":
                card = state.box.automaton[me.automaton]
                caught = values.harm(state, me, card.hits + 1) * (card.trigger is Trigger.FUSE and self.cubes < 2)
                return self._worth(verb) - caught - 0.3 * bool(self.later), verb, me.exposed
            case "drop":
                return (self._worth("home") if me.square in state.foot(me.seat) else -9), "home", me.exposed
            case "climb":
                return self._worth(verb) - 0.3 * bool(self.later) - 3 * bool(state.escorted(me)), verb, False
            case "hide":
                return (0.01 if me.exposed or self.cubes < 2 else IDLE) - 2 * self._busy_here(), "", False
            case "emerge":
                return (0.02 if self._busy_here() else IDLE), "", False
            case "attack" | "joint" | "blade" | "throw":
                return self._violence(verb, target)
            case "use":
                return self._item(target)
            case "equip":
                weapon = state.box.weapon[target]
                old = state.box.weapon[me.weapons[weapon.slot]].dice if weapon.slot in me.weapons else 0
                return 0.12 * (weapon.dice - old) + IDLE, "", me.exposed
        return IDLE, "", me.exposed

    def _busy_here(self) -> bool:
        me = self.me
        pressing = any(each.cost <= self.cubes and each.worth > 0.6 for each in self._at.get(me.square, ()))
        leaving = self.cubes > 1 and stealth.among_hostiles(self.state, me, me.square)
        return pressing or leaving

    def _chest(self, verb: str) -> float:
        state, me = self.state, self.me
        worth = self._worth(f"chest:{me.square}")
        if not state.mission.carry_chests or worth < 0:
            return worth if worth > 0 else -3
        time = self.cubes - 1 + self.later
        in_time = min(self.streets.distance[me.square][to] for to in state.foot(me.seat)) <= time
        return worth if (verb == "lift") == (in_time and not me.chest and not me.automaton) else worth - 2

    def _violence(self, verb: str, target: str) -> tuple[float, str, bool]:
        state, me = self.state, self.me
        first, _, second = target.partition(":")
        if verb == "throw":
            bomb = state.box.gear[second]
            assert isinstance(bomb, Bomb)
            own = values.harm(state, me, bomb.hits + 1) * (first == me.square)
            return values.blast(state, me, bomb, first) - own - 0.15 * bool(self.later), f"throw:{second}", me.exposed
        if verb == "blade" and target.isdigit():
            victim = state.figures[int(target)]
            lives = victim.health > combat.BLADE_DAMAGE
            return poison(state, me, victim), f"fight:{me.square}" + "+" * lives, lives
        if verb == "blade":
            toll = squads.Toll(int(target == Kind.CROSSBOWMAN), int(target == Kind.SEEKER))
            return values.toll_worth(state, me.seat, toll) + values.feat(state, me.seat, Feat.POISONINGS), "", False
        armed = [(me, Slot(first))]
        if verb == "joint":
            ally = state.ally(me)
            slots = combat.slots_reaching(state, ally, second)
            armed.append((ally, max(slots, key=lambda slot: combat.weapon_dice(state, ally, slot))))
        pool = combat.gather(state, second, *armed)
        gain = values.best_strike(state, pool) - values.CUBE * (verb == "joint")
        crowd = len(state.enemies.get(second, ()))
        relief = 0.3 * self.danger(me.square, True) if me.exposed and crowd else 0
        return gain + relief, f"fight:{second}+", me.exposed or me.number in pool.loud or crowd > 2

    def _item(self, name: str) -> tuple[float, str, bool]:
        state, me = self.state, self.me
        card = state.box.gear[name]
        assert isinstance(card, Item)
        keep = 0.6 * values.card_worth(state, name) * bool(self.later) + 0.01
        if card.use is Use.HEAL:
            return (
                min(card.amount, FULL_HEALTH - me.health) * values.HEALTH * (5 - me.health) / 3 - keep,
                "",
                me.exposed,
            )
        if card.use is Use.SMOKE:
            return -keep, "", False
        return 0.15 * (card.use is Use.CALM) - keep, "", me.exposed
