// Whether moves are consistent with each other: whether any start at all would allow them. This is
// the only question about moves that the reader may ask.
#ifndef HANOI_READ_CONSISTENCY_H
#define HANOI_READ_CONSISTENCY_H

#include "read/names.h"

enum { MOST_COMPARED_MOVES = 2 * EVIDENCE_MOVES };

// Counts the first moves that are consistent. Unless `disks` is NULL, it gets a number for the disk
// that each of them moves, from 1 in the order in which the disks appear.
size_t count_consistent(const struct names *names, const hanoi_move *moves, size_t count,
                        uint8_t *disks);

#endif
