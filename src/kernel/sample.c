/* Equity by sampling. Players with a choice of holdings draw theirs one deal at a time; all other
 * cards are dealt, scored and paid a block at a time. */
#include <string.h>
#include "deal.h"
#include "pots.h"

enum { MOST_TRIES = 4096, QUICK_TRIES = 4 };

INLINE size_t draw(const Choices *choices, Random *random) {
    unsigned __int128 product = (unsigned __int128)next_random(random) * choices->count;
    size_t uniform = product >> 64;
    const struct Choice *choice = &choices->details[uniform];
    size_t kept = -(size_t)((uint64_t)product < choice->keep); /* a branch would be a guess */
    return (uniform & kept) | (choice->alias & ~kept);
}

/* All draw again when any two clash. Drawing only the later one again would favour the earlier. */
INLINE double draw_together(const Draws *draws, Random *random, CardSet *drawn) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        CardSet used = 0, clashes = 0;
        for (int i = 0; i < draws->count; i++) {
            drawn[i] = draws->choices[i]->cards[draw(draws->choices[i], random)];
            clashes |= used & drawn[i];
            used |= drawn[i];
        }
        if (!clashes)
            return 1;
    }
    return 0;
}

/* The order of the additions is fixed, so every instruction set rounds alike. */
static double chance_left(const Choices *choices, CardSet used) {
    double parts[8] = {0};
    for (size_t first = 0; first < choices->count; first += 8)
#pragma GCC unroll 1
        for (int i = 0; i < 8; i++) {
            uint64_t bits;
            double chance;
            memcpy(&bits, &choices->chances[first + i], sizeof bits);
            bits &= -(uint64_t)!(choices->cards[first + i] & used);
            memcpy(&chance, &bits, sizeof bits);
            parts[i] += chance;
        }
    return parts[0] + parts[1] + parts[2] + parts[3] + (parts[4] + parts[5] + parts[6] + parts[7]);
}

static size_t draw_from_left(const Choices *choices, Random *random, CardSet used, double left) {
    if (left * choices->count > QUICK_TRIES)
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            size_t choice = draw(choices, random);
            if (!(choices->cards[choice] & used))
                return choice;
        }
    double mark = left * (next_random(random) >> 11) * 0x1p-53;
    size_t choice = 0;
    for (size_t i = 0; i < choices->count && mark >= 0; i++) {
        bool fits = !(choices->cards[i] & used);
        choice = fits ? i : choice;
        mark -= fits * choices->chances[i];
    }
    return choice;
}

/* From a set that is not empty. */
INLINE CardSet draw_card(CardSet cards, Random *random) {
    for (;;)
        for (uint64_t bits = next_random(random), n = 0; n < 10; n++, bits >>= 6)
            if (cards & card_bit(bits % 64))
                return card_bit(bits % 64);
}

static bool fits_later_pattern(const Choices *choices, size_t term, CardSet cards) {
    const uint64_t EIGHTS = 0x8888888888888888;
    uint64_t counts = cards - (cards >> 1 & 0x5555555555555555), size = count_cards(cards);
    counts = (counts & 0x3333333333333333) + (counts >> 2 & 0x3333333333333333);
    for (size_t later = term + 1; later < choices->pattern_count; later++) {
        const Pattern *pattern = &choices->patterns[later];
        if (pattern->size == size && (cards & pattern->cards) == pattern->cards &&
            (((counts | EIGHTS) - pattern->rank_counts) & EIGHTS) == EIGHTS)
            return true;
    }
    return false;
}

/* Makes a core up to its pattern's size. Returns the chance that this would have met no clash, or
 * 0 for a set that belongs to a later pattern. */
static double draw_stars(const Choices *choices, size_t choice, Random *random, CardSet *cards,
                         CardSet *used) {
    const struct Choice *core = &choices->details[choice];
    int size = MIN(choices->patterns[core->term].size, MOST_DECK), whole = count_cards(core->pool);
    double fitting = 1, all = 1;
    for (int n = count_cards(*cards); n < size; n++) {
        CardSet pool = core->pool & ~*used;
        if (!pool)
            return 0;
        fitting *= count_cards(pool);
        all *= whole--;
        CardSet card = draw_card(pool, random);
        *cards |= card;
        *used |= card;
    }
    return fits_later_pattern(choices, core->term, *cards) ? 0 : fitting / all;
}

/* Each draws from what the earlier ones left. That alone would favour the deals that leave little,
 * so a deal weighs as much as the chance that its draws would have met no clash. */
