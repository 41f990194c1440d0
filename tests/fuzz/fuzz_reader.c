// The reader never crashes, and reads a text the same way whole, in pieces, and without its fast
// path. The first byte picks the puzzle.
#include <hanoi/hanoi.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct {
  hanoi_puzzle_spec spec;
  hanoi_reading reading;
} setups[] = {{{.disks = "2"}, {0}},
              {{.disks = "3", .pegs = "0,1,2"}, {.list = "best"}},
              {{.disks = "4", .pegs = "4"}, {.list = "first"}},
              {{.start = "3/2,1/", .to = "any", .rule = "cyclic"}, {0}},
              {{.disks = "2", .pegs = "to,[,左"}, {.disk_names = "A,big one"}},
              {{.disks = "3"}, {.line = "{n}{disk0} {from}{to}"}},
              {{.disks = "0"}, {0}}};

enum { SETUP_COUNT = sizeof setups / sizeof *setups };

// Keeping the moves turns the fast path off.
static hanoi_judge *judge_of(size_t setup, bool keep_moves) {
  static hanoi_judge *judges[SETUP_COUNT][2];
  hanoi_judge **judge = &judges[setup][keep_moves];
  if (*judge)
    return *judge;
  hanoi_puzzle *puzzle;
  hanoi_reading reading = setups[setup].reading;
  reading.keep_moves = keep_moves;
  if (hanoi_puzzle_new(&setups[setup].spec, &puzzle, NULL) ||
      hanoi_judge_new(puzzle, &reading, NULL, judge, NULL))
    abort();
  hanoi_puzzle_free(puzzle);
  return *judge;
}

static char *read_in_pieces(hanoi_judge *judge, const char *text, size_t size, size_t piece) {
  hanoi_report *report;
  for (size_t at = 0; at < size; at += piece)
    if (hanoi_judge_feed(judge, text + at, size - at < piece ? size - at : piece, NULL))
      return NULL;
  char *json = NULL;
  char *prose = NULL;
  if (hanoi_judge_finish(judge, &report, NULL))
    return NULL;
  if (hanoi_report_json(report, &json, NULL) || hanoi_report_text(report, NULL, &prose, NULL) ||
      strchr(prose, '\033'))
    abort();
  free(prose);
  hanoi_report_free(report);
  return json;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0)
    return 0;
  size_t setup = data[0] % SETUP_COUNT;
  char *fast = read_in_pieces(judge_of(setup, false), (const char *)data + 1, size - 1, size);
  char *plain = read_in_pieces(judge_of(setup, true), (const char *)data + 1, size - 1, 7);
  if (!fast != !plain || (fast && strcmp(fast, plain) != 0))
    abort();
  free(fast);
  free(plain);
  return 0;
}
