/* The checked boundary between Python and the equity loops. _native.pyi documents the functions. */
#include <math.h>
#include "binding.h"
#include "random.h"

static const char CHOICES[] = "pokerhands.choices";

bool is_possible(const Spot *spot) {
    CardSet seen = spot->deck;
    int blanks = 0;
    for (int place = 0; place <= spot->players; place++) {
        CardSet known = spot->known[place];
        if (known & seen || count_cards(known) > size_of_place(spot, place))
            return false;
        seen |= known;
        blanks += size_of_place(spot, place) - count_cards(known);
    }
    return is_cards(seen) && blanks <= count_cards(spot->deck) &&
           can_score(spot->high, spot->held, spot->board_size) &&
           (!spot->low || can_score(spot->low, spot->held, spot->board_size));
}

int to_spot(PyObject *fields, void *address) {
    Spot *spot = memset(address, 0, sizeof *spot);
    PyObject *low, *known;
    unsigned char held, board_size;
    unsigned long long deck;
    if (!PyTuple_Check(fields))
        return refuse("a spot") != NULL;
    if (!PyArg_ParseTuple(fields, "O&ObbO!K|I", to_ranking, &spot->high, &low, &held, &board_size,
                          &PyTuple_Type, &known, &deck, &spot->out) ||
        (low != Py_None && !to_ranking(low, &spot->low)))
        return 0;
    if (PyTuple_Size(known) < 2 || PyTuple_Size(known) > MOST_PLAYERS + 1)
        return refuse("a spot") != NULL;
    spot->players = PyTuple_Size(known) - 1;
    spot->out %= 1u << spot->players;
    spot->held = held;
    spot->board_size = board_size;
    spot->deck = deck;
    for (int place = 0; place <= spot->players; place++) {
        spot->known[place] = PyLong_AsUnsignedLongLong(PyTuple_GetItem(known, place));
        if (PyErr_Occurred())
            return 0;
    }
    return is_possible(spot) || refuse("a spot");
}

static bool holds_totals(const Py_buffer *totals) {
    return holds(totals, SUMS * MOST_PLAYERS, sizeof(double));
}

static PyObject *walk(PyObject *Py_UNUSED(module), PyObject *args) {
    Spot spot;
    unsigned long long first, count;
    BUFFER(cards);
    BUFFER(weights);
    BUFFER(totals);
    unsigned char key = NO_KEY;
    BUFFER(sums);
    if (!PyArg_ParseTuple(args, "O&y*y*KKw*|bw*", to_spot, &spot, &cards, &weights, &first, &count,
                          &totals, &key, &sums))
        return NULL;
    if (!holds_weighted(&cards, &weights, spot.players) || !holds_totals(&totals) || key >= KEYS ||
        (key && !holds(&sums, STRENGTHS * (1 + spot.players), sizeof(double))))
        return refuse("walk");
    Matchups matchups = {cards.buf, weights.buf, weights.len / sizeof(double)};
    Bins bins = {key, sums.buf};
    WITHOUT_GIL(path->equity->walk(&spot, matchups, (Span){first, count}, totals.buf, bins));
    Py_RETURN_NONE;
}

