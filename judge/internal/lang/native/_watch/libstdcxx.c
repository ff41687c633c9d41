// Shows the types of GCC's C++ library. The layouts assumed here are part of its ABI, which has held since GCC 5.
#include <string.h>

#include "locate.h"
#include "memory.h"
#include "values.h"

enum { WORD = sizeof(uintptr_t) };

static uintptr_t aligned(uintptr_t address, const Entry *type) {
  size_t alignment = alignment_of(type);
  return (address + alignment - 1) / alignment * alignment;
}

static uintptr_t field_address(const Entry *type, const char *name, uintptr_t address) {
  return find_field(type, name, &address) ? address : 0;
}

// The type that a field points to.
static const Entry *target_of(const Entry *type, const char *name) {
  const Entry *pointer = find_field(type, name, &(uintptr_t){0});
  return pointer ? pointer->type : NULL;
}

static void write_text_of_string(const Entry *type, uintptr_t address) {
  (void)type;
  write_string(word_at(address), word_at(address + WORD));
}

static void write_string_view(const Entry *type, uintptr_t address) {
  (void)type;
  write_string(word_at(address + WORD), word_at(address));
}

static void write_bits(const char *name, uintptr_t address, size_t count) {
  List list = open_list(name, ORDERED, count);
  for (size_t i = 0; next_item(&list); i++) write_text(number_at(address + i / 8, 1) >> i % 8 & 1 ? "true" : "false");
  close_list(&list);
}

static void write_vector_as(const char *name, const Entry *type, uintptr_t address) {
  uintptr_t start = word_at(address);
  if (starts_with(type->name, "vector<bool,")) {
    write_bits(name, start, 8 * (word_at(address + 2 * WORD) - start) + number_at(address + 3 * WORD, sizeof(int)));
    return;
  }
  const Entry *element = target_of(type, "_M_start");
  size_t size = size_of(element);
  write_elements(name, element, start, size ? (word_at(address + WORD) - start) / size : 0);
}

static void write_vector(const Entry *type, uintptr_t address) { write_vector_as("vector", type, address); }

static void write_bitset(const Entry *type, uintptr_t address) {
  size_t count = 0;
  EACH_CHILD(child, type) {
    if (child->tag == TAG_VALUE_PARAMETER) count = child->number.number;
  }
  write_bits("bitset", address, count);
}

// A deque's iterator.
typedef struct {
  uintptr_t current, first, last, node;
} Position;

static Position position_at(uintptr_t at) {
  return (Position){word_at(at), word_at(at + WORD), word_at(at + 2 * WORD), word_at(at + 3 * WORD)};
}

static void write_deque_as(const char *name, const Entry *type, uintptr_t address) {
  const Entry *element = target_of(type, "_M_cur");
  Position at = position_at(address + 2 * WORD), end = position_at(address + 6 * WORD);
  size_t size = size_of(element), chunk = at.last - at.first;
  size_t bytes = (end.node - at.node) / WORD * chunk + (end.current - end.first) - (at.current - at.first);
  List list = open_list(name, ORDERED, size ? bytes / size : 0);
  while (next_item(&list)) {
    write_value(element, at.current);
    at.current += size;
    if (at.current != at.last) continue;
    at.node += WORD;
    at.current = word_at(at.node);
    at.last = at.current + chunk;
  }
  close_list(&list);
}

static void write_deque(const Entry *type, uintptr_t address) { write_deque_as("deque", type, address); }

// A stack, a queue or a priority_queue.
static void write_adaptor(const Entry *type, uintptr_t address) {
  const Entry *container = find_field(type, "c", &address);
  if (container && starts_with(container->name, "vector<")) {
    write_vector_as(type->name, container, address);
  } else if (container && starts_with(container->name, "deque<")) {
    write_deque_as(type->name, container, address);
  } else {
    write_value(container, address);
  }
}

static void write_list(const Entry *type, uintptr_t address) {
  const Entry *element = type_parameter(type, 0);
  List list = open_list("list", ORDERED, word_at(address + 2 * WORD));
  for (uintptr_t node = word_at(address); next_item(&list); node = word_at(node)) write_value(element, node + 2 * WORD);
  close_list(&list);
}

// The kind of a set or a map.
typedef struct {
  const Entry *key, *value;
} Mapping;

static Mapping mapping_of(const Entry *type) {
  bool is_map = !strncmp(type->name + strcspn(type->name, "<") - strlen("map"), "map", strlen("map"));
  return (Mapping){type_parameter(type, 0), is_map ? type_parameter(type, 1) : NULL};
}

// The content follows a node's links.
static void write_content(Mapping mapping, uintptr_t after_links) {
  uintptr_t key = aligned(aligned(after_links, mapping.key), mapping.value);
  if (mapping.value) {
    write_entry(mapping.key, key, mapping.value, aligned(key + size_of(mapping.key), mapping.value));
  } else {
    write_value(mapping.key, key);
  }
}

// The offsets in a node of a red-black tree, which has its colour first.
enum { PARENT = WORD, LEFT = 2 * WORD, RIGHT = 3 * WORD, TREE_LINKS = 4 * WORD, MAX_HEIGHT = 64 };

