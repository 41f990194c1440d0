#include "judge/attempt.h"

#include <stdlib.h>

// A list that has not shown its numbering within this much is settled on what it has shown.
enum { MAX_WAITING_BYTES = 1 << 20, QUOTE_BYTES = 120 };

// In the waiting buffer, each is followed by its quote and, for a claim, its position.
struct waiting {
  struct written_move move;
  uint64_t line;
  size_t quote_size;
  bool is_claim, is_valid;
};

bool attempt_init(struct attempt *attempt, const hanoi_puzzle *puzzle, struct gauge *gauge,
                  bool keeps_moves) {
  attempt->gauge = gauge;
  attempt->keeps_moves = keeps_moves;
  attempt->starts_as_tower = position_is_tower(puzzle->start, puzzle->disks);
  attempt->trail.moves = malloc(TRAIL_MOVES * sizeof *attempt->trail.moves);
  attempt->trail.crossroad = malloc((size_t)puzzle->disks + 1);
  return attempt->trail.moves && attempt->trail.crossroad &&
         board_init(&attempt->board, puzzle, puzzle->start);
}

void attempt_free(struct attempt *attempt) {
  free(attempt->trail.moves);
  free(attempt->trail.crossroad);
  board_free(&attempt->board);
  buffer_free(&attempt->waiting);
  buffer_free(&attempt->kept);
}

void attempt_restart(struct attempt *attempt) {
  attempt->account = (struct account){0};
  board_set_smallest(&attempt->board, attempt->board.puzzle->start, attempt->largest_moved);
  attempt->largest_moved = 0;
  attempt->trail.count = 0;
  attempt->trail.state = DETOUR_NOT_YET;
  attempt->waiting.size = attempt->kept.size = 0;
}

static void slip(struct attempt *attempt, enum fault fault, hanoi_move move, uint64_t line,
                 struct span quote) {
  quote = span_trim(quote);
  attempt->account.slip = (struct slip){fault, move, line, excerpt_of(quote.bytes, quote.size)};
}

static void make_move(struct attempt *attempt, hanoi_move move) {
  struct trail *trail = &attempt->trail;
  if (trail->count == TRAIL_MOVES)
    trail_inspect(trail, attempt->gauge, &attempt->board, attempt->account.legal);
  trail->moves[trail->count++] = trail_step(move.from, move.to);
  move.disk = board_move(&attempt->board, move.from, move.to);
  attempt->account.legal++;
  if (move.disk > attempt->largest_moved)
    attempt->largest_moved = move.disk;
  if (attempt->keeps_moves)
    buffer_add(&attempt->kept, &move, sizeof move);
}

// A PDDL move also says what the disk leaves and what it lands on.
static enum fault check_supports(const struct board *board, const struct written_move *written,
                                 hanoi_move move) {
  uint32_t left = written->from.kind == LABEL_ON_DISK ? written->from.value : 0;
  uint32_t covered = written->to.kind == LABEL_ON_DISK ? written->to.value : 0;
  return board->below[move.disk] == left && board->top[move.to] == covered ? FAULT_NONE
                                                                           : FAULT_WRONG_POSITION;
}

static enum fault check_move(const struct attempt *attempt, const struct written_move *written,
                             hanoi_move move) {
  const struct account *account = &attempt->account;
  if (written->is_damaged ||
      (written->arity && account->numbering.arity && written->arity != account->numbering.arity))
    return FAULT_MALFORMED;
  if ((written->from.kind == LABEL_ON_DISK && move.from == UNKNOWN_PEG) ||
      (written->to.kind == LABEL_ON_DISK && move.to == UNKNOWN_PEG))
    return FAULT_NO_SUCH_DISK;
  enum fault fault = board_check(&attempt->board, move);
  return fault || account->notation != NOTATION_PDDL || move.disk == TOP_DISK
             ? fault
             : check_supports(&attempt->board, written, move);
}

static void referee_move(struct attempt *attempt, const struct written_move *written, uint64_t line,
                         struct span quote) {
  if (attempt->account.slip.fault)
    return;
  hanoi_move move = numbering_resolve(&attempt->account.numbering, &attempt->board, written);
  enum fault fault = check_move(attempt, written, move);
  if (fault)
    slip(attempt, fault, move, line, quote);
  else
    make_move(attempt, move);
}

// A false claim makes the move before it illegal. `position` is NULL if it is no position at all.
static void referee_claim(struct attempt *attempt, const uint8_t *position, uint64_t line,
                          struct span quote) {
  struct board *board = &attempt->board;
  if (attempt->account.slip.fault || attempt->trail.count == 0 ||
      (position && memcmp(position, board->position, board->puzzle->disks) == 0))
    return;
  uint16_t last = attempt->trail.moves[--attempt->trail.count];
  hanoi_move move = {0, step_source(last), step_target(last)};
  move.disk = board_move(board, move.to, move.from);
  attempt->account.legal--;
  if (attempt->kept.size > 0)
    attempt->kept.size -= sizeof move;
  slip(attempt, FAULT_WRONG_POSITION, move, line, quote);
}

