// Towers that are drawn in columns. A disk is a number or a bar, whose size is its width.
#include "read/shapes/shapes.h"

enum { MOST_DRAWN_DISKS = 32, MOST_COLUMNS = 64, LONGEST_LINE = 1024 };

struct cells {
  struct cell {
    uint32_t size; // 0 where there is only the peg
    uint32_t column;
  } at[MAX_PEGS];
  uint32_t count;
};

// What a line shows of the pegs, from the left.
struct slice {
  struct cells cells;
  bool has_bars, is_placed;
  bool is_crowded; // It has more stretches than pegs.
};

struct drawing {
  struct items *items;
  bool is_final;    // The first turn only counts the frames.
  uint64_t columns; // in which numbers stand on lines that leave out the bare pegs
  bool has_gaps;    // Some line does.
  uint32_t frames, whole_frames, height;
  // The frame under way.
  uint32_t first_item, count;
  bool has_bars;
  struct disk {
    uint32_t size, peg;
  } disks[MOST_DRAWN_DISKS];
};

static void add_cell(struct cells *cells, uint32_t size, uint32_t column) {
  if (cells->count < MAX_PEGS)
    cells->at[cells->count] = (struct cell){size, column};
  cells->count++;
}

// Takes a line, and finds its numbers and the stretches between its spaces.
static bool scan_line(struct scanner *scanner, struct cells *stretches, struct cells *numbers) {
  uint32_t width = 0;
  bool is_bar = false;
  for (uint32_t column = 0;; column++) {
    if (is_digit((int)peek(*scanner))) {
      add_cell(numbers, take_digits(scanner), column++);
      width++;
    }
    uint32_t code = take(scanner);
    if ((is_word_character(code) && !is_among(code, "oOxXHI")) || code == ARROW ||
        is_among(code, ",;") || column > LONGEST_LINE)
      return false;
    is_bar |= code > ' ' && !is_among(code, "|.:!I");
    width += code > ' ';
    if (code > ' ')
      continue;
    if (width > 0)
      add_cell(stretches, is_bar ? width : 0, column);
    if (code == 0 || code == '\n')
      return true;
    is_bar = false;
    width = 0;
  }
}

// A line that shows every peg places its disks by their order, and any other by their columns.
static bool read_slice(struct scanner *scanner, unsigned pegs, struct slice *slice) {
  struct cells stretches, numbers;
  stretches.count = numbers.count = 0;
  if (!scan_line(scanner, &stretches, &numbers) || numbers.count > pegs)
    return false;
  slice->is_crowded = stretches.count > pegs;
  slice->has_bars = numbers.count == 0;
  slice->is_placed = stretches.count == pegs || numbers.count == pegs;
  slice->cells = slice->has_bars ? stretches : numbers;
  // Beside numbers, a dash is a bare peg. Bars of one width are the pegs' bases.
  for (uint32_t i = 0, next = 0; i < pegs && stretches.count == pegs && numbers.count < pegs; i++) {
    struct cell cell = stretches.at[i];
    bool has_number = next < numbers.count && numbers.at[next].column < cell.column;
    if (slice->has_bars && i > 0 && cell.size && cell.size == stretches.at[i - 1].size)
      return false;
    slice->cells.at[i] = has_number        ? numbers.at[next++]
                         : slice->has_bars ? cell
                                           : (struct cell){0};
    slice->cells.count = pegs;
  }
  return slice->is_placed || !slice->has_bars;
}

// A bar's size is its rank by width.
static uint32_t size_of(const struct drawing *drawing, uint32_t index) {
  uint32_t rank = 1;
  for (uint32_t i = 0; i < drawing->count; i++)
    rank += drawing->disks[i].size < drawing->disks[index].size;
  return drawing->has_bars ? rank : drawing->disks[index].size;
}

