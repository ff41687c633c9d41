// Collects lang.Traced. Every row of the solution's functions has a trap, and this file decides which begin a step.
#include <ctype.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

#include "memory.h"
#include "step.h"

enum { MAX_DEPTH = 2 * MAX_STEPS, ROWS_REMEMBERED = 64 };

// What a row with a trap belongs to.
typedef struct {
  const Entry *function;
  int last_line;
} Site;

// How far a call has come in its latest step.
typedef struct {
  const Row *rows_met[ROWS_REMEMBERED];
  size_t met_count;
  // Set once the call has met its closing bracket. If that made a step, this is its number.
  bool is_closing;
  int closing_step;
} Progress;

static Site *sites;
static int step_count;
static off_t latest_step_offset;

static __thread __attribute__((tls_model("initial-exec"))) struct {
  Call *calls;
  Progress *progress;
  int depth;
} thread;

static _Unwind_Reason_Code count_call(struct _Unwind_Context *frame, void *count) {
  int is_interrupted;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_interrupted);
  const Row *row = row_at(is_interrupted ? address : address - 1);
  if (row && sites[row - rows].function) ++*(int *)count;
  return _URC_NO_REASON;
}

// No trap tells of a return, so the stack is asked which calls are still there.
static void enter(const Entry *function, const Registers *registers) {
  if (!thread.calls) {
    thread.calls = reserve(MAX_DEPTH * sizeof *thread.calls);
    thread.progress = reserve(MAX_DEPTH * sizeof *thread.progress);
  }
  int on_stack = 0;
  _Unwind_Backtrace(count_call, &on_stack);
  if (on_stack > 0 && on_stack - 1 < thread.depth) thread.depth = on_stack - 1;
  if (thread.depth == MAX_DEPTH) _exit(0);
  uintptr_t frame_address = registers->numbered[STACK_POINTER] + RETURN_ADDRESS_SIZE;
  thread.calls[thread.depth] = (Call){.frame = {.function = function, .frame_address = frame_address}};
  thread.progress[thread.depth++] = (Progress){0};
}

// Drops the calls that have ended, by a return or an exception.
static bool return_to(const Entry *function, const Registers *registers) {
  for (; thread.depth > 0; thread.depth--) {
    const Frame *frame = &thread.calls[thread.depth - 1].frame;
    if (frame->function == function && frame->frame_address > registers->numbered[STACK_POINTER]) return true;
  }
  return false;
}

static void step(Call *call, const Row *row) {
  if (thread.depth == 1 && !call->line) count_arguments(call);
  call->line = row->line;
  call->step_address = row->address;
  latest_step_offset = lseek(OBSERVATION_FD, 0, SEEK_END);
  write_step(thread.calls, thread.depth);
  if (++step_count > MAX_STEPS) _exit(0);
}

// In Rust the last line may be the result, though one that is only a name or a constant has no code.
static bool has_returned(const Call *call, int last_line) {
  if (is_rust && call->frame.function->type && call->line == last_line - 1) return true;
  return strstr(source_line(call->line), "return");
}

// A function's last bracket is a step, which shows what its last statement did, unless that was a return.
static void meet_bracket(Call *call, Progress *progress, const Row *row) {
  bool is_last = row->line == sites[row - rows].last_line;
  if (!is_last || progress->is_closing || has_returned(call, row->line)) return;
  progress->is_closing = true;
  Call before = *call;
  step(call, row);
  progress->closing_step = step_count;
  *call = before;
}

// GCC also gives that line to code in the middle of a function. Such a step is taken back once the function goes on.
static void go_on(Progress *progress) {
  if (progress->is_closing && progress->closing_step == step_count && !ftruncate(OBSERVATION_FD, latest_step_offset)) {
    lseek(OBSERVATION_FD, 0, SEEK_END);
    step_count--;
  }
  progress->is_closing = false;
}

// To meet a row again without leaving the line is to begin another pass of a loop.
static bool has_met(const Progress *progress, const Row *row) {
  // GCC writes a loop of its own at the end of a list in braces, to destroy the items.
  const char *text = source_line(row->line);
  if (!is_rust && row->column > 0 && row->column <= (int)strlen(text) && text[row->column - 1] == '}') return false;
  for (size_t i = 0; i < progress->met_count && i < ROWS_REMEMBERED; i++) {
    if (progress->rows_met[i] == row) return true;
  }
  return false;
}

