#include "values.h"

#include <stdio.h>
#include <string.h>

#include "locate.h"
#include "memory.h"

enum {
  MAX_NESTING = 24,
  // Held back for an object until it is written: a node and its fields.
  OBJECT_DEPOSIT = 4,
  // Of the zeros that end a long array, at most so many are shown.
  TRAILING_ZEROS = 16,
  MAX_STRING_SEARCHED = 1 << 12,
  // Each byte of a local variable of GCC's, until it is set.
  FILL = 0xfe,
};

Buffer objects;

typedef struct {
  const Entry *type;
  uintptr_t address;
} Object;

static Object referred[MAX_VALUES];
static size_t referred_count, written_count;

void forget_objects(void) {
  referred_count = written_count = 0;
  empty_buffer(&objects);
}

// A record and its first field have one address.
static void put_key(Object object) {
  put("\"");
  put_number(object.address);
  put(".");
  put_number(object.type->offset);
  put("\"");
}

static void write_reference(Object object) {
  size_t at = 0;
  while (at < referred_count && (referred[at].address != object.address || referred[at].type != object.type)) at++;
  if (at == referred_count) {
    if (allowance <= 0 || referred_count == MAX_VALUES) {
      write_text("…");
      return;
    }
    referred[referred_count++] = object;
    allowance -= OBJECT_DEPOSIT;
  }
  allowance--;
  put("{\"ref\":");
  put_key(object);
  put("}");
}

const Printer *find_printer(const Printer *printers, const Entry *type) {
  while (printers->prefix && !starts_with(type->name, printers->prefix)) printers++;
  return printers->prefix ? printers : NULL;
}

static const Printer *printer_of(const Entry *type) { return is_rust ? rust_printer(type) : cpp_printer(type); }

static void write_name(const Entry *type) {
  char name[64];
  snprintf(name, sizeof name, "%.*s", (int)strcspn(type->name, "<"), type->name);
  write_text(*name ? name : "?");
}

static bool is_closure(const Entry *type) {
  if (is_rust) return starts_with(type->name, "{closure");
  EACH_CHILD(part, type) {
    if (part->is_artificial && starts_with(part->name, "operator()")) return true;
    if (!*type->name && part->tag == TAG_MEMBER && starts_with(part->name, "__")) return true;
  }
  return starts_with(type->name, "<lambda");
}

// Is false of the library's records and of lambdas, whose fields would tell a learner nothing.
static bool shows_fields(const Entry *type) {
  return !type->is_declaration && !is_library_type(type) && !is_closure(type) && !starts_with(type->name, "_IO_");
}

// A node has a field that leads to another of its kind.
static bool is_node(const Entry *record) {
  EACH_CHILD(part, record) {
    const Entry *type = part->tag == TAG_MEMBER ? underlying(part->type) : NULL;
    while (type && (type->tag == TAG_ARRAY || type->tag == TAG_POINTER)) type = underlying(type->type);
    if (type == record) return true;
    if (is_record(type) && *record->name && is_library_type(type) && strstr(type->name, record->name)) return true;
  }
  return false;
}

static void write_parts(const Entry *record, uintptr_t address) {
  EACH_CHILD(part, record) {
    const Entry *type = is_stored_part(part) ? underlying(part->type) : NULL;
    if (!type || part->is_artificial) continue;
    // A base class or an anonymous union.
    if (!*part->name && is_record(type) && (!is_library_type(type) || !has_fields(type))) {
      write_parts(type, address + part->member_offset);
      continue;
    }
    // Rust's numbered fields are __0 and so on.
    const char *name = !*part->name ? "base" : is_rust && starts_with(part->name, "__") ? part->name + 2 : part->name;
    long held_back = open_variable(name, !part->next);
    write_value(type, part->is_bit_field ? 0 : address + part->member_offset);
    close_variable(held_back);
  }
}

void write_fields(const Entry *record, uintptr_t address) {
  allowance--;
  put("{");
  put_type(*record->name ? record->name : "struct");
  put(",\"fields\":[");
  write_parts(record, address);
  put("]}");
}

void write_tuple(const char *name, const Entry *record, uintptr_t address) {
  allowance--;
  put("{");
  put_type(name);
  put(",\"items\":[");
  EACH_CHILD(part, record) {
    if (part->tag != TAG_MEMBER) continue;
    separate();
    write_value(part->type, address + part->member_offset);
  }
  put("]}");
}

void write_entry(const Entry *key, uintptr_t key_address, const Entry *value, uintptr_t value_address) {
  put("[");
  write_value(key, key_address);
  put(",");
  write_value(value, value_address);
  put("]");
}

void write_elements(const char *container, const Entry *element, uintptr_t address, size_t count) {
  if (count > INT32_MAX || (count > 0 && (!is_readable(address, 0) || block_around(address).is_freed))) {
    write_unknown();
    return;
  }
  size_t size = size_of(element);
  List list = open_list(container, ORDERED, count);
  for (; next_item(&list); address += size) write_value(element, address);
  close_list(&list);
}

static bool is_text(uintptr_t address) { return number_at(address, 1) && number_at(address, 1) != FILL; }

static size_t string_size(uintptr_t address, size_t most) {
  size_t size = 0;
  while (size < most && size < MAX_STRING_SEARCHED && is_text(address + size)) size++;
  return size;
}

