// When no puzzle is given, a list is played under a very tall tower. Its height is found
// afterwards.
#ifndef HANOI_JUDGE_HEIGHT_H
#define HANOI_JUDGE_HEIGHT_H

#include "judge/attempt.h"

// The largest disk that the list of `moves` moves has moved or named, and at least 1.
uint32_t height_of(const struct attempt *attempt, uint64_t moves);

// The height of the tower that the moves are about, even if they go wrong, or 0.
uint32_t height_implied(const struct attempt *attempt, uint64_t moves);

// Makes a zeroed attempt into what `tall` would have been on `puzzle`, and takes its kept moves.
// The attempt is to be freed even after a failure.
bool height_fit(struct attempt *attempt, struct attempt *tall, const hanoi_puzzle *puzzle,
                struct gauge *gauge);

#endif
