// Random legal moves on three pegs: random_walk text|json DISKS MOVES
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  int is_json = strcmp(argv[1], "json") == 0;
  uint64_t pegs[3] = {((uint64_t)1 << strtol(argv[2], NULL, 10)) - 1, 0, 0};
  uint64_t state = 1;
  for (long done = 0, moves = strtol(argv[3], NULL, 10); done < moves;) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    int from = (int)((state >> 33) % 3);
    int to = (from + 1 + (int)(state >> 63)) % 3;
    uint64_t top = pegs[from] & -pegs[from];
    if (!top || pegs[to] & (top - 1))
      continue;
    pegs[from] ^= top;
    pegs[to] ^= top;
    if (is_json)
      printf("%s[%d, %d, %d]", done ? ", " : "[", __builtin_ctzll(top) + 1, from, to);
    else
      printf("Move disk %d from %c to %c\n", __builtin_ctzll(top) + 1, 'A' + from, 'A' + to);
    done++;
  }
  fputs(is_json ? "]\n" : "", stdout);
  return 0;
}
