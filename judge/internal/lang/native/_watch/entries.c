// Reads .debug_info, as section 7.5 of DWARF 4 has it.
#include "entries.h"

#include <string.h>

Entry *entries;
size_t entry_count;
bool is_rust;

enum {
  FORM_ADDRESS = 0x01, FORM_BLOCK2 = 0x03, FORM_BLOCK4, FORM_DATA2, FORM_DATA4, FORM_DATA8, FORM_STRING, FORM_BLOCK,
  FORM_BLOCK1, FORM_DATA1, FORM_FLAG, FORM_SIGNED, FORM_STRING_OFFSET, FORM_UNSIGNED, FORM_REF_ADDRESS, FORM_REF1,
  FORM_REF2, FORM_REF4, FORM_REF8, FORM_REF_UNSIGNED, FORM_SECTION_OFFSET = 0x17, FORM_EXPRESSION, FORM_FLAG_PRESENT,
};

enum {
  AT_LOCATION = 0x02, AT_NAME = 0x03, AT_BYTE_SIZE = 0x0b, AT_BIT_SIZE = 0x0d, AT_LINE_TABLE = 0x10, AT_LOW_PC = 0x11,
  AT_HIGH_PC = 0x12, AT_LANGUAGE = 0x13, AT_DISCRIMINANT = 0x15, AT_DISCRIMINANT_VALUE = 0x16, AT_CONSTANT = 0x1c,
  AT_UPPER_BOUND = 0x2f, AT_ORIGIN = 0x31, AT_ARTIFICIAL = 0x34, AT_COUNT = 0x37, AT_MEMBER_OFFSET = 0x38,
  AT_FILE = 0x3a, AT_LINE = 0x3b, AT_DECLARATION = 0x3c, AT_ENCODING = 0x3e, AT_FRAME_BASE = 0x40,
  AT_SPECIFICATION = 0x47, AT_TYPE = 0x49, AT_RANGES = 0x55,
};

enum { LANGUAGE_RUST = 0x1c, MAX_ABBREVIATIONS = 1 << 16 };

typedef struct {
  Cursor content;
  size_t offset, line_table;
  uintptr_t base_address;
} Unit;

static const uint8_t *info_start, *strings;
// Until all entries are read, these stand for their pointers.
static struct {
  size_t type, link;
} *offsets;

static Attribute constant(uint64_t number) { return (Attribute){.form = CONSTANT, .number = number}; }
static Attribute reference(uint64_t offset) { return (Attribute){.form = REFERENCE, .number = offset}; }
static Attribute block(Cursor *from, size_t size) { return (Attribute){EXPRESSION, 0, read_block(from, size)}; }

static Attribute read_attribute(Unit *unit, int form) {
  Cursor *from = &unit->content;
  switch (form) {
    case FORM_DATA1: case FORM_FLAG: return constant(read_fixed(from, 1));
    case FORM_DATA2: return constant(read_fixed(from, 2));
    case FORM_DATA4: return constant(read_fixed(from, 4));
    case FORM_SIGNED: return constant(read_signed(from));
    case FORM_UNSIGNED: return constant(read_unsigned(from));
    case FORM_FLAG_PRESENT: return constant(1);
    case FORM_STRING: return constant((uintptr_t)read_string(from));
    case FORM_STRING_OFFSET: return constant((uintptr_t)strings + read_fixed(from, 4));
    case FORM_BLOCK1: return block(from, read_fixed(from, 1));
    case FORM_BLOCK2: return block(from, read_fixed(from, 2));
    case FORM_BLOCK4: return block(from, read_fixed(from, 4));
    case FORM_BLOCK: case FORM_EXPRESSION: return block(from, read_unsigned(from));
    case FORM_REF_ADDRESS: return reference(read_fixed(from, 4));
    case FORM_REF1: case FORM_REF2: case FORM_REF4: case FORM_REF8:
      return reference(unit->offset + read_fixed(from, 1 << (form - FORM_REF1)));
    case FORM_REF_UNSIGNED: return reference(unit->offset + read_unsigned(from));
    case FORM_SECTION_OFFSET: return (Attribute){.form = LIST, .number = read_fixed(from, 4)};
    // An address, a long constant or a type's signature.
    default: return constant(read_fixed(from, 8));
  }
}

