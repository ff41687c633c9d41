#include "codec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// No answer has room for more elements.
enum { MAX_SIZE = 16 << 20 };

static struct layout {
  size_t size, val, links[2];
} layouts[duipai_TreeNode + 1];

void duipai_describe_node(enum duipai_leaf leaf, size_t size, size_t val, size_t first_link, size_t second_link) {
  layouts[leaf] = (struct layout){size, val, {first_link, second_link}};
}

static char **link_of(enum duipai_leaf leaf, char *node, int which) {
  char **link = (char **)(node + layouts[leaf].links[which]);
#ifdef DUIPAI_CHECKED
  // This notices a link that was never set, or that is in a node which was freed.
  void __asan_load8(void *address);
  __asan_load8(link);
#endif
  return link;
}

// The solution is linked to these three, so that a failed allocation is reported as one.
static void *obtained(void *memory, int wanted) {
  if (!memory && wanted) duipai_out_of_memory();
  return memory;
}
void *__wrap_malloc(size_t size) { return obtained(malloc(size), size > 0); }
void *__wrap_calloc(size_t count, size_t size) { return obtained(calloc(count, size), count > 0 && size > 0); }
void *__wrap_realloc(void *memory, size_t size) { return obtained(realloc(memory, size), size > 0); }

// One more element, of zeros, ends a string or a row of chars.
static char *new_array(size_t count, size_t width) {
#ifdef DUIPAI_CHECKED
  // Anywhere else it would hide a read just beyond the end.
  if (width > 1) return __wrap_malloc(count * width);
#endif
  char *array = __wrap_malloc((count + 1) * width);
  memset(array + count * width, 0, width);
  return array;
}

static int is_flat(enum duipai_leaf leaf, int depth) { return depth == 0 && leaf < duipai_string; }

static size_t width_of(enum duipai_leaf leaf, int depth) {
  static const size_t flat[] = {[duipai_int] = 4, [duipai_long] = 8, [duipai_double] = 8, [duipai_bool] = 1, [duipai_char] = 1};
  return is_flat(leaf, depth) ? flat[leaf] : sizeof(void *);
}

static size_t size_width(int level) { return level == 1 ? sizeof(int) : sizeof(void *); }

// Finds the sizes of one element among those of its array.
static void select_sizes(void **inner, void *const *sizes, int depth, size_t index) {
  for (int level = 1; level < depth; level++) inner[level - 1] = *(char **)sizes[level] + index * size_width(level);
}

static char *read_node(enum duipai_leaf leaf) {
  char *node = __wrap_calloc(1, layouts[leaf].size);
  duipai_read(node + layouts[leaf].val, sizeof(int));
  return node;
}

static void read_list(char **end) {
  *end = NULL;
  for (size_t left = duipai_read_count(); left > 0; left--) {
    *end = read_node(duipai_ListNode);
    end = link_of(duipai_ListNode, *end, 0);
  }
}

static void read_tree(char **root) {
  size_t count = duipai_read_count(), opened = 0;
  char ***places = __wrap_malloc((2 * count + 1) * sizeof *places);
  *root = NULL;
  places[opened++] = root;
  for (size_t i = 0; i < count; i++) {
    char present;
    duipai_read(&present, 1);
    if (!present) continue;
    char *node = *places[i] = read_node(duipai_TreeNode);
    for (int side = 0; side < 2; side++) places[opened++] = link_of(duipai_TreeNode, node, side);
  }
  free(places);
}

static char *read_flat(size_t count, size_t width) {
  char *array = new_array(count, width);
  duipai_read(array, count * width);
  return array;
}

static char *read_array(enum duipai_leaf leaf, int depth, void *const *sizes) {
  size_t count = duipai_read_count(), width = width_of(leaf, depth - 1);
  *(int *)sizes[0] = count;
  if (is_flat(leaf, depth - 1)) return read_flat(count, width);
  char *array = new_array(count, width);
  for (int level = 1; level < depth; level++) *(char **)sizes[level] = new_array(count, size_width(level));
  void *inner[depth];
  for (size_t i = 0; i < count; i++) {
    select_sizes(inner, sizes, depth, i);
    duipai_read_value(leaf, depth - 1, array + i * width, inner);
  }
  return array;
}

void duipai_read_value(enum duipai_leaf leaf, int depth, void *place, void *const *sizes) {
  if (depth > 0) {
    *(char **)place = read_array(leaf, depth, sizes);
  } else if (leaf == duipai_string) {
    *(char **)place = read_flat(duipai_read_count(), 1);
  } else if (leaf == duipai_ListNode) {
    read_list(place);
  } else if (leaf == duipai_TreeNode) {
    read_tree(place);
  } else {
    duipai_read(place, width_of(leaf, 0));
  }
}

