"""Studying a spot, in Table and in Ranges."""

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import deck, expect_shares, field, mistake, on_a_slow_link, reading, settled, sized

BOARD = "Qh 7h 2c"
HANDS = ["AhKh", "15% with top pair+, flush draw"]
VIEWS = {"table": ("cards0", "cards1"), "ranges": ("range", "against")}


@pytest.fixture(params=VIEWS)
def spot(request, visit):
    """The page, and the name of the opponent's field."""
    names = VIEWS[request.param]
    page = visit(request.param, board=BOARD, **dict(zip(names, HANDS, strict=True)))
    page.locator("[data-next]").first.wait_for()
    return settled(page), names[1]


def first_share(page):
    return page.locator("form:not([hidden]) .share").first


def test_a_condition_shows_its_live_combos(spot):
    page, against = spot
    expect(reading(page, against)).to_contain_text("33 live of 55 combos")
    expect(first_share(page)).to_have_text("42.45%")


def test_a_next_card_gives_the_equity_that_it_showed(spot):
    page, against = spot
    found = ph.breakdown(HANDS, BOARD, by="card")
    expect(page.locator("[data-next]")).to_have_count(len(found))
    expect(page.locator("[data-next=Ks]")).to_have_attribute(
        "title", f"{found['Ks'].shares[0]:.2%}"
    )
    page.locator("[data-next=Ks]").click()
    expect(first_share(page)).to_have_text(f"{found['Ks'].shares[0]:.2%}")
    expect(field(page, against)).to_have_value(
        "15% with (top pair or better, flush draw) on the flop"
    )


def test_a_bar_narrows_the_range_to_the_equity_that_it_showed(spot):
    page, against = spot
    part = ph.breakdown(HANDS[::-1], BOARD, by="label")["set"]
    bar = page.locator(".study button.hit", has_text="set")
    expect(bar.locator("b")).to_have_text([f"{part.chance:.1%}", f"{part.shares[1]:.1%}"])
    bar.click()
    expect(first_share(page)).to_have_text(f"{part.shares[1]:.2%}")
    expect(reading(page, against)).to_contain_text("QQ, 77 · 6 live")
    page.go_back()
    expect(field(page, against)).to_have_value(HANDS[1])


def test_the_bars_by_share(spot):
    page, _ = spot
    chances = [f"{part.chance:.1%}" for part in ph.breakdown(HANDS, BOARD, by="share").values()]
    expect(page.locator(".study [role=group][aria-label$=takes] b")).to_have_text(chances)


def test_an_old_answer_does_not_write_over_what_was_typed_since(spot):
    page, against = spot
    on_a_slow_link(page, "*")
    field(page, against).fill("JJ")
    page.locator("[data-next=Ks]").click()
    expect(field(page, against)).to_have_value("JJ")
    expect(field(page, "board")).to_have_value(BOARD)


def test_a_bar_of_the_hits_narrows_the_range(visit):
    page = settled(visit("ranges", board=BOARD, hit="flush draw"))
    settled(page).get_by_role("button", name="Keep only these").click()
    expect(field(page, "range")).to_have_value("15% with flush draw on the flop")
    expect(page.locator("#hits")).to_contain_text("10 live combos")


def test_outs_against_a_range_and_the_price_of_a_call(visit):
    page = visit(name0="Ann", cards0=HANDS[0], cards1=HANDS[1], board=BOARD, pot=150)
    expect(page.locator("#outs .card")).to_have_count(len(ph.outs(HANDS, BOARD).wins))
    field(page, "call").fill("50")
    expect(page.locator("#price")).to_contain_text("needs 25.00%.With 42.45%, Ann gains 34.90")
    field(page, "call").fill("500")
    expect(mistake(page, "pot")).to_contain_text("holds the bet")
    expect(page.locator("#price")).to_be_hidden()
    expect_shares(page, HANDS, BOARD)


def test_the_deck_deals_a_turn_as_the_grid_does(visit):
    page = visit("table", board=BOARD, cards0=HANDS[0], cards1=HANDS[1])
    share = page.locator("[data-next=Ks]").get_attribute("title")
    deck(settled(page), "Ks").click()
    expect(first_share(page)).to_have_text(share)
    expect(reading(page, "cards1")).to_contain_text("on the flop")


def test_a_condition_is_read_with_its_street(spot):
    page, against = spot
    field(page, "board").fill(f"{BOARD} Ks")
    expect(reading(page, against)).to_contain_text("on the turn")


def test_at_320_px_no_figure_or_tab_outgrows_its_place(visit):
    page = visit("ranges", sized(320), range="JJ", against="QQ", board=BOARD)
    page.locator(".study .hit b").first.wait_for()
    is_too_big = (
        "all => all.some((each) => each.scrollWidth > each.clientWidth || each.offsetHeight > 40)"
    )
    assert not settled(page).locator(".study .hit b, nav a").evaluate_all(is_too_big)
