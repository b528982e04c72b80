"""The page's Ranges."""

import re

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import (
    PHONE,
    expect_shares,
    field,
    middle_of,
    mistake,
    on_a_slow_link,
    overlap,
    paste,
    settled,
    touch,
)

pytestmark = pytest.mark.everyday(1)


def test_the_chart_the_slider_and_the_text_keep_in_step(visit):
    page = visit("ranges", range="AKs", board="Jh Th 4c", against="QQ+")
    text, chosen = field(page, "range"), page.locator("#hands [aria-pressed=true]")

    def cell(hand):
        return page.locator(f"[data-hand='{hand}']")

    cell("AA").hover()
    page.mouse.down()
    cell("TT").hover()
    page.mouse.up()
    expect(text).to_have_value("TT+, AKs")
    expect(page.locator("#top")).to_have_value("2")
    cell("KK").click()
    expect(text).to_have_value("AA, QQ-TT, AKs")
    page.go_back()
    expect(text).to_have_value("TT+, AKs")
    page.locator("#top").fill("1")
    expect(chosen).to_have_text(["AA", "KK", "QQ"])
    text.fill("AKs")
    expect(chosen).to_have_text(["AKs"])

    shares = ph.combo_equities(["AKs", "QQ+"], "Jh Th 4c").values()
    expect(page.locator("#heat b")).to_have_count(1)
    page.locator("#heat b").hover()
    expect(page.locator(".combo")).to_contain_text([f"{share:.1%}" for share in shares])
    page.get_by_role("link", name="Take it to the table").click()
    expect_shares(page, ["AKs", "QQ+"], "Jh Th 4c")


def test_equity_and_hits(visit):
    page = visit("ranges", range="15%", against="QQ+", board="Ks 7h 2h")
    share = ph.equity(["15%", "QQ+"], "Ks 7h 2h").shares[0]
    expect(page.locator("#overall .share")).to_have_text(f"{share:.2%}")
    bar = page.locator("#hits [data-key=set]")
    expect(bar).to_contain_text(f"{ph.hits('15%', 'Ks 7h 2h').made['set']:.1%}")
    bar.click()
    page.reload()
    expect(page.locator("#hands .marked")).to_have_text(["KK", "77"])
    expect(page.locator("#chosen")).to_contain_text("6 combos")
    field(page, "board").fill("")
    expect(page.locator("#hits")).to_contain_text("Over every flop")
    expect(page.locator("#hands .marked")).to_have_count(0)


def test_omaha(visit):
    page = visit("ranges", game="omaha", range="AAxx", against="15%", board="Ks 7h 2h 3d 9c")
    expect(page.locator("#range-size")).to_contain_text("6,961 of 270,725")
    expect(page.locator("#hits")).to_contain_text("overpair")
    expect(page.locator("#overall .share")).to_contain_text("%")
    expect(page.locator("#hands")).to_be_hidden()
    paste(field(page, "range"), "AAKK\r\nQQJJ,\n")
    expect(page.locator("#range-size")).to_contain_text("72 of")


def test_two_whole_exports_and_a_refusal(visit):
    export = ",".join(f"{combo}:{(n + 1) / 1327}" for n, combo in enumerate(ph.Range("random")))
    page = visit("ranges", board="Ks 7h 2h 3d")
    for name in ("range", "against"):
        paste(field(page, name), export)
    share = ph.equity([export, export], "Ks 7h 2h 3d").shares[0]
    expect(page.locator("#range-size")).to_contain_text("1,326 of 1,326 combos, weighing 663")
    expect(page.locator("#overall .share")).to_have_text(f"{share:.2%}")
    field(page, "against").fill("98s+")
    expect(mistake(page, "against")).to_contain_text("AKs-98s for the higher connectors")


@pytest.mark.parametrize("text", ["AA@100, QQ+@10", "100:QQ+, 24:A4o", "0.9%, KK+", "QQ:50.0"])
def test_a_click_changes_one_hand_of_any_export(visit, text):
    page = settled(visit("ranges", range=text))
    before = ph.Range(text)
    page.locator("[data-hand='72o']").click()
    expect(page.locator("#range-size")).to_contain_text(f"{len(before) + 12} of 1,326")
    assert ph.Range(field(page, "range").input_value()) - ph.Range("72o") == before


