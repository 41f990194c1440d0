// All that is known of one answer.
#ifndef HANOI_JUDGE_REPORT_H
#define HANOI_JUDGE_REPORT_H

#include "judge/attempt.h"

#include <hanoi/judge.h>

struct hanoi_report {
  hanoi_puzzle *puzzle; // its pegs have the text's names, and its start is the last legal position
  hanoi_verdict verdict;
  struct account account;
  uint64_t lists, solving_line;
  struct distance shortest, remaining;
  bool is_on_another_peg; // the whole tower has moved, but not to its goal
  char *fault;            // in words

  enum detour_state detour_state;
  uint64_t detour;
  hanoi_move taken, better; // `better.disk` is 0 if none is known

  struct buffer moves;
};

// Takes the attempt's kept moves. HANOI_INVALID if its names are ambiguous.
hanoi_status report_new(struct attempt *attempt, hanoi_report **report, hanoi_error *error);

const char *report_notation(const hanoi_report *report);
const char *report_ending(const hanoi_report *report);

#endif
