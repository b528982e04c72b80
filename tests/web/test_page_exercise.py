"""The page's box for a whole exercise."""

import pytest
from playwright.sync_api import expect

import pokerhands as ph
from browsing import PHONE, copied, field, mistake, paste, settled

STEM = "Two cards are drawn without replacement. Find the probability that"
PARTS = f"{STEM}\n(a) both are kings,\n(b) at least one is a heart."


def test_each_part_has_its_reading_its_working_and_its_answer(visit):
    page = visit("counting")
    paste(field(page, "exercise"), PARTS)
    page.reload()
    expect(field(page, "exercise")).to_have_value(PARTS)
    parts = page.locator("#solution article")
    expect(parts.locator("h3")).to_contain_text([each.reading for each in ph.solve(PARTS)])
    expect(parts.first.locator(".steps li")).to_have_count(2)
    expect(parts.locator("p:last-child")).to_contain_text(["0.4525%", "44.1176%"])


@pytest.mark.parametrize(
    ("text", "marks", "answers"),
    [
        (f"{STEM} (a) both are blorp zork, (b) both are kings.", ["blorp zork"], 1),
        (f"{STEM} (a) both are kings [2 marks], (b) one is a ﬂorp, (c) one is glib.", ["ﬂorp", "glib"], 1),
        (f"{STEM} (a) both are kings, (b) both are kings drawn drawn.", ["drawn"], 1),
        (f"<img src=x> {STEM} both are kings.", ["img src"], 0),
    ],
)  # fmt: skip
def test_unread_words_are_marked_and_the_other_parts_answered(visit, text, marks, answers):
    page = visit("counting", exercise=text)
    expect(page.locator("#marked")).to_have_text(text)
    expect(page.locator("#marked mark")).to_contain_text(marks)
    expect(mistake(page, "exercise")).not_to_be_empty()
    expect(page.locator("#solution article")).to_have_count(answers)
    expect(page.locator("main img")).to_have_count(0)


def test_each_example_is_answered(visit):
    page = visit("counting")
    for example in page.locator("#exercises button").all():
        example.press("Enter")
        reading = ph.solve(field(page, "exercise").input_value())[0].reading
        expect(page.locator("#solution h3").first).to_contain_text(reading)
        expect(settled(page).locator(".mistake:not(:empty)")).to_have_count(0)


def test_the_working_is_copied_and_printed_alone(visit):
    page = settled(visit("counting", exercise=PARTS))
    panel = page.locator("#exercise-panel")
    panel.get_by_role("button", name="Copy").click()
    assert "Probability: 4/52 × 3/51 = 1/221\n" in copied(page)
    page.evaluate("() => { window.print = () => { window.hasPrinted = true } }")
    panel.get_by_role("button", name="Print").click()
    page.emulate_media(media="print")
    assert page.evaluate("window.hasPrinted")
    assert page.locator("body").inner_text() == page.locator("#solution").inner_text()


def test_a_part_with_no_answer_keeps_its_place(visit):
    text = "Two cards are drawn. (a) Find the probability that both are red. (b) Repeat part (a) with blorp."
    shown = visit("counting", exercise=text).locator("#solution > *")
    expect(shown).to_contain_text(["24.5098%", "There is no answer to part (b)."])


def test_a_long_number_breaks_only_after_a_comma(visit):
    text = "A deck is dealt to four players, 13 cards each. What is the probability that each player has one ace?"
    page = visit("counting", PHONE, exercise=text)
    page.locator("#solution .math").first.wait_for()
    groups_on_two_lines = page.evaluate("""() => {
        const walker = document.createTreeWalker(document.getElementById("solution"), NodeFilter.SHOW_TEXT);
        const [range, found] = [new Range(), []];
        while (walker.nextNode()) {
            for (const { 0: digits, index } of walker.currentNode.data.matchAll(/\\d+/g)) {
                range.setStart(walker.currentNode, index);
                range.setEnd(walker.currentNode, index + digits.length);
                if (range.getClientRects().length > 1) found.push(digits);
            }
        }
        return found;
    }""")
    assert groups_on_two_lines == []
