// The way between two positions: flood from both until they meet. No flood remembers how it got
// anywhere, so the moves come from searching again to the meeting point, which costs far less.
#include "search/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct waypoint {
  uint8_t position[MAX_SEARCH_DISKS];
};

struct meeting {
  struct waypoint point;
  uint64_t distance; // if the search failed, a lower bound
};

// Disks that are home at the bottom are left out, except to fill a tile.
static uint32_t disks_to_search(const struct search_task *task, const uint8_t *start,
                                const uint8_t *goal, uint32_t fewest) {
  uint32_t disks = largest_misplaced(start, goal, task->disks);
  return disks > fewest ? disks : fewest;
}

// Both fronts take a step before either takes a second, so the meeting point of two positions
// that are not neighbours lies strictly between them.
static unsigned side_to_grow(const struct front fronts[2]) {
  if (fronts[0].layers == 1 || fronts[1].layers == 1)
    return fronts[0].layers > 1;
  return fronts[1].last.positions < fronts[0].last.positions;
}

static hanoi_status grow_until_met(struct session *session, struct front fronts[2], uint32_t disks,
                                   struct meeting *meeting) {
  for (;;) {
    unsigned side = side_to_grow(fronts);
    meeting->distance = fronts[0].layers + fronts[1].layers - 1;
    if (!front_step(&fronts[side], session, &fronts[!side]))
      return session->budget.status;
    if (fronts[side].last.positions == 0)
      return HANOI_NO;
    if (fronts[side].last.has_met) {
      position_of(session, fronts[side].last.meeting, disks, meeting->point.position);
      return HANOI_OK;
    }
  }
}

// The two positions differ.
static hanoi_status meet(struct session *session, uint32_t fewest, const struct waypoint *start,
                         const struct waypoint *goal, struct meeting *meeting) {
  struct search_task part = {session->task->rule, 0, start->position, goal->position};
  part.disks = disks_to_search(session->task, part.start, part.goal, fewest);
  uint32_t twins = empty_twins(&part);
  struct source forward = {spot_of(session, part.start, part.disks), part.disks, false, twins,
                           NULL};
  struct source backward = {spot_of(session, part.goal, part.disks), part.disks, true, twins, NULL};
  struct front fronts[2] = {{0}};
  *meeting = (struct meeting){*start, 1};
  bool has_started =
      front_start(&fronts[0], session, &forward) && front_start(&fronts[1], session, &backward);
  hanoi_status status = has_started ? grow_until_met(session, fronts, part.disks, meeting)
                                    : (hanoi_status)session->budget.status;
  front_end(&fronts[0], session);
  front_end(&fronts[1], session);
  return status;
}

static bool is_one_move(const struct search_task *task, const uint8_t *before, const uint8_t *after,
                        hanoi_move *move) {
  uint32_t disk = largest_misplaced(before, after, task->disks);
  *move = (hanoi_move){disk, before[disk - 1], after[disk - 1]};
  for (uint32_t i = 0; i + 1 < disk; i++)
    if (before[i] != after[i] || before[i] == move->from || before[i] == move->to)
      return false;
  return rule_allows(task->rule, move->from, move->to);
}

// Half of all stretches are two moves long, and trying each first move is quicker than a flood.
static bool is_two_moves(const struct search_task *task, const struct waypoint *start,
                         const struct waypoint *goal, struct waypoint *between) {
  hanoi_move move;
  *between = *start;
  for (uint32_t disk = 0, covered = 0; disk < task->disks;
       covered |= 1U << start->position[disk++]) {
    uint8_t from = start->position[disk];
    uint32_t targets = covered >> from & 1 ? 0 : task->rule->targets[from] & ~covered;
    for (; targets; targets &= targets - 1) {
      between->position[disk] = (uint8_t)__builtin_ctz(targets);
      if (is_one_move(task, between->position, goal->position, &move))
        return true;
    }
    between->position[disk] = from;
  }
  return false;
}

// Walks from `here` through a stack of waypoints, putting a new one before any that is not next.
static hanoi_status recover_moves(struct session *session, uint32_t fewest, struct waypoint here,
                                  struct pile *ahead, hanoi_move *moves) {
  while (ahead->size > 0) {
    struct waypoint next = ((struct waypoint *)ahead->items)[ahead->size / sizeof next - 1];
    if (memcmp(&here, &next, sizeof here) == 0) {
      ahead->size -= sizeof next;
    } else if (is_one_move(session->task, here.position, next.position, moves)) {
      here = next;
      moves++;
    } else {
      struct meeting meeting;
      if (!is_two_moves(session->task, &here, &next, &meeting.point))
        TRY(meet(session, fewest, &here, &next, &meeting));
      struct waypoint *between = pile_extend(ahead, &session->budget, sizeof *between);
      if (!between)
        return HANOI_TOO_LARGE;
      *between = meeting.point;
    }
  }
  return HANOI_OK;
}

static hanoi_status find_moves(struct session *session, uint32_t fewest,
                               const struct waypoint ends[2], const struct meeting *meeting,
                               hanoi_move **result) {
  struct pile ahead = {0};
  struct waypoint *waypoints = pile_extend(&ahead, &session->budget, 2 * sizeof *waypoints);
  hanoi_move *moves = budget_new(&session->budget, (size_t)(meeting->distance + 1) * sizeof *moves);
  hanoi_status status = HANOI_TOO_LARGE;
  if (waypoints && moves) {
    waypoints[0] = ends[1];
    waypoints[1] = meeting->point;
    status = recover_moves(session, fewest, ends[0], &ahead, moves);
  }
  pile_free(&ahead, &session->budget);
  if (status == HANOI_OK)
    *result = moves;
  else
    free(moves);
  return status;
}

static hanoi_status run(struct session *session, uint32_t fewest, uint64_t *distance,
                        hanoi_move **moves, hanoi_error *error) {
  // A puzzle too small for a tile gets larger disks, which never move, under its smallest one.
  const struct search_task *task = session->task;
  struct waypoint ends[2];
  memset(ends, task->start[0], sizeof ends);
  memcpy(ends[0].position, task->start, task->disks);
  memcpy(ends[1].position, task->goal, task->disks);

  struct meeting meeting;
  hanoi_status status = meet(session, fewest, &ends[0], &ends[1], &meeting);
  *distance = meeting.distance;
  if (status == HANOI_OK && moves)
    status = find_moves(session, fewest, ends, &meeting, moves);
  if (status == HANOI_OK || status == HANOI_NO)
    return status;
  char proved[96];
  snprintf(proved, sizeof proved, "; it proved that a solution takes at least %" PRIu64 " moves",
           meeting.distance);
  return session_failure(session, 2, proved, error);
}

hanoi_status search_between(const struct search_task *task, const struct search_options *options,
                            uint64_t *distance, hanoi_move **moves, hanoi_error *error) {
  struct search_task trimmed = *task;
  trimmed.disks = largest_misplaced(task->start, task->goal, task->disks);
  *distance = 0;
  if (moves)
    *moves = NULL;
  if (trimmed.disks == 0)
    return HANOI_OK;
  uint32_t fewest = fewest_tiled_disks(task->rule->pegs);
  struct session session;
  hanoi_status status =
      session_open(&session, &trimmed, fewest ? fewest : trimmed.disks, options, error);
  if (status == HANOI_OK)
    status =
        run(&session, session.engine->page_disks > fewest ? session.engine->page_disks : fewest,
            distance, moves, error);
  session_close(&session);
  return status;
}
