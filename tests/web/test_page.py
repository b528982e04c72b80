"""What holds for every view of the page."""

import re

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import (
    FLOP,
    PHONE,
    deck,
    expect_shares,
    field,
    mistake,
    overlap,
    paste,
    pick,
    settled,
    sized,
)

pytestmark = pytest.mark.everyday(1)


@pytest.mark.parametrize(
    ("view", "fields", "name", "message"),
    [
        ("table", {"cards1": "QQ+, KZ"}, "cards1", "'KZ'"),
        ("table", {"cards0": "Qs Qdd"}, "cards0", "'Qdd'"),
        ("table", {"wild": "Z"}, "game", "'Z'"),
        ("table", FLOP | {"dead": "Qs"}, "dead", "Qs appears twice"),
        ("table", FLOP | {"cards1": "AhKs, KhKd"}, "cards1", "every combo"),
        ("table", FLOP | {"name1": "Ann"}, "name1", "two players are named 'Ann'"),
        ("table", FLOP | {"game": "stud"}, "board", "stud has no board"),
        ("table", {"game": "stud", "players": 8}, "form", "too many players"),
        (
            "table",
            {"game": "high", "cards0": "AsKsQsJs9d2c", "board": "2d3d4d"},
            "board",
            "6 cards and 3 on",
        ),
        ("ranges", {"board": "2c3c4c", "dead": "2c"}, "dead", "2c appears twice"),
        ("ranges", {"range": "AKs:-1"}, "range", "not negative"),
        ("ranges", {"against": "AKQ"}, "against", "has 3 cards"),
        ("counting", {"event": "two pear"}, "event", "'pear'"),
        ("counting", {"given": "As", "dead": "As"}, "dead", "As appears twice"),
        ("counting", {"cards": "60"}, "cards", "cannot be dealt"),
    ],
)
def test_a_mistake_shows_beside_its_field(visit, view, fields, name, message):
    page = visit(view, **fields)
    expect(mistake(page, name)).to_contain_text(message)
    expect(page.locator(".mistake:not(:empty)")).to_have_count(1)
    expect(page.locator("#table .share")).to_have_count(0)


def test_the_address_holds_the_spot(visit):
    page = visit(**FLOP)
    pick(page, "3c")
    field(page, "name1").press_sequentially("Bob")
    page.reload()
    expect(field(page, "name1")).to_have_value("Bob")
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c3c")
    page.get_by_role("link", name="Counting").click()
    page.get_by_role("link", name="Table").click()
    expect(field(page, "board")).to_have_value("7h 2h 9c 3c")
    for _ in range(4):
        page.go_back()
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c")


def test_the_links_of_the_first_release(visit):
    page = visit(link="#table?name0=Ann&cards0=Ah+Kh&cards1=Qs+Qd&board=7h+2h+9c")
    expect(page.locator("#table .share").first).to_have_text("54.14%")
    expect(field(page, "name0")).to_have_value("Ann")
    page = visit(
        link="#table?board=Ad+7c+4h+Js+2s&cards0=As+Kd&bet0=50&cards1=Ah+Qc&bet1=120&fold2=1&bet2=20&bets=1&players=3"
    )
    pots = page.get_by_role("region", name="Pots")
    expect(pots.locator("td:nth-child(3)")).to_have_text(["120", "70", "0"])
    page = visit(link="#ranges?range=AKs&against=QQ%2B&board=Jh+Th+4c")
    share = ph.equity(["AKs", "QQ+"], "Jh Th 4c").shares[0]
    expect(page.locator("#heat b")).to_have_text([f"{100 * share:.0f}"])
    page = visit(link="#counting?game=holdem&given=Ah+Kh&board=7h+2h+9c&event=flush")
    expect(page.locator("#working")).to_contain_text(re.compile("378.*1,081"))


