/* Uniform deals, a block at a time. */
#include "path.h"
#include "random.h"
#include "simd.h"

/* Turns places among the cards left into places among those and `taken`. */
INLINE Bytes step_over(Bytes places, Bytes taken) {
    return places + 1 + above(taken, places);
}

/* Card i is drawn as a place among the cards then left. Putting the earlier cards back, last
 * first, and then the cards that the deck lacks, turns each place into an id. */
static void deal_block(Random *random, CardSet deck, int width, Column *columns) {
    int left = __builtin_popcountll(deck);
    for (int i = 0; i < width; i++)
        draw_below(random, left - i, columns[i]);
    CardSet lacking = ~deck & (card_bit(DECK) - 1);
    for (int i = width - 1; i >= 0; i--) {
        Bytes places[BLOCK / LANES];
        memcpy(places, columns[i], BLOCK);
        for (int earlier = i - 1; earlier >= 0; earlier--)
            for (int part = 0; part < BLOCK / LANES; part++)
                places[part] = step_over(places[part], load(columns[earlier] + part * LANES));
        for (CardSet rest = lacking; rest; rest &= rest - 1)
            for (int part = 0; part < BLOCK / LANES; part++)
                places[part] = step_over(places[part], splat(__builtin_ctzll(rest)));
        memcpy(columns[i], places, BLOCK);
    }
}

void ON_PATH(deal_rows)(CardSet deck, uint64_t seed, uint64_t first_block, int width, size_t count,
                        uint8_t *rows) {
    _Alignas(64) Column columns[DECK];
    for (size_t first = 0; first < count; first += BLOCK) {
        Random random;
        seed_random(&random, seed, first_block + first / BLOCK);
        deal_block(&random, deck, width, columns);
        for (size_t lane = 0; lane < MIN(BLOCK, count - first); lane++)
            for (int i = 0; i < width; i++)
                *rows++ = columns[i][lane];
    }
}
