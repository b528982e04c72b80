"""New pickles and copies. Those of earlier releases are in test_released.py."""

import copy
import inspect
import pickle
import subprocess
import sys
from decimal import Decimal
from functools import cache

import pytest

import pokerhands as ph
from pokerhands._events import reader
from support import names_in

COUNTS = [
    'ph.count("two pair")',
    'ph.count("straight", cards=7)',
    'ph.count("at least one ace", dead="As", cards=13)',
    'ph.count("two aces given at least one ace")',
    'ph.count("a void", cards=13)',
    'ph.count("flush", game="holdem", given="Ah Kh", board="7h 2h 9c")',
    'ph.count("flush", game="omaha", given="Ah Kh 2c 3d", board="7h 2h 9c")',
    'ph.count("a king then a heart", replace=True)',
    'ph.count("each player has one ace", players=4, cards=13)',
    'ph.count("kings or better", game=ph.Game(jokers=1, wild="2"))',
    'ph.count("full house", ranks=9, suits=5)',
]
VALUES = [
    *COUNTS,
    'ph.parse("As joker")',
    'ph.Category("trips")',
    'ph.Game("short-deck", trips_beat_straight=True)',
    "ph.Indexer(2, 3)",
    'ph.rank("As 2s Kd Kc", "Kh 7h 4c 8d 9h", game="omaha-hilo")',
    'ph.rank("As 2d 3h 3c", game="badugi")',
    'ph.showdown(["As Kd", "Ah Qc"], "Ad 7c 4h Js 2s")',
    'ph.settle(["As Kd", "Ah Qc"], boards=["Ad 7c 4h Js 2s", "Qd 8c 4s Jh 3s"], bets=[5, 9])',
    'ph.Tally(("Ann", "Bob"), 4, (1, 2), 1)',
    'ph.Played("7", "holdem", "USD", ("Ann",), 0, (None,), (), (Decimal(1),), (Decimal(1),), Decimal(0), (1.0,), None)',
    'ph.Range("QQ+, AKs:0.5")',
    'ph.hits("TT+", "Ks 7h 2h")',
    'ph.equity(["Ah Kh", "QQ+"], "7h 2h 9c 3s")',
    'ph.outs(["Ah Kh", "Qs Qd"], "7h 2h 9c")',
    'ph.count("two pair").cases',
    'ph.count("flush").simulate(100, seed=1)',
    "ph.frequencies()",
    'ph.frequencies(by="aces")',
    'ph.holds("As Ks Qs Js 3s")',
    "ph.payback()",
]


@cache
def value_of(expression):
    return eval(expression, {"ph": ph, "Decimal": Decimal})


def as_shown(value):
    formats = (getattr(value, name, str) for name in ("_repr_markdown_", "_repr_latex_"))
    return type(value), value, str(value), repr(value), [show() for show in formats]


@pytest.mark.parametrize("expression", VALUES)
def test_copies_and_pickles_print_and_compare_as_the_value_does(expression):
    value = value_of(expression)
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    opened = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for other in (copy.copy(value), copy.deepcopy(value), *opened):
        assert as_shown(other) == as_shown(value)


@pytest.mark.parametrize("expression", VALUES)
def test_a_pickle_is_small_and_names_nothing_private(expression):
    stored = pickle.dumps(value_of(expression))
    assert names_in(stored) == {"pokerhands._restore"}
    assert len(stored) < (3000 if expression in COUNTS else 10_000)


@pytest.mark.parametrize("expression", COUNTS)
def test_a_count_works_on_without_its_text_being_read_again(expression, monkeypatch):
    count = value_of(expression)
    monkeypatch.delattr(reader, "read_trees")
    opened = pickle.loads(pickle.dumps(count))
    assert opened.simulate(500, seed=1) == count.simulate(500, seed=1)
    if "suits" not in expression:
        assert next(opened.outcomes()) == next(count.outcomes())


class OwnError(ph.DealError):
    def __init__(self, message, table):
        super().__init__(message, place=("hands", 1))
        self.table = table


@pytest.mark.parametrize("error", [ph.ParseError("bad", place=("board",)), OwnError("bad", 7)])
def test_an_error_keeps_its_class_place_and_notes(error):
    error.add_note("a note")
    for other in (copy.deepcopy(error), pickle.loads(pickle.dumps(error))):
        assert (type(other), other.args, vars(other)) == (type(error), ("bad",), vars(error))


@pytest.mark.parametrize("name", ["Card", "NotYetAClass"])
def test_a_pickle_of_a_later_format_is_refused(name):
    with pytest.raises(pickle.UnpicklingError, match=r"format 99.*upgrade pokerhands"):
        ph._restore(99, name, "As")


@pytest.mark.parametrize("name", sorted(set(ph.__all__) - {"strength"}))  # which is C
def test_a_public_name_has_its_source(name):
    assert f" {name}" in inspect.getsource(getattr(ph, name))


def test_a_hand_is_ranked_and_stored_without_numpy_or_the_migrations():
    program = (
        "import pickle, sys, pokerhands\n"
        "pickle.loads(pickle.dumps(pokerhands.rank('As Ks Qs Js 3s')))\n"
        "print({'numpy', 'pokerhands._upgrades'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
