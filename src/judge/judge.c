#include "judge/judge.h"

#include "judge/report.h"

#include <stdlib.h>

static hanoi_status parse_preference(const char *name, enum preference *preference,
                                     hanoi_error *error) {
  static const char *const names[] = {
      [PREFER_LAST] = "last", [PREFER_FIRST] = "first", [PREFER_BEST] = "best"};
  for (*preference = PREFER_LAST; *preference <= PREFER_BEST; ++*preference)
    if (!name || strcasecmp(name, names[*preference]) == 0)
      return HANOI_OK;
  return FAIL(error, HANOI_INVALID, "--list cannot be '%s'; use last, first or best",
              excerpt(name).text);
}

static hanoi_status prepare(hanoi_judge *judge, const hanoi_puzzle *puzzle,
                            const hanoi_reading *reading, const hanoi_search *search,
                            hanoi_error *error) {
  struct choice *choice = &judge->lists.choice;
  TRY(hanoi_puzzle_between(puzzle, NULL, NULL, &judge->puzzle, error));
  TRY(parse_preference(reading->list, &choice->preference, error));
  TRY(scanner_init(&judge->scanner, judge->puzzle, reading->line, reading->disk_names, error));
  judge->gauge = gauge_new(judge->puzzle, search);
  judge->spellings = spellings_new();
  if (!judge->gauge || !judge->spellings ||
      !choice_init(choice, judge->puzzle, judge->gauge, reading->keep_moves))
    return OUT_OF_MEMORY(error);
  return HANOI_OK;
}

hanoi_status hanoi_judge_new(const hanoi_puzzle *puzzle, const hanoi_reading *reading,
                             const hanoi_search *search, hanoi_judge **result, hanoi_error *error) {
  hanoi_judge *judge = calloc(1, sizeof *judge);
  if (!judge)
    return OUT_OF_MEMORY(error);
  hanoi_status status =
      prepare(judge, puzzle, reading ? reading : &(hanoi_reading){0}, search, error);
  if (status == HANOI_OK)
    *result = judge;
  else
    hanoi_judge_free(judge);
  return status;
}

void hanoi_judge_free(hanoi_judge *judge) {
  if (!judge)
    return;
  choice_free(&judge->lists.choice);
  spellings_free(judge->spellings);
  scanner_free(&judge->scanner);
  gauge_free(judge->gauge);
  hanoi_puzzle_free(judge->puzzle);
  free(judge);
}

// Whether the same bytes would be read the same way as when a spelling was learnt.
static bool is_between_moves(const hanoi_judge *judge) {
  const struct scanner_state *state = &judge->scanner.state;
  return lists_are_steady(&judge->lists) && !state->in_quotes && !state->in_thought &&
         (state->depth > 0 || (!state->is_mid_line && !state->in_code && !state->in_statistics &&
                               !state->is_introduced));
}

static uint64_t signature_of(const hanoi_judge *judge) {
  const struct scanner_state *state = &judge->scanner.state;
  const struct numbering *numbering = &judge->lists.choice.current->account.numbering;
  const uint8_t reading[] = {numbering->first_peg, numbering->first_disk,
                             numbering->arity,     numbering->lone_is_disk,
                             state->depth > 0,     (uint8_t)state->table.delimiter};
  uint64_t signature =
      hash_step(hash_bytes(reading, sizeof reading), judge->lists.list.wording.skeleton);
  for (size_t i = 0; state->table.delimiter && i < state->table.column_count; i++)
    signature = hash_step(signature, state->table.columns[i]);
  return signature;
}

static void read_known_spellings(hanoi_judge *judge, struct span *text) {
  struct scanner_state *state = &judge->scanner.state;
  spellings_select(judge->spellings, signature_of(judge));
  struct stride stride = spellings_read(judge->spellings, judge->lists.choice.current, text);
  if (stride.moves == 0)
    return;
  state->line += stride.lines;
  lists_count_alike(&judge->lists, stride.moves, state->line - (state->depth == 0));
}

