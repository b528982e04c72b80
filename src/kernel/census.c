/* How many hands there are of each strength, counted by classes. The first pass takes the
 * multisets of ranks as if there were no flushes. Then a pass for each suit finds the hands with
 * five of it, and moves them from the strength of their ranks to that of their flush. */
#include "kernel.h"

enum { NO_SUIT = -1 };

typedef struct {
    const uint16_t *table;
    int size, suit;
    CardSet given, deck;
    int64_t *hands;
} Census;

/* The hands that agree on the ranks so far, and on which of those are in the suit of the pass. */
typedef struct {
    int cards, to_draw, off_suit;
    unsigned multiset, flush;
    int64_t ways;
} Class;

static void record(const Census *census, Class class) {
    uint16_t by_ranks = census->table[RANK_SETS + class.multiset];
    if (census->suit == NO_SUIT) {
        census->hands[by_ranks] += class.ways;
    } else {
        census->hands[by_ranks] -= class.ways;
        census->hands[census->table[class.flush]] += class.ways;
    }
}

INLINE Class with_card(Class class, int rank, bool in_suit) {
    class.multiset += MULTISET_TERM[class.cards++][rank];
    class.flush |= in_suit << rank;
    class.off_suit += !in_suit;
    return class;
}

INLINE Class with_given(const Census *census, Class class, int rank) {
    for (unsigned suits = suits_of(census->given, rank); suits; suits &= suits - 1)
        class = with_card(class, rank, __builtin_ctz(suits) == census->suit);
    return class;
}

/* Tries each rank from `rank` up as the next one from which cards are drawn. */
static void extend(const Census *census, Class class, int rank) {
    static const uint8_t SUIT_COUNT[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint8_t CHOOSE[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    unsigned suit_bit = census->suit == NO_SUIT ? 0 : 1 << census->suit;
    int most_off_suit = suit_bit ? census->size - HAND : census->size;
    for (; rank < RANKS && class.cards < census->size; rank++) {
        class = with_given(census, class, rank);
        unsigned left = suits_of(census->deck, rank);
        int others = SUIT_COUNT[left & ~suit_bit];
        for (int suited = 0; suited <= ((left & suit_bit) && class.to_draw); suited++) {
            Class next = suited ? with_card(class, rank, true) : class;
            next.to_draw -= suited;
            for (int drawn = 0; next.off_suit <= most_off_suit; drawn++, next.to_draw--) {
                next.ways = class.ways * CHOOSE[others][drawn];
                if (suited + drawn)
                    extend(census, next, rank + 1);
                if (drawn == others || next.to_draw == 0)
                    break;
                next = with_card(next, rank, false);
            }
        }
    }
    if (class.cards == census->size && class.off_suit <= most_off_suit)
        record(census, class);
}

/* Adds to hands[strength]. Each hand is `given` and the rest of `size` cards from `deck`. */
void take_census(const Ranking *ranking, int size, CardSet given, CardSet deck, int64_t *hands) {
    Class empty = {.to_draw = size - __builtin_popcountll(given), .ways = 1};
    for (int suit = NO_SUIT; suit < SUITS; suit++) {
        Census census = {table_for(ranking, size), size, suit, given, deck & ~given, hands};
        if (suit == NO_SUIT || __builtin_popcount(ranks_of(given, suit)) + empty.to_draw >= HAND)
            extend(&census, empty, 0);
    }
}
