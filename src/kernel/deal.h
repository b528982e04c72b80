/* Uniform deals, a block at a time. */
#pragma once

#include "random.h"
#include "simd.h"

/* A deck for each deal of a block, held as the cards that it lacks, in ascending order. */
typedef struct {
    _Alignas(64) Column lacking[MOST_DECK];
    int lacking_count, left;
} Dealer;

INLINE void start_dealer(Dealer *dealer, CardSet deck) {
    dealer->left = count_cards(deck);
    dealer->lacking_count = 0;
    for (int card = 0; deck >> card; card++)
        if (!(deck & card_bit(card)))
            memset(dealer->lacking[dealer->lacking_count++], card, BLOCK);
}

/* Takes a different card out of each deck. */
INLINE void take_out(Dealer *dealer, const Column cards) {
    for (int lane = 0; lane < BLOCK; lane += LANES) {
        Bytes card = load(cards + lane);
        for (int i = 0; i < dealer->lacking_count; i++) {
            Bytes other = load(dealer->lacking[i] + lane);
            store(dealer->lacking[i] + lane, lesser(card, other));
            card = greater(card, other);
        }
        store(dealer->lacking[dealer->lacking_count] + lane, card);
    }
    dealer->lacking_count++;
    dealer->left--;
}

/* Turns places among the cards left into places among those and `taken`. */
INLINE void step_over(Bytes *places, const Column taken) {
    for (int part = 0; part < BLOCK / LANES; part++)
        places[part] += 1 + above(load(taken + part * LANES), places[part]);
}

/* Card i is drawn as a place among the cards then left. Putting the earlier cards back, last
 * first, and then the cards that the deck lacks, turns each place into an id. */
INLINE void deal_block(const Dealer *dealer, Random *random, int width, Column *columns) {
    for (int i = 0; i < width; i++)
        draw_below(random, dealer->left - i, columns[i]);
    for (int i = width - 1; i >= 0; i--) {
        Bytes places[BLOCK / LANES];
        memcpy(places, columns[i], BLOCK);
        for (int earlier = i - 1; earlier >= 0; earlier--)
            step_over(places, columns[earlier]);
        for (int lacking = 0; lacking < dealer->lacking_count; lacking++)
            step_over(places, dealer->lacking[lacking]);
        memcpy(columns[i], places, BLOCK);
    }
}
