// A place in a plan: the stack of legs still to do, the next one on top.
#ifndef HANOI_PLAN_CURSOR_H
#define HANOI_PLAN_CURSOR_H

#include "plan/plan.h"

struct hanoi_cursor {
  const hanoi_plan *plan;
  size_t depth;
  struct leg pending[];
};

// A cursor with nothing to do yet.
hanoi_cursor *cursor_new(const hanoi_plan *plan);

// Goes to `done` moves from the start, which is within the plan, and fills `position`.
void cursor_seek(hanoi_cursor *cursor, const mpz_t done, uint8_t *position);

static inline void cursor_push(hanoi_cursor *cursor, struct leg leg) {
  if (!leg_is_empty(leg))
    cursor->pending[cursor->depth++] = leg;
}

static inline struct leg cursor_top(const hanoi_cursor *cursor) {
  return cursor->pending[cursor->depth - 1];
}

// Replaces the transfer on top by its parts.
void cursor_split(hanoi_cursor *cursor);

#endif
