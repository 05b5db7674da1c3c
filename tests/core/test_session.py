"""The Python interface refuses bad input, and what it saves opens as the same game."""

import pytest

from cloakdice import BadInput, Session, calculate

SEATS = [None, "normal"]


def played_out(session):
    while decision := session.decision:
        session.play(decision.choices[0])
    return session.log()


@pytest.mark.parametrize("seed", [1_798_000_000_123_456_789, -(2**70), 7.0])
def test_a_save_with_any_seed_goes_on_as_the_same_game(seed):
    session = Session("top-secret", SEATS, seed=seed)
    assert played_out(Session.load(session.save())) == played_out(session)


def test_a_seed_is_a_whole_number():
    assert played_out(Session("top-secret", SEATS, seed=7.0)) == played_out(Session("top-secret", SEATS, seed=7))


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: Session("top-secret", SEATS).play(0), "choice"),
        (lambda: Session("top-secret", SEATS).log(99), "seat"),
        (lambda: Session("top-secret", SEATS).log(-1), "seat"),
        (lambda: Session(None, SEATS), "game"),
        (lambda: Session("top-secret", None), "seats"),
        (lambda: Session("top-secret", "easy"), "seats"),
        (lambda: Session("top-secret", SEATS, seed=1.5), "seed"),
        (lambda: Session("crows", SEATS, options="mission=4"), "options"),
        (lambda: Session("crows", SEATS, options={4: 4}), "option"),
        (lambda: Session.load(None), "save"),
        (lambda: calculate("top-secret.score", None), "input"),
        (lambda: calculate(None, {}), "name"),
    ],
)
def test_bad_input_raises_bad_input_and_names_its_field(call, field):
    with pytest.raises(BadInput) as error:
        call()
    assert error.value.field == field


def test_tuples_count_as_lists():
    assert calculate("top-secret.score", {"single": (20,), "double": ((20, 20),)})["total"] == 100
    assert Session("top-secret", (None, "easy")).decision.seat == 0