def test_weights_count_and_keep_their_scale(visit):
    page = visit("ranges", range="AhKh:90, AsKs:10, QQ:50", against="JJ", board="7h 2h 9c")
    expect(page.locator("#range-size")).to_contain_text("weighing 4;")
    expect(page.locator("[data-hand=QQ]")).to_have_attribute("aria-pressed", "mixed")
    share = ph.equity(["AhKh:90, AsKs:10", "JJ"], "7h 2h 9c").shares[0]
    expect(page.locator("#heat b").first).to_have_text(f"{100 * share:.0f}")
    page.locator("[data-hand=AA]").click()
    expect(field(page, "range")).to_have_value(re.compile("^AA:100, "))


def test_a_finger_scrolls_and_pinches_without_painting(visit):
    page = settled(visit("ranges", PHONE, range="AA"))
    expect(page.locator("#hands button")).to_have_count(169)
    x, y = middle_of(page.locator("[data-hand='77']"))
    steps = range(12, 108, 12)
    touch(page, [(x, y - step) for step in steps])
    touch(page, [(x - step, y) for step in steps], [(x + step, y) for step in steps])
    assert page.evaluate("scrollY + visualViewport.pageTop") > 0
    expect(field(settled(page), "range")).to_have_value("AA")


@pytest.mark.parametrize("device", [None, PHONE])
def test_the_map_stays_still_and_its_combos_are_in_sight(visit, device):
    page = visit("ranges", device, range="AKo, 22", board="7h 5h 9c")
    page.locator("#heat b").first.scroll_into_view_if_needed()
    height = settled(page).evaluate("document.body.scrollHeight")
    page.locator("#heat b").first.click()
    expect(page.locator(".combo")).to_have_count(12)
    assert not overlap(page.locator("#combos"), page.locator("#heat"))
    expect(page.locator(".combo").last).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.body.scrollHeight") == height
    page.keyboard.press("Escape")
    expect(page.locator(".combo")).to_have_count(0)
    page.locator("#heat b").last.click()
    expect(page.locator(".combo")).to_have_count(6)
    page.locator("#heat-method").click()
    expect(page.locator(".combo")).to_have_count(0)


def test_half_typed_text_keeps_the_last_answer(visit):
    page = visit("ranges", range="QQ+", board="7h 2h 9c")
    expect(page.locator("#heat b")).to_have_count(3)
    field(settled(page), "range").press("End")
    field(page, "range").press_sequentially(",(A")
    expect(mistake(page, "range")).to_contain_text("never closed")
    expect(page.locator("#hands.stale [aria-pressed=true], #heat.stale b")).to_have_count(6)
    field(page, "range").press_sequentially("Ks)")
    expect(page.locator("#heat:not(.stale) b")).to_have_count(4)


def test_back_misses_no_edit(visit):
    page = visit("ranges", range="AA")
    text = field(page, "range")
    text.fill("KK")
    text.blur()
    text.fill("QQ")
    paste(text, "JJ")
    for earlier in ("QQ", "KK", "AA"):
        page.go_back()
        expect(text).to_have_value(earlier)


def test_a_failed_request_dims_every_answer_but_not_the_link(visit):
    page = visit("ranges", range="QQ+", board="7h 2h 9c")
    expect(page.locator("#heat b")).to_have_count(3)
    page.locator("#heat b").first.hover()
    settled(page).route("**/page/range", lambda route: route.abort())
    field(page, "range").fill("AKs")
    for part in ("hands", "hits", "overall", "heat", "combos"):
        expect(page.locator(f"#{part}")).to_have_css("opacity", "0.45")
    expect(page.locator("#to-table")).to_have_attribute("href", re.compile("cards0=AKs&"))


def test_a_cell_is_marked_by_the_part_that_hits(visit):
    page = visit("ranges", PHONE, range="AKs", board="7h 2h 9c", hit="flush draw")
    expect(page.locator("#hands .marked")).to_have_css("--marked", "0.25")
    whole = page.locator("#hits b", has_text="100.0%")
    assert whole.bounding_box()["height"] < 30


@pytest.mark.parametrize("text", ["AKs", "AhKh:0.2, AsKs, AdKd:0.5", "QQ"])
def test_the_only_cell_is_the_equity_of_the_whole(visit, text):
    page = visit("ranges", range=text, against="JJ+, AQs+, KQs", board="Qh 7h 2h")
    share = ph.equity([text, "JJ+, AQs+, KQs"], "Qh 7h 2h").shares[0]
    expect(page.locator("#heat :has(b)")).to_have_attribute(
        "aria-label", re.compile(f"{share:.1%}")
    )


