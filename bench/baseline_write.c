// What people write for themselves: baseline_write printf|buffer text|judge|numbered DISKS
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum style { TEXT, JUDGE, NUMBERED };

static enum style style;
static unsigned long long moves;

// NOLINTNEXTLINE(misc-no-recursion)
static void recurse(int disk, int from, int to, int spare) {
  if (disk == 0)
    return;
  recurse(disk - 1, from, spare, to);
  if (style == JUDGE)
    printf("%d %d\n", from + 1, to + 1);
  else if (style == TEXT)
    printf("Move disk %d from %c to %c\n", disk, 'A' + from, 'A' + to);
  else
    printf("Move %llu: disk %d from %c to %c\n", ++moves, disk, 'A' + from, 'A' + to);
  recurse(disk - 1, spare, to, from);
}

#define PUT(out, literal) (memcpy(out, literal, sizeof(literal) - 1), (out) + sizeof(literal) - 1)

static char *put_number(char *out, uint64_t number) {
  char digits[20];
  int count = 0;
  do
    digits[count++] = (char)('0' + number % 10);
  while ((number /= 10) > 0);
  while (count > 0)
    *out++ = digits[--count];
  return out;
}

static char *put_move(char *out, uint64_t m, char from, char to) {
  if (style == JUDGE) {
    *out++ = (char)('1' + from);
    *out++ = ' ';
    *out++ = (char)('1' + to);
    return PUT(out, "\n");
  }
  out = PUT(out, "Move ");
  if (style == NUMBERED) {
    out = put_number(out, m);
    out = PUT(out, ": ");
  }
  out = PUT(out, "disk ");
  out = put_number(out, (uint64_t)__builtin_ctzll(m) + 1);
  out = PUT(out, " from ");
  *out++ = (char)('A' + from);
  out = PUT(out, " to ");
  *out++ = (char)('A' + to);
  return PUT(out, "\n");
}

static void use_bit_trick(int disks) {
  static char buffer[1 << 16];
  const char *pegs = disks % 2 ? "\0\1\2" : "\0\2\1";
  uint64_t last = ((uint64_t)1 << disks) - 1;
  char *out = buffer;
  for (uint64_t m = 1; m <= last; m++) {
    out = put_move(out, m, pegs[(m & (m - 1)) % 3], pegs[((m | (m - 1)) + 1) % 3]);
    if (out > buffer + sizeof buffer - 64 || m == last) {
      if (write(STDOUT_FILENO, buffer, (size_t)(out - buffer)) != out - buffer)
        exit(1);
      out = buffer;
    }
  }
}

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  int disks = (int)strtol(argv[3], NULL, 10);
  style = strcmp(argv[2], "judge") == 0 ? JUDGE : strcmp(argv[2], "text") == 0 ? TEXT : NUMBERED;
  if (style == JUDGE) {
    printf("%llu\n", (1ULL << disks) - 1);
    fflush(stdout);
  }
  if (strcmp(argv[1], "printf") == 0)
    recurse(disks, 0, 2, 1);
  else
    use_bit_trick(disks);
  return 0;
}
