/* Reads clean ASCII cards. Python's reader owns the full notation and every message: whatever is
 * rejected here goes there. */
#include <string.h>
#include "kernel.h"

enum { IS_RANK = 0x40, IS_SUIT = 0x80, IS_CARD = IS_RANK | IS_SUIT };

#define RANK(index) (IS_RANK | (index) * SUITS)
#define SUIT(index) (IS_SUIT | (index))

/* clang-format off */
static const uint8_t AS_RANK[256] = {
    ['2'] = RANK(0), RANK(1), RANK(2), RANK(3), RANK(4), RANK(5), RANK(6), RANK(7),
    ['T'] = RANK(8), ['J'] = RANK(9), ['Q'] = RANK(10), ['K'] = RANK(11), ['A'] = RANK(12),
    ['t'] = RANK(8), ['j'] = RANK(9), ['q'] = RANK(10), ['k'] = RANK(11), ['a'] = RANK(12),
};
static const uint8_t AS_SUIT[256] = {
    ['C'] = SUIT(0), ['D'] = SUIT(1), ['H'] = SUIT(2), ['S'] = SUIT(3),
    ['c'] = SUIT(0), ['d'] = SUIT(1), ['h'] = SUIT(2), ['s'] = SUIT(3),
};
static const bool IS_SEPARATOR[256] = {
    [' '] = 1, ['\t'] = 1, ['\r'] = 1, ['\n'] = 1, [','] = 1, [';'] = 1, ['.'] = 1, ['|'] = 1,
    ['('] = 1, [')'] = 1, ['['] = 1, [']'] = 1, ['{'] = 1, ['}'] = 1, ['"'] = 1, ['\''] = 1,
};
/* clang-format on */

/* Returns how many cards were read, or UNREADABLE for anything else or more than `most`. */
int read_cards(const char *text, size_t length, int most, uint8_t *cards) {
    const uint8_t *at = (const uint8_t *)text, *end = at + length;
    int count = 0;
    while (end - at >= 2) {
        unsigned card = AS_RANK[at[0]] | AS_SUIT[at[1]];
        if (card < IS_CARD) {
            if (IS_SEPARATOR[*at]) {
                at++;
                continue;
            }
            if (end - at >= 3 && at[0] == '1' && at[1] == '0' && AS_SUIT[at[2]]) {
                card = AS_RANK['T'] | AS_SUIT[at[2]];
                at += 1;
            } else if (end - at >= 5 && !memcmp(at, "joker", 5)) {
                card = IS_CARD | DECK;
                at += 3;
            } else {
                return UNREADABLE;
            }
        }
        if (count == most)
            return UNREADABLE;
        cards[count++] = card - IS_CARD;
        at += 2;
        if (at < end && *at == ' ')
            at++;
    }
    return at == end || IS_SEPARATOR[*at] ? count : UNREADABLE;
}

/* The two jokers share an id, and are no repeat. */
static bool has_repeat(const uint8_t *cards, int count) {
    CardSet seen = 0, repeated = 0;
    for (int i = 0; i < count; i++) {
        repeated |= seen & card_bit(cards[i]);
        seen |= card_bit(cards[i]);
    }
    if (repeated != card_bit(DECK))
        return repeated;
    int jokers = 0;
    for (int i = 0; i < count; i++)
        jokers += cards[i] == DECK;
    return jokers > MOST_DECK - DECK;
}

/* Lines are what str.split("\n") gives, so there is one more than there are line ends. */
size_t count_lines(const char *text, size_t length) {
    size_t lines = 1;
    for (size_t first = 0; first < length; first += 128) {
        uint8_t found = 0; /* a byte, for the widest vectors */
        for (size_t i = first; i < MIN(length, first + 128); i++)
            found += text[i] == '\n';
        lines += found;
    }
    return lines;
}

static int read_row(const char *text, size_t size, bool distinct, int width, uint8_t *row) {
    int count = read_cards(text, size, width, row);
    return distinct && count != UNREADABLE && has_repeat(row, count) ? UNREADABLE : count;
}

void read_lines(const char *text, size_t length, size_t longest, bool distinct, int width,
                size_t lines, uint8_t *rows, uint8_t *counts) {
    for (size_t line = 0; line < lines; line++, rows += width) {
        const char *end = memchr(text, '\n', length);
        size_t size = end ? (size_t)(end - text) : length;
        counts[line] = size > longest ? UNREADABLE : read_row(text, size, distinct, width, rows);
        size += end != NULL;
        text += size;
        length -= size;
    }
}

/* A column as Arrow lays it out: cell i runs from offsets[i] to offsets[i + 1]. */
void read_cells(const char *text, size_t length, const int64_t *offsets, int width, size_t cells,
                uint8_t *rows, uint8_t *counts) {
    for (size_t cell = 0; cell < cells; cell++, rows += width) {
        uint64_t start = offsets[cell], end = offsets[cell + 1];
        bool inside = start <= end && end <= length;
        counts[cell] = inside ? read_row(text + start, end - start, true, width, rows) : UNREADABLE;
    }
}
