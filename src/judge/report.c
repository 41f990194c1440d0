#include "judge/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static hanoi_status check_names(const struct attempt *attempt, hanoi_error *error) {
  const struct account *account = &attempt->account;
  uint64_t whole = account->moves - account->damaged;
  if (whole > 0 && account->with_unknown_disk == whole)
    return FAIL(error, HANOI_INVALID,
                "line %" PRIu64 ": the disks in '%s' are not numbers; name them, smallest first, "
                "with --disk-names A,B,C",
                account->slip.line, account->slip.quote.text);
  if (whole > 1 && 2 * account->with_unknown_peg > whole && !attempt->board.puzzle->named &&
      account->peg_style != LABEL_NUMBER && account->peg_style != LABEL_EXACT &&
      account->slip.fault == FAULT_NO_SUCH_PEG && account->legal == 0)
    return FAIL(error, HANOI_INVALID,
                "line %" PRIu64 ": which peg is which in '%s'? Name them in order with --pegs "
                "NAME,NAME,NAME",
                account->slip.line, account->slip.quote.text);
  return HANOI_OK;
}

static void rename_pegs(hanoi_puzzle *puzzle, const struct account *account) {
  static const char *const sides[] = {"left", "middle", "right"};
  bool is_pddl = account->notation == NOTATION_PDDL;
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++)
    if (is_pddl)
      snprintf(puzzle->names[peg], sizeof puzzle->names[peg], "peg%u", peg + 1);
    else if (account->peg_style == LABEL_NUMBER)
      snprintf(puzzle->names[peg], sizeof puzzle->names[peg], "%u",
               peg + account->numbering.first_peg);
    else if (account->peg_style == LABEL_SIDE && peg < COUNT_OF(sides))
      snprintf(puzzle->names[peg], sizeof puzzle->names[peg], "%s", sides[peg]);
}

static void copy_distance(struct distance *copy, const struct distance *distance) {
  copy->reach = distance->reach;
  copy->proof = distance->proof;
  mpz_set(copy->moves, distance->moves);
}

static hanoi_verdict verdict_of(const struct attempt *attempt, const struct distance *shortest) {
  if (attempt->account.slip.fault)
    return HANOI_ILLEGAL;
  if (!attempt_has_solved(attempt))
    return attempt->account.moves ? HANOI_UNFINISHED : HANOI_NO_MOVES;
  bool is_shortest =
      shortest->reach == REACH_KNOWN && natural_clamp(shortest->moves) == attempt->account.moves;
  return is_shortest ? HANOI_OPTIMAL : HANOI_SOLVED;
}

static void measure(hanoi_report *report, struct attempt *attempt) {
  struct gauge *gauge = attempt->gauge;
  struct trail *trail = &attempt->trail;
  copy_distance(&report->shortest, gauge_shortest(gauge));
  report->verdict = verdict_of(attempt, &report->shortest);
  if (puzzle_is_solved(attempt->board.puzzle, attempt->board.position))
    report->remaining.reach = REACH_KNOWN;
  else
    copy_distance(&report->remaining, attempt->account.legal
                                          ? gauge_measure(gauge, attempt->board.position)
                                          : &report->shortest);
  if (report->verdict == HANOI_OPTIMAL)
    return;
  trail_inspect(trail, gauge, &attempt->board, attempt->account.legal);
  report->detour_state = trail->state;
  if (trail->state == DETOUR_FOUND) {
    report->detour = trail->detour;
    report->taken = trail->taken;
    gauge_best_move(gauge, trail->crossroad, &report->better);
  }
}

static bool is_on_another_peg(const struct board *board) {
  const hanoi_puzzle *puzzle = board->puzzle;
  return position_is_tower(board->position, puzzle->disks) &&
         position_is_tower(puzzle->goal, puzzle->disks) &&
         largest_misplaced(board->position, puzzle->start, puzzle->disks) > 0;
}

static hanoi_status fill(hanoi_report *report, struct attempt *attempt, hanoi_error *error) {
  const struct slip *slip = &attempt->account.slip;
  if (attempt->waiting.status != HANOI_OK || attempt->kept.status != HANOI_OK)
    return OUT_OF_MEMORY(error);
  TRY(hanoi_puzzle_between(attempt->board.puzzle, attempt->board.position, NULL, &report->puzzle,
                           error));
  report->account = attempt->account;
  rename_pegs(report->puzzle, &report->account);
  report->moves = attempt->kept;
  attempt->kept = (struct buffer){0};
  measure(report, attempt);
  report->is_on_another_peg =
      report->verdict == HANOI_UNFINISHED && is_on_another_peg(&attempt->board);
  TRY(gauge_check(attempt->gauge, error));
  if (!slip->fault)
    return HANOI_OK;
  struct buffer text = {0};
  fault_describe(&text, slip->fault, &attempt->board, slip->move, report->puzzle);
  return buffer_take(&text, &report->fault, error);
}

hanoi_status report_new(struct attempt *attempt, hanoi_report **result, hanoi_error *error) {
  TRY(check_names(attempt, error));
  hanoi_report *report = calloc(1, sizeof *report);
  if (!report)
    return OUT_OF_MEMORY(error);
  mpz_inits(report->shortest.moves, report->remaining.moves, NULL);
  hanoi_status status = fill(report, attempt, error);
  if (status == HANOI_OK)
    *result = report;
  else
    hanoi_report_free(report);
  return status;
}

void hanoi_report_free(hanoi_report *report) {
  if (!report)
    return;
  hanoi_puzzle_free(report->puzzle);
  mpz_clears(report->shortest.moves, report->remaining.moves, NULL);
  free(report->fault);
  buffer_free(&report->moves);
  free(report);
}

hanoi_verdict hanoi_report_verdict(const hanoi_report *report) {
  return report->verdict;
}

const char *hanoi_report_fault(const hanoi_report *report) {
  return report->fault;
}

const hanoi_move *hanoi_report_moves(const hanoi_report *report, size_t *count) {
  *count = report->moves.size / sizeof(hanoi_move);
  return (const void *)report->moves.bytes;
}

const char *report_notation(const hanoi_report *report) {
  static const char *const names[] = {"none",  "lines", "tuples",    "objects",
                                      "table", "pddl",  "positions", "template"};
  const struct account *account = &report->account;
  if (account->notation == NOTATION_TUPLES && account->numbering.arity <= 3)
    return account->numbering.arity == 2 ? "pairs" : "triples";
  return names[account->notation];
}

const char *report_ending(const hanoi_report *report) {
  static const char *const names[] = {"complete", "abridged", "cut-off"};
  return names[report->account.ending];
}
