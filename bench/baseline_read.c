// A scanf simulator: baseline_read text|json DISKS < FILE. Prints how many moves were legal.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(cert-err34-c): scanf is what this baseline is for.
static int read_move(int is_json, int *disk, int *from, int *to) {
  if (is_json)
    return scanf("%*[[, ]%d, %d, %d]", disk, from, to) == 3;
  char source = 0;
  char target = 0;
  int count = scanf(" Move disk %d from %c to %c", disk, &source, &target);
  *from = source - 'A';
  *to = target - 'A';
  return count == 3;
}
// NOLINTEND(cert-err34-c)

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  int is_json = strcmp(argv[1], "json") == 0;
  int stacks[3][64] = {{0}};
  int heights[3] = {0};
  for (int disk = (int)strtol(argv[2], NULL, 10); disk > 0 && heights[0] < 64; disk--)
    stacks[0][heights[0]++] = disk;
  long moves = 0;
  for (int disk, from, to; read_move(is_json, &disk, &from, &to); moves++) {
    if (from < 0 || from > 2 || to < 0 || to > 2 || heights[from] == 0 ||
        stacks[from][heights[from] - 1] != disk ||
        (heights[to] > 0 && stacks[to][heights[to] - 1] < disk))
      return 1;
    heights[from]--;
    stacks[to][heights[to]++] = disk;
  }
  printf("%ld\n", moves);
  return 0;
}
