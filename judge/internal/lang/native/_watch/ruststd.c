// Shows Rust's enums, slices and library. Rust has no stable layouts, so each field is found by its name.
#include <string.h>

#include "locate.h"
#include "memory.h"
#include "values.h"

static uintptr_t word_named(const Entry *type, const char *name, uintptr_t address) {
  return find_field(type, name, &address) ? word_at(address) : 0;
}

// Moves address to what a field points to, and gives the type of that.
static const Entry *follow(const Entry *type, const char *name, uintptr_t *address) {
  const Entry *pointer = find_field(type, name, address);
  *address = word_at(*address);
  return pointer && pointer->tag == TAG_POINTER ? pointer->type : NULL;
}

// Unique and NonNull each keep theirs in a field of this name.
static const Entry *follow_pointer(const Entry *type, uintptr_t *address) {
  while (is_record(type)) type = find_field(type, "pointer", address);
  *address = word_at(*address);
  return type ? type->type : NULL;
}

static uintptr_t buffer_of(const Entry *type, uintptr_t address) {
  follow_pointer(find_field(type, "buf", &address), &address);
  return address;
}

static void write_vec(const Entry *type, uintptr_t address) {
  write_elements(type->name, type_parameter(type, 0), buffer_of(type, address), word_named(type, "len", address));
}

static void write_owned_string(const Entry *type, uintptr_t address) {
  write_string(buffer_of(type, address), word_named(type, "len", address));
}

static void write_slice(const Entry *type, uintptr_t address) {
  size_t length = word_named(type, "length", address);
  const Entry *element = follow(type, "data_ptr", &address);
  if (!strcmp(type->name, "&str") || !strcmp(type->name, "&mut str") || strstr(type->name, "Box<str,")) {
    write_string(address, length);
  } else {
    write_elements("slice", element, address, length);
  }
}

static void write_deque(const Entry *type, uintptr_t address) {
  const Entry *element = type_parameter(type, 0);
  uintptr_t buffer = buffer_of(type, address);
  size_t capacity = word_named(type, "cap", address), head = word_named(type, "head", address);
  if (block_around(buffer).is_freed) {
    write_unknown();
    return;
  }
  List list = open_list(type->name, ORDERED, capacity ? word_named(type, "len", address) : 0);
  for (size_t i = head; next_item(&list); i++) write_value(element, buffer + i % capacity * size_of(element));
  close_list(&list);
}

enum { MAX_BUCKETS_SEARCHED = 1 << 16, EMPTY_BUCKET = 0x80 };

// The buckets are pairs, and lie backwards from their bytes of control.
static void write_hashed(const Entry *type, uintptr_t address) {
  bool is_map = starts_with(type->name, "HashMap");
  const Entry *table = find_field(type, "table", &address), *pair = type_parameter(table, 0);
  uintptr_t key_offset = 0, value_offset = 0, control = word_named(table, "ctrl", address);
  const Entry *key = find_field(pair, "__0", &key_offset), *value = find_field(pair, "__1", &value_offset);
  if (block_around(control).is_freed) {
    write_unknown();
    return;
  }
  List list = open_list(type->name, is_map ? ENTRIES : UNORDERED, word_named(table, "items", address));
  for (size_t i = 0; next_item(&list); i++) {
    while (i < MAX_BUCKETS_SEARCHED && number_at(control + i, 1) & EMPTY_BUCKET) i++;
    uintptr_t bucket = i < MAX_BUCKETS_SEARCHED ? control - (i + 1) * size_of(pair) : 0;
    if (is_map) {
      write_entry(key, bucket + key_offset, value, bucket + value_offset);
    } else {
      write_value(key, bucket + key_offset);
    }
  }
  close_list(&list);
}

static const Entry *variant_part_of(const Entry *type) {
  EACH_CHILD(child, type) {
    if (child->tag == TAG_VARIANT_PART) return child;
  }
  return NULL;
}

// Gives the record of the variant that an enum holds. The one with no discriminant is for all other values.
static const Entry *variant_at(const Entry *type, uintptr_t address) {
  const Entry *part = variant_part_of(type), *chosen = NULL;
  if (!part) return NULL;
  size_t size = part->link ? size_of(part->link->type) : 0;
  if (size > sizeof(uint64_t)) size = sizeof(uint64_t);
  uint64_t discriminant = part->link ? number_at(address + part->link->member_offset, size) : 0;
  EACH_CHILD(variant, part) {
    if (variant->tag != TAG_VARIANT || !variant->child) continue;
    Attribute own = variant->number;
    const void *bytes = own.form == EXPRESSION ? (const void *)own.expression.at : &own.number;
    if (own.form == ABSENT) {
      chosen = variant->child->type;
    } else if (!memcmp(bytes, &discriminant, size)) {
      return variant->child->type;
    }
  }
  return chosen;
}

