// Finds where variables are, and how large.
#ifndef DUIPAI_LOCATE_H
#define DUIPAI_LOCATE_H
#include "entries.h"
#include "traps.h"

// A call in progress, as it was when it last met a trap.
typedef struct {
  const Entry *function;
  uintptr_t address;
  // DWARF's canonical frame address: the stack pointer before the call.
  uintptr_t frame_address;
  Registers registers;
} Frame;

// Makes the functions below work in a frame.
void select_frame(const Frame *frame);
bool is_in_block(const Entry *block);
// Is 0 for a variable that is nowhere.
uintptr_t address_of(const Entry *variable);

size_t size_of(const Entry *type);
size_t alignment_of(const Entry *type);
size_t count_of(const Entry *subrange);
// The size of what is left of an array type, from one of its subranges on.
size_t size_from(const Entry *array, const Entry *subrange);

#endif
