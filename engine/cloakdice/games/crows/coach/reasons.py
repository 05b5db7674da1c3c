"""Says what a choice is for. A move is explained by the plan that gave it its rating."""

from cloakdice.core.choice import Choice
from cloakdice.core.pending import Decision
from cloakdice.games.crows.bots import values
from cloakdice.games.crows.bots.goals import Goal, Purpose
from cloakdice.games.crows.bots.judgement import score_options, urgency_of
from cloakdice.games.crows.bots.style import HARD
from cloakdice.games.crows.coach import explosions, picks, plans
from cloakdice.games.crows.coach.plans import Plan
from cloakdice.games.crows.components import Automaton, Bomb, Explosive, Feat, Item, Trigger, Use
from cloakdice.games.crows.rules import acting, blasts, combat, equipment, poison, scoring
from cloakdice.games.crows.rules.about import Acting, Occasion, Placing
from cloakdice.games.crows.rules.choices import (
    Attack,
    Casualties,
    Climb,
    Complete,
    CoordinatedAttack,
    Defer,
    Discard,
    Done,
    DropChest,
    Endure,
    Enlist,
    Equip,
    Escort,
    GiveCard,
    GiveEvent,
    GiveLoad,
    GiveWeapon,
    GoFirst,
    Hide,
    IgnoreOne,
    JoinWith,
    KeepEvent,
    LeadWith,
    Leap,
    LiftChest,
    Move,
    OpenChest,
    Pick,
    PlaceAutomaton,
    PlayAs,
    PoisonGuard,
    PoisonOpponent,
    PutOn,
    Search,
    Share,
    Split,
    StartOn,
    StepOut,
    Switch,
    TakeAutomaton,
    Throw,
    Trade,
    UseItem,
)
from cloakdice.games.crows.rules.enemy_choices import Hunt
from cloakdice.games.crows.rules.words import Some
from cloakdice.games.crows.state import Figure, Table, View, rival_of
from cloakdice.games.crows.streets import Square

_REASONS: dict[type[Choice], str] = {
    PlayAs: "The two factions follow the same rules, so take the Characters that you like.",
    Enlist: "Abilities that save cubes or health count for most, and no other here is better.",
    PutOn: "Sharing out the cards keeps inventory slots free on both boards.",
    Discard: "It frees a slot, and of your cards you are least likely to need this one.",
    Hunt: "Send the weakest hunters after your own Character, and the strongest after an Opponent.",
    GoFirst: "Whoever goes first acts before the position changes, so let that be your own Character if you can.",
    Split: "That split does the most expected damage for the Retaliation that it risks.",
    Share: "Hits count most where they eliminate someone, or come closest to it.",
    Casualties: "That spends the hits where they are worth most. Hits left over are lost.",
    JoinWith: "It adds the most dice to the pool.",
    **dict.fromkeys((GiveCard, GiveWeapon, GiveLoad), "Your Ally may be better placed to use it."),
    IgnoreOne: "A hit cancelled now is certain, and there may be no other this turn.",
    Endure: "Your Ally is in more danger, and may need the Event more.",
    Done: "Nothing else is worth handing over.",
    Search: "It draws an Equipment card, and leaves no Body to raise the Alert.",
    OpenChest: "A Chest is worth 1 XP, and holds a card.",
    LiftChest: f"A Chest at your Tower is worth {scoring.CHEST_HOME_XP} XP, and one in your hands is not theirs.",
    DropChest: "It scores just as well on the ground at your Tower, and frees your hands.",
    Escort: f"Joining him is free, and he is worth {scoring.DOTTORE_XP} XP at your Tower.",
    Equip: "A weapon works only from its slot, and this one gives you more to attack with.",
    StepOut: "You must be in the open for what you want to do here.",
    Trade: "Your Ally may be better placed to use what you carry.",
    Switch: "Your other Character should act before this one goes on.",
    Defer: "You can see what the others do before you spend your own cube.",
}
_USES = {
    Use.SMOKE: "Turning incognito stops Enemies and Opponents from attacking you.",
    Use.HEAL: f"Being eliminated would give away {scoring.ELIMINATION_XP} XP, so the health is worth a cube.",
    Use.CALM: "Without the Alert, tests are easier and fewer Guards arrive.",
    Use.HASTE: "It gives you extra cubes, which do more now than they would later.",
}


