#include "path.h"

#define QUOTE_(name) #name
#define QUOTE(name) QUOTE_(name)

const Path ON_PATH(path) = {
    .name = QUOTE(PATH),
    .score_rows = ON_PATH(score_rows),
    .deal_rows = ON_PATH(deal_rows),
};