def test_only_a_sideways_finger_or_a_tap_moves_the_slider(visit):
    page = settled(visit("ranges", PHONE, range="AKs, 77"))
    x, y = middle_of(page.locator("#top"))
    touch(page, [(x + step / 10, y - step) for step in range(0, 60, 6)])
    assert page.evaluate("scrollY") > 0
    expect(field(settled(page), "range")).to_have_value("AKs, 77")
    expect(page.locator("#top")).to_have_value("0")
    page.wait_for_timeout(500)  # for the scroll to end
    page.locator("#top").tap()
    expect(field(page, "range")).to_have_value(re.compile(r"(49|50|51)%"))
    x, y = middle_of(page.locator("#top"))
    touch(page, [(x + step, y) for step in range(0, 90, 6)])
    expect(field(page, "range")).to_have_value(re.compile(r"[78]\d%"))


def test_clicks_on_a_slow_link_change_the_pasted_range(visit):
    page = settled(visit("ranges"))
    held = [on_a_slow_link(page, route) for route in ("range", "paint")]
    paste(field(page, "range"), "17.0%, 22+ A2s+ K9s+ QTs+ JTs ATo+ KJo+")
    for hand in ("72o", "32s"):
        page.locator(f"[data-hand='{hand}']").click()
    for let_through in held:
        let_through()
    expect(page.locator("#range-size")).to_contain_text(f"{238 + 4} of 1,326")


def test_a_click_leaves_text_that_cannot_be_read_as_it_is(visit):
    page = settled(visit("ranges"))
    field(page, "range").fill("AAxx")
    page.locator("[data-hand='72o']").click()
    expect(page.locator("[data-hand='72o']")).to_have_attribute("aria-pressed", "false")
    field(page, "game").select_option("omaha")
    expect(page.locator("#range-size")).to_contain_text("6,961 of")
    expect(field(page, "range")).to_have_value("AAxx")


def test_removing_the_heaviest_hand_fills_no_other(visit):
    page = settled(visit("ranges", range="AA:100, KK:4"))
    page.locator("[data-hand=AA]").click()
    expect(field(page, "range")).to_have_value("KK:0.04")
    expect(settled(page).locator("[data-hand=KK]")).to_have_attribute("aria-pressed", "mixed")


def test_no_message_moves_the_chart(visit):
    page = settled(visit("ranges", range="98s+"))
    expect(mistake(page, "range")).not_to_be_empty()
    expect(page.locator("#hands .cell")).to_have_count(169)
    down_the_page = "chart => chart.getBoundingClientRect().y + scrollY"
    top = page.locator("#hands").evaluate(down_the_page)
    field(page, "range").fill("AA")
    expect(mistake(page, "range")).to_be_empty()
    assert page.locator("#hands").evaluate(down_the_page) == top


def test_a_bar_keeps_the_focus_when_the_bars_are_drawn_again(visit):
    page = settled(visit("ranges", range="KK+", board="Ks 7h 2h"))
    let_through = on_a_slow_link(page, "hits")
    page.locator("[data-hand='77']").click()
    page.locator("#hits [data-key=set]").press("Enter")
    let_through()
    expect(page.locator("#chosen")).to_contain_text("6 combos")
    expect(page.locator("#hits [data-key=set]")).to_be_focused()


def test_quick_taps_on_neighbouring_cells_both_count(visit):
    page = settled(visit("ranges", PHONE, range="22"))
    box = page.locator("[data-hand=AA]").bounding_box()
    for across in (-5, 7):
        page.touchscreen.tap(box["x"] + box["width"] + across, box["y"] + 10)
        page.wait_for_timeout(200)
    expect(field(page, "range")).to_have_value("AA, 22, AKs")


@pytest.mark.parametrize("game", ["omaha5", "omaha6"])
def test_a_game_with_no_percentages_opens_with_a_range(visit, game):
    page = visit("ranges", game=game)
    expect(page.locator("#overall .share")).to_contain_text("%")
    expect(page.locator(".mistake:not(:empty)")).to_have_count(0)


def test_a_phone_has_room_for_a_range_and_a_whole_board(visit):
    page = visit("ranges", PHONE, against="JJ+, AQs+, KQs, AKo", board="Qh 7h 2h Td Ks")
    for name in ("against", "board"):
        assert field(page, name).evaluate("input => input.scrollWidth <= input.clientWidth")


def test_a_long_drag_does_not_outrun_the_address(visit):
    page = settled(visit("ranges", game="short-deck"))
    page.route("**/page/*", lambda route: None)
    page.evaluate("""() => {
        const slider = document.getElementById("top");
        for (let step = 0; step <= 377; step++) {
            slider.value = step % 100;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        }
    }""")
    expect(page).to_have_url(re.compile("range=77%25"))
