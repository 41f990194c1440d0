// Prints a shortest solution for three disks.
#include <hanoi/hanoi.h>

#include <stdio.h>

int main(void) {
  hanoi_puzzle *puzzle = NULL;
  hanoi_plan *plan = NULL;
  hanoi_cursor *cursor = NULL;
  hanoi_error error;
  bool failed = hanoi_puzzle_new(&(hanoi_puzzle_spec){.disks = "3"}, &puzzle, &error) ||
                hanoi_solve(puzzle, NULL, &plan, &error) ||
                hanoi_cursor_new(plan, NULL, &cursor, &error);
  if (failed)
    fprintf(stderr, "%s\n", error.message);

  for (hanoi_move move; !failed && hanoi_cursor_read(cursor, &move, 1);)
    printf("Move disk %u from %s to %s\n", move.disk, hanoi_puzzle_peg_name(puzzle, move.from),
           hanoi_puzzle_peg_name(puzzle, move.to));

  hanoi_cursor_free(cursor);
  hanoi_plan_free(plan);
  hanoi_puzzle_free(puzzle);
  return failed;
}
