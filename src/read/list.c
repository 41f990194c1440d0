#include "read/list.h"

struct range list_run_bytes(const struct list *list, const struct entry *entry, size_t index) {
  const struct run *run = &list->runs[entry->index];
  const char *text = list->source->text.bytes;
  struct range bytes = {entry->bytes.first, entry->bytes.first};
  for (size_t ends = 0; ends < (index + 1) * run->last_bytes && bytes.end < entry->bytes.end;
       bytes.end++) {
    ends += text[bytes.end] == run->last_byte;
    bytes.first = text[bytes.end] == run->last_byte && ends == index * run->last_bytes
                      ? bytes.end + 1
                      : bytes.first;
  }
  while (bytes.first < bytes.end && is_space(text[bytes.first]))
    bytes.first++;
  while (bytes.first < bytes.end && (is_space(text[bytes.end - 1]) || text[bytes.end - 1] == ','))
    bytes.end--;
  return bytes;
}
