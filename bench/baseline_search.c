// The textbook complete search on four pegs, with a queue and a byte for each position:
// baseline_search DISKS. Prints the radius.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { PEGS = 4, NO_DISK = 99 };

static int search(int disks, uint8_t *depths, uint32_t *queue) {
  uint32_t position = 0;
  depths[0] = 1;
  queue[0] = 0;
  for (size_t head = 0, tail = 1; head < tail; head++) {
    position = queue[head];
    int tops[PEGS] = {NO_DISK, NO_DISK, NO_DISK, NO_DISK};
    for (int disk = disks - 1; disk >= 0; disk--)
      tops[position >> 2 * disk & 3] = disk;
    for (unsigned from = 0; from < PEGS; from++)
      for (unsigned to = 0; to < PEGS; to++) {
        if (tops[from] >= tops[to])
          continue;
        uint32_t next = position ^ (from ^ to) << 2 * tops[from];
        if (!depths[next]) {
          depths[next] = (uint8_t)(depths[position] + 1);
          queue[tail++] = next;
        }
      }
  }
  return depths[position] - 1;
}

int main(int argc, char **argv) {
  int disks = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
  if (disks < 1 || disks > 15)
    return 2;
  size_t size = (size_t)1 << 2 * disks;
  uint8_t *depths = calloc(size, 1);
  uint32_t *queue = malloc(size * sizeof *queue);
  int radius = depths && queue ? search(disks, depths, queue) : -1;
  printf("%d\n", radius);
  free(depths);
  free(queue);
  return radius < 0;
}