static void keep_attribute(Unit *unit, Entry *entry, int name, Attribute value) {
  switch (name) {
    case AT_NAME: entry->name = (const char *)value.number; break;
    case AT_TYPE: offsets[entry - entries].type = value.number; break;
    case AT_ORIGIN: case AT_SPECIFICATION: case AT_DISCRIMINANT: offsets[entry - entries].link = value.number; break;
    case AT_LOCATION: case AT_FRAME_BASE: entry->location = value; break;
    case AT_UPPER_BOUND: case AT_COUNT: case AT_CONSTANT: case AT_DISCRIMINANT_VALUE: case AT_RANGES:
      entry->number = value;
      entry->is_upper_bound = name == AT_UPPER_BOUND;
      break;
    case AT_BYTE_SIZE: entry->size = value.number; break;
    case AT_BIT_SIZE: entry->is_bit_field = true; break;
    case AT_MEMBER_OFFSET: entry->member_offset = value.number; break;
    case AT_ENCODING: entry->encoding = value.number; break;
    case AT_LOW_PC: entry->low_pc = load_bias + value.number; break;
    case AT_HIGH_PC: entry->length = value.number; break;
    case AT_FILE: entry->is_own = is_own_file_number(unit->line_table, value.number); break;
    case AT_LINE: entry->line = value.number; break;
    case AT_ARTIFICIAL: entry->is_artificial = value.number; break;
    case AT_DECLARATION: entry->is_declaration = value.number; break;
    case AT_LINE_TABLE: unit->line_table = value.number; break;
    case AT_LANGUAGE: is_rust |= value.number == LANGUAGE_RUST; break;
  }
}

static void find_abbreviations(size_t offset, Cursor *abbreviations) {
  Cursor from = section(".debug_abbrev");
  from.at += offset;
  for (uint64_t code = read_unsigned(&from); code && code < MAX_ABBREVIATIONS; code = read_unsigned(&from)) {
    abbreviations[code] = from;
    read_unsigned(&from);  // The tag.
    read_fixed(&from, 1);  // Whether there are children.
    while (read_unsigned(&from) | read_unsigned(&from)) continue;
  }
}

// Returns whether children follow.
static bool read_entry(Unit *unit, Entry *entry, Cursor abbreviation) {
  entry->tag = read_unsigned(&abbreviation);
  entry->base_address = unit->base_address;
  bool has_children = read_fixed(&abbreviation, 1);
  for (int name = read_unsigned(&abbreviation); name; name = read_unsigned(&abbreviation)) {
    keep_attribute(unit, entry, name, read_attribute(unit, read_unsigned(&abbreviation)));
  }
  if (!entry->parent) unit->base_address = entry->low_pc;
  return has_children;
}

static void read_unit(Unit unit, const Cursor *abbreviations) {
  Entry *parent = NULL, *previous = NULL;
  while (unit.content.at < unit.content.end) {
    size_t offset = unit.content.at - info_start;
    uint64_t code = read_unsigned(&unit.content);
    if (!code && !parent) return;
    if (!code) {
      previous = parent;
      parent = parent->parent;
      continue;
    }
    Entry *entry = &entries[entry_count++];
    *entry = (Entry){.offset = offset, .name = "", .parent = parent};
    if (parent) *(previous ? &previous->next : &parent->child) = entry;
    bool has_children = read_entry(&unit, entry, abbreviations[code]);
    previous = has_children ? NULL : entry;
    if (has_children) parent = entry;
  }
}

