// Turns a fatal signal into a message with the solution's line numbers.
#define _GNU_SOURCE
#include "runtime.h"

#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

static char report[4096];
static uintptr_t stack_top;
static const char *bad_result;

#if defined(HAVE_BACKTRACE) && __has_include(<backtrace.h>)
#include <backtrace.h>
#include <link.h>

enum { MAX_FRAMES_SEEN = 200, MAX_FRAMES_SHOWN = 10 };
struct walk {
  int seen, shown, last_line;
};

static void ignore_error(void *data, const char *message, int number) { (void)data, (void)message, (void)number; }

// Returns the name to show for a source that the author wrote, or else NULL.
static const char *own_name(const char *path) {
#ifdef WHOLE_PROGRAM
  static const char box[] = "/box/";
  return strncmp(path, box, sizeof box - 1) ? NULL : path + sizeof box - 1;
#else
  return strstr(path, "solution.");
#endif
}

static int add_frame(void *data, uintptr_t address, const char *file, int line, const char *function) {
  (void)address, (void)function;
  struct walk *walk = data;
  const char *name = file ? own_name(file) : NULL;
  if (name && line > 0 && line != walk->last_line) {
    size_t used = strlen(report);
    snprintf(report + used, sizeof report - used, "\n    at %s:%d", name, line);
    walk->shown++;
    walk->last_line = line;
  }
  return ++walk->seen >= MAX_FRAMES_SEEN || walk->shown >= MAX_FRAMES_SHOWN;
}

typedef int object_visitor(struct dl_phdr_info *, size_t, void *);
int __real_dl_iterate_phdr(object_visitor *visit, void *data);

struct visit {
  object_visitor *visitor;
  void *data;
};

static int visit_and_stop(struct dl_phdr_info *info, size_t size, void *data) {
  struct visit *visit = data;
  visit->visitor(info, size, visit->data);
  return 1;
}

// libbacktrace is linked to this, and so sees the program alone. The symbols of
// the libraries would cost it far more time than a case may have.
int __wrap_dl_iterate_phdr(object_visitor *visitor, void *data) {
  __real_dl_iterate_phdr(visit_and_stop, &(struct visit){visitor, data});
  return 0;
}

static void add_frames(void) {
  struct backtrace_state *state = backtrace_create_state("/proc/self/exe", 0, ignore_error, NULL);
  if (state) backtrace_full(state, 0, add_frame, ignore_error, &(struct walk){0});
}
#else
static void add_frames(void) {}
#endif

void duipai_crash(const char *message) {
  // Walking a damaged stack may crash again, and then the message goes out without its lines.
  if (!*report) {
    snprintf(report, sizeof report / 2, "%s", message);
    add_frames();
  }
  duipai_reply('E', report, strlen(report));
}

static const char *describe(int number, uintptr_t address) {
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  switch (number) {
    case SIGFPE:
      return "arithmetic error (SIGFPE): division by zero, or the lowest integer divided by -1";
    case SIGABRT:
      return "aborted (SIGABRT): a failed assertion or a damaged heap; see the prints";
    case SIGILL:
    case SIGTRAP:
      return "illegal instruction: undefined behaviour, such as a null pointer or a missing return";
    default:
      if (address < stack_top && stack_top - address < stack.rlim_cur + (1 << 20)) return "stack overflow: the recursion is too deep";
      return "segmentation fault (SIGSEGV): a null or dangling pointer, or an index out of range";
  }
}

void duipai_blame_result(const char *message) { bad_result = message; }

static void on_signal(int number, siginfo_t *info, void *context) {
  (void)context;
  // What follows a failed allocation: a null pointer is used, or the language's runtime aborts.
  if (errno == ENOMEM) duipai_out_of_memory();
  if (bad_result && (number == SIGSEGV || number == SIGBUS)) duipai_reply('U', bad_result, strlen(bad_result));
  duipai_crash(describe(number, (uintptr_t)info->si_addr));
}

void duipai_catch_signals(void) {
  static char spare_stack[256 << 10];
  stack_top = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}
