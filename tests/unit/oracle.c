#include "oracle.h"

#include <stdio.h>
#include <stdlib.h>

struct world world_of(unsigned disks, unsigned pegs, uint64_t moves) {
  struct world world = {.disks = disks, .pegs = pegs};
  for (unsigned from = 0; from < pegs; from++)
    for (unsigned to = 0; to < pegs; to++)
      if (from != to) {
        world.allows[from][to] = moves & 1;
        moves >>= 1;
      }
  return world;
}

void world_rule_text(const struct world *world, char *text) {
  const char *separator = "";
  for (unsigned from = 0; from < world->pegs; from++)
    for (unsigned to = 0; to < world->pegs; to++)
      if (world->allows[from][to]) {
        text += snprintf(text, 5, "%s%c>%c", separator, 'A' + from, 'A' + to);
        separator = ",";
      }
}

size_t world_size(const struct world *world) {
  size_t size = 1;
  for (unsigned i = 0; i < world->disks; i++)
    size *= world->pegs;
  return size;
}

void world_position(const struct world *world, size_t number, uint8_t *position) {
  for (unsigned i = 0; i < world->disks; i++, number /= world->pegs)
    position[i] = (uint8_t)(number % world->pegs);
}

size_t world_number(const struct world *world, const uint8_t *position) {
  size_t number = 0;
  for (unsigned i = world->disks; i-- > 0;)
    number = number * world->pegs + position[i];
  return number;
}

unsigned world_move(const struct world *world, uint8_t *position, unsigned from, unsigned to) {
  for (unsigned i = 0; i < world->disks && world->allows[from][to] && position[i] != to; i++)
    if (position[i] == from) {
      position[i] = (uint8_t)to;
      return i + 1;
    }
  return 0;
}

int *world_distances(const struct world *world, size_t start) {
  size_t size = world_size(world);
  int *distances = malloc(size * sizeof *distances);
  size_t *queue = malloc(size * sizeof *queue);
  if (!distances || !queue)
    abort();
  for (size_t i = 0; i < size; i++)
    distances[i] = ORACLE_NO_WAY;
  distances[start] = 0;
  queue[0] = start;
  for (size_t head = 0, tail = 1; head < tail; head++) {
    uint8_t position[ORACLE_MAX_DISKS] = {0};
    world_position(world, queue[head], position);
    for (unsigned from = 0; from < world->pegs; from++)
      for (unsigned to = 0; to < world->pegs; to++) {
        unsigned disk = world_move(world, position, from, to);
        if (disk == 0)
          continue;
        size_t next = world_number(world, position);
        position[disk - 1] = (uint8_t)from;
        if (distances[next] == ORACLE_NO_WAY) {
          distances[next] = distances[queue[head]] + 1;
          queue[tail++] = next;
        }
      }
  }
  free(queue);
  return distances;
}
