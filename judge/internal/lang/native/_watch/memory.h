// Reads the solution's memory, in which any pointer may be wild, and knows how far a pointer reaches.
#ifndef DUIPAI_MEMORY_H
#define DUIPAI_MEMORY_H
#include "program.h"

// Forgets which pages were readable, and which arrays there were.
void begin_reading(void);
bool is_readable(uintptr_t address, size_t size);
// These give 0 for memory that cannot be read.
uint64_t number_at(uintptr_t address, size_t size);
uintptr_t word_at(uintptr_t address);

// A block from malloc, or a variable that is an array.
typedef struct {
  uintptr_t start, end;
  bool is_freed;
  // Says that it is an array, even if of one element or of characters.
  bool is_counted;
} Block;

// Has free keep blocks from being used again, up to a bound, so that they go on being known as freed.
void hold_freed_blocks(void);
void note_array(uintptr_t start, size_t size);
// Cuts the block that starts at an address to the size that the solution was told.
void note_count(uintptr_t start, size_t size);
// Is all zeros if there is none.
Block block_around(uintptr_t address);

#endif