static void write_list(char *head) {
  size_t count = 0;
  for (char *node = head; node; node = *link_of(duipai_ListNode, node, 0)) {
    if (++count > DUIPAI_MAX_NODES) duipai_unusable(duipai_explain("list-cycle", DUIPAI_MAX_NODES_TEXT));
  }
  duipai_write_count(count);
  for (char *node = head; node; node = *link_of(duipai_ListNode, node, 0)) duipai_write(node + layouts[duipai_ListNode].val, sizeof(int));
}

static void write_tree(char *root) {
  size_t count = 1, capacity = 64;
  char **slots = __wrap_malloc(capacity * sizeof *slots);
  slots[0] = root;
  for (size_t i = 0; i < count; i++) {
    if (!slots[i]) continue;
    if (count > 2 * DUIPAI_MAX_NODES) duipai_unusable(duipai_explain("tree-cycle", DUIPAI_MAX_NODES_TEXT));
    if (count + 2 > capacity) slots = __wrap_realloc(slots, (capacity *= 2) * sizeof *slots);
    for (int side = 0; side < 2; side++) slots[count++] = *link_of(duipai_TreeNode, slots[i], side);
  }
  duipai_write_count(count);
  for (size_t i = 0; i < count; i++) {
    duipai_write(&(char){slots[i] != NULL}, 1);
    if (slots[i]) duipai_write(slots[i] + layouts[duipai_TreeNode].val, sizeof(int));
  }
  free(slots);
}

// Where in a result the writer is, to name the part that is wrong.
struct path {
  const char *const *names;
  int *indexes, length;
};

// Spells the current part of the value (-1), or of its sizes that many levels further in.
static const char *spell(char text[static 96], struct path path, int level) {
  const char *name = path.names[level < 0 ? 0 : 1 + path.length + level];
  int used = snprintf(text, 96, *name == '*' && path.length > 0 ? "(%s)" : "%s", name);
  for (int i = 0; i < path.length && used < 96; i++) used += snprintf(text + used, 96 - used, "[%d]", path.indexes[i]);
  return text;
}

static const char *decimal(char text[static 12], int number) {
  snprintf(text, 12, "%d", number);
  return text;
}

static int checked_size(const char *array, int depth, void *const *sizes, struct path path) {
  char name[96], other[96], digits[12];
  int size = *(int *)sizes[0];
  if (size == DUIPAI_UNSET && !array) return 0;
  if (size == DUIPAI_UNSET) duipai_unusable(duipai_explain("size-unset", spell(name, path, 0)));
  if (size < 0 || size > MAX_SIZE) {
    duipai_unusable(duipai_explain("size-absurd", spell(name, path, 0), decimal(digits, size), spell(other, path, -1)));
  }
  if (size == 0) return 0;
  if (!array) {
    duipai_unusable(duipai_explain("null-array", spell(name, path, -1), spell(other, path, 0), decimal(digits, size)));
  }
  for (int level = 1; level < depth; level++) {
    if (*(char **)sizes[level]) continue;
    duipai_unusable(duipai_explain("row-sizes-unset", spell(name, path, level), decimal(digits, size)));
  }
  return size;
}

static void write_part(enum duipai_leaf leaf, int depth, const void *place, void *const *sizes, struct path path) {
  if (is_flat(leaf, depth)) {
    duipai_write(place, width_of(leaf, 0));
    return;
  }
  char *pointer = *(char *const *)place;
  if (depth > 0) {
    size_t count = checked_size(pointer, depth, sizes, path), width = width_of(leaf, depth - 1);
    duipai_write_count(count);
    if (is_flat(leaf, depth - 1)) {
      duipai_write(pointer, count * width);
      return;
    }
    void *inner[depth];
    int *index = &path.indexes[path.length++];
    for (size_t i = 0; i < count; i++) {
      *index = i;
      select_sizes(inner, sizes, depth, i);
      write_part(leaf, depth - 1, pointer + i * width, inner, path);
    }
  } else if (leaf == duipai_ListNode) {
    write_list(pointer);
  } else if (leaf == duipai_TreeNode) {
    write_tree(pointer);
  } else {
    char name[96];
    if (!pointer) duipai_unusable(duipai_explain("null-string", spell(name, path, -1)));
    size_t length = strlen(pointer);
    duipai_write_count(length);
    duipai_write(pointer, length);
  }
}

void duipai_write_value(enum duipai_leaf leaf, int depth, const void *place, void *const *sizes, const char *const *names) {
  int indexes[depth + 1];
  duipai_blame_result(1);
  write_part(leaf, depth, place, sizes, (struct path){names, indexes, 0});
  duipai_blame_result(0);
}
