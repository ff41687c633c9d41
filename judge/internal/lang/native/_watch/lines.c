// Reads .debug_line, as section 6.2 of DWARF 4 has it. libbacktrace cannot list a program's lines.
#include <stdlib.h>
#include <string.h>

#include "program.h"

Row *rows;
size_t row_count;

enum { EXTENDED, COPY, ADVANCE_PC, ADVANCE_LINE, SET_FILE, SET_COLUMN };
enum { CONST_ADD_PC = 8, FIXED_ADVANCE_PC, PROLOGUE_END };
enum { END_SEQUENCE = 1, SET_ADDRESS };

typedef struct {
  Cursor program, folders, files;
  int instruction_size, line_base, line_range, opcode_base;
  const uint8_t *operand_counts;
} Table;

// Is false for a table of another version, which only a library can have.
static bool read_header(Cursor *tables, Table *table) {
  Cursor unit = read_block(tables, read_fixed(tables, 4));
  int version = read_fixed(&unit, 2);
  if (version > 4) return false;
  Cursor header = read_block(&unit, read_fixed(&unit, 4));
  table->program = unit;
  table->instruction_size = read_fixed(&header, 1);
  read_block(&header, version == 4 ? 2 : 1);
  table->line_base = (int8_t)read_fixed(&header, 1);
  table->line_range = read_fixed(&header, 1);
  table->opcode_base = read_fixed(&header, 1);
  table->operand_counts = read_block(&header, table->opcode_base - 1).at;
  table->folders = header;
  while (*read_string(&header)) continue;
  table->files = header;
  return true;
}

static uint64_t own_file_number(const Table *table) {
  Cursor files = table->files;
  for (uint64_t number = 1; *files.at; number++) {
    const char *name = read_string(&files), *folder = "";
    Cursor folders = table->folders;
    for (uint64_t left = read_unsigned(&files); left > 0; left--) folder = read_string(&folders);
    read_unsigned(&files);  // Its time.
    read_unsigned(&files);  // Its size.
    if (is_own_file(folder, name)) return number;
  }
  return 0;
}

bool is_own_file_number(size_t offset, uint64_t number) {
  static size_t known_offset = -1;
  static uint64_t own;
  if (offset != known_offset) {
    Cursor tables = section(".debug_line");
    Table table;
    tables.at += offset;
    own = read_header(&tables, &table) ? own_file_number(&table) : 0;
    known_offset = offset;
  }
  return own && number == own;
}

// Each function is a sequence of its own, so another file's line within one is inlined code.
typedef struct {
  Row row;
  uint64_t file;
  // Is NOT_OWN until the sequence has had a line of the solution's.
  int last_line;
} Sequence;

static void append(Row row) {
  Row *last = row_count ? &rows[row_count - 1] : NULL;
  if (last && last->address == row.address) {
    row.ends_prologue |= last->ends_prologue;
    // A line that begins with inlined code would otherwise have no row.
    row.inlined &= last->inlined;
    row_count--;
  }
  rows[row_count++] = row;
}

static void add_row(Sequence *sequence, uint64_t own_file) {
  Row row = sequence->row;
  sequence->row.ends_prologue = false;
  row.inlined = sequence->file != own_file;
  if ((row.inlined || !row.line) && sequence->last_line == NOT_OWN) return;
  if (!is_code(row.address)) return;
  if (!row.line) {
    row.line = UNKNOWN_LINE;
  } else if (row.inlined) {
    row.line = sequence->last_line;
  }
  sequence->last_line = row.line;
  append(row);
}

static const Sequence fresh = {.row.line = 1, .file = 1};

static void run_extended(Cursor operation, Sequence *sequence) {
  int code = read_fixed(&operation, 1);
  if (code == SET_ADDRESS) sequence->row.address = load_bias + read_fixed(&operation, sizeof(uintptr_t));
  if (code != END_SEQUENCE) return;
  if (sequence->last_line != NOT_OWN) append((Row){.address = sequence->row.address, .line = NOT_OWN});
  *sequence = fresh;
}

static void run(Table table, uint64_t own_file) {
  Sequence sequence = fresh;
  Row *row = &sequence.row;
  for (Cursor *program = &table.program; program->at < program->end;) {
    int code = read_fixed(program, 1);
    if (code >= table.opcode_base) {
      row->address += (code - table.opcode_base) / table.line_range * table.instruction_size;
      row->line += (code - table.opcode_base) % table.line_range + table.line_base;
      code = COPY;
    }
    switch (code) {
      case EXTENDED: run_extended(read_block(program, read_unsigned(program)), &sequence); break;
      case COPY: add_row(&sequence, own_file); break;
      case ADVANCE_PC: row->address += read_unsigned(program) * table.instruction_size; break;
      case ADVANCE_LINE: row->line += read_signed(program); break;
      case SET_FILE: sequence.file = read_unsigned(program); break;
      case SET_COLUMN: row->column = read_unsigned(program); break;
      case CONST_ADD_PC: row->address += (255 - table.opcode_base) / table.line_range * table.instruction_size; break;
      case FIXED_ADVANCE_PC: row->address += read_fixed(program, 2); break;
      case PROLOGUE_END: row->ends_prologue = true; break;
      default:
        for (int left = table.operand_counts[code - 1]; left > 0; left--) read_unsigned(program);
    }
  }
}

// Where one function ends and the next begins, the end comes first.
static int by_address(const void *first, const void *second) {
  const Row *a = first, *b = second;
  if (a->address != b->address) return a->address < b->address ? -1 : 1;
  return (a->line != NOT_OWN) - (b->line != NOT_OWN);
}

void read_rows(void) {
  Cursor tables = section(".debug_line");
  rows = reserve((tables.end - tables.at) * sizeof *rows);
  while (tables.at < tables.end) {
    Table table;
    uint64_t own_file = read_header(&tables, &table) ? own_file_number(&table) : 0;
    if (own_file) run(table, own_file);
  }
  qsort(rows, row_count, sizeof *rows, by_address);
}

Row *row_at(uintptr_t address) {
  size_t low = 0, high = row_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (rows[middle].address <= address) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low ? &rows[low - 1] : NULL;
}
