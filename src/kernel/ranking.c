/* Extends the five-card tables that the rules give to six and seven cards. */
#include <string.h>
#include "kernel.h"

uint16_t MULTISET_TERM[MOST_CARDS][16];
uint8_t MULTISET_TERM_LOW[MOST_CARDS][16], MULTISET_TERM_HIGH[MOST_CARDS][16];

void number_multisets(void) {
    for (int position = 0; position < MOST_CARDS; position++)
        for (int rank = 1; rank < RANKS; rank++) {
            unsigned shorter = position ? MULTISET_TERM[position - 1][rank] : 1;
            unsigned term = MULTISET_TERM[position][rank - 1] + shorter;
            MULTISET_TERM[position][rank] = term;
            MULTISET_TERM_LOW[position][rank] = term & 0xff;
            MULTISET_TERM_HIGH[position][rank] = term >> 8;
        }
}

/* Steps sorted ranks on to the multiset with the next number; false after the last. */
static bool next_multiset(uint8_t *ranks, int size) {
    for (int i = 0; i < size; i++)
        if (ranks[i] < (i + 1 < size ? ranks[i + 1] : RANKS - 1)) {
            ranks[i]++;
            memset(ranks, 0, i);
            return true;
        }
    return false;
}

/* A hand is as strong as the best of the hands with one card fewer. */
static void extend_multisets(const uint16_t *smaller, uint16_t *table, int size) {
    uint8_t ranks[MOST_CARDS] = {0};
    do {
        unsigned without = 0;
        for (int i = 1; i < size; i++)
            without += MULTISET_TERM[i - 1][ranks[i]];
        uint16_t best = smaller[without];
        for (int i = 0; i + 1 < size; i++) {
            without += MULTISET_TERM[i][ranks[i]] - MULTISET_TERM[i][ranks[i + 1]];
            best = MAX(best, smaller[without]);
        }
        *table++ = best;
    } while (next_multiset(ranks, size));
}

static void extend_flushes(uint16_t *table) {
    for (unsigned ranks = 0; ranks < RANK_SETS; ranks++)
        for (unsigned rest = ranks; rest; rest &= rest - 1)
            table[ranks] = MAX(table[ranks], table[ranks ^ (rest & -rest)]);
}

void fill_ranking(Ranking *ranking, const uint16_t *by_multiset, const uint16_t *by_flush) {
    uint16_t *five = ranking->tables[0];
    /* The remainders keep every strength inside the arrays that are indexed by strength. */
    for (int i = 1; i < RANK_SETS; i++)
        five[i] = by_flush[i] % STRENGTHS;
    for (int i = 0; i < FIVE_RANK_MULTISETS; i++)
        five[RANK_SETS + i] = by_multiset[i] % STRENGTHS;
    extend_flushes(five);
    for (int size = HAND + 1; size <= MOST_CARDS; size++) {
        uint16_t *table = ranking->tables[size - HAND];
        memcpy(table, five, RANK_SETS * sizeof *five);
        extend_multisets(table_for(ranking, size - 1) + RANK_SETS, table + RANK_SETS, size);
    }
}