// Only a move that says all of itself, the same way each time, is worth a spelling.
static void learn_spelling(hanoi_judge *judge, const struct item *item, struct span text,
                           uint64_t lines) {
  const struct attempt *attempt = judge->lists.choice.current;
  const struct numbering *numbering = &attempt->account.numbering;
  const struct written_move *move = &item->move;
  if (move->is_damaged || move->step.kind || (move->lone.kind && !numbering->lone_is_disk) ||
      item->claim || move->arity != numbering->arity || item->notation == NOTATION_PDDL)
    return;
  spellings_learn(judge->spellings, judge->puzzle, text,
                  numbering_resolve(numbering, &attempt->board, move), lines);
}

static hanoi_status read_item(hanoi_judge *judge, struct span *text, hanoi_error *error) {
  const char *start = text->bytes;
  uint64_t line = judge->scanner.state.line;
  uint64_t signature = is_between_moves(judge) ? signature_of(judge) : 0;
  struct item item;
  TRY(scanner_next(&judge->scanner, text, &item, error));
  if (lists_take(&judge->lists, &item) && signature && is_between_moves(judge) &&
      signature == signature_of(judge)) {
    spellings_select(judge->spellings, signature);
    learn_spelling(judge, &item, (struct span){start, (size_t)(text->bytes - start)},
                   judge->scanner.state.line - line);
  }
  return gauge_check(judge->gauge, error);
}

// Reads until no more than `reserve` bytes are left.
static hanoi_status read_text(hanoi_judge *judge, struct span *text, size_t reserve,
                              hanoi_error *error) {
  while (text->size > reserve) {
    if (is_between_moves(judge))
      read_known_spellings(judge, text);
    if (text->size > reserve)
      TRY(read_item(judge, text, error));
  }
  return HANOI_OK;
}

static void carry_over(hanoi_judge *judge, struct span text) {
  memmove(judge->carry, text.bytes, text.size);
  judge->carried = text.size;
}

// Only the seam between two pieces is copied; the rest is read where it lies.
static hanoi_status read_piece(hanoi_judge *judge, struct span piece, hanoi_error *error) {
  while (judge->carried > 0 && piece.size > 0) {
    size_t room = sizeof judge->carry - judge->carried;
    size_t taken = piece.size < room ? piece.size : room;
    memcpy(judge->carry + judge->carried, piece.bytes, taken);
    judge->carried += taken;
    if (taken < room)
      return HANOI_OK;
    struct span seam = {judge->carry, judge->carried};
    TRY(read_text(judge, &seam, SCANNER_WINDOW, error));
    bool is_past_seam = seam.size <= taken;
    piece = span_after(piece, is_past_seam ? taken - seam.size : taken);
    carry_over(judge, is_past_seam ? (struct span){judge->carry, 0} : seam);
  }
  if (piece.size == 0)
    return HANOI_OK;
  TRY(read_text(judge, &piece, SCANNER_WINDOW, error));
  carry_over(judge, piece);
  return HANOI_OK;
}

static void restart(hanoi_judge *judge) {
  judge->carried = 0;
  scanner_restart(&judge->scanner);
  lists_restart(&judge->lists);
}

hanoi_status hanoi_judge_feed(hanoi_judge *judge, const char *bytes, size_t size,
                              hanoi_error *error) {
  hanoi_status status = read_piece(judge, (struct span){bytes, size}, error);
  if (status != HANOI_OK)
    restart(judge);
  return status;
}

hanoi_status hanoi_judge_finish(hanoi_judge *judge, hanoi_report **report, hanoi_error *error) {
  hanoi_status status = read_text(judge, &(struct span){judge->carry, judge->carried}, 0, error);
  if (status == HANOI_OK)
    status = report_new(lists_finish(&judge->lists), report, error);
  if (status == HANOI_OK) {
    (*report)->lists = judge->lists.choice.lists;
    (*report)->solving_line = judge->lists.choice.solving_line;
  }
  restart(judge);
  return status;
}
