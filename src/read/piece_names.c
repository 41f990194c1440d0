// What a text calls a relative's pieces.
#include "read/names.h"

// A size, a name or both, as in "2", "red" and "2r".
struct label {
  uint32_t size;
  struct span name;
  size_t end;
};

static size_t skip_spaces(struct span text, size_t at) {
  while (at < text.size && text.bytes[at] == ' ')
    at++;
  return at;
}

static size_t scan_size(struct span text, size_t at, uint32_t *size) {
  for (*size = 0; at < text.size && is_digit(text.bytes[at]); at++)
    *size = *size > MAX_DISKS ? *size : *size * 10 + (uint32_t)(text.bytes[at] - '0');
  return at;
}

static bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

// Bytes past ASCII may as well be a curly quote or an arrow, so only a known name takes them.
static struct label scan_label(const struct relative *relative, struct span text, size_t at) {
  struct label label;
  at = scan_size(text, at, &label.size);
  size_t size = 0, ascii = 0;
  for (; at + size < text.size && size <= MAX_PIECE_NAME_BYTES; size++) {
    char byte = text.bytes[at + size];
    if (!is_name_byte(byte) || (size == 0 && byte == '_'))
      break;
    ascii += ascii == size && (unsigned char)byte < 0x80;
  }
  while (size > ascii && !relative_find(relative, label.size, text.bytes + at, size))
    size--;
  while (size > 0 && text.bytes[at + size - 1] == '_') // It is emphasis.
    size--;
  label.name = (struct span){text.bytes + at, size};
  label.end = at + size;
  return label;
}

static bool is_colour_word(struct span name) {
  return name.size > 1 && colour_by_name(name.bytes, name.size);
}

static struct name_match piece_of(const struct relative *relative, struct label label) {
  uint32_t kind = relative_find(relative, label.size, label.name.bytes, label.name.size);
  return (struct name_match){label.end, UNKNOWN_PEG, kind ? kind : UNKNOWN_DISK};
}

// "red 2" and "red disk 2"
static struct label with_later_size(struct span text, struct label colour) {
  size_t at = skip_spaces(text, colour.end);
  if (text.size - at > 4 && strncasecmp(text.bytes + at, "disk", 4) == 0)
    at = skip_spaces(text, at + 4);
  size_t end = scan_size(text, at, &colour.size);
  colour.end = end > at ? end : colour.end;
  return colour;
}

// "2 red", "2-red" and "2 (red)". In "2 red disk 1" the first number is a step.
static struct name_match match_later_colour(const struct relative *relative, struct span text,
                                            struct label size) {
  size_t at = skip_spaces(text, size.end);
  bool is_bracketed = span_starts(span_after(text, at), "(");
  at += is_bracketed || span_starts(span_after(text, at), "-");
  struct label colour = scan_label(relative, text, at);
  if (colour.size || !is_colour_word(colour.name) || with_later_size(text, colour).size ||
      is_bracketed != span_starts(span_after(text, colour.end), ")"))
    return (struct name_match){0, UNKNOWN_PEG, 0};
  return piece_of(relative, (struct label){size.size, colour.name, colour.end + is_bracketed});
}

// "r2"
static struct label reversed(struct label label) {
  size_t letters = 0;
  while (letters < label.name.size && is_letter(label.name.bytes[letters]))
    letters++;
  if (scan_size(label.name, letters, &label.size) == label.name.size)
    label.name.size = letters;
  return label;
}

static bool is_a_name(const struct relative *relative, struct span name) {
  for (uint32_t i = 1; i < relative->name_count; i++)
    if (span_is_like(name, relative->names[i]))
      return true;
  return false;
}

struct name_match names_match_piece(const struct names *names, struct span text) {
  const struct name_match none = {0, UNKNOWN_PEG, 0};
  const struct relative *relative = names->relative;
  struct label label = scan_label(relative, text, 0);
  if (label.name.size == 0)
    return label.size && names->has_sizes ? match_later_colour(relative, text, label) : none;
  struct name_match match = piece_of(relative, label);
  if (match.disk != UNKNOWN_DISK)
    return match;
  if (!names->has_sizes || label.size)
    return is_colour_word(label.name) || (names->has_sizes && label.name.size == 1) ? match : none;
  if (reversed(label).size && is_a_name(relative, reversed(label).name))
    return piece_of(relative, reversed(label));
  if (!is_colour_word(label.name))
    return none;
  label = with_later_size(text, label);
  return label.size ? piece_of(relative, label)
                    : (struct name_match){label.end, UNKNOWN_PEG, ONLY_A_COLOUR};
}
