// Which of a text's lists is its answer.
#ifndef HANOI_JUDGE_CHOICE_H
#define HANOI_JUDGE_CHOICE_H

#include "judge/attempt.h"

enum preference { PREFER_LAST, PREFER_FIRST, PREFER_BEST };

// How surely a run of moves is meant as a list. A lower rank never displaces a higher one.
enum rank {
  RANK_NONE,
  RANK_FOREIGN, // of pegs that the puzzle does not have
  RANK_SINGLE,
  RANK_POSITIONS,
  RANK_IRREGULAR,
  RANK_REGULAR,
  RANK_INTRODUCED
};

struct candidate {
  struct attempt *attempt;
  enum rank rank;
};

struct choice {
  enum preference preference;
  struct attempt attempts[4];
  struct attempt *current; // the one being read
  struct candidate outside, in_open_answer, in_closed_answer;
  bool is_in_answer, has_closed_answer;
  uint64_t lists;
  uint64_t solving_line; // where a list that solves the puzzle starts, or 0
};

// The choice must be zeroed, and is to be freed even after a failure.
bool choice_init(struct choice *choice, const hanoi_puzzle *puzzle, struct gauge *gauge,
                 bool keeps_moves);
void choice_free(struct choice *choice);
void choice_restart(struct choice *choice);

// The current attempt is finished. Another one becomes current.
void choice_offer(struct choice *choice, enum rank rank);
void choice_take_tag(struct choice *choice, enum tag tag, bool was_in_thought);

// At the text's end. If there is no list, the attempt is empty.
struct attempt *choice_result(struct choice *choice);

#endif
