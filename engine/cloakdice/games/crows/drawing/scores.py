"""Each faction's XP, for the strip and for the final standings."""

from cloakdice.drawing.scene import Scene
from cloakdice.drawing.standings import ScoreLine, Standing
from cloakdice.games.crows.drawing import briefing
from cloakdice.games.crows.rules import scoring
from cloakdice.games.crows.rules.ids import Rule
from cloakdice.games.crows.state import FACE_DOWN, SEATS, View


def has_unseen_secrets(view: View, seat: int) -> bool:
    return any(name.startswith(FACE_DOWN) for name in view.sides[seat].secrets)


def xp_words(view: View, seat: int) -> str:
    """A plus stands for Secret Objectives that may add to it."""
    plus = "+" if has_unseen_secrets(view, seat) else ""
    return f"{scoring.xp(view, seat)}{plus} XP"


def _lines(view: View, seat: int) -> list[ScoreLine]:
    sheet = scoring.standing(view, seat)
    earnings = [
        ("Health off the other Tower", sheet.tower, Rule.TOWER),
        ("Objectives", sheet.objectives, Rule.OBJECTIVE),
        ("Chests opened", sheet.chests, Rule.CHEST),
        ("Eliminations", sheet.eliminations, Rule.ELIMINATION),
    ]
    if sheet.mission:
        rule = next((rule for rule in briefing.special_rules(view) if rule is not Rule.LEADER), Rule.XP)
        earnings.append(("The Mission", sheet.mission, rule))
    for card in scoring.known_secrets(view, seat):
        earned = card.xp if scoring.achieved(view, seat, card) else 0
        earnings.append((f"Secret: {card.name}", earned, Rule.SECRETS))
    return [ScoreLine(words, f"{xp} XP", rule) for words, xp, rule in earnings]


def standings(scene: Scene[View]) -> list[Standing]:
    view = scene.view
    return [
        Standing(seat, xp_words(view, seat), scoring.xp(view, seat), _lines(view, seat) if view.result else ())
        for seat in SEATS
    ]