static void write_enum(const Entry *type, uintptr_t address) {
  const Entry *variant = variant_at(type, address);
  const Entry *first = variant ? variant->child : NULL;
  while (first && first->tag != TAG_MEMBER) first = first->next;
  bool is_option = starts_with(type->name, "Option<");
  if (!variant) {
    write_unknown();
  } else if (is_option && first) {
    write_value(first->type, address + first->member_offset);
  } else if (is_option) {
    write_null(variant->name);
  } else if (first) {
    write_fields(variant, address);
  } else {
    write_text(variant->name);
  }
}

enum { MAX_TREE_HEIGHT = 16, MAX_KEYS = 11 };

typedef struct {
  List list;
  const Entry *leaf, *key, *value;
} TreeWalk;

// Returns false when the list is full. An inner node is a leaf, and then its edges.
static bool write_tree_node(TreeWalk *walk, uintptr_t node, size_t height) {
  uintptr_t count_at = node, keys = node, values = node, edges = node + size_of(walk->leaf);
  size_t count_size = size_of(find_field(walk->leaf, "len", &count_at)), count = number_at(count_at, count_size);
  find_field(walk->leaf, "keys", &keys);
  find_field(walk->leaf, "vals", &values);
  for (size_t i = 0; i <= count && i <= MAX_KEYS; i++) {
    if (height > 0 && !write_tree_node(walk, word_at(edges + i * sizeof node), height - 1)) return false;
    if (i == count) break;
    if (!next_item(&walk->list)) return false;
    uintptr_t key = keys + i * size_of(walk->key);
    if (walk->value) {
      write_entry(walk->key, key, walk->value, values + i * size_of(walk->value));
    } else {
      write_value(walk->key, key);
    }
  }
  return true;
}

static void write_tree(const Entry *type, uintptr_t address) {
  bool is_map = starts_with(type->name, "BTreeMap");
  TreeWalk walk = {.key = type_parameter(type, 0), .value = is_map ? type_parameter(type, 1) : NULL};
  size_t length = word_named(type, "length", address);
  const Entry *option = find_field(type, "root", &address), *root = option ? variant_at(option, address) : NULL;
  size_t height = word_named(root, "height", address);
  walk.leaf = follow_pointer(find_field(root, "node", &address), &address);
  if (height > MAX_TREE_HEIGHT || (walk.leaf && block_around(address).is_freed)) {
    write_unknown();
    return;
  }
  walk.list = open_list(type->name, is_map ? ENTRIES : UNORDERED, walk.leaf ? length : 0);
  // The last call of next_item settles the allowance.
  if (!walk.leaf || write_tree_node(&walk, address, height)) {
    walk.list.length = walk.list.written;
    next_item(&walk.list);
  }
  close_list(&walk.list);
}

static void write_counted(const Entry *type, uintptr_t address) {
  const Entry *shared = follow_pointer(type, &address);
  const Entry *content = find_field(shared, starts_with(type->name, "Arc<") ? "data" : "value", &address);
  write_referent(content, address);
}

static void write_cell(const Entry *type, uintptr_t address) {
  const Entry *content = find_field(type, "value", &address);
  write_value(content, address);
}

static void write_borrowed(const Entry *type, uintptr_t address) {
  const Entry *content = follow_pointer(find_field(type, "value", &address), &address);
  write_referent(content, address);
}

static void write_plain_tuple(const Entry *type, uintptr_t address) { write_tuple("tuple", type, address); }

const Printer *rust_printer(const Entry *type) {
  static const Printer of_enum = {"", write_enum, false}, of_tuple = {"", write_plain_tuple, false};
  static const Printer of_slice = {"", write_slice, false};
  static const Printer printers[] = {
      {"Vec<", write_vec, true},
      {"String", write_owned_string, false},
      {"VecDeque<", write_deque, true},
      {"BinaryHeap<", write_vec, true},
      {"HashMap<", write_hashed, true},
      {"HashSet<", write_hashed, true},
      {"BTreeMap<", write_tree, true},
      {"BTreeSet<", write_tree, true},
      {"Rc<", write_counted, false},
      {"Arc<", write_counted, false},
      {"RefCell<", write_cell, false},
      {"Cell<", write_cell, false},
      {"UnsafeCell<", write_cell, false},
      {"Ref<", write_borrowed, false},
      {"RefMut<", write_borrowed, false},
      {"Reverse<", write_fields, false},
      {"Wrapping<", write_fields, false},
      {"Range<", write_fields, false},
      {0},
  };
  if (variant_part_of(type)) return &of_enum;
  if (*type->name == '(') return &of_tuple;
  if (type->child && !strcmp(type->child->name, "data_ptr")) return &of_slice;
  return is_library_type(type) ? find_printer(printers, type) : NULL;
}