INLINE double draw_in_turn(const Draws *draws, CardSet deck, Random *random, CardSet *drawn) {
    size_t picks[MOST_PLAYERS];
    CardSet used = 0;
    double weight = 1;
    for (int i = 0; i < draws->count; i++) {
        const Choices *choices = draws->choices[i];
        double left = i ? chance_left(choices, used) : 1;
        if (!(left > 0))
            return 0;
        picks[i] = draw_from_left(choices, random, used, left);
        used |= drawn[i] = choices->cards[picks[i]];
        weight *= left * choices->details[picks[i]].correction;
    }
    for (int i = 0; i < draws->count; i++)
        if (draws->choices[i]->pattern_count)
            weight *= draw_stars(draws->choices[i], picks[i], random, &drawn[i], &used);
    /* A holding that is shorter than the player's longest is dealt the difference. */
    for (int i = 0; i < draws->count; i++)
        while (count_cards(drawn[i]) < draws->choices[i]->width && deck & ~used)
            used |= drawn[i] |= draw_card(deck & ~used, random);
    return weight;
}

/* Writes each player's drawn cards in turn. */
static void draw_block(const Draws *draws, CardSet deck, Random *random, Column *columns,
                       Showdowns *block) {
    for (int lane = 0; lane < BLOCK; lane++) {
        CardSet drawn[MOST_PLAYERS] = {0};
        double weight = draws->in_turn ? draw_in_turn(draws, deck, random, drawn)
                                       : draw_together(draws, random, drawn);
        block->weights[lane] = weight;
        block->ways[lane] = weight > 0;
        Column *column = columns;
        for (int i = 0; i < draws->count; i++)
            for (int n = draws->choices[i]->width; n > 0; n--, drawn[i] &= drawn[i] - 1)
                (*column++)[lane] = lowest_card(drawn[i] | card_bit(MOST_DECK));
    }
}

/* The cards of a deal are kept as the drawn, then the dealt, then the known. */
typedef struct {
    _Alignas(64) Column cards[MOST_DECK];
    const uint8_t *columns[MOST_DECK];
    int drawn, dealt;
} Layout;

static void lay_out(Layout *layout, const Spot *spot, const Draws *draws) {
    int first_drawn[MOST_PLAYERS + 1] = {0}, drawn[MOST_PLAYERS + 1] = {0};
    layout->drawn = layout->dealt = 0;
    for (int i = 0; i < draws->count; i++) {
        first_drawn[draws->seats[i]] = layout->drawn;
        layout->drawn += drawn[draws->seats[i]] = draws->choices[i]->width;
    }
    Column *known_column = layout->cards + MOST_DECK;
    const uint8_t **column = layout->columns;
    for (int place = 0; place <= spot->players; place++) {
        for (CardSet known = spot->known[place]; known; known &= known - 1)
            *column++ = memset(*--known_column, lowest_card(known), BLOCK);
        for (int i = 0; i < drawn[place]; i++)
            *column++ = layout->cards[first_drawn[place] + i];
        int blanks = size_of_place(spot, place) - count_cards(spot->known[place]) - drawn[place];
        for (int i = 0; i < blanks; i++)
            *column++ = layout->cards[layout->drawn + layout->dealt++];
    }
}

void ON_PATH(sample)(const Spot *spot, const Draws *draws, uint64_t seed, Span samples,
                     Totals totals) {
    Layout layout;
    Dealer dealer;
    Showdowns block = {.sampled = true, .weighted = draws->in_turn};
    lay_out(&layout, spot, draws);
    start_dealer(&dealer, spot->deck);
    for (int lane = 0; lane < BLOCK; lane++)
        block.weights[lane] = block.ways[lane] = 1;
    for (uint64_t done = 0; done < samples.count; done += BLOCK) {
        Random random;
        seed_random(&random, seed, (samples.first + done) / BLOCK);
        if (draws->count) {
            draw_block(draws, spot->deck, &random, layout.cards, &block);
            start_dealer(&dealer, spot->deck);
            for (int i = 0; i < layout.drawn; i++)
                take_out(&dealer, layout.cards[i]);
        }
        deal_block(&dealer, &random, layout.dealt, layout.cards + layout.drawn);
        for (uint64_t lane = samples.count - done; lane < BLOCK; lane++)
            block.weights[lane] = block.ways[lane] = 0;
        ON_PATH(score_players)(spot, layout.columns, &block);
        ON_PATH(split_pots)(spot, &block, 1, totals);
    }
}
