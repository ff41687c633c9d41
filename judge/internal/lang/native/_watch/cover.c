// Collects lang.Covered. Each trap springs once, so a loop runs at full speed, and a crash loses nothing.
#include <stdio.h>
#include <string.h>

#include "traps.h"

static enum { WITHOUT_CODE, WAITING, REPORTED } *states;

static void report(int line) {
  states[line] = REPORTED;
  char record[32];
  observe(record, snprintf(record, sizeof record, "{\"lines\":[%d]}\n", line));
}

static bool starts_with_any(const char *text, const char *const *prefixes) {
  while (*prefixes && !starts_with(text, *prefixes)) prefixes++;
  return *prefixes;
}

static const char *unindented(int line) { return source_line(line) + strspn(source_line(line), " \t\r"); }

// Is false after a jump, the end of a block, and a statement at the margin, which is taken for a global.
static bool leads_on(int line) {
  const char *text = unindented(line), *closing = strrchr(text, '}');
  if (closing && !strpbrk(closing, "{;,")) return false;
  bool jumps = starts_with_any(text, (const char *[]){"return", "break", "continue", "goto", NULL});
  return !strchr(text, ';') || (!jumps && text != source_line(line));
}

// Some lines have no code of their own: the rest of a long statement, a bare declaration, and in Rust a copy or a
// break. They count as run with the line above them.
static void report_lines_after(int line) {
  static const char *const boundaries[] = {"}", "#", "/*", "else", "case ", "default", NULL};
  while (line < last_source_line() && leads_on(line) && states[line + 1] == WITHOUT_CODE) {
    const char *text = unindented(++line);
    if (starts_with_any(text, boundaries)) return;
    if (*text && !starts_with(text, "//") && !only_opens(line)) report(line);
  }
}

static bool meet(Row *row, const ucontext_t *context) {
  (void)context;
  if (states[row->line] == REPORTED) return false;
  report(row->line);
  report_lines_after(row->line);
  return false;
}

__attribute__((constructor)) static void start(void) {
  open_program();
  read_rows();
  states = reserve((last_source_line() + 1) * sizeof *states);
  catch_traps(meet);
  for (Row *row = rows; row < rows + row_count; row++) {
    if (row->inlined || !*source_line(row->line) || only_closes(row->line)) continue;
    states[row->line] = WAITING;
    set_trap(row);
  }
}
