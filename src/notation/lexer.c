#include "notation/lexer.h"

#include "base/hash.h"

enum { ARROW = 0x2192, BACK_ARROW = 0x2190, ELLIPSIS = 0x2026, INVISIBLE = 0xFEFF };
enum { SPELLING_BYTES = 16, LONGEST_ESCAPE = 32 };

struct spelling {
  char lower[SPELLING_BYTES];
};

static const struct {
  struct spelling spelling;
  enum keyword keyword;
} keywords[] = {{{"move"}, WORD_MOVE},
                {{"disk"}, WORD_DISK},
                {{"from"}, WORD_FROM},
                {{"to"}, WORD_TO},
                {{"peg"}, WORD_PEG},
                {{"step"}, WORD_STEP},
                {{"disc"}, WORD_DISK},
                {{"ring"}, WORD_DISK},
                {{"onto"}, WORD_TO},
                {{"into"}, WORD_TO},
                {{"rod"}, WORD_PEG},
                {{"pole"}, WORD_PEG},
                {{"tower"}, WORD_PEG},
                {{"stack"}, WORD_PEG},
                {{"post"}, WORD_PEG},
                {{"moves"}, WORD_MOVES},
                {{"source"}, WORD_SOURCE},
                {{"src"}, WORD_SOURCE},
                {{"origin"}, WORD_SOURCE},
                {{"start"}, WORD_SOURCE},
                {{"starting"}, WORD_SOURCE},
                {{"initial"}, WORD_SOURCE},
                {{"before"}, WORD_SOURCE},
                {{"target"}, WORD_TARGET},
                {{"destination"}, WORD_TARGET},
                {{"dest"}, WORD_TARGET},
                {{"dst"}, WORD_TARGET},
                {{"end"}, WORD_TARGET},
                {{"goal"}, WORD_TARGET},
                {{"state"}, WORD_STATE},
                {{"position"}, WORD_STATE},
                {{"disks"}, WORD_DISKS},
                {{"discs"}, WORD_DISKS},
                {{"rings"}, WORD_DISKS},
                {{"all"}, WORD_SUMMARY},
                {{"using"}, WORD_SUMMARY},
                {{"via"}, WORD_SUMMARY},
                {{"hanoi"}, WORD_SUMMARY},
                {{"solving"}, WORD_SUMMARY},
                {{"pegs"}, WORD_SUMMARY},
                {{"total"}, WORD_SUMMARY},
                {{"small"}, WORD_SMALLEST},
                {{"smallest"}, WORD_SMALLEST},
                {{"large"}, WORD_LARGEST},
                {{"largest"}, WORD_LARGEST},
                {{"def"}, WORD_CODE},
                {{"function"}, WORD_CODE},
                {{"void"}, WORD_CODE},
                {{"fn"}, WORD_CODE},
                {{"func"}, WORD_CODE},
                {{"procedure"}, WORD_CODE},
                {{"import"}, WORD_CODE},
                {{"public"}, WORD_CODE}};

static bool within(uint32_t code, uint32_t first, uint32_t last) {
  return code >= first && code <= last;
}

static uint32_t normal_form(uint32_t code) {
  if (within(code, 0xFF01, 0xFF5E))
    return code - 0xFEE0;
  if (within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9))
    return '0' + (code & 0xF);
  if (code == 0xA0 || within(code, 0x2000, 0x200A) || code == 0x202F || code == 0x3000)
    return ' ';
  if (code == 0x85 || within(code, 0x2028, 0x2029))
    return '\n';
  if (code == 0xAD || within(code, 0x200B, 0x200F) || within(code, 0x202A, 0x202E) ||
      within(code, 0x2060, 0x2069) || within(code, 0xFE00, 0xFE0F) || code == 0x20E3)
    return INVISIBLE;
  if (within(code, 0x2010, 0x2015) || code == 0x2212)
    return '-';
  if (within(code, 0x2018, 0x201F))
    return '\'';
  if (code == BACK_ARROW || code == 0x21D0 || code == 0x27F5 || code == 0x2B05)
    return BACK_ARROW;
  if (code == 0x21D2 || code == 0x21A6 || within(code, 0x27F6, 0x27FF) ||
      within(code, 0x2794, 0x27BE) || code == 0x2B95)
    return ARROW;
  if (code == 0x22EE || code == 0x22EF)
    return ELLIPSIS;
  if (code == 0x2502 || code == 0x2503 || code == 0x2551)
    return '|';
  return code == 0x3001 ? ',' : code == 0x3002 ? '.' : code;
}

