/* Uniform deals as rows. */
#include "deal.h"
#include "path.h"

void ON_PATH(deal_rows)(CardSet deck, uint64_t seed, uint64_t first_block, int width, size_t count,
                        uint8_t *rows) {
    _Alignas(64) Column columns[MOST_DECK];
    Dealer dealer;
    start_dealer(&dealer, deck);
    for (size_t first = 0; first < count; first += BLOCK) {
        Random random;
        seed_random(&random, seed, first_block + first / BLOCK);
        deal_block(&dealer, &random, width, columns);
        for (size_t lane = 0; lane < MIN(BLOCK, count - first); lane++)
            for (int i = 0; i < width; i++)
                *rows++ = columns[i][lane];
    }
}
