// The one geometry of the towers, in units of a character's width and a disk's height.
#ifndef HANOI_DRAW_LAYOUT_H
#define HANOI_DRAW_LAYOUT_H

#include "model/puzzle.h"

enum { COLUMN_GAP = 2 };

struct layout {
  size_t column_width; // odd, so that a peg has a centre
  size_t width;
};

struct layout layout_of(const hanoi_puzzle *puzzle);

static inline size_t disk_width(uint32_t disk) {
  return 2 * (size_t)disk + 1;
}

static inline size_t peg_centre(const struct layout *layout, unsigned peg) {
  return peg * (layout->column_width + COLUMN_GAP) + layout->column_width / 2;
}

// How many disks lie under `disk`.
uint32_t disk_level(const hanoi_puzzle *puzzle, const uint8_t *position, uint32_t disk);

#endif
