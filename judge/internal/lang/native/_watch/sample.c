// Collects lang.Sampled. SAMPLE_MICROSECONDS and MAX_FRAMES come from package observe.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unwind.h>

#include "program.h"

// The library may recurse deeply too, as when it frees a long list.
enum { MAX_FRAMES_SEEN = 512 };

typedef struct {
  int seen, count, lines[MAX_FRAMES];
} Walk;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *data) {
  Walk *walk = data;
  int is_interrupted;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_interrupted);
  const Row *row = row_at(is_interrupted ? address : address - 1);
  int line = row ? row->line : NOT_OWN;
  // With its innermost line left out, the sample would blame the caller.
  if (line == UNKNOWN_LINE && walk->count == 0) return _URC_END_OF_STACK;
  if (line > 0) walk->lines[walk->count++] = line;
  return ++walk->seen < MAX_FRAMES_SEEN && walk->count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void sample(int number) {
  (void)number;
  Walk walk = {0};
  _Unwind_Backtrace(add_frame, &walk);
  if (walk.count == 0) return;
  int solutions_errno = errno;
  char record[16 + 12 * MAX_FRAMES];
  int size = sprintf(record, "{\"lines\":[%d", walk.lines[0]);
  for (int i = 1; i < walk.count; i++) size += sprintf(record + size, ",%d", walk.lines[i]);
  size += sprintf(record + size, "]}\n");
  observe(record, size);
  errno = solutions_errno;
}

__attribute__((constructor)) static void start(void) {
  open_program();
  read_rows();
  // The unwinder sets itself up on its first use, which is not safe in a handler.
  sample(0);
  sigaction(SIGPROF, &(struct sigaction){.sa_handler = sample, .sa_flags = SA_RESTART}, NULL);
  struct timeval period = {.tv_usec = SAMPLE_MICROSECONDS};
  setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}
