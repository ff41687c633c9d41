// Writes what is at an address as an observe.Value, by its type.
#ifndef DUIPAI_VALUES_H
#define DUIPAI_VALUES_H
#include "entries.h"
#include "json.h"

// The members of Step.Objects.
extern Buffer objects;

void forget_objects(void);
// Writes the objects that values have referred to since the last call.
void write_new_objects(void);

void write_value(const Entry *type, uintptr_t address);
// For what a pointer leads to. A record or a container becomes an object, as others may lead there too.
void write_referent(const Entry *type, uintptr_t address);
void write_elements(const char *container, const Entry *element, uintptr_t address, size_t count);
void write_entry(const Entry *key, uintptr_t key_address, const Entry *value, uintptr_t value_address);
void write_fields(const Entry *record, uintptr_t address);
// Writes the fields as items.
void write_tuple(const char *name, const Entry *record, uintptr_t address);

// Shows a record of a library by its content.
typedef struct {
  // What the names of its types start with.
  const char *prefix;
  void (*write)(const Entry *type, uintptr_t address);
  bool is_container;
} Printer;

// Each gives NULL for a type that its fields or its name must show.
const Printer *cpp_printer(const Entry *type);
const Printer *rust_printer(const Entry *type);
// Searches up to a printer with no prefix.
const Printer *find_printer(const Printer *printers, const Entry *type);

// Writes nothing, and is false, unless the type is a number, a character, a boolean or a plain enum.
bool write_scalar(const Entry *type, uintptr_t address);
bool is_character(const Entry *type);

#endif
