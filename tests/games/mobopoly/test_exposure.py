"""The quick count of a rival's moves to each space agrees with the rules' own routes."""

from itertools import permutations, product

import pytest

from cloakdice.games.mobopoly.danger import obstacles
from cloakdice.games.mobopoly.exposure import exposures
from cloakdice.games.mobopoly.routes import distances
from cloakdice.games.mobopoly.rules.crews import all_count
from tests.games.mobopoly.tables import CITY, Table


def fewest_moves(state, victim, walls):
    walks = [distances(CITY, thug.at, walls) for thug in state.thugs(1)]
    attackers = 2 if victim.boss else 1
    open_posts = [post for post in CITY.posts[victim.at] if post not in walls]
    totals = [
        sum(walk[post] for walk, post in zip(crew, posts, strict=True))
        for crew in permutations(walks, attackers)
        for posts in product(open_posts, repeat=attackers)
        if all_count(state, victim, posts) and all(post in walk for walk, post in zip(crew, posts, strict=True))
    ]
    return min(totals, default=None)


@pytest.mark.parametrize("boss", [False, True])
def test_every_space_is_as_exposed_as_the_shortest_routes_say(boss):
    ours = {"thugs": ["1-b3", "1-c3", "1-d3", "1-g5", "1-h5"]}
    state = Table(ours, {"thugs": ["2-casino", "2-casino", "4-g4", "6-freeway-2"]}).state
    piece = state.boss(0) if boss else state.thugs(0)[-1]
    walls = obstacles(state, 1) - {piece.at}
    spaces = range(len(CITY.spaces))
    found = {space: exposure.moves for space, exposure in exposures(state, piece, spaces).items()}
    for space in spaces:
        assert found.get(space) == fewest_moves(state, piece._replace(at=space), walls), CITY.name(space)
