#include "commands.h"
#include "searching.h"

#include <stdlib.h>

static void print_towers(const hanoi_puzzle *puzzle, const uint8_t *position) {
  hanoi_look look = look_of_output();
  char *text = NULL;
  must(hanoi_draw_text(puzzle, position, &look, &text, &why));
  print_and_free(text, "");
}

int run_draw(const struct arguments *arguments) {
  hanoi_puzzle *puzzle = argument_puzzle(arguments);
  print_towers(puzzle, hanoi_puzzle_start(puzzle));
  hanoi_puzzle_free(puzzle);
  return 0;
}
