#include "locate.h"

#include "memory.h"

// The operations that compilers use when they do not optimise; see section 2.5 of DWARF 4.
enum {
  OP_ADDRESS = 0x03, OP_DEREFERENCE = 0x06, OP_PLUS_CONSTANT = 0x23, OP_REGISTER = 0x50, OP_BASE_REGISTER = 0x70,
  OP_FRAME_BASE = 0x91, OP_DEREFERENCE_SIZE = 0x94, OP_FRAME_ADDRESS = 0x9c,
};

static const Frame *frame;

void select_frame(const Frame *selected) { frame = selected; }

static uintptr_t evaluate(Cursor expression);

static uintptr_t frame_base(void) {
  Cursor expression = frame->function->location.expression;
  if (!expression.at) return 0;
  unsigned number = *expression.at - OP_REGISTER;
  return number < REGISTER_COUNT ? frame->registers.numbered[number] : evaluate(expression);
}

// It gives 0 for an expression that needs more than one value.
static uintptr_t evaluate(Cursor expression) {
  uintptr_t value = 0;
  while (expression.at < expression.end) {
    int code = read_fixed(&expression, 1);
    unsigned base = code - OP_BASE_REGISTER;
    if (base < REGISTER_COUNT) {
      value = frame->registers.numbered[base] + read_signed(&expression);
      continue;
    }
    switch (code) {
      case OP_ADDRESS: value = load_bias + read_fixed(&expression, sizeof value); break;
      case OP_DEREFERENCE: value = word_at(value); break;
      case OP_DEREFERENCE_SIZE: value = number_at(value, read_fixed(&expression, 1)); break;
      case OP_PLUS_CONSTANT: value += read_unsigned(&expression); break;
      case OP_FRAME_BASE: value = frame_base() + read_signed(&expression); break;
      case OP_FRAME_ADDRESS: value = frame->frame_address; break;
      default: return 0;
    }
  }
  return value;
}

// Finds the range of the frame's address in a list of .debug_ranges, or of .debug_loc, where each has an expression.
static bool find_range(Cursor list, uintptr_t base, Cursor *expression) {
  for (;;) {
    uintptr_t start = read_fixed(&list, sizeof start), end = read_fixed(&list, sizeof end);
    if (!start && !end) return false;
    if (start == UINTPTR_MAX) {
      base = load_bias + end;
      continue;
    }
    if (expression) *expression = read_block(&list, read_fixed(&list, 2));
    if (frame->address >= base + start && frame->address < base + end) return true;
  }
}

static Cursor list_at(Cursor *lists, const char *name, size_t offset) {
  if (!lists->at) *lists = section(name);
  return (Cursor){lists->at + offset, lists->end};
}

bool is_in_block(const Entry *block) {
  static Cursor lists;
  if (block->number.form != LIST) return frame->address - block->low_pc < block->length;
  return find_range(list_at(&lists, ".debug_ranges", block->number.number), block->base_address, NULL);
}

uintptr_t address_of(const Entry *variable) {
  static Cursor lists;
  Attribute location = variable->location;
  if (location.form != LIST) return evaluate(location.expression);
  bool found = find_range(list_at(&lists, ".debug_loc", location.number), variable->base_address, &location.expression);
  return found ? evaluate(location.expression) : 0;
}

size_t count_of(const Entry *subrange) {
  Attribute bound = subrange->number;
  switch (bound.form) {
    case CONSTANT: return bound.number + subrange->is_upper_bound;
    case EXPRESSION: return evaluate(bound.expression) + subrange->is_upper_bound;
    case REFERENCE: return word_at(address_of(entry_at(bound.number))) + subrange->is_upper_bound;
    default: return 0;
  }
}

size_t size_from(const Entry *array, const Entry *subrange) {
  return subrange ? count_of(subrange) * size_from(array, subrange->next) : size_of(array->type);
}

size_t size_of(const Entry *type) {
  type = underlying(type);
  if (!type) return 0;
  if (type->tag == TAG_ARRAY) return size_from(type, type->child);
  return type->tag == TAG_POINTER ? sizeof(uintptr_t) : type->size;
}

size_t alignment_of(const Entry *type) {
  type = underlying(type);
  if (type && type->tag == TAG_ARRAY) return alignment_of(type->type);
  if (!is_record(type)) return size_of(type) ? size_of(type) : 1;
  size_t widest = 1;
  EACH_CHILD(part, type) {
    size_t alignment = is_stored_part(part) ? alignment_of(part->type) : 1;
    if (alignment > widest) widest = alignment;
  }
  return widest;
}
