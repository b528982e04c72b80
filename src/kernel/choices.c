/* Prepares a weighted list of holdings for drawing in constant time. */
#include <stdlib.h>
#include "equity.h"

void free_choices(Choices *choices) {
    if (!choices)
        return;
    free(choices->cards);
    free(choices->chances);
    free(choices->details);
    free(choices->patterns);
    free(choices);
}

/* Each choice that is lighter than the average is topped up by one that is heavier. `room` has
 * space for a number a choice. */
static void pair_aliases(Choices *choices, double *room) {
    size_t count = choices->count, heavy = 0;
    for (size_t i = 0; i < count; i++) {
        room[i] = choices->chances[i] * count;
        choices->details[i].alias = i;
    }
    for (size_t next = 0; next < count; next++)
        for (size_t light = next; light <= next && room[light] < 1; light = heavy) {
            while (heavy < count && room[heavy] < 1)
                heavy++;
            if (heavy == count) /* only rounding is left */
                return;
            choices->details[light].keep = (uint64_t)(room[light] * 0x1p64);
            choices->details[light].alias = heavy;
            room[heavy] -= 1 - room[light];
        }
}

Choices *make_choices(const CardSet *cards, const double *weights, const double *corrections,
                      size_t count, Cores cores) {
    Choices *choices = calloc(1, sizeof *choices);
    if (!choices)
        return NULL;
    choices->count = (count + 7) / 8 * 8;
    choices->cards = calloc(choices->count, sizeof *choices->cards);
    choices->chances = calloc(choices->count, sizeof *choices->chances);
    choices->details = calloc(choices->count, sizeof *choices->details);
    choices->patterns = calloc(cores.count + 1, sizeof *choices->patterns);
    double *room = calloc(choices->count, sizeof *room), total = 0;
    if (!choices->cards || !choices->chances || !choices->details || !choices->patterns || !room) {
        free(room);
        free_choices(choices);
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    for (size_t i = 0; i < choices->count; i++) {
        choices->cards[i] = cards[MIN(i, count - 1)];
        choices->chances[i] = i < count ? weights[i] / total : 0;
        choices->details[i].correction = corrections[MIN(i, count - 1)];
        choices->width = MAX(choices->width, count_cards(choices->cards[i]));
        if (cores.count) {
            choices->details[i].pool = cores.pools[MIN(i, count - 1)];
            choices->details[i].term = cores.terms[MIN(i, count - 1)];
        }
    }
    choices->pattern_count = cores.count;
    for (size_t i = 0; i < cores.count; i++) {
        choices->patterns[i] = cores.patterns[i];
        choices->width = MAX(choices->width, (int)MIN(cores.patterns[i].size, MOST_DECK));
    }
    pair_aliases(choices, room);
    free(room);
    return choices;
}
