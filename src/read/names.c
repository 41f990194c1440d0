#include "read/names.h"

static void name_pegs_by_height(const struct names *names, struct lexicon *lexicon) {
  static const char *const words[] = {"tall tallest long longest large largest big biggest",
                                      "medium", "short small smallest"};
  const uint32_t *room = names->relative->capacity;
  if (names->peg_count != 3 || room[0] == room[1] || room[1] == room[2] || room[0] == room[2])
    return;
  for (uint8_t peg = 0; peg < 3; peg++)
    lexicon_add_peg(lexicon, peg,
                    words[(room[0] > room[peg]) + (room[1] > room[peg]) + (room[2] > room[peg])]);
}

static bool has_sizes(const struct names *names) {
  const struct relative *relative = names->relative;
  return !relative || (relative->kind_count > 0 && relative->kinds[0].size > 0);
}

void names_fill_lexicon(const struct names *names, struct lexicon *lexicon) {
  lexicon_init(lexicon);
  if (!names->relative)
    return;
  lexicon_add(lexicon, WORD_DISK, "ball bead block piece");
  lexicon_add(lexicon, WORD_GROUP | WORD_COUNTED, "balls beads blocks pieces");
  if (has_sizes(names))
    return;
  lexicon_add(lexicon, WORD_DISK, "colour color");
  lexicon_add(lexicon, WORD_VERB, "stack unstack");
  name_pegs_by_height(names, lexicon);
}

static uint32_t number_in(struct span name) {
  uint64_t value = 0;
  for (size_t i = 0; i < name.size && value < NOT_WHOLE; i++)
    value = is_digit(name.bytes[i]) ? value * 10 + (uint64_t)(name.bytes[i] - '0') : NOT_WHOLE;
  return value < NOT_WHOLE ? (uint32_t)value : NOT_WHOLE;
}

static void note_initial(struct names *names, struct span name) {
  if (number_in(name) != NOT_WHOLE || (name.size == 1 && is_letter(*name.bytes)))
    return;
  uint8_t initial = (uint8_t)*name.bytes;
  names->opens_name[initial] = true;
  names->opens_name[is_letter(initial) ? initial ^ ('a' - 'A') : initial] = true;
  names->opens_name['\\'] |= initial == '"';
}

void names_prepare(struct names *names, const struct lexicon *lexicon) {
  names->lexicon = lexicon;
  names->has_sizes = has_sizes(names);
  names->has_named_pieces = names->relative && names->relative->name_count > 1;
  names->has_numbered_disks = false;
  memset(names->opens_name, names->has_named_pieces, sizeof names->opens_name);
  for (unsigned peg = 0; peg < names->peg_count; peg++) {
    names->peg_numbers[peg] = names->has_declared_pegs ? number_in(names->pegs[peg]) : NOT_WHOLE;
    if (names->has_declared_pegs)
      note_initial(names, names->pegs[peg]);
  }
  for (uint32_t i = 0; i < names->disk_name_count; i++) {
    note_initial(names, names->disks[i]);
    names->has_numbered_disks |= number_in(names->disks[i]) != NOT_WHOLE;
  }
  for (int letter = 'A'; letter <= 'z'; letter++) {
    struct name_match match = names_match(names, (struct span){&(char){(char)letter}, 1});
    names->letter_pegs[letter] = match.peg;
    names->letter_disks[letter] = match.disk;
  }
}

static bool is_alphanumeric(char byte) {
  return is_letter(byte) || is_digit(byte);
}

// How many bytes the name takes at the start of the text, or 0. It must not stop within a word or a
// number, and JSON may have escaped its quotes and backslashes.
static size_t size_of_name(struct span text, struct span name, bool exactly) {
  size_t at = 0;
  for (size_t i = 0; i < name.size; i++, at++) {
    char wanted = name.bytes[i];
    at += (wanted == '"' || wanted == '\\') && at + 1 < text.size && text.bytes[at] == '\\' &&
          text.bytes[at + 1] == wanted;
    if (at == text.size ||
        (exactly ? text.bytes[at] != wanted : to_lower(text.bytes[at]) != to_lower(wanted)))
      return 0;
  }
  bool is_within_word =
      at < text.size && is_alphanumeric(text.bytes[at - 1]) && is_alphanumeric(text.bytes[at]);
  return is_within_word ? 0 : at;
}

// Of two names that differ only in their letters' case, the exact one wins.
static size_t longest_name(const struct span *list, size_t count, struct span text, size_t *found) {
  size_t longest = 0;
  for (size_t i = 0; i < count; i++) {
    size_t size = size_of_name(text, list[i], false);
    if (size > longest || (size > 0 && size == longest && size_of_name(text, list[i], true))) {
      longest = size;
      *found = i;
    }
  }
  return longest;
}

struct name_match names_match(const struct names *names, struct span text) {
  size_t peg = 0, disk = 0;
  size_t peg_size =
      longest_name(names->pegs, names->has_declared_pegs ? names->peg_count : 0, text, &peg);
  size_t disk_size = longest_name(names->disks, names->disk_name_count, text, &disk);
  struct name_match match = {disk_size, UNKNOWN_PEG, disk_size ? (uint32_t)disk + 1 : 0};
  if (names->has_named_pieces && !disk_size)
    match = names_match_piece(names, text);
  if (peg_size > match.size || (peg_size == match.size && match.disk == UNKNOWN_DISK))
    match = (struct name_match){peg_size, UNKNOWN_PEG, 0};
  match.peg = peg_size > 0 && peg_size == match.size ? (uint8_t)peg : UNKNOWN_PEG;
  return match;
}

uint8_t names_peg_numbered(const struct names *names, uint32_t number) {
  for (unsigned peg = 0; names->has_declared_pegs && peg < names->peg_count; peg++)
    if (names->peg_numbers[peg] == number && number != NOT_WHOLE)
      return (uint8_t)peg;
  return UNKNOWN_PEG;
}

uint32_t names_disk_numbered(const struct names *names, uint32_t number, unsigned first) {
  for (uint32_t i = 0; names->has_numbered_disks && i < names->disk_name_count; i++)
    if (number_in(names->disks[i]) == number && number != NOT_WHOLE)
      return i + 1;
  // A block may be called "7".
  uint32_t named = names->has_sizes ? 0 : relative_find(names->relative, number, "", 0);
  if (named)
    return named;
  if (names->has_numbered_disks || !names->has_sizes || number < first || number > MAX_DISKS)
    return UNKNOWN_DISK;
  const struct relative *relative = names->relative;
  bool are_kinds_sizes =
      !relative || (!names->has_named_pieces &&
                    relative_kind(relative, relative->kind_count)->size == relative->kind_count);
  return (number + 1 - first) | (are_kinds_sizes ? 0 : OF_SIZE);
}