static PyObject *preflop(PyObject *Py_UNUSED(module), PyObject *args) {
    Spot spot;
    BUFFER(cards);
    BUFFER(weights);
    BUFFER(totals);
    if (!PyArg_ParseTuple(args, "O&y*y*w*", to_spot, &spot, &cards, &weights, &totals))
        return NULL;
    if (!holds_weighted(&cards, &weights, spot.players) || !holds_totals(&totals) ||
        !spot.high->boards || (spot.low && !spot.low->boards) || spot.known[spot.players])
        return refuse("preflop");
    Matchups matchups = {cards.buf, weights.buf, weights.len / sizeof(double)};
    bool done;
    WITHOUT_GIL(done = path->equity->preflop(&spot, matchups, totals.buf));
    return done ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

static bool are_sets_of(int size, const CardSet *sets, size_t count) {
    bool are = true;
    for (size_t i = 0; i < count; i++)
        are &= (int)(count_cards(sets[i]) == size) & (sets[i] < card_bit(DECK));
    return are;
}

static PyObject *duel(PyObject *Py_UNUSED(module), PyObject *args) {
    Spot spot;
    BUFFER(cards);
    BUFFER(weights);
    BUFFER(hands);
    BUFFER(boards);
    BUFFER(sums);
    if (!PyArg_ParseTuple(args, "O&y*y*y*y*w*", to_spot, &spot, &cards, &weights, &hands, &boards,
                          &sums))
        return NULL;
    Combos range = {cards.buf, weights.buf, weights.len / sizeof(double)};
    HandRows rows = {hands.buf, boards.buf, hands.len / sizeof(CardSet)};
    if (spot.high->style != TWO_AND_THREE || !spot.high->boards || spot.deck >> DECK ||
        (spot.low && !spot.low->boards) || !holds_weighted(&cards, &weights, 1) ||
        !holds(&hands, rows.count, sizeof(CardSet)) ||
        !holds(&boards, rows.count, sizeof(CardSet)) ||
        !holds(&sums, rows.count * DUEL_SUMS, sizeof(double)) || (range.count | rows.count) >> 31 ||
        !are_parts_of_one(range.weights, range.count) ||
        !are_sets_of(spot.held, range.cards, range.count) ||
        !are_sets_of(spot.held, rows.hands, rows.count) ||
        !are_sets_of(HAND, rows.boards, rows.count))
        return refuse("duel");
    bool done;
    WITHOUT_GIL(done = path->equity->duel(&spot, range, rows, sums.buf));
    return done ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

static void release_choices(PyObject *capsule) {
    free_choices(PyCapsule_GetPointer(capsule, CHOICES));
}

static bool are_choices(Combos combos, const uint64_t *ends, size_t groups, Cores cores) {
    for (size_t i = 0; i < groups; i++)
        if (ends[i] <= (i ? ends[i - 1] : 0))
            return false;
    for (size_t i = 0; i < combos.count; i++)
        if (!(combos.weights[i] > 0 && isfinite(combos.weights[i])) || !is_cards(combos.cards[i]) ||
            (cores.count && cores.terms[i] >= cores.count))
            return false;
    return ends[groups - 1] == combos.count;
}

static PyObject *choices_of(PyObject *Py_UNUSED(module), PyObject *args) {
    BUFFER(cards);
    BUFFER(weights);
    BUFFER(corrections);
    BUFFER(ends);
    BUFFER(chances);
    BUFFER(next_states);
    BUFFER(pools);
    BUFFER(terms);
    BUFFER(patterns);
    if (!PyArg_ParseTuple(args, "y*y*y*y*y*y*|y*y*y*", &cards, &weights, &corrections, &ends,
                          &chances, &next_states, &pools, &terms, &patterns))
        return NULL;
    size_t groups = ends.len / sizeof(uint64_t), steps = chances.len / sizeof(double);
    if (!groups || !steps || steps % groups || !holds(&ends, groups, sizeof(uint64_t)) ||
        !holds_weighted(&next_states, &chances, 1) || !holds_weighted(&cards, &weights, 1) ||
        !holds_weighted(&cards, &corrections, 1))
        return refuse("make_choices");
    Combos combos = {cards.buf, weights.buf, weights.len / sizeof(double)};
    Cores cores = {pools.buf, terms.buf, patterns.buf, patterns.len / sizeof(Pattern)};
    if (cores.count &&
        !(holds_weighted(&pools, &weights, 1) && holds_weighted(&terms, &weights, 1) &&
          holds(&patterns, 3 * cores.count, sizeof(uint64_t))))
        return refuse("make_choices");
    if (!are_choices(combos, ends.buf, groups, cores))
        return refuse("make_choices");
    Guide guide = {chances.buf, next_states.buf, steps / groups};
    Choices *choices = make_choices(combos, corrections.buf, ends.buf, groups, guide, cores);
    if (!choices)
        return PyErr_NoMemory();
    PyObject *capsule = PyCapsule_New(choices, CHOICES, release_choices);
    if (!capsule)
        free_choices(choices);
    return capsule;
}

typedef struct {
    Py_buffer each[MOST_PLAYERS];
} Buffers;

static void release_buffers(Buffers *buffers) {
    for (int i = 0; i < MOST_PLAYERS; i++)
        PyBuffer_Release(&buffers->each[i]);
}

/* Reads a tuple of (seat, choices, chances). The tuple keeps the capsules alive. */
static bool read_choosers(PyObject *pairs, const Spot *spot, Choosers *choosers, Buffers *buffers) {
    unsigned seated = 0;
    if (PyTuple_Size(pairs) > spot->players)
        return refuse("sample");
    choosers->count = PyTuple_Size(pairs);
    for (int i = 0; i < choosers->count; i++) {
        PyObject *pair = PyTuple_GetItem(pairs, i), *capsule;
        Py_buffer *chances = &buffers->each[i];
        unsigned char seat;
        if (!PyTuple_Check(pair))
            return refuse("sample");
        if (!PyArg_ParseTuple(pair, "bOy*", &seat, &capsule, chances) ||
            !(choosers->choices[i] = PyCapsule_GetPointer(capsule, CHOICES)))
            return false;
        if (seat >= spot->players || seated >> seat & 1 ||
            choosers->choices[i]->width + count_cards(spot->known[seat]) > spot->held ||
            (i && choosers->choices[i - 1]->most_next_state >= choosers->choices[i]->states))
            return refuse("sample");
        size_t holdings = chances->len ? binomial(DECK, choosers->choices[i]->width) : 0;
        bool are_bits = holdings && holds(chances, (holdings + 7) / 8, 1);
        if (!(are_bits || holds(chances, holdings, sizeof(float))) ||
            choosers->choices[i]->width > (holdings ? MOST_CARDS : MOST_DECK))
            return refuse("sample");
        choosers->unlisted[i] = are_bits
                                    ? (struct Unlisted){.bits = chances->buf, .count = holdings}
                                    : (struct Unlisted){.chances = chances->buf, .count = holdings};
        seated |= 1u << seat;
        choosers->seats[i] = seat;
    }
    return true;
}

static PyObject *sample(PyObject *Py_UNUSED(module), PyObject *args) {
    Spot spot;
    PyObject *pairs;
    int in_turn, boards = 1;
    unsigned long long seed, first, count;
    BUFFER(totals);
    BUFFER(cards);
    BUFFER(weights);
    if (!PyArg_ParseTuple(args, "O&O!pKKKw*|iw*w*", to_spot, &spot, &PyTuple_Type, &pairs, &in_turn,
                          &seed, &first, &count, &totals, &boards, &cards, &weights))
        return NULL;
    Choosers choosers = {.in_turn = in_turn, .patience = 1 << 17, .boards = boards};
    __attribute__((cleanup(release_buffers))) Buffers chances = {0};
    if (!read_choosers(pairs, &spot, &choosers, &chances))
        return NULL;
    if (!holds_totals(&totals) || first % BLOCK || count > 1 << 22 || boards < 1 || boards > 256)
        return refuse("sample");
    size_t width = spot.players * spot.held + spot.board_size;
    if (cards.buf && !(holds(&cards, count * width, 1) && holds(&weights, count, sizeof(double))))
        return refuse("sample");
    Span samples = {first, count};
    Log log = {cards.buf, weights.buf};
    WITHOUT_GIL(path->equity->sample(&spot, &choosers, seed, samples, totals.buf, log));
    Py_RETURN_NONE;
}

/* NaN for a row that cannot be dealt, or whose opponents clash too often. */
static double sample_row(Spot spot, const Choosers *choosers, CardSet hand, CardSet board,
                         uint64_t seed, uint64_t samples) {
    Totals totals = {{0}};
    if (hand & board || (hand | board) & ~spot.deck || count_cards(hand) != spot.held ||
        count_cards(board) > spot.board_size)
        return NAN;
    spot.known[0] = hand;
    spot.known[spot.players] = board;
    spot.deck ^= hand | board;
    seed = scramble(scramble(scramble(seed) + hand) + board);
    path->equity->sample(&spot, choosers, seed, (Span){0, samples}, totals, (Log){0});
    if (totals[WEIGHT][0] < samples)
        return NAN;
    return (totals[HIGH][0] + totals[LOW][0]) / (totals[WEIGHT][0] * POT);
}

static PyObject *sample_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    Spot spot;
    PyObject *pairs;
    unsigned long long seed, samples;
    BUFFER(rows);
    BUFFER(shares);
    if (!PyArg_ParseTuple(args, "O&O!KKy*w*", to_spot, &spot, &PyTuple_Type, &pairs, &seed,
                          &samples, &rows, &shares))
        return NULL;
    Choosers choosers = {.patience = 256, .boards = 1};
    __attribute__((cleanup(release_buffers))) Buffers chances = {0};
    if (!read_choosers(pairs, &spot, &choosers, &chances))
        return NULL;
    size_t count = shares.len / sizeof(double);
    bool fits = holds_weighted(&rows, &shares, 2) && samples <= 1 << 22 && !spot.known[0] &&
                !spot.known[spot.players];
    for (int i = 0; i < choosers.count; i++)
        fits &= choosers.seats[i] > 0;
    if (!fits)
        return refuse("sample_rows");
    const uint64_t (*row)[2] = rows.buf;
    double *share = shares.buf;
    WITHOUT_GIL(for (size_t i = 0; i < count; i++) share[i] =
                    sample_row(spot, &choosers, row[i][0], row[i][1], seed, samples));
    Py_RETURN_NONE;
}

static PyMethodDef METHODS[] = {
    {"walk", walk, METH_VARARGS, NULL},
    {"preflop", preflop, METH_VARARGS, NULL},
    {"duel", duel, METH_VARARGS, NULL},
    {"make_choices", choices_of, METH_VARARGS, NULL},
    {"sample", sample, METH_VARARGS, NULL},
    {"sample_rows", sample_rows, METH_VARARGS, NULL},
    {0},
};

int add_equity(PyObject *module) {
    return PyModule_AddFunctions(module, METHODS) || PyModule_AddIntMacro(module, MOST_PLAYERS) ||
           PyModule_AddIntMacro(module, POT) || PyModule_AddIntMacro(module, SUMS) ||
           PyModule_AddIntMacro(module, FIRST_STRENGTH) ||
           PyModule_AddIntMacro(module, BEST_STRENGTH) ||
           PyModule_AddIntMacro(module, FIRST_SHARE) || PyModule_AddIntMacro(module, DUEL_SUMS);
}
