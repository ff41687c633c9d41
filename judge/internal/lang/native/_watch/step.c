#define _GNU_SOURCE
#include "step.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "memory.h"
#include "values.h"

enum { MAX_VARIABLES = 128, OUTER_CALLS_WITH_ARRAYS = 4 };

typedef struct {
  const Entry *each[MAX_VARIABLES];
  int count;
} Variables;

static Variables globals;

// C's driver renames what would clash with the library.
static const char *own_name(const Entry *entry) {
  static const char prefix[] = "duipai_own_";
  return starts_with(entry->name, prefix) ? entry->name + strlen(prefix) : entry->name;
}

// A variable replaces one that it shadows.
static void add(Variables *variables, const Entry *variable) {
  int kept = 0;
  for (int i = 0; i < variables->count; i++) {
    if (strcmp(variables->each[i]->name, variable->name)) variables->each[kept++] = variables->each[i];
  }
  variables->count = kept;
  if (kept < MAX_VARIABLES) variables->each[variables->count++] = variable;
}

static bool is_receiver(const Entry *variable) {
  return !is_rust && variable->is_artificial && !strcmp(variable->name, "this");
}

// Leaves out what the compiler made up, and an object with nothing in it, as Solution often is.
static bool is_worth_showing(const Entry *variable) {
  if (!*variable->name || starts_with(variable->name, "__") || variable->location.form == ABSENT) return false;
  const Entry *type = underlying(variable->type);
  if (!type) return false;
  if (is_receiver(variable)) return type->type && has_fields(underlying(type->type));
  // Rust's for loop keeps its iterator under this name.
  if (is_rust && !strcmp(variable->name, "iter") && is_library_type(type)) return false;
  return variable->is_own || (!is_rust && variable->is_artificial);
}

void find_globals(void) {
  for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
    if (entry->tag != TAG_VARIABLE || !entry->is_own || !is_worth_showing(entry)) continue;
    const Entry *scope = entry->parent;
    if (!scope->parent || scope->tag == TAG_NAMESPACE) add(&globals, entry);
  }
}

// Says whether a step on a line is not the first code of that line, as on each later pass of "for (int i = 0; ...".
static bool has_begun_line(const Call *call) {
  for (const Row *row = row_at(call->frame.function->low_pc); row->address < call->step_address; row++) {
    if (row->line == call->line) return true;
  }
  return false;
}

// Says whether the call waits on the line for a statement after the declaration.
static bool is_past_declaration(const Call *call, const Entry *variable) {
  const char *text = source_line(call->line);
  size_t reached = strnlen(text, row_at(call->frame.address)->column);
  const char *name = memmem(text, reached, variable->name, strlen(variable->name));
  return name && name + strcspn(name, ";:") < text + reached;
}

// rustc opens the block of an "if let" or a "while let" before it has tested the pattern.
static bool awaits_pattern(const Call *call, const Entry *variable) {
  const char *text = source_line(call->line);
  bool has_pattern = strstr(text, "if let ") || strstr(text, "while let ");
  return has_pattern && variable->line == call->line && call->frame.address == call->step_address;
}

// GCC's blocks begin ahead of their variables, but rustc opens one at each.
static bool is_declared(const Call *call, const Entry *variable) {
  if (variable->tag == TAG_PARAMETER || variable->is_artificial) return true;
  if (is_rust) return !awaits_pattern(call, variable);
  if (variable->line != call->line) return variable->line < call->line;
  return has_begun_line(call) || (call->frame.address != call->step_address && is_past_declaration(call, variable));
}

static void add_locals(Variables *locals, const Call *call, const Entry *scope) {
  EACH_CHILD(child, scope) {
    bool is_variable = child->tag == TAG_VARIABLE || child->tag == TAG_PARAMETER;
    if (is_variable && is_worth_showing(child) && is_declared(call, child) && address_of(child)) add(locals, child);
  }
  EACH_CHILD(child, scope) {
    if (child->tag == TAG_BLOCK && is_in_block(child)) add_locals(locals, call, child);
  }
}

// It selects the call's frame.
static void find_locals(Variables *locals, const Call *call) {
  locals->count = 0;
  select_frame(&call->frame);
  if (call->line) add_locals(locals, call, call->frame.function);
}

static const Entry *parameter_named(const Entry *function, const char *array, const char *suffix) {
  EACH_CHILD(child, function) {
    bool is_named = starts_with(child->name, array) && !strcmp(child->name + strlen(array), suffix);
    if (child->tag == TAG_PARAMETER && is_named) return child;
  }
  return NULL;
}

static const Entry *target_of(const Entry *type) {
  type = underlying(type);
  return type && type->tag == TAG_POINTER ? type->type : NULL;
}

