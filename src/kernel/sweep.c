/* Exact equity of two ranges, board by board. Each combo is scored once. Running sums of the other
 * range's weight, by strength and by card, then give what each of our combos beats: all the weight
 * below it, less the weight that holds either of its cards. */
#include <stdlib.h>
#include <string.h>
#include "path.h"

enum {
    SLOTS = (MOST_COMBOS + BLOCK - 1) / BLOCK * BLOCK,
    ANY_CARD = MOST_DECK,
    LEVEL_WIDTH = 56,
};

typedef struct {
    int count;
    uint8_t cards[2][SLOTS];
    uint16_t strengths[SLOTS]; /* 0 for a combo that clashes with the board */
} Side;

typedef struct {
    Side ours, theirs;
    double same_combo[SLOTS]; /* their weight on each of our combos, which is taken away twice */
    uint16_t level_of[STRENGTHS];
    /* Level 1 is strength 0, and level 0 lets it look below like the others. */
    double up_to[2 * MOST_COMBOS + 2][LEVEL_WIDTH];
} Sweep;

static void take_side(Side *side, Combos combos) {
    side->count = combos.count;
    memset(side->cards, 0, sizeof side->cards);
    for (int i = 0; i < side->count; i++) {
        CardSet cards = combos.cards[i] | card_bit(ANY_CARD); /* keeps a bad combo in bounds */
        side->cards[0][i] = lowest_card(cards);
        side->cards[1][i] = lowest_card((cards & (cards - 1)) | card_bit(ANY_CARD));
    }
}

static void find_same_combos(Sweep *sweep, const double *their_weights) {
    double (*by_cards)[LEVEL_WIDTH] = memset(sweep->up_to, 0, LEVEL_WIDTH * sizeof *sweep->up_to);
    for (int i = 0; i < sweep->theirs.count; i++)
        by_cards[sweep->theirs.cards[0][i]][sweep->theirs.cards[1][i]] = their_weights[i];
    for (int i = 0; i < sweep->ours.count; i++)
        sweep->same_combo[i] = by_cards[sweep->ours.cards[0][i]][sweep->ours.cards[1][i]];
}

static void score_side(const Ranking *ranking, Side *side, Columns board, uint8_t *seen) {
    for (int first = 0; first < side->count; first += BLOCK) {
        const uint8_t *held[] = {side->cards[0] + first, side->cards[1] + first};
        ON_PATH(score_block)(ranking, (Columns){held, 2}, board, side->strengths + first);
    }
    for (int i = 0; i < side->count; i++)
        seen[side->strengths[i]] = 1;
}

/* Numbers the strengths that were seen, clears them, and returns the highest level. */
static int number_levels(uint8_t *seen, uint16_t *level_of) {
    int level = 0;
    seen[0] = 1;
    for (int first = 0; first < STRENGTHS; first += 64) {
        uint64_t words[8], bits = 0;
        memcpy(words, seen + first, sizeof words);
        for (int i = 0; i < 8; i++)
            bits |= words[i];
        if (!bits)
            continue;
        memset(seen + first, 0, sizeof words);
        bits = 0;
        for (int i = 0; i < 8; i++) /* the product gathers a bit from each byte */
            bits |= (words[i] * 0x0102040810204080 >> 56) << 8 * i;
        for (; bits; bits &= bits - 1)
            level_of[first + __builtin_ctzll(bits)] = ++level;
    }
    return level;
}

static void sum_levels(Sweep *sweep, const double *weights, int top) {
    const Side *theirs = &sweep->theirs;
    memset(sweep->up_to, 0, (top + 1) * sizeof *sweep->up_to);
    for (int i = 0; i < theirs->count; i++) {
        double *level = sweep->up_to[sweep->level_of[theirs->strengths[i]]], weight = weights[i];
        level[theirs->cards[0][i]] += weight;
        level[theirs->cards[1][i]] += weight;
        level[ANY_CARD] += weight;
    }
    memset(sweep->up_to[1], 0, sizeof *sweep->up_to);
    for (int level = 3; level <= top; level++)
        for (int card = 0; card < LEVEL_WIDTH; card++)
            sweep->up_to[level][card] += sweep->up_to[level - 1][card];
}

