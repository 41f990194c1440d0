#include "batch/cells.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

void write_text_cell(FILE *file, const char *text, bool is_first) {
  const char *first = text + strspn(text, " ");
  char *safe = text_of("%s%s", *first && strchr("=+-@\t\r\n", *first) ? "'" : "", text);
  fputs(is_first ? "" : ",", file);
  if (strpbrk(safe, "\",;\t\r\n"))
    csv_fwrite(file, safe, strlen(safe));
  else
    fputs(safe, file);
  free(safe);
}

void print_cell(json_object *value, bool is_first) {
  if (json_object_is_type(value, json_type_int) || json_object_is_type(value, json_type_double))
    printf("%s%s", is_first ? "" : ",", json_text(value));
  else if (json_object_is_type(value, json_type_string))
    write_text_cell(stdout, json_object_get_string(value), is_first);
  else
    write_text_cell(stdout, value ? json_text(value) : "", is_first);
}