static void skip_colour_code(struct lexer *lexer) {
  if (lexer->at == lexer->end || *lexer->at != '[')
    return;
  for (int i = 0; i < LONGEST_ESCAPE && ++lexer->at < lexer->end; i++)
    if (*lexer->at < '0' || *lexer->at > '?')
      break;
  lexer->at += lexer->at < lexer->end && is_letter(*lexer->at);
}

// A character that the window's end cuts in two is no fault of the text.
static bool is_cut_character(const struct lexer *lexer) {
  uint8_t lead = (uint8_t)*lexer->at;
  for (const char *at = lexer->at + 1; at < lexer->end; at++)
    if (at - lexer->at > 2 || (*at & 0xC0) != 0x80)
      return false;
  return lead >= 0xC2 && lead <= 0xF4;
}

static uint32_t unusual_character(struct lexer *lexer) {
  while (lexer->at < lexer->end) {
    uint32_t code;
    size_t size = utf8_decode(lexer->at, (size_t)(lexer->end - lexer->at), &code);
    if (code == UTF8_INVALID || code == 0) {
      lexer->is_garbled = !is_cut_character(lexer);
      return 0;
    }
    lexer->at += size;
    if (code == '\r') {
      lexer->at += lexer->at < lexer->end && *lexer->at == '\n';
      return '\n';
    }
    if (code == '\033')
      skip_colour_code(lexer);
    else if ((code = code < 0x80 ? code : normal_form(code)) != INVISIBLE)
      return code < ' ' && code != '\n' && code != '\t' ? ' ' : code;
  }
  return 0;
}

static inline uint32_t take(struct lexer *lexer) {
  if (lexer->at < lexer->end && (int8_t)*lexer->at >= ' ')
    return (uint8_t)*lexer->at++;
  return unusual_character(lexer);
}

static inline uint32_t peek(const struct lexer *lexer) {
  if (lexer->at < lexer->end && (int8_t)*lexer->at >= ' ')
    return (uint8_t)*lexer->at;
  struct lexer ahead = *lexer;
  return unusual_character(&ahead);
}

uint32_t lexer_character(struct lexer *lexer) {
  return take(lexer);
}

// Takes `text`, in either case, if it comes next.
static bool accept(struct lexer *lexer, const char *text) {
  const char *start = lexer->at;
  for (; *text; text++)
    if (to_lower((int)take(lexer)) != *text) {
      lexer->at = start;
      return false;
    }
  return true;
}

static bool is_word_character(uint32_t code) {
  if (code < 0x80)
    return is_letter((int)code);
  return code >= 0xC0 && code != 0xD7 && !within(code, 0x2000, 0x303F) && code != 0xFFFD &&
         !within(code, 0x1F000, 0x1FFFF);
}

// Scripts that put no space between their words and a peg's letter.
static bool is_unspaced(uint32_t code) {
  return code >= 0x590 && !within(code, 0x1E00, 0x1FFF);
}

static bool is_alphanumeric(char byte) {
  return is_letter(byte) || is_digit(byte);
}

// A name must not stop in the middle of a word or a number.
static bool name_is_next(const struct lexer *lexer, struct span name, bool exactly) {
  size_t room = (size_t)(lexer->end - lexer->at);
  if (name.size > room || to_lower(*lexer->at) != to_lower(*name.bytes) ||
      (exactly ? memcmp(lexer->at, name.bytes, name.size)
               : strncasecmp(lexer->at, name.bytes, name.size)) != 0)
    return false;
  return name.size == room || !is_alphanumeric(name.bytes[name.size - 1]) ||
         !is_alphanumeric(lexer->at[name.size]);
}

