// The runtime of a checked build. It writes what it sees as lines of JSON, and the judge decides what they mean.
// It is linked ahead of libasan, some of whose functions it replaces, and it stands in for libubsan.
#define _GNU_SOURCE
#include "checked/checks.h"

#include <backtrace.h>
#include <errno.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

enum { OBSERVATION_FD = 7, FILL = 0xfe, MAX_SITES = 24, MAX_FRAMES_SEEN = 100, MAX_CALLERS = 16 };
#define EACH_BYTE 0x0101010101010101u

const char *__asan_default_options(void) {
  return "detect_leaks=0:verify_asan_link_order=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
         "detect_odr_violation=0:strict_memcmp=0:allocator_may_return_null=1:"
         "detect_stack_use_after_return=1:max_uar_stack_size_log=16:"
         "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:symbolize=0:"
         "malloc_fill_byte=254:max_malloc_fill_size=4194304:redzone=64:quarantine_size_mb=16:malloc_context_size=12";
}

// Records.

static __thread char record[2048];

__attribute__((format(printf, 1, 2))) static void add(const char *format, ...) {
  size_t used = strlen(record);
  va_list args;
  va_start(args, format);
  vsnprintf(record + used, sizeof record - used, format, args);
  va_end(args);
}

static void add_string(const char *text) {
  add("\"");
  for (int i = 0; text && text[i] && i < 100; i++) {
    add("%c", (unsigned char)text[i] < ' ' || text[i] == '"' || text[i] == '\\' ? ' ' : text[i]);
  }
  add("\"");
}

static void add_text(const char *key, const char *text) {
  add(",\"%s\":", key);
  add_string(text);
}

static void begin(const char *event) {
  record[0] = '\0';
  add("{\"event\":\"%s\"", event);
}

// A walk gathers the frames that are in the submitted files.
struct walk {
  int wanted, found, seen;
  // The outermost function of the library that was passed on the way to the first of them.
  const char *library;
};

static void ignore_error(void *data, const char *message, int number) { (void)data, (void)message, (void)number; }

static struct backtrace_state *symbols(void) {
  static struct backtrace_state *state;
  if (!state) state = backtrace_create_state("/proc/self/exe", 1, ignore_error, NULL);
  return state;
}

static int add_frame(void *data, uintptr_t address, const char *file, int line, const char *function) {
  (void)address;
  struct walk *walk = data;
  static const char box[] = "/box/";
  if (file && !strncmp(file, box, sizeof box - 1)) {
    add("%s{\"line\":%d", walk->found++ ? "," : "", line);
    add_text("file", file + sizeof box - 1);
    add("}");
  } else if (function && !walk->found) {
    walk->library = function;
  }
  return walk->found >= walk->wanted || ++walk->seen >= MAX_FRAMES_SEEN;
}

// The walk stops as soon as it can, for the stack beyond may be damaged.
static void send(int frames) {
  int saved = errno;
  struct walk walk = {.wanted = frames};
  add(",\"frames\":[");
  backtrace_full(symbols(), 0, add_frame, ignore_error, &walk);
  add("]");
  add_text("library", walk.library);
  add("}\n");
  if (write(OBSERVATION_FD, record, strlen(record)) < 0) _exit(1);
  errno = saved;
}

__attribute__((noreturn)) static void send_and_stop(void) {
  send(1);
  fflush(stdout);
  _exit(1);
}

// Sites keep a loop from making the same record again and again.
struct sites {
  const void *known[MAX_SITES];
  int count;
};

static int is_new(struct sites *sites, const void *site) {
  int count = sites->count;
  if (count >= MAX_SITES) return 0;
  for (int i = 0; i < count; i++) {
    if (sites->known[i] == site) return 0;
  }
  sites->known[count] = site;
  sites->count = count + 1;
  return 1;
}

// Memory.

static size_t shadow_scale, shadow_offset;

// The program is not relocated, so it lies below the shadow, as nothing else does.
static int is_global(const void *address) { return (uintptr_t)address < shadow_offset; }