static void add_position(struct drawing *drawing, uint32_t end) {
  struct items *items = drawing->items;
  struct item *first = &items->all.at[drawing->first_item];
  for (struct item *item = first; item < items->all.at + end; item++) {
    item->kind = item == first ? ITEM_POSITION : ITEM_ASIDE;
    item->traits = TRAIT_GUESS;
  }
  first->entry.index = items->positions.count;
  PUSH(items->positions, items->names->peg_count);
  for (uint32_t peg = 0;
       peg < items->names->peg_count && RESERVE(items->positions, STACK_PIECES + drawing->count);
       peg++) {
    uint32_t *stack =
        memset(items->positions.at + items->positions.count, 0, STACK_PIECES * sizeof *stack);
    stack[STACK_PEG] = peg;
    for (uint32_t i = drawing->count; i-- > 0;)
      if (drawing->disks[i].peg == peg)
        stack[STACK_PIECES + stack[STACK_HEIGHT]++] = size_of(drawing, i);
    items->positions.count += STACK_PIECES + stack[STACK_HEIGHT];
  }
}

static void end_frame(struct drawing *drawing, uint32_t end) {
  uint64_t sizes = 0;
  for (uint32_t i = 0; i < drawing->count; i++)
    sizes |= size_of(drawing, i) <= MOST_DRAWN_DISKS ? (uint64_t)1 << size_of(drawing, i) : 0;
  bool is_whole = drawing->count > 1 && sizes == ((uint64_t)2 << drawing->count) - 2;
  drawing->height = drawing->height || !is_whole ? drawing->height : drawing->count;
  drawing->frames += drawing->count > 0;
  drawing->whole_frames += is_whole && drawing->count == drawing->height;
  if (drawing->is_final && (drawing->count > 1 ||
                            (drawing->count > 0 && drawing->whole_frames > 0 && drawing->has_bars)))
    add_position(drawing, end);
  drawing->count = drawing->first_item = drawing->has_bars = 0;
}

static void add_slice(struct drawing *drawing, uint32_t index, const struct slice *slice) {
  for (uint32_t i = 0; i < slice->cells.count; i++) {
    struct cell cell = slice->cells.at[i];
    uint64_t column = (uint64_t)1 << (cell.column < MOST_COLUMNS ? cell.column : 0);
    uint32_t peg =
        slice->is_placed ? i : (uint32_t)__builtin_popcountll(drawing->columns & (column - 1));
    drawing->columns |= cell.size && !slice->has_bars ? column : 0;
    drawing->has_bars |= cell.size && slice->has_bars;
    if (cell.size && drawing->count < MOST_DRAWN_DISKS)
      drawing->disks[drawing->count++] = (struct disk){cell.size, peg};
  }
  drawing->has_gaps |= !slice->is_placed;
  drawing->first_item = drawing->first_item ? drawing->first_item : index;
}

// Lines of a drawing may have been taken for a position already.
static void read_frames(struct drawing *drawing) {
  const struct items *items = drawing->items;
  struct span text = items->source->text;
  drawing->frames = drawing->whole_frames = 0;
  drawing->height = items->names->disk_count;
  for (uint32_t i = 1; i < items->all.count; i++) {
    const struct item *item = &items->all.at[i];
    struct scanner scanner = {text.bytes + item->start, text.bytes + text.size};
    struct slice slice;
    if (!item->gap)
      continue;
    bool is_slice =
        (item->kind == ITEM_PROSE || (item->kind >= ITEM_POSITION && item->kind <= ITEM_ASIDE)) &&
        !item->senses && !item->enclosure && read_slice(&scanner, items->names->peg_count, &slice);
    is_slice = is_slice && !(item->kind == ITEM_POSITION && slice.is_crowded);
    bool is_full = drawing->height && drawing->count >= drawing->height;
    if (drawing->first_item && (!is_slice || item->gap != GAP_LINE || is_full))
      end_frame(drawing, i);
    for (; is_slice; is_slice = scanner.at < text.bytes + item->entry.bytes.end &&
                                read_slice(&scanner, items->names->peg_count, &slice))
      add_slice(drawing, i, &slice);
  }
  end_frame(drawing, items->all.count);
}

void drawings_read(struct items *items) {
  struct drawing drawing = {.items = items};
  if (items->names->relative)
    return;
  read_frames(&drawing);
  bool has_columns = !drawing.has_gaps ||
                     (unsigned)__builtin_popcountll(drawing.columns) == items->names->peg_count;
  drawing.is_final =
      has_columns && drawing.whole_frames >= 3 && 3 * drawing.whole_frames >= 2 * drawing.frames;
  if (drawing.is_final)
    read_frames(&drawing);
}
