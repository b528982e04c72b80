"""The page's Draw."""

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import (
    PHONE,
    cards_in,
    field,
    mistake,
    settled,
)

pytestmark = pytest.mark.everyday(1)


def test_the_best_hold_is_marked_and_the_return_follows_the_pays(visit):
    page = visit("draw")
    for card in ("As", "Ks", "Qs", "Js", "3s"):
        page.locator(f"#draw .deck [data-card='{card}']").click()
    expect(page.locator("#holds tbody tr").nth(1)).to_contain_text("12.4255")
    assert cards_in(page.locator("#draw [data-plays=false]")) == ["3s"]
    expect(page.locator("#holds .math").last).to_have_attribute("aria-label", "866/47 = 18.4255")
    expect(page.locator("#payback .share")).to_have_text("99.5439%")
    page.get_by_label("full house").fill("8")
    page.get_by_label("flush", exact=True).fill("5")
    page.reload()
    expect(page.locator("#payback .share")).to_have_text("97.2984%")
    field(page, "pay0").fill("8x")
    expect(mistake(page, "pay0")).to_contain_text("cannot read '8x'")


def test_another_table_has_its_own_lines_and_deck(visit):
    page = visit("draw", pays="joker-poker", cards="joker Qd 9c 6h 3s", pay0=4000)
    expect(page.locator("#draw [data-plays=true]")).to_have_count(2)
    field(page, "pays").select_option("deuces-wild")
    expect(page.locator("#payback .share")).to_have_text("100.7620%")
    expect(mistake(page, "cards")).to_contain_text("joker is not in the deck")
    page.get_by_label("Remove the joker from the hand").click()
    page.locator("#draw .deck [data-card='2s']").click()
    expect(page.locator("#holds h3")).to_contain_text("Keep 2s")


def test_retyping_a_pay_keeps_the_answers_dimmed(visit):
    page = visit("draw", PHONE, cards="As Ks Qs Js 3s")
    expect(page.locator("#payback .share")).to_have_text("99.5439%")
    height = settled(page).locator("#holds").bounding_box()["height"]
    field(page, "pay0").fill("")
    expect(page.locator("#holds.stale, #payback.stale, #pay-lines.stale")).to_have_count(3)
    assert page.locator("#holds").bounding_box()["height"] == height


def test_wild_cards_and_the_bug(visit):
    page = visit("draw", cards="joker As Ad 7c 3s")
    expect(mistake(page, "cards")).to_contain_text("“Options”")
    page.locator("#draw summary").click()
    field(page, "jokers").select_option("1")
    field(page, "bug").check()
    game = ph.Game("draw", jokers=1, bug=True)
    value = ph.payback(ph.pay_table("jacks-or-better"), game=game).value
    expect(page.locator("#payback .share")).to_have_text(f"{float(value):.4%}")
    expect(page.locator("#payback")).to_contain_text("no line for five of a kind")
    expect(page.locator("#holds h3")).to_contain_text("joker")


def test_lines_are_worded_as_on_a_machine_and_mean_what_they_say(visit):
    page = visit("draw", pays="double-double-bonus", cards="As Ad Ac Ah 9s")
    expect(page.locator("#payback .share")).to_have_text("98.9808%")
    expect(page.locator("#holds .working")).to_contain_text("four aces with a 2, 3 or 4")
    page.get_by_label("four 5s through kings").fill("4,000")
    field(page, "pay0").fill("4,000")
    expect(settled(page).locator("#holds .working tr", has_text="four aces").last).to_contain_text(
        "160"
    )
    expect(page.locator("#holds .working")).not_to_contain_text("4,000")
    expect(page.locator(".mistake:not(:empty), .stale")).to_have_count(0)


def test_a_link_may_name_its_table_in_any_letter_case(visit):
    page = visit("draw", pays="Deuces-Wild")
    expect(page.locator("#payback .share")).to_have_text("100.7620%")


def test_arrowing_through_the_pay_tables_loses_no_pay(visit):
    page = settled(visit("draw"))
    field(page, "pay3").fill("8")
    field(page, "pays").press("ArrowDown")
    field(page, "pay3").fill("77")
    field(page, "pays").press("ArrowUp")
    expect(field(page, "pay3")).to_have_value("8")
    field(page, "pays").press("ArrowDown")
    expect(field(page, "pay3")).to_have_value("77")
