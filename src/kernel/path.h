/* What the sources of one path share. They are linked once for each instruction set, so each
 * name takes the suffix in PATH. */
#pragma once

#include "kernel.h"

#define JOIN_(name, suffix) name##_##suffix
#define JOIN(name, suffix) JOIN_(name, suffix)
#define ON_PATH(name) JOIN(name, PATH)

void ON_PATH(score_rows)(const Ranking *, Rows held, Rows board, size_t count, uint16_t *strengths);
void ON_PATH(deal_rows)(CardSet deck, uint64_t seed, uint64_t first_block, int width, size_t count,
                        uint8_t *rows);