@pytest.mark.parametrize(
    ("link", "place", "words"),
    [
        ("#table?game=draw&jokers=1&wild=2&cards0=joker+2c+As+Ad+Ac&cards1=Ks+Kd+Kc+Kh+3s", ".verdict", "five of a kind"),
        ("#ranges?game=omaha&range=AAxx&board=Ks+7h+2h&hit=set", "#range-size", "6,961 of"),
        ("#counting?cards=3&by=aces&replace=1&event=two+aces", "#working", "2,304 of 140,608"),
        ("#draw?pays=joker-poker&cards=joker+Qd+9c+6h+3s", "#payback", "100.6463%"),
        ("#draw?pay3=8&pay4=5", "#payback", "97.2984%"),
    ],
)  # fmt: skip
def test_the_links_of_the_second_release(visit, link, place, words):
    expect(visit(link=link).locator(place)).to_contain_text(words)


@pytest.mark.parametrize(
    ("view", "spot", "place"),
    [
        ("table", {"cards0": "As Ad", "cards1": "Ks Kd", "board": "2c 7h 9c"}, "#table .share"),
        ("ranges", {"range": "AsAd", "against": "KsKd", "board": "2c 7h 9c"}, "#overall .share"),
    ],
)
@pytest.mark.parametrize("options", [{"wild": "3 Js"}, {"jokers": 1, "bug": True}], ids=str)
def test_wild_cards_and_the_bug(visit, view, spot, place, options):
    page = visit(view, **spot, **{name: int(v) if v is True else v for name, v in options.items()})
    share = ph.equity(["AsAd", "KsKd"], "2c7h9c", game=ph.Game("holdem", **options)).shares[0]
    expect(page.locator(place).first).to_have_text(f"{share:.2%}")
    expect(settled(page).locator(".mistake:not(:empty)")).to_have_count(0)


@pytest.mark.parametrize("view", ["table", "ranges", "counting"])
def test_every_game_opens_with_no_mistake(visit, view):
    page = visit(
        view, **({"given": "As Ks Qs"} if view == "counting" else {"board": "6c 7h 9c Td Ts"})
    )
    for game in field(page, "game").locator("option").all_text_contents():
        if view == "counting" and game.startswith(("omaha", "holdem", "short")):
            continue  # their tables take seconds, or three given cards are too many
        field(page, "game").select_option(game)
        expect(
            settled(page).locator(".mistake:not(:empty), #notice:not(:empty)"), game
        ).to_have_count(0)


@pytest.mark.parametrize(
    ("view", "fields", "name"),
    [("counting", {"given": "Zz", "event": "a pair"}, "given"), ("draw", {"pay8": "x"}, "pay8")],
)
def test_a_mistake_off_the_screen_is_pointed_to(visit, view, fields, name):
    page = settled(visit(view, sized(360, 500), **fields))
    page.evaluate("scrollTo(0, 0)")
    expect(mistake(page, name)).not_to_be_in_viewport()
    expect(page.locator("#elsewhere")).to_contain_text(mistake(page, name).text_content())
    page.get_by_role("button", name="Show").tap()
    expect(mistake(page, name)).to_be_in_viewport()
    expect(page.locator("#elsewhere")).to_be_empty()


@pytest.mark.parametrize(
    ("view", "fields", "place"),
    [
        ("counting", {"event": "two pair", "cards": 7}, "#working h3"),
        ("counting", {"exercise": "A card is drawn.\nFind the chance of a king."}, "#solution h3"),
        ("draw", {"cards": "As Ks Qs Js 3s"}, "#holds table"),
    ],
)
def test_a_link_opens_at_its_answer(visit, view, fields, place):
    page = visit(view, sized(360, 560), **fields)
    page.locator(place).first.wait_for()
    expect(settled(page).locator(place).first).to_be_in_viewport()


def test_the_notice_of_a_lost_server_covers_neither_the_tabs_nor_the_deck(visit):
    page = settled(visit("table", PHONE))
    page.route("**/page/table", lambda route: route.abort())
    pick(page, "As")
    expect(page.locator("#notice")).to_contain_text("does not answer")
    assert not any(
        overlap(page.locator("#notice"), page.locator(each)) for each in ("nav", "#deck")
    )