static void take_start(void *start, uintptr_t address, const char *name, uintptr_t value, uintptr_t size) {
  (void)address, (void)name, (void)size;
  *(const char **)start = (const char *)value;
}

static void add_origin(const char *key, size_t (*stack_of)(void *, void **, size_t, int *), const void *address) {
  void *stack[12];
  int thread;
  size_t depth = stack_of((void *)address, stack, sizeof stack / sizeof *stack, &thread);
  struct walk walk = {.wanted = 1};
  add(",\"%s\":[", key);
  for (size_t i = 0; i < depth && !walk.found; i++) {
    backtrace_pcinfo(symbols(), (uintptr_t)stack[i], add_frame, ignore_error, &walk);
  }
  add("]");
}

// Finds the object that is nearest to a bad address, by the poison around it. libasan could, but not during a report.
static void add_extent(const char *address) {
  enum { MAX_DISTANCE = 64, MAX_LENGTH = 8 << 20 };
  const char *start = NULL;
  for (int distance = 0; distance < MAX_DISTANCE && !start; distance++) {
    if (!__asan_address_is_poisoned(address + distance)) start = address + distance;
    if (!__asan_address_is_poisoned(address - distance)) start = address - distance;
  }
  if (!start) return;
  const char *end = start;
  if (is_global(start)) {
    // A global may have no poison before it.
    backtrace_syminfo(symbols(), (uintptr_t)start, take_start, ignore_error, &start);
    if (!start) return;
  } else {
    while (end - start < MAX_LENGTH && !__asan_address_is_poisoned(start - 1)) start--;
  }
  while (end - start < MAX_LENGTH && !__asan_address_is_poisoned(end)) end++;
  if (end - start < MAX_LENGTH) add(",\"offset\":%td,\"length\":%td", address - start, end - start);
}

// Finds the line that declared a variable of a function that has returned. Its frame, which libasan keeps aside, starts
// with a mark and a description: a count, and for each variable its offset, its size and "LENGTH NAME:LINE".
static void add_declaration(const char *address) {
  enum { ALIGNMENT = 64, MAX_FRAME = 1 << 16, RETURNED = 0x45e0360e };
  const uintptr_t *frame = (const uintptr_t *)((uintptr_t)address / ALIGNMENT * ALIGNMENT);
  while (frame[0] != RETURNED) {
    frame -= ALIGNMENT / sizeof *frame;
    if (address - (const char *)frame > MAX_FRAME || !__asan_address_is_poisoned(frame)) return;
  }
  long line = 0;
  for (char *at = strchr((const char *)frame[1], ' '); at && *at;) {
    if (strtol(at, &at, 10) > address - (const char *)frame) break;
    strtol(at, &at, 10);
    long length = strtol(at, &at, 10);
    const char *colon = memchr(++at, ':', length);
    line = colon ? atol(colon + 1) : 0;
    at += length;
  }
  add(",\"line\":%ld", line);
}

// This runs before libasan's own report, which would take far longer than a case.
void __asan_on_error(void) {
  const char *address = __asan_get_report_address(), *name = __asan_get_report_description();
  begin("sanitizer");
  add_text("name", name);
  add(",\"size\":%zu,\"writes\":%s", __asan_get_report_access_size(), __asan_get_report_access_type() ? "true" : "false");
  if (address) {
    if (strstr(name, "flow") || strstr(name, "unknown")) add_extent(address);
    if (strstr(name, "after-return")) add_declaration(address);
    add_origin("allocated", __asan_get_alloc_stack, address);
    add_origin("freed", __asan_get_free_stack, address);
  }
  send_and_stop();
}

// What replaces the fill as it is read, to show whether the result depends on it.
static int refill = FILL;

