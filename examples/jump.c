// Where are the legend's 64 disks after 10^18 moves?
#include <hanoi/hanoi.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
  hanoi_puzzle *puzzle = NULL;
  hanoi_plan *plan = NULL;
  uint8_t position[64];
  char *text = NULL;
  hanoi_error error;
  bool failed = hanoi_puzzle_new(&(hanoi_puzzle_spec){.disks = "64"}, &puzzle, &error) ||
                hanoi_solve(puzzle, NULL, &plan, &error) ||
                hanoi_plan_position(plan, "1e18", position, &error) ||
                hanoi_position_text(puzzle, position, "stacks", &text, &error);
  fprintf(failed ? stderr : stdout, "%s\n", failed ? error.message : text);

  free(text);
  hanoi_plan_free(plan);
  hanoi_puzzle_free(puzzle);
  return failed;
}
