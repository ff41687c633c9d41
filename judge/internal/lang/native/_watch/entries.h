// The entries of .debug_info, which describe the program's functions, variables and types.
#ifndef DUIPAI_ENTRIES_H
#define DUIPAI_ENTRIES_H
#include "program.h"

enum {
  TAG_ARRAY = 0x01, TAG_CLASS = 0x02, TAG_ENUM = 0x04, TAG_PARAMETER = 0x05, TAG_BLOCK = 0x0b, TAG_MEMBER = 0x0d,
  TAG_POINTER = 0x0f, TAG_REFERENCE = 0x10, TAG_STRUCT = 0x13, TAG_TYPEDEF = 0x16, TAG_UNION = 0x17, TAG_VARIANT = 0x19,
  TAG_INHERITANCE = 0x1c, TAG_SUBRANGE = 0x21, TAG_BASE = 0x24, TAG_CONST = 0x26, TAG_ENUMERATOR = 0x28,
  TAG_FUNCTION = 0x2e, TAG_TYPE_PARAMETER = 0x2f, TAG_VALUE_PARAMETER = 0x30, TAG_VARIANT_PART = 0x33,
  TAG_VARIABLE = 0x34, TAG_VOLATILE = 0x35, TAG_RESTRICT = 0x37, TAG_NAMESPACE = 0x39, TAG_RVALUE_REFERENCE = 0x42,
};

// An attribute that may be given in several ways.
typedef struct {
  enum { ABSENT, CONSTANT, EXPRESSION, REFERENCE, LIST } form;
  // A constant, or an offset in a section.
  uint64_t number;
  Cursor expression;
} Attribute;

typedef struct Entry Entry;
struct Entry {
  size_t offset;
  // The name is "" if there is none.
  const char *name;
  Entry *parent, *child, *next, *type;
  // The discriminant of a variant part, or the declaration that an entry completes.
  Entry *link;
  int tag, encoding, line;
  bool is_own, is_artificial, is_declaration, is_bit_field;
  size_t size, member_offset;
  uintptr_t low_pc, length;
  // That of the unit, to which the addresses in lists are added.
  uintptr_t base_address;
  // Of a variable, or the frame base of a function.
  Attribute location;
  // A constant's value, a variant's discriminant, the count of a subrange, or the ranges of a block.
  Attribute number;
  // Says that a subrange's number is one less than its count.
  bool is_upper_bound;
};

extern Entry *entries;
extern size_t entry_count;
extern bool is_rust;

void read_entries(void);
Entry *entry_at(size_t offset);

#define EACH_CHILD(name, entry) for (const Entry *name = (entry)->child; name; name = name->next)

// Passes over typedefs and qualifiers. It gives NULL for void.
const Entry *underlying(const Entry *type);
bool is_record(const Entry *type);
bool is_library_type(const Entry *type);
// Is true of fields and base classes, but not of static members.
bool is_stored_part(const Entry *part);
bool has_fields(const Entry *record);
const Entry *type_parameter(const Entry *type, int index);

// Finds a field by its name, also within the fields and bases of a record, and moves address to it. It gives its type.
const Entry *find_field(const Entry *type, const char *name, uintptr_t *address);

#endif
