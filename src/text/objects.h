// What PDDL calls a puzzle's disks and pegs: the names in its problem, or else d1 and peg1 onward.
#ifndef HANOI_TEXT_OBJECTS_H
#define HANOI_TEXT_OBJECTS_H

#include "base/buffer.h"
#include "model/move.h"
#include "model/puzzle.h"
#include "text/span.h"

// A problem compares every two disks.
enum { MOST_PDDL_DISKS = 2000 };

// A disk, or else a peg, which is UNKNOWN_PEG for a name that the puzzle lacks.
struct object {
  uint32_t disk;
  uint8_t peg;
};

void object_write(struct buffer *text, const hanoi_puzzle *puzzle, struct object object);

// In either case, as PDDL has it.
struct object object_called(const hanoi_puzzle *puzzle, struct span name);

// Whether a problem's names are those that a puzzle with no problem has.
bool objects_are_conventional(const hanoi_puzzle *puzzle);

// Whether an action names its two pegs after the disk and what it leaves and lands on.
static inline bool actions_have_places(const hanoi_puzzle *puzzle) {
  return puzzle->has_places || !rule_is_classic(&puzzle->rule);
}

#endif