// Marks the token with the longest names that come next, and returns their size.
static size_t find_names(const struct lexer *lexer, struct token *token) {
  const struct vocabulary *vocabulary = lexer->vocabulary;
  const hanoi_puzzle *puzzle = vocabulary->puzzle;
  size_t longest = 0;
  for (unsigned peg = 0; puzzle->named && peg < puzzle->rule.pegs; peg++) {
    if (to_lower(*lexer->at) != to_lower(puzzle->names[peg][0]))
      continue;
    struct span name = span_of(puzzle->names[peg]);
    if (name.size >= longest && name_is_next(lexer, name, name.size == longest)) {
      longest = name.size;
      token->peg = (uint8_t)peg;
    }
  }
  for (size_t i = 0; i < vocabulary->disk_name_count; i++) {
    struct span name = vocabulary->disk_names[i];
    if (name.size < longest || !name_is_next(lexer, name, token->disk && name.size == longest))
      continue;
    if (name.size > longest)
      token->peg = UNKNOWN_PEG;
    longest = name.size;
    token->disk = (uint32_t)i + 1;
  }
  return longest;
}

static void scan_number(struct lexer *lexer, struct token *token) {
  uint64_t value = 0;
  while (is_digit((int)peek(lexer))) {
    value = value * 10 + (take(lexer) - '0');
    value = value < NOT_WHOLE ? value : NOT_WHOLE;
  }
  // "5.0" is 5 and "1.5" is no disk, but the "1." of "1.2->3" is a step.
  struct lexer ahead = *lexer;
  if (take(&ahead) == '.' && is_digit((int)peek(&ahead))) {
    bool is_whole = true;
    while (is_digit((int)peek(&ahead)))
      is_whole &= take(&ahead) == '0';
    if (peek(&ahead) != '-' && peek(&ahead) != ARROW) {
      *lexer = ahead;
      value = is_whole ? value : NOT_WHOLE;
    }
  }
  token->kind = TOKEN_NUMBER;
  token->value = (uint32_t)value;
}

static enum keyword keyword_of(const struct spelling *spelling) {
  for (size_t i = 0; i < COUNT_OF(keywords); i++)
    if (memcmp(spelling, &keywords[i].spelling, sizeof *spelling) == 0)
      return keywords[i].keyword;
  return WORD_OTHER;
}

static uint8_t side_of(const struct spelling *spelling) {
  static const struct spelling sides[] = {{"left"}, {"middle"}, {"right"}, {"center"}, {"centre"}};
  for (size_t i = 0; i < COUNT_OF(sides); i++)
    if (memcmp(spelling, &sides[i], sizeof *spelling) == 0)
      return (uint8_t)(i < 3 ? i : 1);
  return UNKNOWN_PEG;
}

// A word ends where its script changes, at a capital as in "pegB", and before a name.
static bool continues_word(const struct lexer *lexer, uint32_t last, uint32_t next) {
  struct token unused = {0};
  return is_word_character(next) && is_unspaced(next) == is_unspaced(last) &&
         !(within(last, 'a', 'z') && within(next, 'A', 'Z')) &&
         !(is_unspaced(next) && find_names(lexer, &unused) > 0);
}

static void scan_word(struct lexer *lexer, struct token *token) {
  const hanoi_puzzle *puzzle = lexer->vocabulary->puzzle;
  struct spelling spelling = {{0}};
  uint64_t hash = HASH_SEED;
  size_t length = 0;
  uint32_t last;
  do {
    last = take(lexer);
    hash = hash_step(hash, (uint32_t)to_lower((int)last));
    if (length < SPELLING_BYTES)
      spelling.lower[length] = (char)(last < 0x80 ? to_lower((int)last) : '?');
    length++;
  } while (continues_word(lexer, last, peek(lexer)));

  if (length == 1 && last < 0x80) {
    token->kind = TOKEN_LETTER;
    token->value = last;
    if (!puzzle->named && (unsigned)(spelling.lower[0] - 'a') < puzzle->rule.pegs)
      token->peg = (uint8_t)(spelling.lower[0] - 'a');
    return;
  }
  token->value = (uint32_t)hash_word(hash);
  token->keyword = keyword_of(&spelling);
  if (!puzzle->named && puzzle->rule.pegs == 3)
    token->peg = side_of(&spelling);
  token->kind = token->peg == UNKNOWN_PEG ? TOKEN_WORD : TOKEN_NAME;
}

