// Plays what the reader has found. Whatever needs the board happens here: the source of "disk 2 to
// C", what a PDDL action lands on, and whether a stated position is true.
#ifndef HANOI_JUDGE_PLAY_H
#define HANOI_JUDGE_PLAY_H

#include "judge/attempt.h"

// Starts afresh, unless the list resumes.
void play_list(struct attempt *attempt, const struct list *list);

// Adds to the description what the play has shown.
void play_conclude(const struct attempt *attempt, struct list *list);

// claims.c: holds a stated position against the board. In a list of positions it first makes the
// move that leads there.
void claims_play(struct attempt *attempt, const struct list *list, const struct entry *position);

#endif