@pytest.mark.parametrize("view", ["table", "ranges", "counting", "draw"])
def test_no_label_runs_out_of_its_place_on_the_narrowest_phone(visit, view):
    page = settled(visit(view, sized(320), board="Qh 7h 2c"))
    spilling = """nodes => nodes.filter((node) => node.scrollWidth > node.clientWidth + 1 && node.clientWidth)
        .map((node) => node.textContent)"""
    assert settled(page).locator("label, .cell, .hit > *, nav a").evaluate_all(spilling) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_names_and_links_stay_text(visit):
    markup = "<img src=x onerror=alert(1)>"
    page = visit(**FLOP | {"name0": markup, "name1": "__proto__", "game": markup, "players": "x"})
    expect(page.locator("#outs")).to_contain_text(f"{markup} is ahead")
    expect(page.locator("#notice")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_a_late_answer_never_replaces_a_newer_one(visit):
    page, held = visit(**FLOP), []
    expect_shares(page, ["AhKh", "QsQd"], "7h2h9c")
    page.route("**/page/equity", lambda route: held.append(route), times=1)
    with page.expect_request("**/page/equity"):
        field(page, "cards1").fill("2c 2d")
    with page.expect_event("requestfailed"):
        field(page, "cards1").fill("Js Jd")
    expect_shares(page, ["AhKh", "JsJd"], "7h2h9c")
    held[0].fulfill(json={"mistakes": {"form": "late"}})
    page.wait_for_timeout(200)
    expect(mistake(page, "form")).to_be_empty()


def test_the_keyboard_is_enough(visit):
    page = visit()
    page.get_by_label("Pick a card for player 1").first.press("Enter")
    for key in ("Enter", "ArrowDown", "Space", "ArrowRight", "Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect_shares(page, ["AsAh", "KhKs"])
    expect(deck(page, "Ks")).to_be_focused()
    expect(deck(page, "Ks")).to_have_accessible_name("king of spades")
    assert [deck(page, f"T{suit}").text_content()[:3] for suit in "shdc"] == [
        "10♠",
        "10♥",
        "10♦",
        "10♣",
    ]

    page = visit("ranges", range="AA")
    expect(page.locator("#hands button")).to_have_count(169)
    page.locator("#top").press("Tab")
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(field(page, "range")).to_have_value("AA, AKs")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone(visit, scheme):
    device = PHONE | {"color_scheme": scheme}
    table = visit("table", device, game="stud", bets=1)
    deck(table, "As").tap()
    expect(field(table, "cards0")).to_have_value("As")
    ranges = visit("ranges", device, range="AA")
    ranges.locator("[data-hand=KK]").tap()
    expect(field(ranges, "range")).to_have_value("KK+")
    counting = visit("counting", device, cards=7, event="straight")
    expect(counting.locator(".steps")).to_have_count(4)
    for page in (table, ranges, counting):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (int(re.search(r"\d+", colour)[0]) > 128) == (scheme == "light")


@pytest.mark.parametrize(
    ("view", "name"), [("table", "cards0"), ("ranges", "range"), ("ranges", "against")]
)
def test_a_line_break_separates_terms_however_it_comes(visit, view, name):
    page = visit(view, game="omaha", board="Ks 7h 2h 3d 9c", **{name: "QQ\nJJ"})
    text = field(page, name)
    expect(text).to_have_value("QQ; JJ")
    paste(text, "AA\nKK\n")
    expect(text).to_have_value("AA; KK")
    paste(text, "\r\nQQ", replacing=False)
    page.keyboard.insert_text("\nJJ")
    dragged = (
        "() => { const data = new DataTransfer(); data.setData('text', 'TT\\n99'); return data }"
    )
    text.dispatch_event("drop", {"dataTransfer": page.evaluate_handle(dragged)})
    page.reload()
    expect(text).to_have_value("AA; KK; QQ; JJ; TT; 99")
    expect(settled(page).locator(".mistake:not(:empty)")).to_have_count(0)


def test_a_line_break_in_a_link_joins_no_digits(visit):
    expect(mistake(visit("counting", cards="1\n3"), "cards")).to_contain_text("'1 3'")