Entry *entry_at(size_t offset) {
  if (!offset) return NULL;
  size_t low = 0, high = entry_count;
  while (high - low > 1) {
    size_t middle = (low + high) / 2;
    *(entries[middle].offset <= offset ? &low : &high) = middle;
  }
  return entries[low].offset == offset ? &entries[low] : NULL;
}

// A definition leaves out what its declaration says.
static void complete(Entry *entry) {
  if (entry->tag == TAG_VARIANT_PART) return;
  for (const Entry *declaration = entry->link; declaration; declaration = declaration->link) {
    if (!*entry->name) entry->name = declaration->name;
    if (!entry->type) entry->type = declaration->type;
    if (!entry->line) entry->line = declaration->line;
    entry->is_own |= declaration->is_own;
    entry->is_artificial |= declaration->is_artificial;
  }
}

void read_entries(void) {
  Cursor info = section(".debug_info");
  Cursor *abbreviations = reserve(MAX_ABBREVIATIONS * sizeof *abbreviations);
  info_start = info.at;
  strings = section(".debug_str").at;
  entries = reserve((info.end - info.at) * sizeof *entries);
  offsets = reserve((info.end - info.at) * sizeof *offsets);
  while (info.at < info.end) {
    Unit unit = {.offset = info.at - info_start};
    unit.content = read_block(&info, read_fixed(&info, 4));
    // Only a library can be of another version.
    if (read_fixed(&unit.content, 2) != 4) continue;
    find_abbreviations(read_fixed(&unit.content, 4), abbreviations);
    read_fixed(&unit.content, 1);  // The size of an address.
    read_unit(unit, abbreviations);
  }
  for (size_t i = 0; i < entry_count; i++) {
    entries[i].type = entry_at(offsets[i].type);
    entries[i].link = entry_at(offsets[i].link);
  }
  for (size_t i = 0; i < entry_count; i++) complete(&entries[i]);
}

const Entry *underlying(const Entry *type) {
  for (; type; type = type->type) {
    int tag = type->tag;
    if (tag != TAG_TYPEDEF && tag != TAG_CONST && tag != TAG_VOLATILE && tag != TAG_RESTRICT) break;
  }
  return type;
}

bool is_record(const Entry *type) {
  return type && (type->tag == TAG_STRUCT || type->tag == TAG_CLASS || type->tag == TAG_UNION);
}

bool is_library_type(const Entry *type) {
  while (type->parent->parent) type = type->parent;
  if (type->tag != TAG_NAMESPACE) return false;
  static const char *const namespaces[] = {"std", "core", "alloc", "hashbrown", "rand", "__gnu_cxx", "__gnu_pbds"};
  for (size_t i = 0; i < sizeof namespaces / sizeof *namespaces; i++) {
    if (!strcmp(type->name, namespaces[i])) return true;
  }
  return false;
}

bool is_stored_part(const Entry *part) {
  return (part->tag == TAG_MEMBER && !part->is_declaration) || part->tag == TAG_INHERITANCE;
}

bool has_fields(const Entry *record) {
  EACH_CHILD(part, record) {
    if (is_stored_part(part) && (part->tag == TAG_MEMBER || has_fields(underlying(part->type)))) return true;
  }
  return false;
}

const Entry *type_parameter(const Entry *type, int index) {
  if (!type) return NULL;
  EACH_CHILD(child, type) {
    if (child->tag == TAG_TYPE_PARAMETER && index-- == 0) return child->type;
  }
  return NULL;
}

const Entry *find_field(const Entry *type, const char *name, uintptr_t *address) {
  type = underlying(type);
  if (!is_record(type)) return NULL;
  EACH_CHILD(part, type) {
    if (!is_stored_part(part) || strcmp(part->name, name)) continue;
    *address += part->member_offset;
    return underlying(part->type);
  }
  EACH_CHILD(part, type) {
    uintptr_t inner = *address + part->member_offset;
    const Entry *found = is_stored_part(part) ? find_field(part->type, name, &inner) : NULL;
    if (!found) continue;
    *address = inner;
    return found;
  }
  return NULL;
}
