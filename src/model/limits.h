// How large a puzzle and its names may be.
#ifndef HANOI_MODEL_LIMITS_H
#define HANOI_MODEL_LIMITS_H

enum { MIN_PEGS = 3, MAX_PEGS = 26, MAX_DISKS = 1000000, MAX_NAME_BYTES = 100 };

#endif
