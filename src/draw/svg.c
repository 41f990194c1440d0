#include "draw/svg.h"

void svg_begin(struct buffer *text, size_t width, size_t height, const char *title) {
  buffer_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
                "viewBox=\"0 0 %zu %zu\" "
                "role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"15\" "
                "text-anchor=\"middle\" "
                "fill=\"" INK "\">\n<title>%s</title>\n"
                "<rect x=\"1\" y=\"1\" width=\"%zu\" height=\"%zu\" rx=\"12\" fill=\"#fcfcfa\" "
                "stroke=\"#d0d4d9\"/>\n",
                width, height, width, height, title, width - 2, height - 2);
}

struct stand stand_of(const hanoi_puzzle *puzzle) {
  struct layout layout = layout_of(puzzle);
  size_t floor = (size_t)puzzle->disks * DISK_HEIGHT + DISK_HEIGHT * 2 / 3;
  return (struct stand){puzzle, layout, layout.width * UNIT, floor, floor + LABEL_HEIGHT};
}

void svg_pegs(struct buffer *text, const struct stand *stand) {
  for (unsigned peg = 0; peg < stand->puzzle->rule.pegs; peg++) {
    size_t x = stand_x(stand, peg);
    buffer_printf(text, "<rect x=\"%zu\" width=\"8\" height=\"%zu\" rx=\"4\" fill=\"#9aa2ab\"/>",
                  x - 4, stand->floor + 6);
    buffer_printf(text, "<text x=\"%zu\" y=\"%zu\" font-size=\"17\" font-weight=\"bold\">", x,
                  stand->floor + 31);
    buffer_xml_text(text, stand->puzzle->names[peg]);
    buffer_text(text, "</text>\n");
  }
  buffer_printf(text,
                "<rect y=\"%zu\" width=\"%zu\" height=\"9\" rx=\"4\" fill=\"" FAINT_INK "\"/>\n",
                stand->floor, stand->width);
}

void svg_open_disk(struct buffer *text, const struct stand *stand, const uint8_t *position,
                   uint32_t disk, bool is_marked) {
  size_t width = disk_width(disk) * UNIT;
  buffer_printf(text,
                "<g class=\"disk\" transform=\"translate(%zu %zu)\"><rect x=\"-%zu\" y=\"1\" "
                "width=\"%zu\" height=\"%d\" rx=\"10\" "
                "fill=\"#%06x\" stroke=\"" INK
                "\" %s/><text y=\"17\" font-weight=\"bold\" fill=\"#000\">%u</text>",
                stand_x(stand, position[disk - 1]),
                stand_y(stand, disk_level(stand->puzzle, position, disk)), width / 2, width,
                DISK_HEIGHT - 2, hanoi_disk_colour(disk),
                is_marked ? "stroke-width=\"3\"" : "stroke-opacity=\".35\"", disk);
}

void svg_towers(struct buffer *text, const struct stand *stand, const uint8_t *position,
                uint32_t marked_disk) {
  svg_pegs(text, stand);
  for (uint32_t disk = stand->puzzle->disks; disk > 0; disk--) {
    svg_open_disk(text, stand, position, disk, disk == marked_disk);
    buffer_text(text, "</g>\n");
  }
}

void svg_caption(struct buffer *text, const hanoi_puzzle *puzzle, const hanoi_move *moves,
                 size_t number) {
  if (number == 0) {
    buffer_text(text, "Start");
    return;
  }
  buffer_printf(text, "%zu. Disk %u: ", number, moves[number - 1].disk);
  buffer_xml_text(text, puzzle->names[moves[number - 1].from]);
  buffer_text(text, " &#8594; ");
  buffer_xml_text(text, puzzle->names[moves[number - 1].to]);
}
