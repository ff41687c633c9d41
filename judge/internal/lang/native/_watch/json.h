// Writes the parts of an observe.Step, within a bound on the number of values.
#ifndef DUIPAI_JSON_H
#define DUIPAI_JSON_H
#include "program.h"

typedef struct {
  char *text;
  size_t size;
} Buffer;

// All that follows writes to this.
extern Buffer *output;
// How many values may still be written. A container stops when it runs out.
extern long allowance;

void empty_buffer(Buffer *buffer);
void put(const char *text);
void put_bytes(const char *bytes, size_t size);
void put_number(int64_t number);
void put_quoted(const char *text, size_t size);
// Writes a comma, unless a list has only just begun.
void separate(void);
// Writes a type's name as a member of an object, less its path and its parameters.
void put_type(const char *name);

// Each of these writes an observe.Value.
void write_text(const char *text);
void write_null(const char *spelling);
// For memory that is not the solution's to read.
void write_unknown(void);
bool ends_with_unknown(void);
void write_string(uintptr_t address, size_t size);

typedef enum { ORDERED, UNORDERED, ENTRIES } Arrangement;

// Shares the allowance among a container's items, so that a large grid is cut to a square.
typedef struct {
  size_t length, written;
  long share, left, given;
} List;

List open_list(const char *type, Arrangement arrangement, size_t length);
// Says whether to write another item, whose index is then written - 1.
bool next_item(List *list);
void close_list(const List *list);

// Writes an observe.Variable's name, and holds back a part of the allowance for those that follow.
long open_variable(const char *name, bool is_last);
void close_variable(long held_back);

#endif