// A byte or two of real data may equal the fill. These are taken for it only among more, or as a whole object.
static int is_among_fill(const unsigned char *address) {
  enum { ENOUGH = 4 };
  const unsigned char *start = address, *end = address;
  while (end - start < ENOUGH && !__asan_address_is_poisoned(end) && *end == FILL) end++;
  while (end - start < ENOUGH && !__asan_address_is_poisoned(start - 1) && start[-1] == FILL) start--;
  return end - start == ENOUGH || (__asan_address_is_poisoned(start - 1) && __asan_address_is_poisoned(end));
}

__attribute__((noinline)) static void read_fill(void *address, size_t size, const void *site) {
  static struct sites sites;
  // Globals start as zeros, and may be read-only.
  if (is_global(address) || (size < 4 && !is_among_fill(address))) return;
  if (is_new(&sites, site)) {
    char name[64] = "";
    void *start = address;
    size_t length = 0;
    const char *place = __asan_locate_address(address, name, sizeof name, &start, &length);
    begin("uninitialised");
    add_text("name", name);
    add(",\"size\":%zu,\"offset\":%td,\"length\":%zu", size, (char *)address - (char *)start, length);
    if (!strcmp(place, "heap")) add_origin("allocated", __asan_get_alloc_stack, address);
    send(1);
  }
  if (refill == FILL) return;
  // A bool may hold only 0 or 1.
  uint64_t value = refill > 1 && size > 1 ? refill * EACH_BYTE : refill != 0;
  memcpy(address, &value, size);
}

// Each load comes here first. One that finds the fill reads what nothing has written.
#define LOAD(size, type)                                                                                  \
  void __asan_report_load##size(void *address);                                                           \
  void __asan_load##size(void *address) {                                                                 \
    signed char shadow = *(signed char *)(((uintptr_t)address >> shadow_scale) + shadow_offset);          \
    if (shadow && (int)((uintptr_t)address & 7) + size > shadow) __asan_report_load##size(address);       \
    type value;                                                                                           \
    __builtin_memcpy(&value, address, size);                                                              \
    if (value == (type)(FILL * EACH_BYTE)) read_fill(address, size, __builtin_return_address(0)); \
  }
LOAD(1, uint8_t)
LOAD(2, uint16_t)
LOAD(4, uint32_t)
LOAD(8, uint64_t)

#ifndef WHOLE_PROGRAM
void __real_duipai_write(const void *from, size_t size);

// The driver of C adds each part of a result with this.
void __wrap_duipai_write(const void *from, size_t size) {
  int is_of_words = size % 4 == 0 && (uintptr_t)from % 4 == 0 && !__asan_region_is_poisoned((void *)from, size);
  for (size_t at = 0; is_of_words && at < size; at += 4) __asan_load4((char *)from + at);
  __real_duipai_write(from, size);
}
#endif

// What the compiler and checks.h call.

struct location {
  const char *file;
  uint32_t line, column;
};

struct type {
  uint16_t kind, info;
  char name[];
};

// An integer comes in a word, or by its address if it is wider.
static long long integer(const struct type *type, uintptr_t word) {
  int bits = 1 << (type->info >> 1), is_signed = type->info & 1;
  if (bits > 64) return *(long long *)word;
  return is_signed ? (long long)(word << (64 - bits)) >> (64 - bits) : (long long)word;
}

struct bounds {
  struct location location;
  const struct type *array, *index;
};

void __ubsan_handle_out_of_bounds(const struct bounds *bounds, uintptr_t index) {
  static struct sites sites;
  if (!is_new(&sites, bounds)) return;
  begin("bounds");
  add_text("name", bounds->array->name);
  add(",\"index\":%lld", integer(bounds->index, index));
  send(1);
}

struct arithmetic {
  struct location location;
  const struct type *type;
};

static void overflow(const struct arithmetic *at, uintptr_t left, const char *operation, uintptr_t right) {
  static struct sites sites;
  if (at->type->info >> 1 > 6 || !is_new(&sites, at)) return;
  begin("overflow");
  add_text("name", operation);
  add(",\"left\":%lld,\"right\":%lld", integer(at->type, left), integer(at->type, right));
  add(",\"size\":%d", (1 << (at->type->info >> 1)) / 8);
  send(1);
}

