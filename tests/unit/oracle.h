// A naive breadth-first search that shares no code with the library.
#ifndef HANOI_TESTS_UNIT_ORACLE_H
#define HANOI_TESTS_UNIT_ORACLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ORACLE_MAX_PEGS = 8, ORACLE_MAX_DISKS = 12, ORACLE_NO_WAY = -1 };

struct world {
  unsigned disks, pegs;
  bool allows[ORACLE_MAX_PEGS][ORACLE_MAX_PEGS];
};

// Bit i of `moves` allows the i-th ordered pair of different pegs.
struct world world_of(unsigned disks, unsigned pegs, uint64_t moves);
void world_rule_text(const struct world *world, char *text);

size_t world_size(const struct world *world);
void world_position(const struct world *world, size_t number, uint8_t *position);
size_t world_number(const struct world *world, const uint8_t *position);

// Makes the move and returns its disk, or returns 0 if it is illegal.
unsigned world_move(const struct world *world, uint8_t *position, unsigned from, unsigned to);

// Every position's distance from `start`, for the caller to free.
int *world_distances(const struct world *world, size_t start);

#endif