def explain(view: View, decision: Decision, choice: Choice) -> str:
    if not isinstance(view.about, Acting):
        return _purpose(view, decision, choice)
    me = view.figures[view.about.board]
    warning = explosions.warning(view, me, choice)
    threats = explosions.threats(view, me)
    if not acting.is_action(choice):
        news = [explosions.fall_by_fuses(view, me, choice), warning]
        if any(news):
            return _sentences(*news)
    if threats and not warning:
        return f"It takes {me.character} out of {explosions.blast_of(threats)}."
    return _sentences(_purpose(view, decision, choice), warning)


def _sentences(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def _purpose(view: View, decision: Decision, choice: Choice) -> str:
    if isinstance(choice, picks.EnemyChoice):
        return picks.enemy_reason(view, decision.seat, choice, score_options(view, decision, HARD))
    if isinstance(choice, picks.CardChoice) and not isinstance(view.about, Acting):
        return picks.card_reason(view, choice, score_options(view, decision, HARD))
    if type(choice) in _REASONS:
        return _REASONS[type(choice)]
    match choice, view.about:
        case _, Acting(board, occasion) if not acting.is_action(choice):
            return _stopping(view, view.figures[board], occasion)
        case _, Acting(board):
            return _action(view, view.figures[board], choice)
        case StartOn(), Placing():
            return _route(view, choice)
        case LeadWith(board), _:
            return _lead(view, view.figures[board])
        case KeepEvent() | GiveEvent(), _:
            return _event(view, decision)
        case Pick(board), _:
            return f"For your side, this Event works out best on {view.figures[board].character}."
    return "A whole step’s cubes can do more than fetch an Automaton from here."


def _event(view: View, decision: Decision) -> str:
    if len(set(score_options(view, decision, HARD).values())) == 1:
        return "The coach rates the card’s two halves alike, so either choice will do."
    return "It is the better half of the card for you, and the other side gets the other half."


def _lead(table: View, me: Figure) -> str:
    urgency = urgency_of(table, me, HARD)
    if urgency.danger > urgency.race:
        return f"{me.character} is exposed, and should act before the Opponents play."
    if urgency.prize is None and not table.ally(me).health:
        return f"{me.character} is your only Character in play."
    if urgency.prize is None:
        return "Neither Character loses anything by waiting, so either may go first."
    plan = plans.plan_if_leading(table, me.number)
    if plan.goals[:1] != [urgency.prize]:
        return f"The coach sees most to lose by keeping {me.character} waiting."
    words = f"{me.character} can reach {goal_words(table, urgency.prize)} now, and waiting might lose it."
    return words if plan.chance_unseen == 1 else f"{words} Being exposed on the way may change the plan."


def goal_words(table: Table, goal: Goal) -> str:
    if goal.purpose is Purpose.OBJECTIVE:
        return f"the {table.objectives[goal.target].xp} XP Objective on {goal.target}"
    return {
        Purpose.CHEST: f"the Chest on {goal.target}",
        Purpose.SEARCH: f"the Bodies on {goal.target}",
        Purpose.ESCORT: "a Dottore",
        Purpose.HOME: "the delivery at your Tower",
        Purpose.TAKE: "an Automaton at your Tower",
        Purpose.PLANT: "a good square for your Automaton",
        Purpose.THROW: "a throw at their Tower",
        Purpose.CLIMB: "the top of their Tower",
        Purpose.SHELTER: "the top of their Tower",
        Purpose.GUARD: f"a Guard to poison on {goal.target}",
        Purpose.FIGHT: f"an attack on {goal.target}",
        Purpose.FIRST_BLOW: f"an attack on {goal.target}",
    }[goal.purpose]


def _route(view: View, choice: Move | Leap | StartOn) -> str:
    plan = plans.plan_of(view, choice)
    planner = plan.planner
    aim = _aim(plan)
    if isinstance(choice, Leap):
        return aim
    if planner.me.exposed:
        stays_exposed = planner.stays_exposed(planner.now.square, choice.square)
        return f"{aim} You stay exposed." if stays_exposed else f"{aim} You turn incognito."
    risk = planner.risk(choice.square)
    if not risk:
        return aim
    return f"{aim} The chance of being exposed there is {risk:.0%}, and that may change the plan."


def _aim(plan: Plan) -> str:
    planner = plan.planner
    table = planner.table
    if plan.goals and plan.goals[0].purpose is Purpose.PLANT:
        # Whether to place it at once is weighed more closely on arrival, so nothing is promised.
        return f"It is the way toward {goal_words(table, plan.goals[0])}."
    if plan.goals:
        return f"You have the cubes to reach {goal_words(table, plan.goals[0])} this way."
    staying = plans.staying(planner)
    if plan.safety - staying.safety > max(0, plan.later - staying.later):
        return f"It is the way to a safer square: {plan.end.square}."
    target = plan.next_goal()
    if target is not None and plan.cubes_to(target) < staying.cubes_to(target):
        return f"It is the way toward {goal_words(table, target)}."
    return "It keeps the most within reach for later."


def _stopping(table: Table, me: Figure, occasion: Occasion) -> str:
    if not (me.saved or me.cubes):
        return "No cubes are left, and no free action would help."
    if occasion is not Occasion.STEP:
        return "Nothing is worth the cube just now."
    if not values.turns_left(table):
        return "Nothing within reach is worth a cube."
    return "A cube is worth more saved than spent here."


def _explosion(table: Table, me: Figure, card: Explosive, square: Square) -> str:
    if rival_of(me.seat) not in blasts.towers_hit(table, card, blasts.blast_area(table, card, square)):
        return "It will not reach their Tower from here, but it does more here than if you kept it."
    if not isinstance(card, Automaton):
        when = "now"
        fall = explosions.fall_by_bomb(table, me, card, square)
    elif card.trigger is Trigger.FUSE:
        when = "this turn"
        fall = explosions.fall_by_fuses(table, me, PlaceAutomaton())
    else:
        when = "once it is set off"
        is_enough = card.tower_hits >= table.rival_side(me.seat).tower
        fall = "That would destroy it." if is_enough else ""
    reward = fall or "Each health lost gives you 1 XP."
    return f"It hits their Tower {when}, for at least {card.tower_hits} damage. {reward}"


def _attack(table: Table, me: Figure, choice: Attack | CoordinatedAttack) -> str:
    subject = f"Your {Some(combat.weapon_dice(table, me, choice.slot), 'die')}"
    if isinstance(choice, CoordinatedAttack):
        subject += ", pooled with your Ally’s,"
    victim = values.weakest_target(table, combat.strongest_pool(table, me, choice))
    if victim is None:
        return f"{subject} can thin out the Enemies on {choice.square}, which is worth the risk of Retaliation."
    return f"{subject} can hit {victim.character}, who is exposed and has {victim.health} health."


def _poisoning(table: Table, victim: Figure) -> str:
    is_the_last = not table.sides[victim.seat].bench and not table.ally(victim).health
    if is_the_last and victim.health <= poison.BLADE_DAMAGE:
        return f"It eliminates {victim.character}, their last Character, which wins the game."
    fate = "eliminates" if victim.health <= poison.BLADE_DAMAGE else "all but eliminates"
    reward = f"an elimination is worth {scoring.ELIMINATION_XP} XP"
    return f"A sure {poison.BLADE_DAMAGE} health {fate} {victim.character}, and {reward}."


def _taking(plan: Plan) -> str:
    later = [task.goal for task, _ in plan.planner.route_from(plan.end).stops()]
    if any(goal.purpose is Purpose.PLANT for goal in plan.goals + later):
        return "There is still time to carry this bomb to their Tower, where each health lost scores 1 XP."
    return "The coach has no plan for this bomb yet, but sees nothing better to do first."


def _action(table: View, me: Figure, choice: Choice) -> str:
    match choice:
        case Move() | Leap():
            return _route(table, choice)
        case Hide() if me.exposed:
            return "Hiding is free, and it makes you incognito."
        case Hide():
            return "Hiding is free, and passing Crossbowmen do not test a hidden Character."
        case Climb() if me.square in table.rival_foot(me.seat) and values.feat(table, me.seat, Feat.CLIMBS):
            return "Climbing their Tower counts for your Secret Objective."
        case Climb():
            return "Nobody can attack you on a Tower."
        case Complete():
            return f"It scores {table.objectives[me.square].xp} XP, and the other side can no longer have it."
        case TakeAutomaton():
            return _taking(plans.plan_of(table, choice))
        case PlaceAutomaton():
            return _explosion(table, me, table.box.automaton[me.automaton], me.square)
        case Throw(square, card) if bomb := equipment.held(table, me, card, Bomb):
            return _explosion(table, me, bomb, square)
        case UseItem(card) if item := equipment.held(table, me, card, Item):
            return _USES[item.use]
        case PoisonOpponent(board):
            return _poisoning(table, table.figures[board])
        case PoisonGuard():
            return "It kills a Guard without dice and leaves you incognito."
        case Attack() | CoordinatedAttack():
            return _attack(table, me, choice)
    return "Nothing else here does more."