static uintptr_t successor(uintptr_t node) {
  if (word_at(node + RIGHT)) {
    node = word_at(node + RIGHT);
    for (int height = 0; height < MAX_HEIGHT && word_at(node + LEFT); height++) node = word_at(node + LEFT);
    return node;
  }
  for (int height = 0; height < MAX_HEIGHT && word_at(word_at(node + PARENT) + RIGHT) == node; height++) {
    node = word_at(node + PARENT);
  }
  return word_at(node + PARENT);
}

static void write_tree(const Entry *type, uintptr_t address) {
  Mapping mapping = mapping_of(type);
  uintptr_t header = field_address(type, "_M_header", address);
  List list = open_list(type->name, mapping.value ? ENTRIES : UNORDERED, word_at(header + TREE_LINKS));
  for (uintptr_t node = word_at(header + LEFT); next_item(&list); node = successor(node)) {
    write_content(mapping, node + TREE_LINKS);
  }
  close_list(&list);
}

static void write_hashed(const Entry *type, uintptr_t address) {
  Mapping mapping = mapping_of(type);
  uintptr_t first = field_address(type, "_M_before_begin", address);
  List list = open_list(type->name, mapping.value ? ENTRIES : UNORDERED, word_at(first + WORD));
  for (uintptr_t node = word_at(first); next_item(&list); node = word_at(node)) write_content(mapping, node + WORD);
  close_list(&list);
}

// An iterator is shown by its element.
static void write_tree_iterator(const Entry *type, uintptr_t address) {
  uintptr_t node = word_at(address), parent = word_at(node + PARENT);
  bool is_red = number_at(node, sizeof(int)) == 0;
  if (is_red && (!parent || word_at(parent + PARENT) == node)) {
    write_text("end()");
  } else {
    write_value(type_parameter(type, 0), node + TREE_LINKS);
  }
}

static void write_hashed_iterator(const Entry *type, uintptr_t address) {
  const Entry *element = type_parameter(type, 0);
  if (word_at(address)) {
    write_value(element, aligned(word_at(address) + WORD, element));
  } else {
    write_text("end()");
  }
}

static void write_vector_iterator(const Entry *type, uintptr_t address) {
  write_referent(target_of(type, "_M_current"), word_at(address));
}

static const Entry *base_named(const Entry *type, const char *prefix, uintptr_t *address) {
  EACH_CHILD(part, type) {
    if (part->tag != TAG_INHERITANCE || !starts_with(underlying(part->type)->name, prefix)) continue;
    *address += part->member_offset;
    return underlying(part->type);
  }
  return NULL;
}

// Each _Tuple_impl has one element, and inherits those after it.
static void write_std_tuple(const Entry *type, uintptr_t address) {
  allowance--;
  put("{\"type\":\"tuple\",\"items\":[");
  for (type = base_named(type, "_Tuple_impl", &address); type; type = base_named(type, "_Tuple_impl", &address)) {
    uintptr_t at = address;
    const Entry *element = find_field(base_named(type, "_Head_base", &at), "_M_head_impl", &at);
    separate();
    write_value(element, at);
  }
  put("]}");
}

static void write_std_array(const Entry *type, uintptr_t address) {
  write_value(find_field(type, "_M_elems", &(uintptr_t){0}), address);
}

static void write_optional(const Entry *type, uintptr_t address) {
  if (number_at(field_address(type, "_M_engaged", address), 1)) {
    write_value(type_parameter(type, 0), address);
  } else {
    write_null("nullopt");
  }
}

static void write_smart_pointer(const Entry *type, uintptr_t address) {
  if (word_at(address)) {
    write_referent(type_parameter(type, 0), word_at(address));
  } else {
    write_null("nullptr");
  }
}

const Printer *cpp_printer(const Entry *type) {
  static const Printer printers[] = {
      {"vector<", write_vector, true},
      {"basic_string<char,", write_text_of_string, false},
      {"pair<", write_fields, false},
      {"basic_string_view<char,", write_string_view, false},
      {"array<", write_std_array, true},
      {"tuple<", write_std_tuple, false},
      {"deque<", write_deque, true},
      {"stack<", write_adaptor, true},
      {"queue<", write_adaptor, true},
      {"priority_queue<", write_adaptor, true},
      {"list<", write_list, true},
      {"map<", write_tree, true},
      {"set<", write_tree, true},
      {"multimap<", write_tree, true},
      {"multiset<", write_tree, true},
      {"unordered_", write_hashed, true},
      {"bitset<", write_bitset, true},
      {"optional<", write_optional, false},
      {"unique_ptr<", write_smart_pointer, false},
      {"shared_ptr<", write_smart_pointer, false},
      {"__normal_iterator<", write_vector_iterator, false},
      {"_Rb_tree_iterator<", write_tree_iterator, false},
      {"_Rb_tree_const_iterator<", write_tree_iterator, false},
      {"_Node_iterator<", write_hashed_iterator, false},
      {"_Node_const_iterator<", write_hashed_iterator, false},
      {0},
  };
  return is_library_type(type) ? find_printer(printers, type) : NULL;
}