static bool is_word_at(const char *text, const char *at, size_t length) {
  return (at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '_')) && strchr(" \t(", at[length]);
}

// Gives the column at which the header of a line's last for loop ends, or 0.
static int header_end(int line) {
  const char *text = source_line(line), *header = NULL;
  for (const char *at = text; (at = strstr(at, "for")) && at < text + strcspn(text, "\""); at++) {
    if (is_word_at(text, at, strlen("for"))) header = at;
  }
  int open = 0;
  for (const char *at = header; at && *at; at++) {
    open += (*at == '(') - (*at == ')');
    if (open == 0 && *at == (is_rust ? '{' : ')')) return at - text + 1;
  }
  return 0;
}

// Where a loop's body is on its header's line, each pass is a step as the body begins, with the loop's variable set.
static bool begins_body(const Progress *progress, const Row *row) {
  int end = header_end(row->line);
  if (!end || row->column <= end) return false;
  for (size_t i = 0; i < progress->met_count && i < ROWS_REMEMBERED; i++) {
    if (progress->rows_met[i]->column > end) return false;
  }
  return source_line(row->line)[strnlen(source_line(row->line), row->column - 1)] != '}';
}

static void meet_statement(Call *call, Progress *progress, const Row *row) {
  go_on(progress);
  // A function with an array of variable length has code there.
  if (only_opens(row->line)) return;
  if (row->line != call->line || has_met(progress, row) || begins_body(progress, row)) {
    progress->met_count = 0;
    step(call, row);
  }
  progress->rows_met[progress->met_count++ % ROWS_REMEMBERED] = row;
}

bool duipai_is_panicking(void) __attribute__((weak, visibility("default")));

static bool meet(Row *row, const ucontext_t *context) {
  // The last step is the line that panicked, and not the cleaning up after it.
  if (duipai_is_panicking && duipai_is_panicking()) return true;
  const Entry *function = sites[row - rows].function;
  Registers registers = registers_of(context);
  if (row->address == function->low_pc) {
    enter(function, &registers);
    return true;
  }
  if (!return_to(function, &registers)) return true;
  Call *call = &thread.calls[thread.depth - 1];
  Progress *progress = &thread.progress[thread.depth - 1];
  bool is_bracket = only_closes(row->line);
  // At a bracket rustc has left all blocks, so the variables stay those of the last statement.
  if (!is_bracket || !is_rust || !call->line) {
    call->frame.address = row->address;
    call->frame.registers = registers;
  }
  (is_bracket ? meet_bracket : meet_statement)(call, progress, row);
  return true;
}

// Is false of what the compiler wrote: implicit constructors, initialisers of globals and derived traits.
static bool is_written_by_hand(const Entry *function) {
  const Row *first = row_at(function->low_pc);
  if (!function->length || !first || first->address != function->low_pc) return false;
  if (first->line <= 0 || first->inlined) return false;
  if (function->is_artificial) return starts_with(function->name, "operator()");
  const char *text = source_line(first->line);
  return !starts_with(text + strspn(text, " \t"), "#[derive");
}

// Until the prologue has ended, the parameters are not in their places. GCC ends it with the first row.
static void set_traps(const Entry *function) {
  const Row *first = row_at(function->low_pc), *end = first, *body = first + 1;
  int last_line = 0;
  for (; end < rows + row_count && end->address < function->low_pc + function->length; end++) {
    if (end->ends_prologue && end > first) body = end;
    if (end->line > last_line) last_line = end->line;
  }
  for (const Row *row = first; row < end; row++) {
    sites[row - rows] = (Site){function, last_line};
    if (row == first || (row >= body && row->line > 0 && !row->inlined)) set_trap(row);
  }
}

__attribute__((constructor)) static void start(void) {
  open_program();
  read_rows();
  read_entries();
  find_globals();
  // Rust leaves a variable as it was after a move. In C, to hold a freed block would hide a mistake.
  if (is_rust) hold_freed_blocks();
  sites = reserve(row_count * sizeof *sites);
  catch_traps(meet);
  for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
    if (entry->tag == TAG_FUNCTION && is_written_by_hand(entry)) set_traps(entry);
  }
}
