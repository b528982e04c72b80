"""The indexer against a plain canonical form."""

import pickle
import zlib
from itertools import combinations, pairwise, permutations
from math import comb, prod

import numpy as np
import pytest

import pokerhands as ph
from support import all_hands

ROUNDS = [(1,), (2,), (5,), (9,), (2, 3), (4, 4), (1, 8), (2, 3, 1, 1), (3, 2, 2, 2), (1, 1, 1, 6)]


def relabellings(rows, rounds):
    """For each renaming of the suits, each row with its rounds sorted, as one number."""
    for suits in permutations(range(4)):
        renamed = rows // 4 * 4 + np.array(suits, np.uint8)[rows % 4]
        for first, end in pairwise(np.cumsum([0, *rounds])):
            renamed[:, first:end].sort(axis=1)
        yield renamed @ 52 ** np.arange(rows.shape[1])


def plain_form(rows, rounds):
    return np.min(list(relabellings(rows, rounds)), axis=0)


@pytest.mark.parametrize("rounds", ROUNDS)
def test_deals_share_a_number_only_if_they_are_alike(rounds):
    indexer, width = ph.Indexer(*rounds), sum(rounds)
    few_ranks = ph.deal(3000, width, dead=range(4, 44), seed=2)
    rows = np.concatenate([ph.deal(3000, width, seed=1), few_ranks])
    numbers, forms = indexer.index(rows), plain_form(rows, rounds)
    assert len({*numbers}) == len({*forms}) == len({*zip(numbers, forms, strict=True)})
    assert (plain_form(indexer.cards(numbers), rounds) == forms).all()
    images = np.transpose(list(relabellings(rows, rounds)))
    assert indexer.sizes(numbers).tolist() == [len({*row}) for row in images.tolist()]
    some = [0, len(indexer) - 1, *np.random.default_rng(1).integers(len(indexer), size=3000)]
    assert indexer.index(indexer.cards(some)).tolist() == some


@pytest.mark.everyday(2)
@pytest.mark.parametrize("rounds", [(2,), (4,), (6,), (2, 3), (1, 1, 1, 1), (2, 2, 1), (3, 3)])
def test_every_number_is_a_deal_of_its_own(rounds):
    indexer = ph.Indexer(*rounds)
    every = np.arange(len(indexer))
    assert (indexer.index(indexer.cards(every)) == every).all()
    left = 52 - np.cumsum([0, *rounds[:-1]])
    assert indexer.sizes(every).sum() == prod(map(comb, left.tolist(), rounds))


@pytest.mark.heavy
def test_every_hand_with_a_flop_has_a_number():
    indexer, five = ph.Indexer(2, 3), all_hands(5)
    counts = np.zeros(len(indexer), int)
    for held in combinations(range(5), 2):
        rows = five[:, [*held, *({*range(5)} - {*held})]]
        counts += np.bincount(indexer.index(rows), minlength=len(counts))
    assert (counts == indexer.sizes(range(len(indexer)))).all()


@pytest.mark.parametrize(
    ("rounds", "checksum"),
    [
        ((2, 3, 1, 1), 2894839800),
        ((2, 3), 1052647832),
        ((4, 4), 2885741703),
        ((3, 2, 2, 2), 3424390435),
        ((9,), 2367965333),
    ],
)
def test_the_numbering_never_changes(rounds, checksum):
    steps = np.arange(1, 52)[:, None] * np.arange(sum(rounds)) ** 2 + np.arange(52)[:, None, None]
    rows = [
        row
        for row in (steps % 53).reshape(-1, sum(rounds)).tolist()
        if len({*row} - {52}) == len(row)
    ]
    assert zlib.crc32(ph.Indexer(*rounds).index(rows).astype("<i8").tobytes()) == checksum


def test_an_indexer_is_a_value():
    indexer = ph.Indexer(2, 3)
    assert eval(repr(indexer), vars(ph)) == pickle.loads(pickle.dumps(indexer)) == indexer
    assert len({indexer, ph.Indexer(2, np.int8(3)), ph.Indexer(3, 2)}) == 2
    assert (indexer.index([]).shape, indexer.cards([]).shape) == ((0,), (0, 5))
    for kind in (np.uint8, np.uint64, ">i4", object):
        assert (indexer.cards(np.array([9, 0, 200, 0], kind)[::2]) == indexer.cards([9, 200])).all()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: ph.Indexer(), ph.DealError, "each round's size"),
        (lambda x: ph.Indexer(2, 0), ph.DealError, "at least 1"),
        (lambda x: ph.Indexer(1, 1, 1, 1, 1), ph.LimitError, "up to 4 rounds"),
        (lambda x: ph.Indexer((2, 3)), TypeError, "whole number"),
        (lambda x: x.index(["As Kd", "As"]), ph.DealError, "row 1: .* 2 cards, not 1"),
        (lambda x: x.index([[1, 2, 3]]), ph.DealError, "row 0: .* 2 cards, not 3"),
        (lambda x: x.index([[1, 2], [3, 3]]), ph.DealError, "row 1: 2s appears twice"),
        (lambda x: x.index([[1, 257]]), ph.PokerError, "row 0: .*257"),
        (lambda x: x.index(["As joker"]), ph.DealError, "joker is not in the deck"),
        (lambda x: x.cards([0, -1]), ph.DealError, "row 1: -1 is not a number"),
        (lambda x: x.sizes([2**64]), ph.DealError, "from 0 to 168"),
        (lambda x: x.sizes([1, 2**63]), ph.DealError, "row 1"),
        (lambda x: x.cards([1, 2.5]), ph.DealError, "row 1: 2.5"),
        (lambda x: x.cards(np.ma.masked_array([1, 2], [0, 1])), ph.DealError, "row 1: None"),
        (lambda x: x.cards(np.ones(2)), TypeError, "whole numbers"),
        (lambda x: x.cards(5), TypeError, "a sequence"),
        (lambda x: x.cards(range(10**14)), ph.LimitError, "memory"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call(ph.Indexer(2))