INLINE double without(const double *level, int card, int other) {
    return level[ANY_CARD] - level[card] - level[other];
}

static void settle_combos(const Sweep *sweep, int top, double ways, double (*sums)[TIES + 1]) {
    const Side *ours = &sweep->ours;
    for (int i = 0; i < ours->count; i++) {
        int level = sweep->level_of[ours->strengths[i]];
        int card = ours->cards[0][i], other = ours->cards[1][i];
        double times = ways * (level > 1), same = sweep->same_combo[i];
        double beaten = without(sweep->up_to[level - 1], card, other);
        sums[i][WEIGHT] += times * (without(sweep->up_to[top], card, other) + same);
        sums[i][WINS] += times * beaten;
        sums[i][TIES] += times * (without(sweep->up_to[level], card, other) + same - beaten);
    }
}

/* Of the boards that differ by swapping twin suits, the one in sorted order stands for all. A
 * suit's twin is the last such suit before it, or -1. */
static int boards_stood_for(CardSet board, const int8_t twins[SUITS]) {
    int alike[SUITS], equal[SUITS], orders = 1, repeats = 1;
    for (int suit = 0; suit < SUITS; suit++) {
        alike[suit] = equal[suit] = 1;
        int twin = twins[suit];
        if (twin < 0)
            continue;
        CardSet ranks = board >> suit & CLUBS, before = board >> twin & CLUBS;
        if (ranks > before)
            return 0;
        orders *= alike[suit] = alike[twin] + 1;
        repeats *= equal[suit] = ranks == before ? equal[twin] + 1 : 1;
    }
    return orders / repeats;
}

/* The set of `size` places that has the given number, in ascending order of their bits. */
static uint64_t nth_set(uint64_t number, int size) {
    uint64_t places = 0;
    for (int place = MOST_DECK; size > 0; place--)
        if (binomial(place, size) <= number) {
            number -= binomial(place, size--);
            places |= card_bit(place);
        }
    return places;
}

INLINE uint64_t next_set(uint64_t places) {
    uint64_t carried = places + (places & -places);
    return places ? carried | (carried ^ places) >> 2 >> __builtin_ctzll(places) : 0;
}

bool ON_PATH(sweep)(const Spot *spot, Combos ours, Combos theirs, const int8_t twins[SUITS],
                    Span boards, double (*sums)[TIES + 1]) {
    Sweep *sweep = malloc(sizeof *sweep);
    if (!sweep)
        return false;
    take_side(&sweep->ours, ours);
    take_side(&sweep->theirs, theirs);
    find_same_combos(sweep, theirs.weights);
    bool same_cards = ours.count == theirs.count &&
                      !memcmp(sweep->ours.cards, sweep->theirs.cards, sizeof sweep->ours.cards);
    _Alignas(64) uint8_t seen[STRENGTHS] = {0}, cards[HAND][BLOCK] = {{0}};
    const uint8_t *columns[HAND] = {cards[0], cards[1], cards[2], cards[3], cards[4]};
    uint8_t deck[MOST_DECK];
    list_cards(spot->deck, deck);
    CardSet known = spot->known[spot->players];
    uint64_t places = nth_set(boards.first, HAND - count_cards(known));
    for (uint64_t n = 0; n < boards.count; n++, places = next_set(places)) {
        CardSet board = known;
        for (uint64_t rest = places; rest; rest &= rest - 1)
            board |= card_bit(deck[__builtin_ctzll(rest)]);
        int ways = boards_stood_for(board, twins);
        if (!ways)
            continue;
        for (int i = 0; i < HAND; i++, board &= board - 1)
            memset(cards[i], lowest_card(board), BLOCK);
        score_side(spot->high, &sweep->ours, (Columns){columns, HAND}, seen);
        if (same_cards)
            memcpy(sweep->theirs.strengths, sweep->ours.strengths, ours.count * sizeof(uint16_t));
        else
            score_side(spot->high, &sweep->theirs, (Columns){columns, HAND}, seen);
        int top = number_levels(seen, sweep->level_of);
        sum_levels(sweep, theirs.weights, top);
        settle_combos(sweep, top, ways, sums);
    }
    free(sweep);
    return true;
}