static bool take_run(struct lexer *lexer, uint32_t character) {
  bool is_there = peek(lexer) == character;
  while (peek(lexer) == character)
    take(lexer);
  return is_there;
}

static bool become(struct token *token, enum token_kind kind, uint32_t value) {
  token->kind = kind;
  token->value = value;
  return true;
}

// After '<'. False for markup that means nothing here.
static bool scan_angle(struct lexer *lexer, struct token *token) {
  if (take_run(lexer, '-') || (peek(lexer) == '=' && accept(lexer, "==")))
    return become(token, TOKEN_BACK_ARROW, 0);
  struct lexer ahead = *lexer;
  bool closes = accept(&ahead, "/");
  if (accept(&ahead, "think>") || accept(&ahead, "thinking>"))
    become(token, TOKEN_TAG, closes ? TAG_THINK_END : TAG_THINK);
  else if (accept(&ahead, "answer>"))
    become(token, TOKEN_TAG, closes ? TAG_ANSWER_END : TAG_ANSWER);
  else if (accept(&ahead, "br>") || accept(&ahead, "br/>") || accept(&ahead, "br />") ||
           accept(&ahead, "li>") || accept(&ahead, "p>"))
    become(token, TOKEN_LINE_END, 0);
  else if (!accept(&ahead, "b>") && !accept(&ahead, "strong>") && !accept(&ahead, "em>") &&
           !accept(&ahead, "code>"))
    return become(token, TOKEN_MARK, '<');
  *lexer = ahead;
  return token->kind != TOKEN_END;
}

// After '\\': LaTeX, or a line end that is still escaped.
static bool scan_backslash(struct lexer *lexer, struct token *token) {
  if (accept(lexer, "rightarrow") || accept(lexer, "longrightarrow") || accept(lexer, "to"))
    return become(token, TOKEN_ARROW, 0);
  if (accept(lexer, "dots") || accept(lexer, "ldots") || accept(lexer, "cdots") ||
      accept(lexer, "vdots"))
    return become(token, TOKEN_ELLIPSIS, 0);
  if (accept(lexer, "n") || accept(lexer, "\\"))
    return become(token, TOKEN_LINE_END, 0);
  if (peek(lexer) == '(' || peek(lexer) == ')')
    take(lexer);
  else
    while (is_letter((int)peek(lexer)))
      take(lexer);
  return false;
}

static bool scan_dash(struct lexer *lexer, struct token *token, uint32_t dash) {
  bool is_long = take_run(lexer, dash);
  if (take_run(lexer, '>') || accept(lexer, "&gt;"))
    return become(token, TOKEN_ARROW, 0);
  if (dash == '-' && !is_long && !lexer->follows_text && is_digit((int)peek(lexer))) {
    scan_number(lexer, token);
    return become(token, TOKEN_NUMBER, NOT_WHOLE);
  }
  return become(token, TOKEN_MARK, dash);
}

// False if the character means nothing.
static bool scan_symbol(struct lexer *lexer, struct token *token, uint32_t code) {
  switch (code) {
  case '\n':
    lexer->line++;
    lexer->in_quotes = false;
    return become(token, TOKEN_LINE_END, 0);
  case '"':
    lexer->in_quotes = !lexer->in_quotes;
    return false;
  case ' ':
  case '\'':
  case '*':
  case '_':
  case '$':
    return false;
  case '`':
  case '~':
    if (!accept(lexer, code == '`' ? "``" : "~~"))
      return false;
    take_run(lexer, code);
    return become(token, TOKEN_FENCE, 0);
  case '[':
  case '(':
  case '{':
    return become(token, TOKEN_OPEN, code);
  case ']':
  case ')':
  case '}':
    return become(token, TOKEN_CLOSE, code);
  case '.':
    if (!accept(lexer, "..") && !accept(lexer, " . ."))
      return become(token, TOKEN_MARK, code);
    take_run(lexer, '.');
    return become(token, TOKEN_ELLIPSIS, 0);
  case ELLIPSIS:
    return become(token, TOKEN_ELLIPSIS, 0);
  case '-':
  case '=':
    return scan_dash(lexer, token, code);
  case ARROW:
    return become(token, TOKEN_ARROW, 0);
  case BACK_ARROW:
    return become(token, TOKEN_BACK_ARROW, 0);
  case '<':
    return scan_angle(lexer, token);
  case '\\':
    return scan_backslash(lexer, token);
  case '#': // "##" is a heading, and "#3" a number
    return become(token,
                  take_run(lexer, '#') || is_digit((int)peek(lexer)) ? TOKEN_MARK : TOKEN_COMMENT,
                  code);
  case '/':
    if (accept(lexer, "*"))
      return become(token, TOKEN_COMMENT, '*');
    return become(token, accept(lexer, "/") ? TOKEN_COMMENT : TOKEN_MARK, code);
  default:
    return become(token, TOKEN_MARK, code);
  }
}

