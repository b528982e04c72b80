"""What the page's tests share. They drive Chromium."""

from playwright.sync_api import expect

import pokerhands as ph

expect.set_options(timeout=20_000)
FLOP = {"name0": "Ann", "cards0": "Ah Kh", "cards1": "Qs Qd", "board": "7h 2h 9c"}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def sized(width, height=800):
    return PHONE | {"viewport": {"width": width, "height": height}}


def reading(page, name):
    return page.locator(f"form:not([hidden]) .reading[data-for={name}]")


def field(page, name):
    return page.locator(f"form:not([hidden]) [name={name}]")


def mistake(page, name):
    return page.locator(f"form:not([hidden]) .mistake[data-for={name}]")


def deck(page, card):
    return page.locator(f"#deck [data-card='{card}']")


def pick(page, cards):
    for card in cards.split():
        deck(page, card).first.click()


def expect_shares(page, *arguments, **options):
    shares = ph.equity(*arguments, **options).shares
    expect(page.locator("#table .share")).to_have_text([f"{share:.2%}" for share in shares])


def cards_in(place):
    return place.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def settled(page):
    expect(page.locator("[aria-busy]")).to_have_count(0)
    return page


def double_tap(page, target):
    target.scroll_into_view_if_needed()
    middle = middle_of(target)
    for _ in range(2):
        page.touchscreen.tap(*middle)
        page.wait_for_timeout(100)


def on_a_slow_link(page, route):
    """The requests to that route are held, until what this returns is called."""
    held = []
    page.route(f"**/page/{route}", lambda request: held.append(request))

    def let_through():
        page.wait_for_timeout(100)
        for request in held:
            request.continue_()
        page.unroute(f"**/page/{route}")

    return let_through


def touch(page, *paths):
    """Moves fingers together, each along its points."""
    session = page.context.new_cdp_session(page)
    for step, points in enumerate(zip(*paths, strict=True)):
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle_of(place):
    box = place.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def copied(page):
    page.context.grant_permissions(["clipboard-read"])
    return page.evaluate("navigator.clipboard.readText()")


def paste(place, text, replacing=True):
    place.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    place.evaluate("(_, text) => navigator.clipboard.writeText(text)", text)
    place.press("Control+a" if replacing else "End")
    place.press("Control+v")
