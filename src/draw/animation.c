// A looping animation in SMIL, which plays wherever an SVG can be an image: it needs no script.
#include "draw/svg.h"

// Time is counted in ticks. A move lifts, travels, drops and rests.
enum {
  LIFT = 3,
  TRAVEL = 4,
  DROP = 3,
  MOVE_TICKS = 12,
  OPENING_TICKS = 16,
  CLOSING_TICKS = 36,
  TICK_MS = 65
};
enum { HEADROOM = DISK_HEIGHT + 6 };

struct track {
  struct buffer values, times, splines;
  uint64_t ticks; // of the whole loop
};

static void write_time(struct buffer *text, uint64_t tick, uint64_t ticks) {
  uint64_t millionths = tick * 1000000 / ticks;
  buffer_printf(text, "%u.%06u", (unsigned)(millionths / 1000000),
                (unsigned)(millionths % 1000000));
}

static void add_key(struct track *track, uint64_t tick, size_t x, long y) {
  bool is_first = track->values.size == 0;
  buffer_printf(&track->values, "%s%zu %ld", is_first ? "" : ";", x, y);
  buffer_text(&track->times, is_first ? "" : ";");
  write_time(&track->times, tick, track->ticks);
  if (!is_first)
    buffer_printf(&track->splines, "%s.4 0 .4 1", track->splines.size ? ";" : "");
}

static void animate_disk(struct buffer *text, const struct stand *stand, struct board *board,
                         const hanoi_picture *picture, uint32_t disk, uint64_t ticks) {
  const hanoi_puzzle *puzzle = board->puzzle;
  struct track track = {.ticks = ticks};
  board_set(board, puzzle->start);
  svg_open_disk(text, stand, board->position, disk, false);
  size_t x = stand_x(stand, board->position[disk - 1]);
  long y = (long)stand_y(stand, disk_level(puzzle, board->position, disk));
  add_key(&track, 0, x, y);
  for (size_t i = 0; i < picture->count; i++) {
    if (board_move(board, picture->moves[i].from, picture->moves[i].to) != disk)
      continue;
    uint64_t tick = OPENING_TICKS + i * MOVE_TICKS;
    add_key(&track, tick, x, y);
    add_key(&track, tick + LIFT, x, -HEADROOM);
    x = stand_x(stand, picture->moves[i].to);
    y = (long)stand_y(stand, disk_level(puzzle, board->position, disk));
    add_key(&track, tick + LIFT + TRAVEL, x, -HEADROOM);
    add_key(&track, tick + LIFT + TRAVEL + DROP, x, y);
  }
  add_key(&track, ticks, x, y);
  if (track.values.status || track.times.status || track.splines.status)
    text->status = HANOI_TOO_LARGE;
  else
    buffer_printf(text,
                  "\n<animateTransform attributeName=\"transform\" type=\"translate\" dur=\"%ums\" "
                  "repeatCount=\"indefinite\" "
                  "calcMode=\"spline\" values=\"%s\" keyTimes=\"%s\" keySplines=\"%s\"/></g>\n",
                  (unsigned)(ticks * TICK_MS), track.values.bytes, track.times.bytes,
                  track.splines.bytes);
  buffer_free(&track.values);
  buffer_free(&track.times);
  buffer_free(&track.splines);
}

static void animate_caption(struct buffer *text, const struct stand *stand,
                            const hanoi_picture *picture, size_t number, uint64_t ticks) {
  buffer_printf(text, "<text x=\"%zu\" y=\"%zu\" fill=\"" FAINT_INK "\" opacity=\"%d\">",
                stand->width / 2, stand->height + 20, number == 0);
  svg_caption(text, stand->puzzle, picture->moves, number);
  buffer_printf(text,
                "<animate attributeName=\"opacity\" dur=\"%ums\" repeatCount=\"indefinite\" "
                "calcMode=\"discrete\" "
                "values=\"0;1;0\" keyTimes=\"0;",
                (unsigned)(ticks * TICK_MS));
  write_time(text, number ? OPENING_TICKS + (number - 1) * MOVE_TICKS : 0, ticks);
  buffer_text(text, ";");
  write_time(text, number < picture->count ? OPENING_TICKS + number * MOVE_TICKS : ticks, ticks);
  buffer_text(text, "\"/></text>\n");
}

void svg_animation(struct buffer *text, struct board *board, const hanoi_picture *picture) {
  struct stand stand = stand_of(board->puzzle);
  uint64_t ticks = OPENING_TICKS + picture->count * MOVE_TICKS + CLOSING_TICKS;
  svg_begin(text, stand.width + (size_t)2 * MARGIN,
            stand.height + HEADROOM + CAPTION_HEIGHT + MARGIN, "The Tower of Hanoi, played");
  buffer_printf(text, "<g transform=\"translate(%d %d)\">\n", MARGIN, MARGIN / 2 + HEADROOM);
  svg_pegs(text, &stand);
  for (uint32_t disk = board->puzzle->disks; disk > 0; disk--)
    animate_disk(text, &stand, board, picture, disk, ticks);
  for (size_t number = 0; number <= picture->count; number++)
    animate_caption(text, &stand, picture, number, ticks);
  buffer_text(text, "</g>\n");
}
