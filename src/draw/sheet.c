// Every move in a panel of its own, in a grid shaped like a printed page.
#include "draw/svg.h"

void svg_sheet(struct buffer *text, struct board *board, const hanoi_picture *picture) {
  struct stand stand = stand_of(board->puzzle);
  size_t panels = picture->count + 1;
  size_t width = stand.width + (size_t)2 * MARGIN;
  size_t height = stand.height + CAPTION_HEIGHT + MARGIN;
  size_t columns = 1;
  while (2 * ((panels + columns - 1) / columns) * height > 3 * columns * width)
    columns++;
  svg_begin(text, columns * width + MARGIN, (panels + columns - 1) / columns * height + MARGIN,
            "The Tower of Hanoi, move by move");
  for (size_t number = 0; number < panels; number++) {
    const hanoi_move *move = number ? &picture->moves[number - 1] : NULL;
    buffer_printf(text,
                  "<g class=\"panel\" transform=\"translate(%zu %zu)\">\n<text x=\"%zu\" y=\"-12\" "
                  "font-size=\"17\">",
                  number % columns * width + MARGIN * 3 / 2,
                  number / columns * height + MARGIN + CAPTION_HEIGHT, stand.width / 2);
    svg_caption(text, board->puzzle, picture->moves, number);
    buffer_text(text, "</text>\n");
    uint32_t moved = move ? board_move(board, move->from, move->to) : 0;
    svg_towers(text, &stand, board->position, moved);
    buffer_text(text, "</g>\n");
  }
}
