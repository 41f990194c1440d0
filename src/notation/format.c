#include "notation/format.h"

#include <stdio.h>

enum naming { AS_GIVEN, FROM_ONE, JSON_FROM_ZERO, JSON_STRING, CSV_CELL };

static const struct built_in {
  const char *name;
  enum naming naming;
  const char *line, *header;
  const char *line_with_remaining, *header_with_remaining;
} built_ins[] = {
    {"text", AS_GIVEN, "Move disk {disk} from {from} to {to}", "", NULL, NULL},
    {"judge", FROM_ONE, "{from} {to}", "", NULL, NULL},
    {"json", JSON_FROM_ZERO, "[{disk}, {from}, {to}]", "[", NULL, NULL},
    {"jsonl", JSON_STRING, "{{\"move\":{n},\"disk\":{disk},\"from\":{from},\"to\":{to}}}", "",
     "{{\"move\":{n},\"disk\":{disk},\"from\":{from},\"to\":{to},\"remaining\":{remaining}}}", ""},
    {"csv", CSV_CELL, "{n},{disk},{from},{to}", "move,disk,from,to\n",
     "{n},{disk},{from},{to},{remaining}", "move,disk,from,to,remaining\n"},
    {"pddl", AS_GIVEN, "(move d{disk} {lay-on} {lands-on})", "", NULL, NULL},
};

static bool names_are_json_numbers(const hanoi_puzzle *puzzle) {
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++) {
    const char *name = puzzle->names[peg];
    size_t digits = strspn(name, "0123456789");
    if (name[digits] || digits > 9 || (name[0] == '0' && digits > 1))
      return false;
  }
  return true;
}

static void write_peg(struct buffer *text, const hanoi_puzzle *puzzle, enum naming naming,
                      unsigned peg) {
  const char *name = puzzle->names[peg];
  if (!puzzle->named && (naming == FROM_ONE || naming == JSON_FROM_ZERO))
    buffer_number(text, peg + (naming == FROM_ONE));
  else if (naming == JSON_STRING || (naming == JSON_FROM_ZERO && !names_are_json_numbers(puzzle)))
    buffer_json_string(text, name);
  else if (naming == CSV_CELL)
    buffer_csv_cell(text, name);
  else
    buffer_text(text, name);
}

static hanoi_status name_pegs(struct format *format, const hanoi_puzzle *puzzle, enum naming naming,
                              hanoi_error *error) {
  struct buffer text = {0};
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++) {
    text.size = 0;
    write_peg(&text, puzzle, naming, peg);
    if (text.status == HANOI_OK)
      memcpy(format->pegs[peg], text.bytes, text.size + 1);
  }
  hanoi_status status = text.status;
  buffer_free(&text);
  return status == HANOI_OK ? status : OUT_OF_MEMORY(error);
}

hanoi_status format_init(struct format *format, const hanoi_puzzle *puzzle, const char *name,
                         const char *line, bool with_remaining, hanoi_error *error) {
  if (name && line)
    return FAIL(error, HANOI_INVALID,
                "--format and --template both shape the lines; give only one");
  const struct built_in *chosen = built_ins;
  while (name && strcasecmp(name, chosen->name) != 0)
    if (++chosen == built_ins + COUNT_OF(built_ins))
      return FAIL(error, HANOI_INVALID,
                  "moves have no format '%s'; use text, judge, json, jsonl, csv or pddl",
                  excerpt(name).text);
  bool is_list = chosen->naming == JSON_FROM_ZERO;
  with_remaining = with_remaining && chosen->line_with_remaining;
  format->opens_with_count = chosen->naming == FROM_ONE;
  format->header = with_remaining ? chosen->header_with_remaining : chosen->header;
  format->separator = is_list ? ", " : "";
  format->line_end = is_list ? "" : "\n";
  format->footer = is_list ? "]\n" : "";
  format->unknown = chosen->naming == CSV_CELL ? "" : "null";
  const char *built_in_line = with_remaining ? chosen->line_with_remaining : chosen->line;
  TRY(template_parse(&format->line, line ? line : built_in_line, !line, error));
  return name_pegs(format, puzzle, chosen->naming, error);
}

bool format_needs_board(const struct format *format) {
  return template_count(&format->line, SLOT_LAY_ON) > 0;
}

size_t format_line_size(const struct format *format, const hanoi_puzzle *puzzle, size_t digits) {
  size_t name = 0;
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++)
    if (strlen(format->pegs[peg]) > name)
      name = strlen(format->pegs[peg]);
  size_t disk = (size_t)snprintf(NULL, 0, "%u", puzzle->disks);
  const size_t slot_sizes[] = {
      [SLOT_NUMBER] = digits,     [SLOT_DISK] = disk,       [SLOT_DISK0] = disk,
      [SLOT_FROM] = name,         [SLOT_TO] = name,         [SLOT_LAY_ON] = disk + 4,
      [SLOT_LANDS_ON] = disk + 4, [SLOT_REMAINING] = digits};
  size_t size = strlen(format->separator) + strlen(format->line_end);
  for (size_t i = 0; i < format->line.count; i++)
    size += format->line.pieces[i].size + slot_sizes[format->line.pieces[i].slot];
  return size;
}

static void write_pddl_object(struct buffer *text, uint32_t disk, unsigned peg) {
  buffer_text(text, disk ? "d" : "peg");
  buffer_number(text, disk ? disk : peg + 1);
}

void format_move(const struct format *format, hanoi_move move, const struct line_context *context,
                 struct buffer *text) {
  for (size_t i = 0; i < format->line.count; i++) {
    struct piece piece = format->line.pieces[i];
    switch (piece.slot) {
    case SLOT_TEXT:
      buffer_add(text, format->line.text + piece.start, piece.size);
      break;
    case SLOT_NUMBER:
      if (context->holes)
        buffer_add(context->holes, &(uint32_t){(uint32_t)text->size}, sizeof(uint32_t));
      else
        buffer_add(text, context->number.bytes, context->number.size);
      break;
    case SLOT_DISK:
    case SLOT_DISK0:
      buffer_number(text, move.disk - (piece.slot == SLOT_DISK0));
      break;
    case SLOT_FROM:
    case SLOT_TO:
      buffer_text(text, format->pegs[piece.slot == SLOT_FROM ? move.from : move.to]);
      break;
    case SLOT_LAY_ON:
      write_pddl_object(text, context->board->below[move.disk], move.from);
      break;
    case SLOT_LANDS_ON:
      write_pddl_object(text, context->board->top[move.to], move.to);
      break;
    case SLOT_REMAINING:
      buffer_add(text, context->remaining.bytes, context->remaining.size);
      break;
    }
  }
  buffer_text(text, format->line_end);
}
