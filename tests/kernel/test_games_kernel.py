"""The kernel against the rules in every game, on every instruction set."""

import random
from functools import cache

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._rules.game import rules_of
from support import DEALT_GAMES, GAMES, THOROUGH, all_hands, dealt, output, text


@cache
def ranked_rows(game):
    """By the size of the row: rows of held cards and then board cards, and their strengths."""
    generator, found = random.Random(1), {}
    for _ in range(600 if THOROUGH else 30):
        (held,), board, _ = dealt(game, generator, 1)
        board = board[: generator.choice([3, 4, 5])]
        rows, strengths = found.setdefault(len(held + board), ([], []))
        rows.append([card.id for card in held + board])
        strengths.append(ph.rank(held, board, game=game).strength)
    return found


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_strengths_equal_the_rules(game, each_path):
    for rows, expected in ranked_rows(game).values():
        assert ph.strengths(np.array(rows), game=game).tolist() == expected
        assert ph.strengths(list(map(text, rows)), game=game).tolist() == expected


@cache
def sorts_of(size):
    """One hand of each sort that no ranking of this size can tell apart, and each hand's sort."""
    hands = all_hands(size)
    suits = hands % 4
    if size == 4:
        shape = (suits[:, :, None] == suits[:, None, :]).argmax(axis=2) @ 4 ** np.arange(4)
    else:
        shape = (suits == suits[:, :1]).all(axis=1)
    sorts = (hands // 4) @ (256 * 13 ** np.arange(size)) + shape
    _, examples, sort_of = np.unique(sorts, return_index=True, return_inverse=True)
    return hands[examples], sort_of


@cache
def strengths_of_sorts(game, size):
    return np.array([ph.rank(text(hand), game=game).strength for hand in sorts_of(size)[0]])


@pytest.mark.heavy
@pytest.mark.parametrize(("game", "size", "distinct"), [("2-7", 5, 7462), ("badugi", 4, 1092)])
def test_every_hand_of_a_draw_game(game, size, distinct, each_path):
    found = ph.strengths(all_hands(size), game=game)
    assert (found == strengths_of_sorts(game, size)[sorts_of(size)[1]]).all()
    assert np.unique(found).tolist() == list(range(1, distinct + 1))


@pytest.mark.everyday(1)
def test_every_five_card_hand_with_deuces_wild_gives_the_published_counts(each_path):
    game = ph.Game(wild="2", royal=False)
    assert np.bincount(ph.places(ph.strengths(all_hands(5), game=game), game=game)).tolist() == [
        *(0, 672, 2552, 31552, 12672, 14472, 62232, 355080, 95040, 1225008, 799680)
    ]


@pytest.mark.everyday(12)
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_exactly_the_bad_rows_score_zero(game, each_path):
    rules, generator = rules_of(game), np.random.default_rng(1)
    rows = generator.integers(0, 54, (6000, rules.hand_size), np.uint8)
    rows[:3000] = ph.deal(3000, game=game, seed=1)
    spoilt = generator.random(rows.shape) < 0.02
    rows[spoilt] = generator.choice([0, 15, 16, 51, 52, 52, 53, 64, 128, 255], spoilt.sum())
    copies = np.bincount([card.id for card in rules.deck], minlength=256)
    good = [all(row.count(id) <= copies[id] for id in row) for row in rows.tolist()]
    assert (ph.strengths(rows, game=game, invalid="zero") > 0).tolist() == good
    with pytest.raises(ph.PokerError, match=f"^row {good.index(False)}: "):
        ph.strengths(rows, game=game)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_deal_is_uniform_over_the_deck_of_the_game(game):
    deck = [card.id for card in rules_of(game).deck]
    rows = ph.deal(50_000, players=2, game=game, seed=1)
    expected = np.bincount(deck) * len(rows) / len(deck)
    for column in rows.T:
        assert (abs(np.bincount(column) - expected) <= 5 * np.sqrt(expected)).all()


@cache
def deals_and_their_tally(game):
    generator, lines, shares = random.Random(3), [], []
    for _ in range(150):
        hands, board, _ = dealt(game, generator, 3)
        lines.append(" ".join(str(card) for cards in (*hands, board) for card in cards))
        shares.append(ph.showdown(hands, board, game=game).shares)
    wins = tuple(column.count(1) for column in zip(*shares, strict=True))
    return "\n".join(lines), wins, len(lines) - sum(wins)


@pytest.mark.everyday(5)
@pytest.mark.parametrize("game", DEALT_GAMES, ids=repr)
def test_tally_equals_the_showdowns(game, each_path, tmp_path):
    lines, wins, ties = deals_and_their_tally(game)
    (tmp_path / "deals").write_text(lines)
    result = ph.tally(tmp_path / "deals", game=game, players=3)
    assert (result.wins, result.ties) == (wins, ties)


def test_the_commands_chain_in_a_game_with_options():
    options = ["--players", "3", "--game", "stud", "--jokers", "2"]
    deals = output("deal", 50, "--seed", 1, *options)
    assert "joker" in deals
    each = output("tally", "-", "--each", *options, stdin=deals)
    assert each.endswith(output("tally", "-", *options, stdin=deals))
    assert each.count("line ") == 50
