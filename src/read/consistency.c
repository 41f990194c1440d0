#include "read/consistency.h"

#include "read/numbering.h"

// A disk exists once a move has needed it. Until then it may lie at the bottom of any peg.
struct world {
  const struct relative *relative;
  bool has_order; // No two disks are alike, and each lies on a larger one.
  uint8_t count;
  struct disk {
    uint32_t name; // or TOP_DISK
    uint8_t peg, under;
    uint64_t smaller; // the disks that are known to be, as bits
  } disks[MOST_COMPARED_MOVES + 1];
  uint8_t tops[PEG_VALUES];
  uint64_t visitors[PEG_VALUES]; // the disks that have been on each peg
};

static bool names_fit(const struct world *world, uint32_t upper, uint32_t lower) {
  const struct relative *relative = world->relative;
  if (upper == TOP_DISK || lower == TOP_DISK || upper >= OF_SIZE || lower >= OF_SIZE)
    return true;
  return !relative ? upper < lower
                   : upper > relative->kind_count || lower > relative->kind_count ||
                         relative_fits_on(relative, upper, lower);
}

// Notes that one disk lies on another. False if it cannot.
static bool lay(struct world *world, uint8_t upper, uint8_t lower) {
  uint64_t smaller = world->disks[upper].smaller | (uint64_t)1 << upper;
  if (!names_fit(world, world->disks[upper].name, world->disks[lower].name) ||
      (world->has_order && smaller >> lower & 1))
    return false;
  for (uint8_t disk = 1; disk <= world->count; disk++)
    if (disk == lower || world->disks[disk].smaller >> lower & 1)
      world->disks[disk].smaller |= smaller;
  return true;
}

static uint8_t disk_named(const struct world *world, uint32_t name) {
  const struct relative *relative = world->relative;
  bool is_unique =
      name != TOP_DISK && name < OF_SIZE &&
      (!relative || (name <= relative->kind_count && relative_kind(relative, name)->count == 1));
  for (uint8_t disk = 1; is_unique && disk <= world->count; disk++)
    if (world->disks[disk].name == name)
      return disk;
  return 0;
}

// A disk that appears on a peg has lain under all that were there.
static uint8_t uncover(struct world *world, hanoi_move move) {
  uint8_t disk = ++world->count;
  world->disks[disk] = (struct disk){.name = move.disk};
  for (uint8_t other = 1; move.from != ANY_PEG && world->has_order && other < disk; other++)
    if ((world->visitors[move.from] >> other & 1) && !lay(world, other, disk))
      return 0;
  return disk;
}

// Returns the disk that moves, or 0 if none can.
static uint8_t make_move(struct world *world, hanoi_move move) {
  uint8_t named = disk_named(world, move.disk);
  move.from = move.from == ANY_PEG && named ? world->disks[named].peg : move.from;
  if (move.from == move.to || move.to >= PEG_VALUES ||
      (move.from >= PEG_VALUES && move.from != ANY_PEG))
    return 0;
  uint8_t top = move.from == ANY_PEG ? 0 : world->tops[move.from];
  uint32_t name = top ? world->disks[top].name : TOP_DISK;
  if ((named && named != top) || (name && move.disk && name != move.disk && move.disk < OF_SIZE))
    return 0;
  uint8_t disk = top ? top : uncover(world, move), under = world->tops[move.to];
  if (!disk)
    return 0;
  world->disks[disk].name = move.disk ? move.disk : name;
  if (under && !lay(world, disk, under))
    return 0;
  if (move.from != ANY_PEG) {
    world->tops[move.from] = world->disks[disk].under;
    world->visitors[move.from] |= (uint64_t)1 << disk;
  }
  world->disks[disk].under = under;
  world->disks[disk].peg = move.to;
  world->tops[move.to] = disk;
  world->visitors[move.to] |= (uint64_t)1 << disk;
  return disk;
}

size_t count_consistent(const struct names *names, const hanoi_move *moves, size_t count,
                        uint8_t *disks) {
  const struct variant *variant = names->relative ? names->relative->variant : NULL;
  struct world world = {.relative = names->relative,
                        .has_order =
                            !variant || (variant->landing == ON_LARGER && !variant->is_any_order)};
  for (size_t i = 0; i < count; i++) {
    // Only a board shows where a move onto a piece goes, so it leaves nothing known.
    uint8_t disk = moves[i].to == ANY_PEG ? 1 : make_move(&world, moves[i]);
    if (moves[i].to == ANY_PEG)
      world = (struct world){.relative = world.relative, .has_order = world.has_order};
    if (!disk)
      return i;
    if (disks)
      disks[i] = disk;
  }
  return count;
}
