// The lists of a text other than its answer: for --list, and to say which would have solved it.
#ifndef HANOI_JUDGE_SURVEY_H
#define HANOI_JUDGE_SURVEY_H

#include "judge/judge.h"
#include "judge/report.h"

// All of it but the judge starts as zero.
struct survey {
  hanoi_judge *judge;
  bool has_failed; // for lack of memory
  // The verdict on a list that is too long to hold, which can be played only once.
  bool knows_long_list;
  hanoi_verdict long_verdict;
  uint64_t long_legal;
};

// The list that --list first or --list best asks for.
uint32_t survey_choose(struct survey *survey);

// Plays the long list to its end, if there is one and it may not be the answer.
void survey_settle_long_list(struct survey *survey);

// Takes from the answer the moves that have been played already.
void survey_pass_over(struct survey *survey, struct list *answer);

// Adds the line of the last list that solves the puzzle, and if they are wanted all the lists.
void survey_fill(struct survey *survey, hanoi_report *report);

#endif
