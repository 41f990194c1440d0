#include "judge/choice.h"

bool choice_init(struct choice *choice, const hanoi_puzzle *puzzle, struct gauge *gauge,
                 bool keeps_moves) {
  choice->current = &choice->attempts[0];
  choice->outside.attempt = &choice->attempts[1];
  choice->in_open_answer.attempt = &choice->attempts[2];
  choice->in_closed_answer.attempt = &choice->attempts[3];
  for (size_t i = 0; i < COUNT_OF(choice->attempts); i++)
    if (!attempt_init(&choice->attempts[i], puzzle, gauge, keeps_moves))
      return false;
  return true;
}

void choice_free(struct choice *choice) {
  for (size_t i = 0; i < COUNT_OF(choice->attempts); i++)
    attempt_free(&choice->attempts[i]);
}

void choice_restart(struct choice *choice) {
  choice->outside.rank = choice->in_open_answer.rank = choice->in_closed_answer.rank = RANK_NONE;
  choice->is_in_answer = choice->has_closed_answer = false;
  choice->lists = choice->solving_line = 0;
}

// A solution beats the rest, and a shorter one a longer; then legal lists, then longer legal runs.
static bool fares_better(const struct attempt *one, const struct attempt *other) {
  if (attempt_has_solved(one) != attempt_has_solved(other))
    return attempt_has_solved(one);
  if (attempt_has_solved(one))
    return one->account.moves < other->account.moves;
  if (!one->account.slip.fault != !other->account.slip.fault)
    return !one->account.slip.fault;
  return one->account.legal > other->account.legal;
}

static bool displaces(enum preference preference, struct candidate later,
                      struct candidate earlier) {
  if (later.rank == RANK_NONE || earlier.rank == RANK_NONE)
    return later.rank != RANK_NONE;
  if (preference == PREFER_BEST)
    return fares_better(later.attempt, earlier.attempt);
  if (preference == PREFER_FIRST)
    return later.rank > earlier.rank && earlier.rank < RANK_REGULAR;
  return later.rank >= earlier.rank;
}

static void swap(struct candidate *one, struct candidate *other) {
  struct candidate held = *one;
  *one = *other;
  *other = held;
}

void choice_offer(struct choice *choice, enum rank rank) {
  if (rank == RANK_NONE)
    return;
  choice->lists++;
  if (attempt_has_solved(choice->current))
    choice->solving_line = choice->current->account.first_line;
  struct candidate offered = {choice->current, rank};
  struct candidate *held = choice->is_in_answer ? &choice->in_open_answer : &choice->outside;
  if (displaces(choice->preference, offered, *held))
    swap(held, &offered);
  choice->current = offered.attempt;
}

// An answer tag that is never closed was only text.
static void abandon_open_answer(struct choice *choice) {
  if (displaces(choice->preference, choice->in_open_answer, choice->outside))
    swap(&choice->in_open_answer, &choice->outside);
  choice->in_open_answer.rank = RANK_NONE;
}

void choice_take_tag(struct choice *choice, enum tag tag, bool was_in_thought) {
  if (tag == TAG_THINK_END && !was_in_thought) {
    choice_restart(choice); // some models' thoughts have no opening tag
  } else if (tag == TAG_ANSWER) {
    abandon_open_answer(choice);
    choice->is_in_answer = true;
  } else if (tag == TAG_ANSWER_END && choice->is_in_answer) {
    swap(&choice->in_open_answer, &choice->in_closed_answer);
    choice->in_open_answer.rank = RANK_NONE;
    choice->is_in_answer = false;
    choice->has_closed_answer = true;
  }
}

struct attempt *choice_result(struct choice *choice) {
  abandon_open_answer(choice);
  struct candidate chosen = choice->has_closed_answer ? choice->in_closed_answer : choice->outside;
  if (chosen.rank == RANK_NONE)
    attempt_restart(chosen.attempt);
  return chosen.attempt;
}
