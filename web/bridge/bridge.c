// The library as the page calls it: text in and text out, about one open puzzle.
//
// An answer lasts until the next call. NULL is a failure, and failure() says why. A position is a
// letter for each disk's peg, smallest disk first.
#include <hanoi/hanoi.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(name, ...)                                                                            \
  const char *bridge_##name(__VA_ARGS__);                                                          \
  __attribute__((export_name(#name))) const char *bridge_##name(__VA_ARGS__)

enum { MOST_DISKS = 128, MOST_GRAPH_DISKS = 5, SEARCH_MEMORY = 512 << 20 };

static hanoi_error error;
static hanoi_puzzle *puzzle;
static hanoi_plan *plan;
static hanoi_game *game;
static hanoi_report *report;
static const hanoi_search search = {.memory = SEARCH_MEMORY};

static const char *answer(hanoi_status status, char *const *text) {
  static char *last;
  free(last);
  last = status == HANOI_OK ? *text : NULL;
  return last;
}

static const char *letters_of(const uint8_t *position) {
  static char letters[MOST_DISKS + 1];
  uint32_t disks = position ? hanoi_puzzle_disks(puzzle) : 0;
  for (uint32_t i = 0; i < disks; i++)
    letters[i] = (char)('A' + position[i]);
  letters[disks] = '\0';
  return letters;
}

static const uint8_t *position_of(const char *letters) {
  static uint8_t position[MOST_DISKS];
  for (size_t i = 0; i < MOST_DISKS && letters[i]; i++)
    position[i] = (uint8_t)(letters[i] - 'A');
  return position;
}

static const char *given(const char *text) {
  return *text ? text : NULL;
}

static unsigned number_of(const char *text) {
  return (unsigned)strtoul(text, NULL, 10);
}

CALL(failure, void) {
  return error.message;
}

// A failure leaves the old puzzle open.
CALL(open, const char *disks, const char *pegs, const char *from, const char *to, const char *start,
     const char *goal, const char *rule) {
  hanoi_puzzle_spec spec = {given(disks), given(pegs), given(from), given(to),
                            given(start), given(goal), given(rule)};
  hanoi_puzzle *next = NULL;
  hanoi_game *next_game = NULL;
  if (hanoi_puzzle_new(&spec, &next, &error) == HANOI_OK && hanoi_puzzle_disks(next) > MOST_DISKS)
    snprintf(error.message, sizeof error.message, "this page shows at most %d disks", MOST_DISKS);
  else if (next)
    hanoi_game_new(next, NULL, &next_game, &error);
  if (!next_game) {
    hanoi_puzzle_free(next);
    return NULL;
  }
  hanoi_puzzle_free(puzzle);
  hanoi_game_free(game);
  hanoi_plan_free(plan);
  puzzle = next;
  game = next_game;
  plan = NULL;
  return letters_of(hanoi_puzzle_start(puzzle));
}

// Empty past the last peg.
CALL(peg_name, const char *peg) {
  const char *name = hanoi_puzzle_peg_name(puzzle, number_of(peg));
  return name ? name : "";
}

// Empty if any tower will do.
CALL(goal, void) {
  return letters_of(hanoi_puzzle_goal(puzzle));
}

CALL(colour, const char *disk) {
  static char text[16];
  snprintf(text, sizeof text, "#%06x", hanoi_disk_colour(number_of(disk)));
  return text;
}

CALL(number, const char *number) {
  char *text;
  return answer(hanoi_number(number, &text, &error), &text);
}

CALL(stacks, const char *letters) {
  char *text;
  return answer(hanoi_position_text(puzzle, position_of(letters), NULL, &text, &error), &text);
}

// The position, the number of moves, and "won" or "playing".
CALL(game, void) {
  static char text[MOST_DISKS + 32];
  size_t count;
  hanoi_game_moves(game, &count);
  snprintf(text, sizeof text, "%s %zu %s", letters_of(hanoi_game_position(game)), count,
           hanoi_game_is_won(game) ? "won" : "playing");
  return text;
}

CALL(move, const char *from, const char *to) {
  return hanoi_game_move(game, number_of(from), number_of(to), &error) ? NULL : "";
}

// Empty if there was nothing to undo or redo.
CALL(undo, void) {
  return hanoi_game_undo(game) ? "done" : "";
}

CALL(redo, void) {
  return hanoi_game_redo(game) ? "done" : "";
}

static bool has_plan(void) {
  return plan || hanoi_solve(puzzle, &search, &plan, &error) == HANOI_OK;
}

CALL(shortest, void) {
  char *text;
  return has_plan() ? answer(hanoi_plan_length(plan, &text, &error), &text) : NULL;
}

CALL(proof, void) {
  return has_plan() ? hanoi_proof_name(hanoi_plan_proof(plan)) : NULL;
}

CALL(position_after, const char *after) {
  uint8_t position[MOST_DISKS];
  return has_plan() && !hanoi_plan_position(plan, after, position, &error) ? letters_of(position)
                                                                           : NULL;
}

CALL(goals_after, const char *after) {
  char *text;
  return has_plan() ? answer(hanoi_explain_move(plan, after, &text, &error), &text) : NULL;
}

// The sub-goals of a best move: the solution's own if the position is on it.
CALL(goals_from, const char *letters) {
  char *text = NULL;
  if (plan && hanoi_plan_locate(plan, position_of(letters), &text, NULL) == HANOI_OK) {
    const char *goals = bridge_goals_after(text);
    free(text);
    return goals;
  }
  hanoi_puzzle *rest = NULL;
  hanoi_plan *way = NULL;
  bool failed = hanoi_puzzle_between(puzzle, position_of(letters), NULL, &rest, &error) ||
                hanoi_solve(rest, &(hanoi_search){.memory = 16 << 20}, &way, &error) ||
                hanoi_explain_move(way, NULL, &text, &error);
  hanoi_plan_free(way);
  hanoi_puzzle_free(rest);
  return failed ? NULL : answer(HANOI_OK, &text);
}

// Makes the game's moves those given, as pairs of letters.
CALL(follow, const char *moves) {
  while (hanoi_game_undo(game)) {
  }
  for (; moves[0] && moves[1]; moves += 2)
    if (hanoi_game_move(game, (unsigned)(moves[0] - 'A'), (unsigned)(moves[1] - 'A'), &error))
      return NULL;
  return "";
}

static const char *pairs_of(const hanoi_move *moves, size_t count) {
  char *text = calloc(2 * count + 1, 1);
  for (size_t i = 0; text && i < count; i++) {
    text[2 * i] = (char)('A' + moves[i].from);
    text[2 * i + 1] = (char)('A' + moves[i].to);
  }
  return answer(HANOI_OK, &text);
}

CALL(moves_made, void) {
  size_t count;
  const hanoi_move *moves = hanoi_game_moves(game, &count);
  return pairs_of(moves, count);
}

CALL(hint, void) {
  hanoi_move move;
  char *text;
  return answer(hanoi_game_hint(game, &move, &text, &error), &text);
}

// The distance, and its proof.
CALL(distance, void) {
  static char text[128];
  char *digits;
  hanoi_proof proof;
  if (!answer(hanoi_game_distance(game, &digits, &proof, &error), &digits))
    return NULL;
  snprintf(text, sizeof text, "%s %s", digits, hanoi_proof_name(proof));
  return text;
}

// The report as JSON. The next two calls say more about it.
CALL(verify, const char *moves) {
  hanoi_judge *judge = NULL;
  char *text = NULL;
  hanoi_report_free(report);
  report = NULL;
  bool failed =
      hanoi_judge_new(puzzle, &(hanoi_reading){.keep_moves = true}, NULL, &judge, &error) ||
      hanoi_judge_feed(judge, moves, strlen(moves), &error) ||
      hanoi_judge_finish(judge, &report, &error) || hanoi_report_json(report, &text, &error);
  hanoi_judge_free(judge);
  return failed ? NULL : answer(HANOI_OK, &text);
}

CALL(report_text, void) {
  char *text;
  return report ? answer(hanoi_report_text(report, NULL, &text, &error), &text) : NULL;
}

CALL(report_moves, void) {
  size_t count = 0;
  const hanoi_move *moves = report ? hanoi_report_moves(report, &count) : NULL;
  return pairs_of(moves, count);
}

// With many disks, the graph is of the largest few: each of its points is a whole sub-triangle.
CALL(graph, const char *letters, const char *pegs, const char *rule) {
  uint32_t disks = hanoi_puzzle_disks(puzzle);
  uint32_t hidden = disks > MOST_GRAPH_DISKS ? disks - MOST_GRAPH_DISKS : 0;
  const uint8_t *goal = hanoi_puzzle_goal(puzzle);
  char shown[16];
  snprintf(shown, sizeof shown, "%u", disks - hidden);
  hanoi_puzzle *model = NULL;
  hanoi_puzzle *largest = NULL;
  char *text = NULL;
  bool failed =
      hanoi_puzzle_new(
          &(hanoi_puzzle_spec){.disks = shown, .pegs = given(pegs), .rule = given(rule)}, &model,
          &error) ||
      hanoi_puzzle_between(model, hanoi_puzzle_start(puzzle) + hidden, goal ? goal + hidden : NULL,
                           &largest, &error) ||
      hanoi_draw_svg(
          largest, &(hanoi_picture){.kind = HANOI_GRAPH, .position = position_of(letters) + hidden},
          &text, &error);
  hanoi_puzzle_free(largest);
  hanoi_puzzle_free(model);
  return failed ? NULL : answer(HANOI_OK, &text);
}
