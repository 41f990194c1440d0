// CSV with a header, as spreadsheets and pandas save it: any usual separator, and perhaps a title.
#include "batch/records.h"

#include "batch/fields.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINES_ABOVE_HEADER = 20, STRICT = CSV_STRICT | CSV_STRICT_FINI };

struct rows {
  const struct record_handler *handler;
  json_object *header; // an array of names, or NULL while it is being read
  json_object *cells;
  const char *problem;
  size_t pending_bytes; // since the last row ended
};

static void take_cell(void *bytes, size_t size, void *context) {
  struct rows *rows = context;
  const char *text = size ? bytes : "";
  if (!rows->problem)
    rows->problem = encoding_problem(text, size);
  json_object_array_add(rows->cells, must_have(json_object_new_string_len(text, (int)size)));
}

// A spreadsheet's row of totals, or the end of a Markdown fence.
static bool is_trailer(const struct rows *rows, json_object *record) {
  const char *first = json_object_get_string(json_object_array_get_idx(rows->cells, 0));
  json_object *answer;
  find_path(record, rows->handler->answer_field, &answer);
  return strcmp(first, "```") == 0 || (strcasecmp(first, "total") == 0 && is_missing(answer));
}

static void forget_row(struct rows *rows) {
  json_object_array_del_idx(rows->cells, 0, json_object_array_length(rows->cells));
  rows->problem = NULL;
  rows->pending_bytes = 0;
}

static void take_row(int terminator, void *context) {
  (void)terminator;
  struct rows *rows = context;
  if (!rows->header)
    return;
  json_object *record = must_have(json_object_new_object());
  size_t columns = json_object_array_length(rows->header);
  bool is_blank = columns > 1; // a lone cell is there only if it was written as ""
  for (size_t i = 0; i < json_object_array_length(rows->cells); i++) {
    json_object *cell = json_object_array_get_idx(rows->cells, i);
    bool is_empty = json_object_get_string_len(cell) == 0;
    is_blank &= is_empty;
    if (i < columns)
      json_object_object_add(record,
                             json_object_get_string(json_object_array_get_idx(rows->header, i)),
                             json_object_get(cell));
    else if (!is_empty)
      rows->problem =
          "the row has more cells than the header; quote a cell that holds the separator";
  }
  if (!is_blank && !is_trailer(rows, record))
    rows->handler->take(rows->handler->context, rows->problem ? NULL : record, rows->problem);
  json_object_put(record);
  forget_row(rows);
}

// libcsv would trim tabs, even where they separate the cells.
static int is_padding(unsigned char byte) {
  return byte == ' ';
}

static void start_parser(struct csv_parser *parser, char separator, unsigned char options) {
  csv_init(parser, options);
  csv_set_delim(parser, (unsigned char)separator);
  csv_set_space_func(parser, is_padding);
  csv_set_blk_size(parser, 1 << 20);
}

static bool read_line(struct source *source, struct text *line) {
  line->size = 0;
  while (source_fill(source)) {
    char byte = *source->at++;
    if ((byte == '\n' || byte == '\r') && line->size > 0)
      break;
    if (byte != '\n' && byte != '\r')
      text_add(line, &byte, 1);
  }
  return line->size > 0;
}

// The line is the header if some separator makes the answer's column one of its cells. Of those
// that do, the one that gives the most cells is meant.
static char find_separator(struct rows *rows, const struct text *line) {
  char best = 0;
  json_object *header = NULL;
  for (const char *separator = ",;\t|"; *separator; separator++) {
    struct csv_parser parser;
    start_parser(&parser, *separator, 0);
    rows->cells = must_have(json_object_new_array());
    csv_parse(&parser, line->bytes, line->size, take_cell, take_row, rows);
    csv_fini(&parser, take_cell, take_row, rows);
    csv_free(&parser);
    size_t count = json_object_array_length(rows->cells);
    for (size_t i = 0; i < count; i++) {
      const char *name = json_object_get_string(json_object_array_get_idx(rows->cells, i));
      if (strcasecmp(name, rows->handler->answer_field) == 0 &&
          (!header || count > json_object_array_length(header))) {
        json_object_put(header);
        header = json_object_get(rows->cells);
        best = *separator;
      }
    }
    json_object_put(rows->cells);
  }
  rows->header = header;
  return best;
}

static bool json_is_next(struct source *source) {
  while (source_fill(source) && (*source->at == '\n' || *source->at == '\r'))
    source->at++;
  return source->at < source->end && *source->at == '{';
}

// Returns the separator, or 0 if what comes under the title is JSON after all.
static char read_header(struct source *source, struct rows *rows) {
  struct text line = {0};
  char separator = 0;
  for (int i = 0; !separator && i < MAX_LINES_ABOVE_HEADER && !json_is_next(source) &&
                  read_line(source, &line);
       i++) {
    separator = find_separator(rows, &line);
    if (rows->problem)
      fail(HANOI_INVALID, "%s: %s", source->input->name, rows->problem);
  }
  free(line.bytes);
  if (!separator && !json_is_next(source))
    fail(HANOI_INVALID,
         "%s is not JSON, nor CSV with a column '%.80s'; if the answers are in another column, "
         "give --field answer=NAME",
         source->input->name, rows->handler->answer_field);
  return separator;
}

// Goes on from the next line.
static void abandon_row(struct source *source, struct rows *rows) {
  struct text rest = {0};
  read_line(source, &rest);
  free(rest.bytes);
  forget_row(rows);
  rows->handler->take(rows->handler->context, NULL,
                      "a quote is out of place, and rows since its opening may be lost; quote the "
                      "whole cell, and double the quotes in it");
}

void read_csv_records(struct source *source, const struct record_handler *handler) {
  struct rows rows = {.handler = handler};
  struct csv_parser parser;
  char separator = read_header(source, &rows);
  if (!separator) {
    read_json_records(source, handler);
    return;
  }
  start_parser(&parser, separator, STRICT);
  rows.cells = must_have(json_object_new_array());
  while (source_fill(source)) {
    size_t size = (size_t)(source->end - source->at);
    size_t parsed = csv_parse(&parser, source->at, size, take_cell, take_row, &rows);
    source->at += parsed;
    if ((rows.pending_bytes += parsed) > MAX_RECORD_BYTES + 2 * size ||
        (parsed < size && csv_error(&parser) != CSV_EPARSE))
      fail(HANOI_TOO_LARGE, "%s: a row is longer than the limit of %d MiB; is a quote left open?",
           source->input->name, MAX_RECORD_BYTES >> 20);
    if (parsed < size) {
      abandon_row(source, &rows);
      csv_free(&parser);
      start_parser(&parser, separator, STRICT);
    }
  }
  if (csv_fini(&parser, take_cell, take_row, &rows) != 0)
    handler->take(handler->context, NULL,
                  "a quote in the last row is never closed; the file may be cut off");
  csv_free(&parser);
  json_object_put(rows.cells);
  json_object_put(rows.header);
}
