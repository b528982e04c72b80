"""The page's Table."""

import re

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import (
    FLOP,
    PHONE,
    cards_in,
    deck,
    double_tap,
    expect_shares,
    field,
    mistake,
    overlap,
    pick,
    reading,
    settled,
    sized,
)

pytestmark = pytest.mark.everyday(1)


def test_a_hand_is_clicked_from_start_to_showdown(visit):
    page = visit()
    pick(page, "Ah")
    expect(page.locator(".result .tag").first).to_have_text(re.compile("exact|±"))
    pick(page, "Kh Qs Qd")
    expect_shares(page, ["AhKh", "QsQd"])
    expect(page.locator(".result .tag")).to_have_text(["exact"] * 2)
    expect(page.locator("#deck [aria-disabled=true]")).to_have_count(4)

    pick(page, "7h 2h 9c")
    outs = page.get_by_role("region", name="Outs")
    expect(outs).to_contain_text("player 1 is ahead after 15 of the 45 next cards")
    expect(page.locator("[data-next='9h']")).to_have_attribute("title", "90.91%")
    pick(page, "3c")
    expect(page.locator("[data-next]")).to_have_count(44)

    pick(page, "Kd")
    expect(page.locator(".verdict")).to_have_text(
        "player 1 wins: both have one pair; kings beat queens"
    )
    assert cards_in(page.locator(".best .card"))[:5] == ["Kh", "Kd", "Ah", "9c", "7h"]
    assert cards_in(page.locator("[data-plays=false]")) == ["2h", "3c"]
    page.get_by_label("Remove the king of diamonds from the board").click()
    expect(outs).to_be_visible()


def test_players_ranges_and_dead_cards(visit):
    page = visit(**FLOP)
    page.get_by_role("button", name="Add a player").click()
    field(page, "cards2").fill("TT+")
    page.get_by_label("Pick a card for the dead cards").click()
    pick(page, "3h 4h")
    expect_shares(page, ["AhKh", "QsQd", "TT+"], "7h2h9c", dead="3h4h")
    page.get_by_label("Remove player 2").click()
    expect_shares(page, ["AhKh", "TT+"], "7h2h9c", dead="3h4h")


def test_an_answer_that_comes_during_a_click_does_not_lose_it(visit):
    page, held = visit(**FLOP), []
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c")
    page.route("**/page/table", lambda route: held.append(route), times=1)
    pick(page, "3c")
    deck(page, "4c").hover()
    page.mouse.down()
    held[0].continue_()
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c3c")
    page.mouse.up()
    expect(field(page, "board")).to_have_value("7h 2h 9c 3c 4c")


def test_a_click_never_wipes_typed_text(visit):
    page = visit(cards0="AsKs")
    field(page, "cards1").fill("TT+")
    expect_shares(page, ["AsKs", "TT+"])
    pick(page, "2c")
    expect(field(page, "board")).to_have_value("2c")
    expect(field(page, "cards1")).to_have_value("TT+")


def test_results_leave_with_their_player(visit):
    page = visit(**FLOP, players=3, cards2="2c 2d")
    expect(page.locator("#table .share")).to_have_count(3)
    page.route("**/page/equity", lambda route: None)
    page.get_by_label("Remove player 1").click()
    expect(page.locator("#table .share")).to_have_count(0)


def test_other_games(visit):
    page = visit(cards0="As 2d 3c")
    field(page, "game").select_option("razz")
    expect(page.locator(".result .tag").first).to_contain_text("±0.0")
    expect(field(page, "board")).to_be_hidden()
    field(page, "game").select_option("draw")
    page.locator("#table summary").click()
    field(page, "jokers").select_option("2")
    pick(page, "4h joker")
    expect(page.locator("#deck [data-card=joker][aria-disabled=false]")).to_have_count(1)
    field(page, "cards1").fill("Ks Kd Kc 9h 8h")
    expect(page.locator(".best").first).to_contain_text(
        "straight, five high, with a joker as a five"
    )


def test_bets_settle_the_pots(visit):
    page = visit(**FLOP | {"board": "7h 2h 9c 3c Kd"}, players=4, cards2="9s 9d")
    page.get_by_label("Enter bets").check()
    for seat, bet in enumerate(["100", "120", "50", "20.5"]):
        field(page, f"bet{seat}").fill(bet)
    field(page, "fold3").check()
    expect(mistake(page, "bet3")).to_contain_text("not a whole number of chips")
    field(page, "chip").fill("0.5")
    pots = page.get_by_role("region", name="Pots")
    expect(pots).to_contain_text("Side pot 1 of 100.0, for Ann and player 2")
    expect(pots.locator("td:nth-child(3)")).to_have_text(["100.0", "20.0", "170.5", "0.0"])