// Of a row, it looks only at the start.
static bool is_all(uint8_t byte, uintptr_t address, size_t size) {
  const uint8_t *bytes = (const uint8_t *)address;
  if (size > 256) size = 256;
  return !size || !is_readable(address, size) || (*bytes == byte && !memcmp(bytes, bytes + 1, size - 1));
}

static bool is_unused(uintptr_t address, size_t size) {
  return is_all(0, address, size) || is_all(FILL, address, size);
}

// In a byte or a short, the fill is also a likely number.
static bool is_unset(const Entry *type, uintptr_t address) {
  if (is_rust || (type->tag != TAG_BASE && type->tag != TAG_ENUM && type->tag != TAG_POINTER)) return false;
  bool is_boolean = !strcmp(type->name, "bool") || !strcmp(type->name, "_Bool");
  return (size_of(type) >= sizeof(int) || is_character(type) || is_boolean) && is_all(FILL, address, size_of(type));
}

// An array that is as long as the problem's bound is mostly unused, and would crowd out the other variables.
static size_t count_in_use(uintptr_t address, size_t size, size_t count) {
  if (count <= MAX_ITEMS) return count;
  size_t used = MAX_ITEMS;
  while (used > 0 && is_unused(address + (used - 1) * size, size)) used--;
  return (used / TRAILING_ZEROS + 1) * TRAILING_ZEROS;
}

static void write_array(const Entry *array, const Entry *subrange, uintptr_t address) {
  if (!subrange) {
    write_value(array->type, address);
    return;
  }
  size_t count = count_of(subrange), size = size_from(array, subrange->next);
  // Text may be kept from the index 1.
  if (!subrange->next && is_character(array->type) && (is_text(address) || !is_text(address + 1))) {
    if (number_at(address, 1) == FILL) {
      write_unknown();
    } else {
      write_string(address, string_size(address, count));
    }
    return;
  }
  List list = open_list("array", ORDERED, count_in_use(address, size, count));
  for (; next_item(&list); address += size) write_array(array, subrange->next, address);
  list.length = count;
  close_list(&list);
}

static void write_address(uintptr_t address) {
  char text[24];
  snprintf(text, sizeof text, "%p", (void *)address);
  write_text(text);
}

// A pointer of C's has no length, so it shows the rest of the block or the array that it points into.
static void write_pointer(const Entry *target, uintptr_t address) {
  if (!address) {
    write_null("NULL");
    return;
  }
  Block block = block_around(address);
  size_t size = size_of(target);
  if (!size || !is_readable(address, 0)) {
    write_address(address);
    return;
  }
  size_t count = block.start ? (block.end - address) / size : 1;
  if (block.is_freed) {
    write_unknown();
  } else if (is_character(target) && !block.is_counted) {
    write_string(address, string_size(address, block.start ? count : SIZE_MAX));
  } else if (is_record(target) && !block.is_counted && (count < 2 || address != block.start || is_node(target))) {
    write_referent(target, address);
  } else {
    write_elements(block.start ? "array" : "pointer", target, address, count);
  }
}

static void write_in_place(const Entry *type, uintptr_t address) {
  const Printer *printer = is_record(type) ? printer_of(type) : NULL;
  if (printer) {
    printer->write(type, address);
  } else if (type->tag == TAG_ARRAY) {
    write_array(type, type->child, address);
  } else if (type->tag == TAG_POINTER && !is_rust) {
    write_pointer(underlying(type->type), word_at(address));
  } else if (type->tag == TAG_POINTER || type->tag == TAG_REFERENCE || type->tag == TAG_RVALUE_REFERENCE) {
    write_referent(type->type, word_at(address));
  } else if (is_record(type) && shows_fields(type)) {
    write_fields(type, address);
  } else if (is_record(type) && is_closure(type)) {
    write_text(is_rust ? "closure" : "lambda");
  } else if (!write_scalar(type, address)) {
    write_name(type);
  }
}

void write_value(const Entry *type, uintptr_t address) {
  static int nesting;
  type = underlying(type);
  if (!type || !is_readable(address, type->tag == TAG_BASE || type->tag == TAG_ENUM ? type->size : 0) ||
      is_unset(type, address)) {
    write_unknown();
  } else if (nesting == MAX_NESTING) {
    write_text("…");
  } else if (is_record(type) && shows_fields(type) && is_node(type)) {
    write_reference((Object){type, address});
  } else {
    nesting++;
    write_in_place(type, address);
    nesting--;
  }
}

void write_referent(const Entry *type, uintptr_t address) {
  type = underlying(type);
  if (!type || !is_readable(address, 0) || block_around(address).is_freed) {
    write_unknown();
    return;
  }
  const Printer *printer = is_record(type) ? printer_of(type) : NULL;
  if (printer ? printer->is_container : is_record(type) && shows_fields(type)) {
    write_reference((Object){type, address});
  } else if (is_record(type) && allowance < -MAX_VALUES / 20) {
    // Rust's enums stand in place, and may form a tree of any size.
    write_text("…");
  } else {
    write_value(type, address);
  }
}

void write_new_objects(void) {
  Buffer *previous = output;
  output = &objects;
  for (; written_count < referred_count; written_count++) {
    Object object = referred[written_count];
    allowance += OBJECT_DEPOSIT;
    separate();
    put_key(object);
    put(":");
    write_in_place(object.type, object.address);
  }
  output = previous;
}
