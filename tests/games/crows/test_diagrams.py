"""The pictures beside the rules say what the rules say, for any box."""

import re
from dataclasses import replace

import htpy as h
import pytest

from cloakdice import games
from cloakdice.formats.editions import read_edition
from cloakdice.games.crows.components import Diagram, Traitor
from tests.games.crows.staging import GAME

DIAGRAMS = games.diagrams("crows")
USUAL = read_edition(GAME, {})


def changed_edition():
    """One harmless Automaton that hits only its own square, no Guard miniatures, and Crossbowmen who cannot shoot."""
    box = USUAL.box
    dud = replace(box.automatons[0], name="Dud", diagram="Dot", hits=0, dice=0, tower_hits=0, tower_dice=0)
    changed = replace(
        box,
        automatons=(dud,),
        diagrams=(Diagram("Dot", "O"),),
        crossbowman=replace(box.crossbowman, miniatures=0, ranged=False),
        traitor=Traitor(dice=1, xp=(9, 7)),
    )
    return replace(USUAL, box=changed, options=replace(USUAL.options, test_ally=False, bombs_hit_unseen=True))


def words(name, edition=USUAL):
    return " ".join(re.sub(r"<[^>]*>", " ", str(h.div[DIAGRAMS[name].draw(edition)])).split())


@pytest.mark.parametrize("name", DIAGRAMS)
def test_every_diagram_draws_for_a_changed_box_and_holds_no_id(name):
    html = str(h.div[DIAGRAMS[name].draw(changed_edition())])
    assert "<svg" in html or "<table" in html
    assert " id=" not in html


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("meeting", "3 dice against the Assassin 1 die against the Crow"),
        ("steps", "One Assassin Both Crows The other Assassin"),
        ("hunt", "Along the street Hunted by 2 Guards, and still exposed."),
        ("hunt", "Onto a roof with no ladder Not hunted, and incognito."),
        ("blast", "Red squares The Crow behind the wall is safe."),
        ("blast", "Green squares The Crow behind the wall is hit."),
        ("tower", "3 foot squares hit The Tower takes 1 hit + 1 die, once."),
        ("escort", "With no ladder The Dottore stays behind."),
        ("targets", "The Assassin is incognito The Guard shoots the exposed Crow."),
    ],
)
def test_a_diagram_states_what_the_rules_give(name, claim):
    assert claim in words(name)


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("blast", "Green squares The Crow behind the wall is safe."),
        ("tower", "No foot square hit The Tower is unharmed."),
        ("targets", "The Assassin is incognito The Guard attacks nobody."),
        ("automatons", "Dud when an Enemy or Opponent enters nothing nothing"),
        ("boss", "XP 2 9 1 7"),
    ],
)
def test_a_diagram_follows_the_box(name, claim):
    assert claim in words(name, changed_edition())