def test_nothing_stale_survives_a_change_of_game(visit):
    page = visit(**FLOP | {"board": "7h 2h 9c 3c Kd"}, jokers=1)
    expect(page.locator(".verdict")).to_be_visible()
    page.route("**/page/table", lambda route: None)
    field(page, "game").select_option("razz")
    expect(page.locator(".verdict, .best, [data-plays], .mistake:not(:empty)")).to_have_count(0)
    expect(field(page, "board")).to_be_hidden()
    assert ("board" in page.url, "jokers" in page.url) == (False, False)


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"game": "short-deck", "cards0": "Ah 2h"}, "2 of hearts from player 1"),
        ({"game": "stud", "board": "2h"}, "2 of hearts from the board"),
        ({"cards0": "Ah Kh Qh"}, "queen of hearts from player 1"),
        ({"dead": "joker"}, "joker from the dead cards"),
    ],
)
def test_a_card_that_does_not_fit_can_be_clicked_away(visit, fields, label):
    page = visit(**fields)
    expect(page.locator(".mistake:not(:empty)")).to_have_count(1)
    page.get_by_label(f"Remove the {label}").click()
    expect(page.locator("#table .share")).to_have_count(2)
    expect(page.locator(".mistake:not(:empty)")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cards1", "Qs Qx", "'Qx'"),
        ("cards0", "Ah Qs", "Qs appears"),
        ("cards1", "Qs 7h", "7h appears"),
    ],
)
def test_a_slip_is_blamed_where_it_is_made(visit, name, text, message):
    page = visit(**FLOP)
    field(page, name).fill(text)
    expect(mistake(page, name)).to_contain_text(message)
    expect(page.locator(".mistake:not(:empty)")).to_have_count(1)


def test_a_double_tap_presses_nothing_else(visit):
    page = settled(visit("table", PHONE, **FLOP, players=4))
    double_tap(page, page.get_by_label("Remove player 2"))
    expect(page.locator(".seat")).to_have_count(3)
    double_tap(page, page.get_by_label("Remove the 7 of hearts from the board"))
    expect(field(page, "board")).to_have_value("2h 9c")
    double_tap(page, page.get_by_role("button", name="Add a player"))
    expect(page.locator(".seat")).to_have_count(5)


def test_the_options_stay_shut(visit):
    page = visit(jokers=1)
    page.locator("#table summary").click()
    pick(page, "As")
    expect(field(settled(page), "jokers")).to_be_hidden()


def test_a_failed_request_loses_nothing_and_can_be_tried_again(visit):
    page = visit(**FLOP)
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c")
    page.route("**/page/table", lambda route: route.abort(), times=2)
    pick(page, "3c")
    expect(page.locator("#notice")).to_contain_text("does not answer")
    pick(page, "Kd")
    expect(page.locator("#table .slots .card")).to_have_count(9)
    expect(field(page, "board")).to_have_value("7h 2h 9c 3c Kd")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".verdict")).to_contain_text("Ann wins")
    expect(page.locator("#notice")).to_be_empty()


def test_slow_work_shows(visit):
    page = settled(visit(**FLOP))
    expect(page.locator("#busy")).to_be_hidden()
    page.route("**/page/equity", lambda route: None)
    pick(page, "3c")
    expect(page.locator("#busy")).to_be_visible()


@pytest.mark.parametrize("device", [None, PHONE])
def test_the_deck_stays_in_sight_of_many_players(visit, device):
    page = visit("table", device, players=9)
    page.get_by_label("Pick a card for player 8").first.click()
    expect(page.locator("#deck")).to_be_in_viewport(ratio=0.99)


def test_bets_before_the_river_and_side_pots_after_it(visit):
    bets = {"bets": 1, "bet0": 50, "bet1": 120, "bet2": 120, "bet3": 5, "fold3": 1}
    page = visit(**FLOP, **bets, players=4, cards2="Js Jd")
    expected = ph.equity(["AhKh", "QsQd", "JsJd", None], "7h2h9c", bets=[50, 120, 120, 5])
    expect(page.locator(".payout b")).to_have_text([f"{each:,.2f}" for each in expected.payouts])
    pick(page, "3h 4c")
    expect(page.locator(".seat").nth(1).locator(".won")).to_have_text("wins side pot 1")
    expect(page.locator(".won")).to_have_count(2)


