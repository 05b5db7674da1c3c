"""A stored position is checked when it is opened, so that no damage surfaces later as a fault of the engine."""

import json
from random import Random

from cloakdice import games
from cloakdice.core.errors import BadInput
from cloakdice.core.match import CODE_NAMES
from cloakdice.core.pending import Decision, Over
from cloakdice.drawing import layout
from cloakdice.drawing.scene import Scene
from cloakdice.formats import save
from tests.contract.playing import every_game, finished, variants
from tests.damage import damaged


def draw_and_play_on(match):
    game = match.game
    for _ in range(12):
        pending = match.pending
        asked = pending if isinstance(pending, Decision) else None
        seat = asked.seat if asked else 0
        scene = Scene(game.view(match.state, seat), seat, CODE_NAMES[: len(match.seats)], decision=asked)
        str(layout.stage(games.exhibit(game.id), scene, layout.Surround()))
        if isinstance(pending, Over):
            return
        assert asked is None or asked.choices or asked.amounts
        match.play(match.automatic_move())


@every_game
def test_a_damaged_position_is_refused_or_can_be_drawn_and_played_on(game_id):
    variant = variants(game_id)[0]
    whole = finished(variant)
    refused = 0
    for share in (0.1, 0.6):
        data = json.loads(json.dumps(save.dump(whole.branch(int(share * len(whole.journal))))))
        # Only the open turn of an earlier version's save is replayed, so its position has nothing to be compared with.
        data |= {"rules_version": 0, "opening": [], "journal": data["journal"][data["snapshot"]["at"] :]}
        data["steps"] = len(data["journal"])
        for state in damaged(data["snapshot"]["state"], Random(share), 60):
            try:
                match = save.load(variant.game, data | {"snapshot": {"at": 0, "state": state}})
            except BadInput:
                refused += 1
            else:
                draw_and_play_on(match)
    assert refused >= 40