// A name that is a number stays a number, since it may as well be a disk or a step.
static bool scan_name(struct lexer *lexer, struct token *token) {
  size_t size = lexer->at < lexer->end ? find_names(lexer, token) : 0;
  size_t digits = 0;
  while (digits < size && is_digit(lexer->at[digits]))
    digits++;
  if (digits == size)
    return false;
  bool is_one_letter = size == 1 && is_letter(*lexer->at);
  become(token, is_one_letter ? TOKEN_LETTER : TOKEN_NAME, is_one_letter ? (uint8_t)*lexer->at : 0);
  lexer->at += size;
  return true;
}

// Full-width digits and "2.0" spell a numbered peg too.
static uint8_t peg_numbered(const hanoi_puzzle *puzzle, uint32_t number) {
  for (unsigned peg = 0; puzzle->named && peg < puzzle->rule.pegs; peg++) {
    const char *name = puzzle->names[peg];
    uint64_t value = 0;
    for (; is_digit(*name) && value < NOT_WHOLE; name++)
      value = value * 10 + (uint64_t)(*name - '0');
    if (!*name && value == number && number != NOT_WHOLE)
      return (uint8_t)peg;
  }
  return UNKNOWN_PEG;
}

static bool scan(struct lexer *lexer, struct token *token) {
  if (scan_name(lexer, token))
    return true;
  uint32_t code = peek(lexer);
  if (is_digit((int)code)) {
    scan_number(lexer, token);
    if (token->peg == UNKNOWN_PEG || token->value == NOT_WHOLE)
      token->peg = peg_numbered(lexer->vocabulary->puzzle, token->value);
    return true;
  }
  if (is_word_character(code)) {
    scan_word(lexer, token);
    return true;
  }
  take(lexer);
  return code == 0 || scan_symbol(lexer, token, code);
}

// Colour codes and invisible characters must not hide a name from find_names().
static void skip_invisible(struct lexer *lexer) {
  while (lexer->at < lexer->end && (int8_t)*lexer->at < ' ') {
    uint32_t code;
    size_t size = utf8_decode(lexer->at, (size_t)(lexer->end - lexer->at), &code);
    if (code != '\033' && normal_form(code) != INVISIBLE)
      return;
    lexer->at += size;
    if (code == '\033')
      skip_colour_code(lexer);
  }
}

struct token lexer_next(struct lexer *lexer) {
  for (bool is_glued = true;; is_glued = false) {
    for (; lexer->at < lexer->end && *lexer->at == ' '; lexer->at++)
      is_glued = lexer->follows_text = false;
    skip_invisible(lexer);
    struct token token = {.peg = UNKNOWN_PEG,
                          .is_glued = is_glued,
                          .is_quoted = lexer->in_quotes,
                          .start = lexer->at};
    if (scan(lexer, &token)) {
      lexer->follows_text = token.kind != TOKEN_OPEN && !is_mark(token, ",;|\t");
      return token;
    }
  }
}

bool name_is_plain(const char *name) {
  struct spelling spelling = {{0}};
  size_t size = strlen(name);
  for (size_t i = 0; i < size; i++) {
    if (is_digit(*name) ? !is_digit(name[i]) || (i > 0 && *name == '0') || i > 8
                        : !is_letter(name[i]))
      return false;
    if (i < SPELLING_BYTES)
      spelling.lower[i] = (char)to_lower(name[i]);
  }
  return keyword_of(&spelling) == WORD_OTHER;
}