// Reads the entry at `*at`, and moves past it.
static struct waiting take_waiting(const struct attempt *attempt, size_t *at, struct span *quote) {
  struct waiting entry;
  memcpy(&entry, attempt->waiting.bytes + *at, sizeof entry);
  *quote = (struct span){attempt->waiting.bytes + *at + sizeof entry, entry.quote_size};
  *at += sizeof entry + entry.quote_size + (entry.is_valid ? attempt->board.puzzle->disks : 0);
  return entry;
}

void attempt_settle(struct attempt *attempt) {
  struct account *account = &attempt->account;
  if (account->is_settled)
    return;
  account->is_settled = true;
  account->numbering = numbering_of(&account->evidence, attempt->board.puzzle,
                                    attempt->starts_as_tower, account->is_bracketed);
  for (size_t at = 0; at < attempt->waiting.size && attempt->waiting.status == HANOI_OK;) {
    struct span quote;
    struct waiting entry = take_waiting(attempt, &at, &quote);
    if (entry.is_claim)
      referee_claim(attempt, entry.is_valid ? (const uint8_t *)quote.bytes + quote.size : NULL,
                    entry.line, quote);
    else
      referee_move(attempt, &entry.move, entry.line, quote);
  }
}

static void put_waiting(struct attempt *attempt, const struct item *item, bool is_claim,
                        const uint8_t *position) {
  struct span quote = span_trim(item->text);
  quote.size = quote.size < QUOTE_BYTES + 8 ? quote.size : QUOTE_BYTES + 8;
  struct waiting entry = {item->move, item->line, quote.size, is_claim, position != NULL};
  buffer_add(&attempt->waiting, &entry, sizeof entry);
  buffer_add(&attempt->waiting, quote.bytes, quote.size);
  if (position)
    buffer_add(&attempt->waiting, position, attempt->board.puzzle->disks);
  if (attempt->waiting.size > MAX_WAITING_BYTES ||
      evidence_is_enough(&attempt->account.evidence, attempt->board.puzzle,
                         attempt->starts_as_tower))
    attempt_settle(attempt);
}

static const uint8_t *claimed_position(const struct item *item) {
  return item->claim->is_complete && item->claim->is_ordered ? item->claim->position : NULL;
}

void attempt_add_claim(struct attempt *attempt, const struct item *item) {
  if (!item->claim->position)
    return;
  if (attempt->account.is_settled)
    referee_claim(attempt, claimed_position(item), item->line, item->text);
  else
    put_waiting(attempt, item, true, claimed_position(item));
}

void attempt_add_move(struct attempt *attempt, const struct item *item) {
  struct account *account = &attempt->account;
  const struct written_move *move = &item->move;
  if (move->is_damaged && item->is_cut) {
    account->ending = ENDING_CUT_OFF;
    return;
  }
  account->moves++;
  account->last_line = item->line;
  account->damaged += move->is_damaged;
  account->with_unknown_peg +=
      !move->is_damaged && (move->from.kind == LABEL_UNKNOWN || move->to.kind == LABEL_UNKNOWN);
  account->with_unknown_disk += !move->is_damaged && move->disk.kind == LABEL_UNKNOWN;
  if (!account->is_settled && account->peg_style <= LABEL_UNKNOWN)
    account->peg_style = move->from.kind;
  if (account->is_settled) {
    referee_move(attempt, move, item->line, item->text);
  } else {
    attempt->last_waiting = *move;
    evidence_add(&account->evidence, attempt->board.puzzle, move);
    put_waiting(attempt, item, false, NULL);
  }
  if (item->claim)
    attempt_add_claim(attempt, item);
}

void attempt_add_position(struct attempt *attempt, const struct item *item) {
  struct account *account = &attempt->account;
  const struct board *board = &attempt->board;
  const uint8_t *position = item->claim->position;
  if (!position)
    return;
  uint32_t disk = item->claim->is_complete
                      ? largest_misplaced(position, board->position, board->puzzle->disks)
                      : 0;
  account->is_settled = true;
  // The start may be given or not, and a labelled position may repeat the last.
  if (!account->slip.fault && claimed_position(item) && disk == 0 &&
      (account->moves == 0 || item->wording.word_count > 0))
    return;
  account->moves++;
  account->last_line = item->line;
  if (account->slip.fault)
    return;
  if (disk == 0 || largest_misplaced(position, board->position, disk - 1) > 0) {
    slip(attempt, FAULT_WRONG_POSITION, (hanoi_move){0}, item->line, item->text);
    return;
  }
  struct written_move move = {.disk = {LABEL_EXACT, disk},
                              .from = {LABEL_EXACT, board->position[disk - 1]},
                              .to = {LABEL_EXACT, position[disk - 1]}};
  referee_move(attempt, &move, item->line, item->text);
  referee_claim(attempt, claimed_position(item), item->line, item->text);
}

bool attempt_is_echo(const struct attempt *attempt, const struct written_move *move) {
  if (attempt->account.is_settled) {
    hanoi_move meant = numbering_resolve(&attempt->account.numbering, &attempt->board, move);
    const struct trail *trail = &attempt->trail;
    return !move->is_damaged && trail->count > 0 &&
           trail->moves[trail->count - 1] == trail_step(meant.from, meant.to) &&
           (meant.disk == TOP_DISK || meant.disk == attempt->board.top[meant.to]);
  }
  return say_the_same(&attempt->last_waiting, move);
}
