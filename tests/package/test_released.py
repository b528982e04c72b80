"""What users stored with a release keeps its meaning. The page's links are in web/test_page.py."""

import json
import lzma
import os
import pickle
import re
import subprocess
import sys
from base64 import b64decode
from decimal import Decimal
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import islice
from pathlib import Path

import pytest

import pokerhands as ph
from pokerhands import _upgrades
from support import all_hands, names_in

# Each record is an expression, `of`, and the `pickle` that a release made of its value. Where
# today's value may differ, the release also gave its `answer` to `then`, a question on `value`.
RECORDS = {
    f"{file.stem} {record['of']} protocol {record['protocol']}": record
    for file in sorted(Path(__file__).with_name("pickles").glob("*.json"))
    for record in json.loads(file.read_text())
}
COUNTS = [name for name, record in RECORDS.items() if "value.total" in record.get("then", "")]
RANGES = [name for name in RECORDS if "xxAA" in name]
LOADERS = {
    "loads": pickle.loads,
    "load": lambda stored: pickle.load(BytesIO(stored)),
    "Unpickler": lambda stored: pickle.Unpickler(BytesIO(stored)).load(),
    "in Python": pickle._loads,
}


def stored(name):
    return lzma.decompress(b64decode(RECORDS[name]["pickle"]))


def check_value(name, value):
    record, known = RECORDS[name], {"ph": ph, "Decimal": Decimal, "sha256": sha256, "value": value}
    if "then" in record:
        assert repr(eval(record["then"], known)) == record["answer"]
        assert str(value)
    else:
        new = eval(record["of"], known)
        assert isinstance(new, type(value))
        assert (value, words_of(value)) == (new, words_of(new))


def words_of(value):
    """An old equity did not keep its board, so it cannot say how many combos are live."""
    return re.sub(r"\d+ of (?=\d+  )", "", str(value)).split()


def test_ids_follow_rank_then_suit():
    names = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    assert [ph.Card(name).id for name in [*names, "joker"]] == list(range(53))
    assert ph.deal(2, seed=1).tolist() == [[39, 37, 20, 5, 51], [41, 15, 2, 49, 26]]


@pytest.mark.parametrize(
    ("game", "size", "lowest", "digest"),
    [
        ("high", 5, 0, "a1441664d9e59b0e"),
        ("short-deck", 5, 16, "ece5574580de2f52"),
        ("2-7", 5, 0, "5f1b4f3c3edfb235"),
        ("badugi", 4, 0, "3b8e032226bc5382"),
    ],
)
def test_every_strength_is_as_released(game, size, lowest, digest):
    hands = all_hands(size)
    strengths = ph.strengths(hands[hands[:, 0] >= lowest], game=game)
    assert sha256(strengths.astype("<u2").tobytes()).hexdigest()[:16] == digest


@pytest.mark.parametrize("name", RECORDS)
def test_an_old_pickle_opens_whole_and_pickles_again(name):
    value = pickle.loads(stored(name))
    check_value(name, value)
    check_value(name, pickle.loads(pickle.dumps(value)))
    if "getattr" not in name:  # a class or a function is pickled by Python, as its path
        assert names_in(pickle.dumps(value)) <= {"pokerhands._restore"}


@pytest.mark.parametrize("name", COUNTS)
def test_an_old_count_keeps_its_event_and_its_deal(name):
    count = pickle.loads(stored(name))
    assert f"{count.ways:,}" in str(count)
    assert f"{count.ways:,}".replace(",", "{,}") in count._repr_latex_()
    if count._solution.space.has_real_cards:
        assert len(list(islice(count.outcomes(), 20_000))) == min(count.ways, 20_000)
    expected = 5000 * count.probability
    assert abs(count.simulate(5000, seed=1).observed - expected) <= 4 * expected**0.5 + 1


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize("name", RANGES)
def test_an_old_range_is_read_as_its_release_read_it(name, loader):
    value = LOADERS[loader](stored(name))
    check_value(name, value)
    assert ph.Range(str(value), game="omaha") == value != ph.Range("xxAA", game="omaha")


@pytest.mark.parametrize(
    ("printed", "game", "today"),
    [
        ("QQ:50, AA", "holdem", "QQ:50, AA:1"),
        ("83:44", "holdem", "83:44.0"),
        ("AsKsxx", "omaha", "AsKs*x*x"),
        ("AAxx", "omaha5", "AAx*x"),
        ("AKQJds", "omaha5", "AKQJd*s"),
        ("AAKKds, (AK)(AQ)@50", "omaha", "AAKK:xxyy, AxKxAyQy@50"),
        ("AA:(5%-15%), 30%-20%", "omaha", "AA:(15%!5%), 30%!20%"),
        ("AAKK@90, AA@10", "omaha", "AA@10"),
        ("As, Kd, A9+, AKO", "omaha", "[As,Kd], A9, OAK"),
        ("(9876)@50, KK, QQQQ!KK", "omaha", "9876@50, KK, QQQQ"),
    ],
)
def test_the_text_in_an_old_range_keeps_its_meaning(printed, game, today):
    value = _upgrades._old_range(printed, game)
    assert value == ph.Range(str(value), game=game) == ph.Range(today, game=game)


@pytest.mark.parametrize("protocol", [0, 4])
def test_a_name_that_is_made_at_run_time_is_the_class_itself(protocol):
    idle = pickle.Unpickler(BytesIO(stored(RANGES[protocol])))
    idle.load()
    other = pickle.Unpickler(BytesIO(pickle.dumps(partial(max, 1))))
    other.load()
    for name, kind in zip(json.loads('["Range", "Count"]'), (ph.Range, ph.Count), strict=True):
        assert getattr(ph, name) is kind
        assert name not in vars(ph)


@pytest.mark.parametrize(
    "part",
    ['0.1.0 ph.count("two pair") ', "0.2.0 ph.frequencies()", 'hearts")) protocol 0', "xxAA"],
)
@pytest.mark.parametrize("loader", ["loads", "_loads"])
def test_an_old_pickle_opens_before_the_package_is_imported(part, loader):
    name = next(name for name in RECORDS if part in name)
    program = (
        "import pickle, sys; from hashlib import sha256\n"
        f"value = pickle.{loader}(sys.stdin.buffer.read())\n"
        f"print(repr(({RECORDS[name]['then']})))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=stored(name), capture_output=True)
    assert done.stdout.decode().rstrip(os.linesep) == RECORDS[name]["answer"]


@pytest.mark.parametrize("name", COUNTS)
def test_an_old_count_is_handed_none_of_the_private_classes_of_today(name):
    handed = []

    class Recorder(pickle.Unpickler):
        def find_class(self, module, name):
            handed.append(super().find_class(module, name))
            return handed[-1]

    Recorder(BytesIO(stored(name))).load()
    private = [each for each in handed if each.__name__ not in ph.__all__]
    homes = {each.__module__ for each in private if each.__module__.startswith("pokerhands")}
    assert homes == {"pokerhands._upgrades"}