def test_a_player_who_put_in_nothing_wins_nothing(visit):
    hands = {"cards0": "As Ad", "cards1": "Ks Kd", "cards2": "Qs Qd", "board": "2c 7h 9c 3d 4h"}
    page = visit(**hands, players=3, bets=1, bet0=0, bet1=10, bet2=10)
    expect(page.locator(".seat").nth(1).locator(".won")).to_have_text("wins the main pot")
    expect(page.locator(".won")).to_have_count(1)


def test_a_card_from_an_older_answer_does_not_overwrite_typed_text(visit):
    page = visit(cards0="As Kd")
    expect(page.get_by_label("Remove the ace of spades")).to_be_visible()
    settled(page).route("**/page/table", lambda route: route.abort())
    field(page, "cards0").fill("QQ+")
    page.get_by_label("Remove the ace of spades").click()
    expect(field(page, "cards0")).to_have_value("QQ+")


def test_draw_equity_says_that_one_draw_is_to_come(visit):
    page = visit(game="deuce-seven", cards0="7s 5d 4c 2h", cards1="8s 6d 5c 3h")
    expect(page.locator("#method")).to_have_text(re.compile("^One draw is to come.* Exact"))
    expect(visit(**FLOP).locator("#method")).to_have_text("Exact: every deal is counted.")


def test_a_live_player_with_a_blank_bet_is_asked_for_it(visit):
    page = visit(
        **FLOP | {"board": "7h 2h 9c 3h 4c"}, players=3, cards2="Js Jd", bets=1, bet1=10, bet2=10
    )
    expect(mistake(page, "bet0")).to_contain_text("write what this player put in")
    expect(page.get_by_role("region", name="Pots")).to_have_count(0)
    field(page, "fold0").check()
    expect(page.get_by_role("region", name="Pots")).to_contain_text("20")


def test_a_slip_that_is_a_range_is_shown_as_one(visit):
    page = visit(**FLOP | {"cards1": "Qs Q"})
    expect(reading(page, "cards1")).to_have_text(
        "Read as a range: QsQh, QsQd, QsQc · 3 live of 3 combos"
    )
    expect(reading(page, "cards0")).to_be_empty()


def test_arrowing_through_the_games_loses_neither_the_board_nor_an_option(visit):
    page = settled(visit(**FLOP, jokers=1, wild="2"))
    address, game = page.url, field(page, "game")
    game.focus()
    steps = game.locator("option").count() - 2
    for key in ["ArrowDown"] * steps + ["ArrowUp"] * steps:
        page.keyboard.press(key)
    expect(field(page, "board")).to_have_value(FLOP["board"])
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c", game=ph.Game("holdem", jokers=1, wild="2"))
    assert {*page.url.split("?")[1].split("&")} == {*address.split("?")[1].split("&")}


def test_only_the_cards_that_are_too_many_are_ringed(visit):
    page = visit(game="omaha", cards0="Ah Kh Qs Qd", board="7h 2h 9c 3d 4s")
    field(settled(page), "game").select_option("holdem")
    expect(mistake(page, "cards0")).not_to_be_empty()
    assert cards_in(page.locator("#table [data-fits=false]")) == ["Qs", "Qd"]


def test_a_new_player_gets_the_next_cards(visit):
    page = settled(visit(**FLOP))
    pick(page, "3c")
    page.get_by_role("button", name="Add a player").click()
    pick(page, "Js Jd")
    expect(field(page, "cards2")).to_have_value("Js Jd")


@pytest.mark.parametrize("device", [None, PHONE], ids=["desktop", "phone"])
def test_the_deck_stays_where_it_is_from_the_first_card_to_the_turn(visit, device):
    page = settled(visit("table", device, players=5))
    page.evaluate("scrollTo(0, 300)")
    box = page.locator("#deck").bounding_box()
    for card in "As Ks Qh Qd Jc Tc 9s 9d 5h 4h 2c 7d 8h 3s".split():  # noqa: SIM905
        pick(page, card)
        assert settled(page).locator("#deck").bounding_box() == box, card
    expect(page.locator("#deck")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("width", [360, 768, 920, 1024])
def test_remove_overlaps_no_field(visit, width):
    seat = settled(visit("table", sized(width), game="omaha")).locator(".seat").first
    assert not any(
        overlap(seat.locator(".remove"), each) for each in seat.locator(".field:visible").all()
    )


def test_the_focus_stays_on_the_screen(visit):
    page = settled(visit("table", {"viewport": {"width": 700, "height": 400}}, players=9))
    for label in ("Remove player 8", "Pick a card for player 2"):
        page.get_by_label(label).first.press("Enter")
        expect(page.locator(":focus")).to_be_in_viewport(ratio=0.9)
