// Between a puzzle and the reader: the names that the reader is told, and the pegs that its roles
// and guessed names stand for.
#ifndef HANOI_JUDGE_BINDING_H
#define HANOI_JUDGE_BINDING_H

#include "judge/attempt.h"

// What the reader's names borrow, apart from the puzzle.
struct puzzle_names {
  char *disk_text;
  struct span *disks;
};

// `owner` must be zeroed, and is to be freed even after a failure.
hanoi_status puzzle_names_init(struct puzzle_names *owner, const hanoi_puzzle *puzzle,
                               bool knows_height, const char *disk_names, struct names *names,
                               hanoi_error *error);
void puzzle_names_free(struct puzzle_names *owner);

// Whether it makes no difference which peg is which, apart from the one with the tower.
bool takes_any_names(const hanoi_puzzle *puzzle);

// The puzzle's peg for one of the reader's.
uint8_t peg_bound(const struct attempt *attempt, uint8_t peg);

#endif
