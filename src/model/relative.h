// What a relative of the puzzle adds to it: its variant, its pieces and its pegs' capacities.
#ifndef HANOI_MODEL_RELATIVE_H
#define HANOI_MODEL_RELATIVE_H

#include "model/colour.h"
#include "model/limits.h"
#include "model/variant.h"

enum { MAX_PIECE_NAMES = 100, MAX_PIECE_NAME_BYTES = 24 };

#define NO_LIMIT UINT32_MAX

// A piece as it lies is the number of its kind, from 1, with this bit if it is turned over. A move
// has the kind as its disk, and the ordinary puzzle's disks are kinds of one piece each.
#define TURNED (UINT32_C(1) << 31)

static inline uint32_t kind_of(uint32_t piece) {
  return piece & ~TURNED;
}

// Pieces that are written alike.
struct piece_kind {
  uint32_t size; // 0 if they have none
  uint32_t name; // an index into the names, of which the first is empty
  uint32_t count;
};

struct relative {
  const struct variant *variant;
  uint32_t capacity[MAX_PEGS];
  uint32_t piece_count, kind_count, name_count;
  uint32_t height; // the number that stands for DISKS: the sizes, or the pieces if they have none
  hanoi_error why_no_goal; // if the puzzle lacks one
  char names[MAX_PIECE_NAMES + 1][MAX_PIECE_NAME_BYTES + 1];
  struct piece_kind kinds[]; // by size, then by name
};

static inline size_t relative_bytes(uint32_t kind_count) {
  return sizeof(struct relative) + kind_count * sizeof(struct piece_kind);
}

static inline const struct piece_kind *relative_kind(const struct relative *relative,
                                                     uint32_t piece) {
  return &relative->kinds[kind_of(piece) - 1];
}

// Whether the sizes let one piece lie on another.
static inline bool relative_fits_on(const struct relative *relative, uint32_t upper,
                                    uint32_t lower) {
  enum landing landing = relative->variant->landing;
  return landing == ON_ANYTHING || relative_kind(relative, upper)->size + (landing == ON_LARGER) <=
                                       relative_kind(relative, lower)->size;
}

// Whether a move could have left one piece on another, or on the bare peg that 0 stands for.
static inline bool relative_may_lie_on(const struct relative *relative, uint32_t upper,
                                       uint32_t lower) {
  return lower == 0 || (relative_fits_on(relative, upper, lower) && !((upper ^ lower) & TURNED));
}

// The piece as a move leaves it.
static inline uint32_t relative_moved(const struct relative *relative, uint32_t piece) {
  return relative->variant->turns ? piece ^ TURNED : piece;
}

uint32_t relative_least_room(const struct relative *relative, unsigned pegs);

// The colour that a kind is named after, or NULL. A block's letter is no colour.
const struct colour *relative_colour(const struct relative *relative, uint32_t kind);

// How many kinds have a smaller size.
uint32_t relative_kinds_under(const struct relative *relative, uint32_t size);

// The kind with this size and name, or 0. The exact name wins; another letter case, or a colour's
// word for its letter or the reverse, will do if only one kind fits.
uint32_t relative_find(const struct relative *relative, uint32_t size, const char *name,
                       size_t name_size);

#endif
