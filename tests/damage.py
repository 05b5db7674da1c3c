"""Damages plain data at random, one place at a time."""

from cloakdice.formats.editing import with_value, without

JUNK = [None, -1, 0, 7, 10**12, 1.5, True, "", "x", [], [[]], {}, {"type": "x"}]


def paths(data, path=()):
    yield path
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from paths(value, (*path, key))


def damaged(data, rng, count):
    """Copies of `data`, each with one part removed or replaced by junk. Every depth gets its share."""
    by_depth = {}
    for path in paths(data):
        by_depth.setdefault((*path[:1], len(path)), []).append(path)
    for _ in range(count):
        path = rng.choice(rng.choice(list(by_depth.values())))
        removes = path and rng.random() < 0.3
        junk = rng.choice(JUNK)
        yield without(data, path) if removes else with_value(data, path, junk)
