// Moves as a text may state them, and in the two bytes that long runs of them travel in.
#ifndef HANOI_MODEL_MOVE_H
#define HANOI_MODEL_MOVE_H

#include "model/limits.h"

#include <hanoi/puzzle.h>

// In a move: whichever disk is on top of the source, the largest of a tower whose height is not
// known yet, and a disk or a peg that does not exist.
#define TOP_DISK 0U
#define LARGEST_DISK (UINT32_MAX - 1)
#define UNKNOWN_DISK UINT32_MAX
#define UNKNOWN_PEG UINT8_MAX

// With a size in its other bits: a relative's piece of that size, whatever its name.
#define OF_SIZE (UINT32_C(1) << 30)

static inline bool is_only_a_size(uint32_t disk) {
  return (disk & OF_SIZE) && disk < LARGEST_DISK;
}

// In a move: a peg that the text leaves open.
#define ANY_PEG (UINT8_MAX - 1)

// A caller's move, with these marks for what no puzzle has.
static inline hanoi_move move_as_stated(hanoi_move move) {
  return (hanoi_move){move.disk > MAX_DISKS ? UNKNOWN_DISK : move.disk,
                      move.from < MAX_PEGS ? move.from : UNKNOWN_PEG,
                      move.to < MAX_PEGS ? move.to : UNKNOWN_PEG};
}

static inline hanoi_move move_reversed(hanoi_move move) {
  return (hanoi_move){move.disk, move.to, move.from};
}

// A code numbers the moves of a puzzle's smallest disks densely, so that it can index a table.
typedef uint16_t move_code;

enum { CODED_DISKS = 63 };

static inline size_t code_count(unsigned pegs) {
  return (size_t)(CODED_DISKS + 1) * pegs * pegs;
}

// A larger disk becomes TOP_DISK.
static inline move_code code_of(unsigned pegs, hanoi_move move) {
  uint32_t disk = move.disk <= CODED_DISKS ? move.disk : TOP_DISK;
  return (move_code)((disk * pegs + move.from) * pegs + move.to);
}

static inline hanoi_move move_of(unsigned pegs, move_code code) {
  return (hanoi_move){code / pegs / pegs, (uint8_t)(code / pegs % pegs), (uint8_t)(code % pegs)};
}

#endif
