#include "read/numbering.h"

// Those that open with 's', for "source", are the initials of the pegs' roles.
static const char alphabets[][5] = {"",    "xyz", "lmr", "lcr", "pqr", "wxyz", "sad",
                                    "sat", "shd", "std", "sid", "sht", "sae"};

// The pegs' initials serve only if no two are alike.
static uint8_t peg_with_initial(const struct names *names, int letter) {
  if (!names->has_declared_pegs)
    return (unsigned)(letter - 'a') < names->peg_count ? (uint8_t)(letter - 'a') : UNKNOWN_PEG;
  uint8_t found = UNKNOWN_PEG;
  for (uint8_t peg = 0; peg < names->peg_count && !names->peg_offset; peg++) {
    if (to_lower(*names->pegs[peg].bytes) == letter && found != UNKNOWN_PEG)
      return UNKNOWN_PEG;
    found = to_lower(*names->pegs[peg].bytes) == letter ? peg : found;
  }
  return found;
}

static uint8_t peg_lettered(const struct names *names, size_t alphabet, uint32_t letter) {
  if (alphabet == 0)
    return peg_with_initial(names, to_lower((int)letter));
  const char *letters = alphabets[alphabet], *found = strchr(letters, to_lower((int)letter));
  if (!found || names->has_declared_pegs || names->has_named_pieces ||
      strlen(letters) != names->peg_count)
    return UNKNOWN_PEG;
  return (uint8_t)(found - letters + (*letters == 's' ? FIRST_ROLE : 0));
}

void numbering_learn_number(struct numbering *numbering, const struct names *names,
                            struct token peg) {
  if (numbering->knows_first_peg || peg.kind != TOKEN_NUMBER ||
      (peg.value != 0 && peg.value != names->peg_count))
    return;
  numbering->first_peg = peg.value != 0;
  numbering->knows_first_peg = true;
}

void numbering_learn_letters(struct numbering *numbering, const struct names *names,
                             const struct token *pegs, size_t count) {
  size_t fewest = SIZE_MAX;
  for (uint8_t alphabet = 0; alphabet < COUNT_OF(alphabets) && fewest > 0; alphabet++) {
    size_t unknown = 0;
    for (size_t i = 0; i < count; i++)
      unknown += pegs[i].kind == TOKEN_LETTER &&
                 peg_lettered(names, alphabet, pegs[i].value) == UNKNOWN_PEG;
    // One slip among the usual letters is no other alphabet.
    if (alphabet == 0 || (unknown + 1 < fewest && 4 * unknown < count)) {
      fewest = unknown;
      numbering->alphabet = alphabet;
    }
  }
}

uint8_t numbering_peg(struct numbering numbering, const struct names *names, struct token token) {
  if (token.flags & IS_PEG)
    return (uint8_t)(token.index + names->peg_offset);
  if (token.kind == TOKEN_LETTER)
    return peg_lettered(names, numbering.alphabet, token.value);
  if (means(token, WORD_ROLE))
    return (uint8_t)(FIRST_ROLE + token.index);
  bool is_usual = !names->has_declared_pegs;
  uint32_t peg = token.kind == TOKEN_NUMBER && is_usual ? token.value - numbering.first_peg
                 : means(token, WORD_ORDINAL)           ? token.index
                 : means(token, WORD_SIDE) && is_usual && names->peg_count == 3 ? token.index
                                                                                : UNKNOWN_PEG;
  return peg < names->peg_count ? (uint8_t)peg : UNKNOWN_PEG;
}

// "The smallest disk" names one, but a "large" one among many does not.
static uint32_t disk_of_size(const struct names *names, enum size size) {
  bool are_few = names->disk_count <= 3;
  if (names->relative)
    return TOP_DISK;
  if (size == SIZE_SMALLEST || (size == SIZE_SMALL && are_few))
    return 1;
  if (size == SIZE_LARGEST || (size == SIZE_LARGE && are_few))
    return names->disk_count ? names->disk_count : LARGEST_DISK;
  return size == SIZE_MEDIUM && names->disk_count == 3 ? 2 : TOP_DISK;
}

uint32_t numbering_disk(struct numbering numbering, const struct names *names, struct token token) {
  if (token.kind == TOKEN_NUMBER || means(token, WORD_CARDINAL))
    return names_disk_numbered(names, token.kind == TOKEN_NUMBER ? token.value : token.index,
                               numbering.first_disk);
  if (means(token, WORD_SIZE))
    return disk_of_size(names, token.index);
  return piece_named(names, token) ? piece_named(names, token) : UNKNOWN_DISK;
}

enum peg_style numbering_style(struct numbering numbering, const struct names *names,
                               struct token peg) {
  uint8_t value = numbering_peg(numbering, names, peg);
  if (value >= FIRST_ROLE && value < PEG_VALUES)
    return value < FIRST_GUESS ? STYLE_ROLE : STYLE_GUESS;
  if (names->has_declared_pegs || (peg.flags & IS_PEG))
    return STYLE_DECLARED;
  return peg.kind == TOKEN_NUMBER ? STYLE_NUMBER
         : means(peg, WORD_SIDE)  ? STYLE_SIDE
                                  : STYLE_LETTER;
}

char numbering_letter(struct numbering numbering, unsigned index) {
  return (char)(alphabets[numbering.alphabet][index] - 'a' + 'A');
}

bool may_be_peg(const struct names *names, struct token token) {
  if (token.kind == TOKEN_NUMBER && !names->has_declared_pegs)
    return token.value <= names->peg_count;
  return is_value(token) && numbering_peg((struct numbering){0}, names, token) != UNKNOWN_PEG;
}
