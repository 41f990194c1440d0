// `check` takes the plain path, so it is what the fast path is compared with.
#include "support.h"

static const hanoi_puzzle_spec specs[] = {
    {.disks = "16"},
    {.disks = "11", .rule = "cyclic", .pegs = "a \"b\",=c,三"},
    {.disks = "10", .rule = "adjacent"},
    {.disks = "70", .pegs = "4"},
    {.disks = "2000", .pegs = "9"},
    {.start = "16,13,9,2/15,14,8,7,3/12,11,10,6,5,4,1",
     .goal = "15,12,7,6,1/14,10,9,5,2/16,13,11,8,4,3"}};

static const hanoi_writing styles[] = {{.format = "text"},
                                       {.format = "judge"},
                                       {.format = "json"},
                                       {.format = "jsonl"},
                                       {.format = "csv"},
                                       {.format = "pddl"},
                                       {.line = "{n}{{{disk0}}} %s {n}"},
                                       {.line = ""}};

static void assert_paths_agree(const hanoi_plan *plan, hanoi_writing writing) {
  char *fast = text_of(plan, &writing);
  writing.check = true;
  char *plain = text_of(plan, &writing);
  assert_true(*plain);
  assert_true(strcmp(fast, plain) == 0);
  free(fast);
  free(plain);
}

TEST(the_fast_path_writes_the_same_bytes) {
  for (size_t i = 0; i < LENGTH(specs); i++) {
    hanoi_puzzle *puzzle = puzzle_of(&specs[i]);
    hanoi_plan *plan = plan_of(puzzle);
    for (size_t j = 0; j < LENGTH(styles); j++) {
      hanoi_writing writing = styles[j];
      assert_paths_agree(plan, writing);
      writing.skip = digits_of(random_below(9000));
      writing.limit = digits_of(5000 + random_below(9000));
      assert_paths_agree(plan, writing);
    }
    hanoi_plan_free(plan);
    hanoi_puzzle_free(puzzle);
  }
}

TEST(long_move_numbers_carry) {
  hanoi_puzzle *puzzle = PUZZLE(.disks = "200");
  hanoi_plan *plan = plan_of(puzzle);
  hanoi_writing writing = {.line = "{n}", .skip = "1e40-7000", .limit = "7001"};
  assert_paths_agree(plan, writing);
  char *text = text_of(plan, &writing);
  assert_string_equal(text + strlen(text) - 42, "10000000000000000000000000000000000000001\n");
  free(text);
  hanoi_plan_free(plan);
  hanoi_puzzle_free(puzzle);
}

static void assert_slices_concatenate(const hanoi_plan *plan, hanoi_writing writing, int parts) {
  char *whole = text_of(plan, &writing);
  const char *rest = whole;
  for (int i = 1; i <= parts; i++) {
    char part[32];
    snprintf(part, sizeof part, "%d/%d", i, parts);
    writing.part = part;
    char *slice = text_of(plan, &writing);
    assert_true(strncmp(rest, slice, strlen(slice)) == 0);
    rest += strlen(slice);
    free(slice);
  }
  assert_string_equal(rest, "");
  free(whole);
}

TEST(slices_concatenate_to_the_whole) {
  static const char *const sizes[] = {"0", "1", "2", "15"};
  for (size_t i = 0; i < LENGTH(sizes); i++) {
    hanoi_puzzle *puzzle = PUZZLE(.disks = sizes[i]);
    hanoi_plan *plan = plan_of(puzzle);
    for (size_t j = 0; j < LENGTH(styles); j++)
      assert_slices_concatenate(plan, styles[j], 5);
    hanoi_plan_free(plan);
    hanoi_puzzle_free(puzzle);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_fast_path_writes_the_same_bytes),
                                     cmocka_unit_test(long_move_numbers_carry),
                                     cmocka_unit_test(slices_concatenate_to_the_whole)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
