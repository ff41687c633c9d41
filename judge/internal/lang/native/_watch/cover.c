// Collects lang.Covered. Each trap springs once, so a loop runs at full speed, and a crash loses nothing.
#include <stdio.h>

#include "traps.h"

static bool *reported;

static bool report(Row *row, const ucontext_t *context) {
  (void)context;
  if (reported[row->line]) return false;
  reported[row->line] = true;
  char record[32];
  observe(record, snprintf(record, sizeof record, "{\"lines\":[%d]}\n", row->line));
  return false;
}

__attribute__((constructor)) static void start(void) {
  open_program();
  read_rows();
  catch_traps(report);
  int last_line = 0;
  for (Row *row = rows; row < rows + row_count; row++) {
    if (row->inlined || !*source_line(row->line) || only_closes(row->line)) continue;
    if (row->line > last_line) last_line = row->line;
    set_trap(row);
  }
  reported = reserve(last_line + 1);
}
