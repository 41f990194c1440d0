#include "draw/layout.h"

#include "base/utf8.h"

#include <hanoi/draw.h>

struct layout layout_of(const hanoi_puzzle *puzzle) {
  size_t column = disk_width(puzzle->disks + 1);
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++)
    if (utf8_columns(puzzle->names[peg]) > column)
      column = utf8_columns(puzzle->names[peg]) | 1;
  return (struct layout){column, puzzle->rule.pegs * (column + COLUMN_GAP) - COLUMN_GAP};
}

uint32_t disk_level(const hanoi_puzzle *puzzle, const uint8_t *position, uint32_t disk) {
  uint32_t level = 0;
  for (uint32_t larger = disk; larger < puzzle->disks; larger++)
    level += position[larger] == position[disk - 1];
  return level;
}

// Okabe and Ito's palette for colour-blind readers, with its dark blue lightened for black digits.
uint32_t hanoi_disk_colour(uint32_t disk) {
  static const uint32_t colours[] = {0xF0E442, 0x56B4E9, 0xE69F00, 0x009E73,
                                     0xCC79A7, 0x2F86D6, 0xD55E00, 0xB0B0B0};
  return colours[(disk - 1) % COUNT_OF(colours)];
}