void count_arguments(const Call *call) {
  const Entry *function = call->frame.function;
  begin_reading();
  select_frame(&call->frame);
  EACH_CHILD(parameter, function) {
    const Entry *element = parameter->tag == TAG_PARAMETER ? target_of(parameter->type) : NULL;
    const Entry *size = element ? parameter_named(function, parameter->name, "Size") : NULL;
    if (!size) continue;
    uintptr_t array = word_at(address_of(parameter));
    size_t count = number_at(address_of(size), sizeof(int));
    note_count(array, count * size_of(element));

    const Entry *row_sizes = parameter_named(function, parameter->name, "ColSize");
    uintptr_t sizes = row_sizes ? word_at(address_of(row_sizes)) : 0;
    note_count(sizes, count * sizeof(int));
    for (size_t i = 0; i < count && is_readable(sizes + i * sizeof(int), sizeof(int)); i++) {
      size_t length = number_at(sizes + i * sizeof(int), sizeof(int));
      note_count(word_at(array + i * sizeof array), length * size_of(target_of(element)));
    }
  }
}

static void note_arrays_among(const Variables *variables) {
  for (int i = 0; i < variables->count; i++) {
    const Entry *variable = variables->each[i];
    if (underlying(variable->type)->tag == TAG_ARRAY) note_array(address_of(variable), size_of(variable->type));
  }
}

// A pointer may lead into an array of any caller's. In a deep recursion, that is one near either end.
static void note_arrays(const Call *calls, int depth) {
  note_arrays_among(&globals);
  for (int i = 0; i < depth; i++) {
    if (i >= OUTER_CALLS_WITH_ARRAYS && i < depth - MAX_FRAMES) continue;
    Variables locals;
    find_locals(&locals, &calls[i]);
    note_arrays_among(&locals);
  }
}

static void write_variables(const Variables *variables) {
  for (int i = 0; i < variables->count; i++) {
    const Entry *variable = variables->each[i];
    size_t start = output->size;
    long held_back = open_variable(own_name(variable), false);
    if (is_receiver(variable)) {
      write_referent(target_of(variable->type), word_at(address_of(variable)));
    } else {
      write_value(variable->type, address_of(variable));
    }
    bool was_moved = is_rust && ends_with_unknown();
    write_new_objects();
    close_variable(held_back);
    if (was_moved) output->size = start;
  }
}

// A lambda is known by the variable that its first line assigns it to.
static void put_lambda_name(const Entry *function) {
  const char *text = source_line(row_at(function->low_pc)->line);
  for (const char *equals = strchr(text, '='); equals; equals = strchr(equals + 1, '=')) {
    const char *value = equals + 1 + strspn(equals + 1, " "), *end = equals;
    if (is_rust ? *value != '|' && !starts_with(value, "move") : *value != '[') continue;
    while (end > text && end[-1] == ' ') end--;
    const char *start = end;
    while (start > text && (isalnum((unsigned char)start[-1]) || start[-1] == '_')) start--;
    if (start == end) continue;
    put_quoted(start, end - start);
    return;
  }
  put(is_rust ? "\"closure\"" : "\"lambda\"");
}

static void put_function_name(const Entry *function) {
  const char *name = own_name(function);
  if (function->is_artificial || starts_with(name, "{closure")) {
    put_lambda_name(function);
    return;
  }
  put_quoted(name, starts_with(name, "operator") ? strlen(name) : strcspn(name, "<"));
}

static void write_frame(const Call *call) {
  Variables locals;
  find_locals(&locals, call);
  separate();
  put("{\"function\":");
  put_function_name(call->frame.function);
  put(",\"line\":");
  put_number(call->line ? call->line : row_at(call->frame.function->low_pc)->line);
  put(",\"variables\":[");
  write_variables(&locals);
  put("]}");
}

// What a program of C++ or Rust has, besides C's stdout.
extern void *cout __asm__("_ZSt4cout") __attribute__((weak, visibility("default")));
void flush_stream(void *stream) __asm__("_ZNSo5flushEv") __attribute__((weak, visibility("default")));
void duipai_flush_prints(void) __attribute__((weak, visibility("default")));

static off_t printed(void) {
  fflush(stdout);
  // Its first word is set once it is constructed.
  if (&cout && flush_stream && cout) flush_stream(&cout);
  if (duipai_flush_prints) duipai_flush_prints();
  struct stat file;
  return fstat(1, &file) ? 0 : file.st_size;
}

void write_step(const Call *calls, int depth) {
  static Buffer step, written_globals;
  empty_buffer(&step);
  empty_buffer(&written_globals);
  forget_objects();
  begin_reading();
  if (!is_rust) note_arrays(calls, depth);
  // Numbers and fields are written even when the allowance has run out.
  allowance = MAX_VALUES - MAX_VALUES / 10;

  // The outer frames get what the innermost one and the globals leave.
  output = &step;
  put("{\"frames\":[");
  write_frame(&calls[depth - 1]);
  output = &written_globals;
  write_variables(&globals);
  output = &step;
  for (int i = depth - 2; i >= 0 && i >= depth - MAX_FRAMES; i--) write_frame(&calls[i]);

  put("],\"globals\":[");
  put_bytes(written_globals.text, written_globals.size);
  put("],\"objects\":{");
  put_bytes(objects.text, objects.size);
  put("},\"depth\":");
  put_number(depth);
  put(",\"printed\":");
  put_number(printed());
  put("}\n");
  observe(step.text, step.size);
}
