// Shortest solutions. A plan is a solution that is never spelled out: it may be 2^1000000 moves
// long, and still gives any one of them.
#ifndef HANOI_SOLVE_H
#define HANOI_SOLVE_H

#include "puzzle.h"

typedef struct hanoi_plan hanoi_plan;
typedef struct hanoi_cursor hanoi_cursor;

// How it is known that no solution is shorter.
typedef enum hanoi_proof {
  HANOI_THEOREM = 0,
  HANOI_SEARCH = 1,
  HANOI_PRESUMED = 2 // Frame-Stewart on five or more pegs: not proved
} hanoi_proof;

typedef struct hanoi_progress {
  uint64_t depth;     // moves searched so far
  uint64_t positions; // positions seen
  uint64_t memory;    // bytes held
} hanoi_progress;

// Bounds on an exhaustive search. Its threads end before the call that started them returns.
typedef struct hanoi_search {
  bool force;       // search even where a theorem or a conjecture would answer
  unsigned threads; // by default 1; the moves do not depend on it
  uint64_t memory;  // in bytes; by default 1 GiB, or 64 MiB for a judge or a game
  // Called often, on the calling thread. Returns false to cancel.
  bool (*progress)(void *context, const hanoi_progress *progress);
  void *context;
} hanoi_search;

// Finds a shortest solution. HANOI_NO if the rule cannot reach the goal, HANOI_TOO_LARGE past the
// budget or a theorem's limit on disks, HANOI_STOPPED if cancelled.
// O(n) for three classic pegs, O(n^2) bits for other theorems, up to pegs^n bits for a search.
HANOI_API hanoi_status hanoi_solve(const hanoi_puzzle *puzzle, const hanoi_search *search,
                                   hanoi_plan **plan, hanoi_error *error);
HANOI_API void hanoi_plan_free(hanoi_plan *plan);

// The length alone. Errors and cost as for hanoi_solve(), less the work of recovering moves.
HANOI_API hanoi_status hanoi_count(const hanoi_puzzle *puzzle, const hanoi_search *search,
                                   char **moves, hanoi_proof *proof, hanoi_error *error);

// Counts the positions at each distance from the start, into an array for the caller to free().
// HANOI_TOO_LARGE past the budget, HANOI_STOPPED if cancelled. Visits all pegs^n positions.
HANOI_API hanoi_status hanoi_explore(const hanoi_puzzle *puzzle, const hanoi_search *search,
                                     uint64_t **layers, size_t *count, hanoi_error *error);

// Near-linear in the digits.
HANOI_API hanoi_status hanoi_plan_length(const hanoi_plan *plan, char **moves, hanoi_error *error);
// Constant time.
HANOI_API hanoi_proof hanoi_plan_proof(const hanoi_plan *plan);
// "theorem", "search" or "presumed". Static text.
HANOI_API const char *hanoi_proof_name(hanoi_proof proof);

// Fills the caller's `position` with the one after so many moves. HANOI_INVALID past the end.
// This and the next two cost no more than solving by theorem, however far they jump.
HANOI_API hanoi_status hanoi_plan_position(const hanoi_plan *plan, const char *after,
                                           uint8_t *position, hanoi_error *error);

// The inverse: how many moves lead to `position`. HANOI_NO if it is off the path.
HANOI_API hanoi_status hanoi_plan_locate(const hanoi_plan *plan, const uint8_t *position,
                                         char **moves, hanoi_error *error);

// A cursor that has passed `skip` moves. It borrows the plan. HANOI_INVALID past the end.
HANOI_API hanoi_status hanoi_cursor_new(const hanoi_plan *plan, const char *skip,
                                        hanoi_cursor **cursor, hanoi_error *error);
HANOI_API void hanoi_cursor_free(hanoi_cursor *cursor);

// Fills `moves` with the next ones and counts them: fewer than `capacity` only at the end.
// Amortised constant time for each move.
HANOI_API size_t hanoi_cursor_read(hanoi_cursor *cursor, hanoi_move *moves, size_t capacity);

#endif
