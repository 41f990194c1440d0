// Tags and commands that chat templates, HTML and LaTeX put into a text.
#include "base/error.h"
#include "read/items/lexer.h"

// TOKEN_END marks what means nothing.
struct markup {
  const char *names; // each between spaces
  enum token_kind kind;
  uint32_t value;
};

static const struct markup tags[] = {
    {" br li p tr div answer action ", TOKEN_LINE_END, 0},
    {" td th ", TOKEN_MARK, '|'},
    {" s del strike ", TOKEN_MARK, STRUCK},
    {" b i u em strong code span pre ol ul table thead tbody sub ", TOKEN_END, 0}};

static const struct markup commands[] = {
    {" to rightarrow longrightarrow xrightarrow mapsto ", TOKEN_ARROW, 0},
    {" leftarrow gets ", TOKEN_BACK_ARROW, 0},
    {" dots ldots cdots vdots ", TOKEN_ELLIPSIS, 0},
    {" sout cancel not ", TOKEN_MARK, STRUCK},
    {" times ", TOKEN_MARK, 0xD7},
    {" emptyset varnothing ", TOKEN_MARK, 0x2205}};

static struct span take_letters(struct scanner *scanner) {
  const char *start = scanner->at;
  while (scanner->at < scanner->end && is_letter(*scanner->at))
    scanner->at++;
  return (struct span){start, (size_t)(scanner->at - start)};
}

static const struct markup *find(const struct markup *rows, size_t count, struct span name) {
  for (const struct markup *row = rows; row < rows + count && name.size > 0; row++)
    for (const char *at = row->names; at[1]; at = strchr(at + 1, ' '))
      if (strncasecmp(at + 1, name.bytes, name.size) == 0 && at[1 + name.size] == ' ')
        return row;
  return NULL;
}

// Takes a short stretch without spaces, up to and including `closer`.
static bool take_through(struct scanner *scanner, const char *closer) {
  enum { LONGEST = 32 };
  struct scanner ahead = *scanner;
  for (int i = 0; i < LONGEST && !take_text(&ahead, closer); i++)
    if (i + 1 == LONGEST || take(&ahead) <= ' ')
      return false;
  *scanner = ahead;
  return true;
}

// Of other XML, an opening tag is a key, and a closing tag ends its value.
static bool scan_tag(struct lexer *lexer, struct token *token) {
  struct scanner *scanner = &lexer->scanner, ahead = *scanner;
  if (take_text(scanner, "!--") || take_text(scanner, "->"))
    return become(token, TOKEN_MARK, STRUCK);
  if (take_run(scanner, '-') || take_run(scanner, '='))
    return become(token, TOKEN_BACK_ARROW, 0);
  // These are a chat template's tokens, such as those that end a turn.
  if ((peek(ahead) == '|' && take_through(scanner, ">")) || take_text(scanner, "end_of_turn>") ||
      take_text(scanner, "eos>") || take_text(scanner, "/s>") || take_text(scanner, "seed:eos>"))
    return become(token, TOKEN_LINE_END, 0);
  bool is_closing = take_text(&ahead, "/");
  struct span name = take_letters(&ahead);
  const struct markup *row = find(tags, COUNT_OF(tags), name);
  // "<A>" and "<B>" are pegs.
  if (name.size == 1 && *name.bytes < 'a')
    return true;
  if (row && (take_text(&ahead, ">") || take_text(&ahead, "/>") || take_text(&ahead, " />"))) {
    *scanner = ahead;
    return row->kind && !(is_closing && row->kind == TOKEN_MARK) &&
           become(token, row->kind, row->value);
  }
  if (name.size < 2 || !take_through(&ahead, ">"))
    return true;
  if (is_closing)
    *scanner = ahead;
  lexer->in_tag = !is_closing;
  return is_closing && become(token, TOKEN_MARK, ',');
}

// Any other command only dresses up its argument, whose braces vanish with it.
static bool scan_command(struct lexer *lexer, struct token *token) {
  struct scanner *scanner = &lexer->scanner, ahead = *scanner;
  struct span name = take_letters(&ahead);
  const struct markup *row = find(commands, COUNT_OF(commands), name);
  if (take_text(scanner, "u2192"))
    return become(token, TOKEN_ARROW, 0);
  if (take_text(scanner, "\\") || (!row && take_text(scanner, "n")))
    return become(token, TOKEN_LINE_END, 0);
  if (name.size == 0 && is_among(peek(*scanner), "\"()[],;!"))
    take(scanner);
  if (name.size == 0)
    return false;
  *scanner = ahead;
  bool is_environment = span_is(name, "begin") || span_is(name, "end");
  while (is_environment && peek(*scanner) == '{' && take_through(scanner, "}"))
    continue;
  if (take_text(scanner, "{"))
    lexer->braces = lexer->braces << 1 | 1;
  return row && become(token, row->kind, row->value);
}

// The token is the mark '<' or '\\' so far.
bool lexer_scan_markup(struct lexer *lexer, struct token *token) {
  return token->value == '<' ? scan_tag(lexer, token) : scan_command(lexer, token);
}