void __ubsan_handle_add_overflow(void *at, uintptr_t left, uintptr_t right) { overflow(at, left, "+", right); }
void __ubsan_handle_sub_overflow(void *at, uintptr_t left, uintptr_t right) { overflow(at, left, "-", right); }
void __ubsan_handle_mul_overflow(void *at, uintptr_t left, uintptr_t right) { overflow(at, left, "*", right); }
void __ubsan_handle_negate_overflow(void *at, uintptr_t operand) { overflow(at, 0, "-", operand); }
void __ubsan_handle_divrem_overflow(void *at, uintptr_t left, uintptr_t right) { overflow(at, left, "/", right); }

void __ubsan_handle_missing_return(const struct location *function) {
  begin("no-return");
  add(",\"line\":%u", function->line);
  send_and_stop();
}

void duipai_declared(void) {}

void duipai_fell_off(const void *caller) {
  static struct sites sites;
  if (!is_new(&sites, caller)) return;
  begin("fell-off");
  send(MAX_CALLERS);
}

void duipai_bad_index(size_t index, size_t length, const void *caller) {
  static struct sites sites;
  // The program may want only the address of the end, as in &v[n], so it goes on.
  if (index == length && !is_new(&sites, caller)) return;
  begin("subscript");
  add(",\"index\":%td,\"length\":%zu", (ptrdiff_t)index, length);
  if (index != length) send_and_stop();
  send(1);
}

void duipai_misuse(const char *event, const char *function) {
  begin(event);
  add_text("name", function);
  send_and_stop();
}

struct tree_node {
  int is_black;
  const struct tree_node *parent;
};

void duipai_check_node(const void *address, int needs_value) {
  const struct tree_node *node = address;
  __asan_load4((void *)address);
  // A tree's end is red, and is the parent of the root, which is its own parent.
  if (needs_value && !node->is_black && (!node->parent || node->parent->parent == node)) duipai_misuse("end", "");
}

// This replaces std::__glibcxx_assert_fail.
void failed_assertion(const char *, int, const char *, const char *) __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void failed_assertion(const char *file, int line, const char *function, const char *condition) {
  (void)file, (void)line, (void)function;
  duipai_misuse("assertion", condition);
}

// Signals.

static struct sigaction plain_action;
static uintptr_t stack_top;

static int is_stack_full(const ucontext_t *context) {
#ifdef __x86_64__
  uintptr_t pointer = context->uc_mcontext.gregs[REG_RSP];
#else
  uintptr_t pointer = context->uc_mcontext.sp;
#endif
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  return stack_top - pointer > stack.rlim_cur - (1 << 20);
}

static void on_signal(int number, siginfo_t *info, void *context) {
  static int is_second;
  // A checked build takes more stack and memory than the plain one, so running out of either shows nothing.
  if (!is_second++ && info->si_code > 0 && errno != ENOMEM && !is_stack_full(context)) {
    int is_null = info->si_code != SI_KERNEL && (uintptr_t)info->si_addr < 4096;
    begin(number == SIGFPE ? "division" : is_null ? "null" : "wild");
    send(1);
  }
  plain_action.sa_sigaction(number, info, context);
}

void __real_duipai_catch_signals(void);

// The plain runtime calls this as it starts.
void __wrap_duipai_catch_signals(void) {
  __asan_get_shadow_mapping(&shadow_scale, &shadow_offset);
  const char *chosen = getenv("DUIPAI_REFILL");
  if (chosen) refill = atoi(chosen);
  stack_top = (uintptr_t)__builtin_frame_address(0);
  __real_duipai_catch_signals();
  sigaction(SIGSEGV, NULL, &plain_action);
  struct sigaction action = plain_action;
  action.sa_sigaction = on_signal;
  const int watched[] = {SIGSEGV, SIGBUS, SIGFPE};
  for (size_t i = 0; i < sizeof watched / sizeof *watched; i++) sigaction(watched[i], &action, NULL);
}
