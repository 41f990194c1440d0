// Groups a text's items into lists: where one starts, which lines belong to it, and where it ends.
// docs/grading.md states the policy.
#ifndef HANOI_JUDGE_LISTS_H
#define HANOI_JUDGE_LISTS_H

#include "judge/choice.h"

enum { MOST_DOUBTFUL = 8 };

// An item whose text is kept, since its fate depends on what follows.
struct kept_item {
  bool is_set;
  bool joins; // it belongs to the list even if no more moves follow
  struct item item;
  char text[sizeof(struct excerpt)];
};

// The list being read. All of it starts as zero.
struct open_list {
  bool is_open, in_fence;
  bool is_elided; // an ellipsis ended it, and the moves after that are passed over
  struct wording wording;
  uint64_t last_skeleton;
  uint64_t alike;      // moves that are worded like the one before
  bool is_varied;      // each move has its own words around the same core
  bool first_is_plain; // it would pass as a move on its own
  bool is_second_try;  // it is worded like the list before it
  bool has_steps;
  uint32_t first_step, last_step;
  bool is_double_spaced;
  size_t earlier_count;      // of `earlier` in struct lists
  struct kept_item doubtful; // worded unlike the others
};

struct lists {
  struct choice choice;
  struct open_list list;
  struct kept_item last_prose;
  struct kept_item earlier[MOST_DOUBTFUL]; // doubtful moves before the list's latest one
  bool in_fence, in_thought, in_brackets, is_introduced;
  bool is_adjacent;              // no line has come since the last move
  bool has_prose;                // some words have
  bool follows_doubtful;         // the last line was the doubtful one
  uint64_t move_line, move_core; // of the last move seen, in the list or not
  bool has_loose_ellipsis;       // after such words
};

void lists_restart(struct lists *lists);

// Returns true if the item was one more move like the others, and changed nothing else.
bool lists_take(struct lists *lists, const struct item *item);

// Whether such moves may now be passed straight to the referee, and counted afterwards.
bool lists_are_steady(const struct lists *lists);
void lists_count_alike(struct lists *lists, uint64_t moves, uint64_t last_line);

struct attempt *lists_finish(struct lists *lists);

#endif
