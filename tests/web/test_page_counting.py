"""The page's Counting."""

import re
from math import comb

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import (
    PHONE,
    copied,
    double_tap,
    field,
    mistake,
    on_a_slow_link,
    settled,
)

pytestmark = pytest.mark.everyday(1)


def test_counting(visit):
    page = visit("counting")
    page.locator("#frequencies").get_by_role("button", name="two pair").click()
    expect(page.locator(".steps li")).to_have_count(4)
    expect(page.locator(".steps .binomial").first.locator("span")).to_have_text(["13", "2"])
    field(page, "cards").fill("7")
    field(page, "given").fill("Ah Kh")
    flushes = ph.count("flush", cards=7, given="AhKh").ways
    expect(page.locator("#frequencies tr").nth(5)).to_contain_text(f"flush{flushes:,}")
    field(page, "given").fill("")
    field(page, "cards").fill("26")
    field(page, "event").fill("at least one ace")
    expect(page.locator("#working")).to_contain_text(f"{comb(52, 26) - comb(48, 26):,}")


def test_each_example_is_answered_sets_no_field_and_is_one_step_for_back(visit):
    page, readings = visit("counting"), []
    for example in page.locator("#examples button").all():
        example.press("Enter")
        expect(settled(page).locator("#working")).to_contain_text("Probability")
        expect(page.locator(".mistake:not(:empty), .stale")).to_have_count(0)
        assert "&" not in page.url
        readings.append(page.locator("#working h3").first.text_content())
    assert (len({*readings}), readings[0]) == (4, ph.count("jacks or better").reading)
    for reading in readings[-2::-1]:
        page.go_back()
        expect(page.locator("#working h3").first).to_have_text(reading)


def test_sorting_by_category_is_the_usual_chart(visit):
    expect(visit("counting", by=" Category").locator("#frequencies")).to_contain_text("123,552")


def test_a_copied_chart_keeps_its_numbers_apart(visit):
    page = settled(visit("counting"))
    page.locator("#frequencies table").select_text()
    page.keyboard.press("Control+c")
    rows = [line.split("\t") for line in copied(page).splitlines()]
    assert ["two pair", "123,552", "4.7539%", "20.04 to 1 against"] in rows


def test_a_distribution(visit):
    page = visit("counting", by="aces", replace=1, cards=3)
    expect(page.locator("#frequencies")).to_contain_text("Mean")
    page.locator("#frequencies").get_by_role("button", name="2").click()
    ways = ph.count("two aces", cards=3, replace=True).ways
    expect(page.locator("#working")).to_contain_text(f"{ways:,} of 140,608")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"given": "As Ah", "event": "full house"}, "Case 1"),
        ({"game": "short-deck", "cards": 5, "event": "flush"}, "choose"),
        ({"cards": 7, "given": "As", "event": "flush"}, "No steps are shown: a poker hand"),
    ],
)
def test_there_is_working_or_a_sentence_on_why_not(visit, fields, words):
    expect(visit("counting", **fields).locator("#working")).to_contain_text(words)


def test_small_hands_and_half_typed_events_are_no_errors(visit):
    page = visit("counting", cards=3, event="two aces")
    expect(page.locator("#frequencies")).to_contain_text("A poker hand takes 5 cards")
    expect(settled(page).locator(".mistake:not(:empty)")).to_have_count(0)
    field(page, "event").fill("two aces and")
    hint = mistake(page, "event")
    expect(hint).to_have_text(re.compile("^(?!.*(column|`)).+"))
    grey = page.locator("#event-field label").evaluate("label => getComputedStyle(label).color")
    expect(hint).to_have_css("color", grey)
    expect(page.locator("#working.stale")).to_contain_text("exactly 2 aces")


def test_copied_working_is_whole_and_starts_with_the_answer(visit):
    page = visit("counting", cards=7, event="straight")
    expect(page.locator("#working")).to_contain_text("Probability")
    page.locator("#working").select_text()
    page.keyboard.press("Control+c")
    text = copied(page)
    assert all(part in text for part in ("C(52,7)", "4^7", "6,180,020/133,784,560"))
    assert text.index("Answer: 6,180,020") < text.index("Case 1")


def test_thirteen_cards_on_a_phone(visit):
    page = visit("counting", PHONE, cards=13)
    double_tap(page, page.locator("#frequencies").get_by_role("button", name="full house"))
    expect(page.locator("#working h3").first).to_have_text("full house")
    expect(page.locator("#working h3").first).to_be_in_viewport()
    edges = "cells => cells.map((cell) => cell.getBoundingClientRect().left + cell.scrollWidth)"
    assert max(page.locator("#frequencies td").evaluate_all(edges)) < 360


def test_with_the_server_gone(visit):
    page = visit("counting", event="two pair")
    expect(page.locator(".steps li")).to_have_count(4)
    settled(page).route("**/page/count", lambda route: route.abort(), times=2)
    field(page, "cards").fill("6")
    expect(page.locator("#working.stale .steps li")).to_have_count(4)
    expect(page.locator("#frequencies.stale")).to_contain_text("123,552")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#frequencies:not(.stale)")).to_contain_text("2,532,816")


def test_with_players_the_chart_is_for_one_seat(visit):
    page = visit("counting", game="holdem", players=3, by="aces")
    page.locator("#frequencies").get_by_role("button", name="2").click()
    for part in ("frequencies", "working"):
        expect(page.locator(f"#{part}")).to_contain_text("0.4525%")
    for by in ("", "suits", "shape"):
        field(page, "by").fill(by)
        expect(settled(page).locator("#frequencies")).to_contain_text("counted by kind")


def test_on_a_phone_the_working_stays_in_sight_as_the_chart_grows(visit):
    page = settled(visit("counting", PHONE, cards=13))
    page.evaluate("document.documentElement.style.overflowAnchor = 'none'")  # as in Safari
    let_through = on_a_slow_link(page, "count")
    field(page, "by").fill("shape")
    page.get_by_role("button", name="2 or 3 hearts").tap()
    let_through()
    expect(page.locator("#frequencies")).to_contain_text("4-4-3-2")
    expect(settled(page).locator("#working h3").first).to_be_in_viewport()
