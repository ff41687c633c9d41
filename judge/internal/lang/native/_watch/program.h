// What the collectors know of the running program: its file, its source and its table of lines.
// A collector is a preloaded library. It starts after the fork server, in the case's own process.
#ifndef DUIPAI_PROGRAM_H
#define DUIPAI_PROGRAM_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OBSERVATION_FD = 7 };

// Reserves zeros that cost nothing until they are used. It leaves the solution's heap alone.
void *reserve(size_t size);
void observe(const char *text, size_t size);
bool starts_with(const char *text, const char *prefix);

// A place in a section of the program's file. Reading moves it on.
typedef struct {
  const uint8_t *at, *end;
} Cursor;

uint64_t read_fixed(Cursor *cursor, int size);
uint64_t read_unsigned(Cursor *cursor);
int64_t read_signed(Cursor *cursor);
const char *read_string(Cursor *cursor);
Cursor read_block(Cursor *cursor, size_t size);

// Must come first. It leaves the code writable.
void open_program(void);
// A section that the program lacks is empty.
Cursor section(const char *name);
// Added to an address of the file, this gives the address in memory.
extern uintptr_t load_bias;
bool is_code(uintptr_t address);

bool is_own_file(const char *folder, const char *name);
// Is "" for a line that the source does not have.
const char *source_line(int line);
int last_source_line(void);
// Says that a line holds nothing but closing brackets. Its code is cleaning up.
bool only_closes(int line);
bool only_opens(int line);

enum { NOT_OWN = 0, UNKNOWN_LINE = -1 };

// The code from an address up to the next row's.
typedef struct {
  uintptr_t address;
  int line, column;
  // Marks the library's code, inlined at the line.
  bool inlined;
  bool ends_prologue;
} Row;

// Those of the solution's functions, by address.
extern Row *rows;
extern size_t row_count;

void read_rows(void);
// Is NULL ahead of the first row.
Row *row_at(uintptr_t address);
// Says whether a file's number, in the table at an offset of .debug_line, is the solution's.
bool is_own_file_number(size_t table, uint64_t number);

#endif
