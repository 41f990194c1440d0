// One list of moves, refereed as it streams by.
#ifndef HANOI_JUDGE_ATTEMPT_H
#define HANOI_JUDGE_ATTEMPT_H

#include "judge/numbering.h"
#include "judge/trail.h"

enum ending { ENDING_COMPLETE, ENDING_ABRIDGED, ENDING_CUT_OFF };

// The first illegal move.
struct slip {
  enum fault fault;
  hanoi_move move;
  uint64_t line;
  struct excerpt quote;
};

// What is known of a list. All of it starts as zero.
struct account {
  enum notation notation;
  enum label_kind peg_style;
  bool is_bracketed, is_enclosed, is_introduced;
  uint64_t first_line, last_line;
  enum ending ending;
  uint32_t announced; // a number alone on the line before the list, plus 1; or 0

  uint64_t moves, legal;
  uint64_t damaged, with_unknown_peg, with_unknown_disk;
  struct slip slip;

  bool is_settled;
  struct evidence evidence;
  struct numbering numbering;
};

struct attempt {
  struct account account;
  struct gauge *gauge;
  bool starts_as_tower, keeps_moves;
  struct board board;
  uint32_t largest_moved; // so that a fresh start need not touch every disk
  struct trail trail;
  struct buffer waiting; // moves and claims, until the numbering is settled
  struct written_move last_waiting;
  struct buffer kept; // the legal moves, as hanoi_move
};

// The attempt must be zeroed, and is to be freed even after a failure.
bool attempt_init(struct attempt *attempt, const hanoi_puzzle *puzzle, struct gauge *gauge,
                  bool keeps_moves);
void attempt_free(struct attempt *attempt);
void attempt_restart(struct attempt *attempt);

void attempt_add_move(struct attempt *attempt, const struct item *item);

// A position that is said to follow from the last move.
void attempt_add_claim(struct attempt *attempt, const struct item *item);

// In a list of positions: the next one, which one move must lead to.
void attempt_add_position(struct attempt *attempt, const struct item *item);

// Decides the numbering on what there is, and referees the moves that were waiting.
void attempt_settle(struct attempt *attempt);

// Whether a move repeats the last one, as a heading or a remark might.
bool attempt_is_echo(const struct attempt *attempt, const struct written_move *move);

static inline bool attempt_has_solved(const struct attempt *attempt) {
  return !attempt->account.slip.fault &&
         puzzle_is_solved(attempt->board.puzzle, attempt->board.position);
}

static inline bool say_the_same(const struct written_move *one, const struct written_move *other) {
  return !one->is_damaged && !other->is_damaged && one->from.kind == other->from.kind &&
         one->from.value == other->from.value && one->to.value == other->to.value &&
         (!one->disk.kind || !other->disk.kind || one->disk.value == other->disk.value);
}

#endif
