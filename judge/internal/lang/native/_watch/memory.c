#define _GNU_SOURCE
#include "memory.h"

#include <errno.h>
#include <malloc.h>
#include <sched.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PAGE = 4096, KNOWN_PAGES = 64, MAX_BLOCKS = 1 << 14, MAX_ARRAYS = 256, MAX_FREED_BYTES = 4 << 20 };

static uintptr_t readable_pages[KNOWN_PAGES];
static Block arrays[MAX_ARRAYS];
static size_t array_count;

// By address, and apart. When there is no room, further blocks stay unknown.
static Block blocks[MAX_BLOCKS];
static size_t block_count;
static bool blocks_busy;
static size_t room_for_freed;

void begin_reading(void) {
  memset(readable_pages, 0, sizeof readable_pages);
  array_count = 0;
}

static bool is_readable_page(uintptr_t page) {
  if (!page) return false;
  if (readable_pages[page % KNOWN_PAGES] == page) return true;
  // The kernel reads the mask before it refuses the operation.
  syscall(SYS_rt_sigprocmask, -1, page * PAGE, NULL, sizeof(uint64_t));
  if (errno != EINVAL) return false;
  readable_pages[page % KNOWN_PAGES] = page;
  return true;
}

// Its callers read no more than a page.
bool is_readable(uintptr_t address, size_t size) {
  return is_readable_page(address / PAGE) && (size == 0 || is_readable_page((address + size - 1) / PAGE));
}

uint64_t number_at(uintptr_t address, size_t size) {
  uint64_t number = 0;
  if (size <= sizeof number && is_readable(address, size)) memcpy(&number, (void *)address, size);
  return number;
}

uintptr_t word_at(uintptr_t address) { return number_at(address, sizeof(uintptr_t)); }

static void lock(void) {
  while (__atomic_test_and_set(&blocks_busy, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(void) { __atomic_clear(&blocks_busy, __ATOMIC_RELEASE); }

static size_t blocks_before(uintptr_t address) {
  size_t low = 0, high = block_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (blocks[middle].start < address) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static Block *block_starting(uintptr_t start) {
  size_t index = blocks_before(start);
  return index < block_count && blocks[index].start == start ? &blocks[index] : NULL;
}

// The new block replaces the freed ones that it overlaps.
static void *allocated(void *memory, size_t size) {
  if (!memory) return NULL;
  Block block = {.start = (uintptr_t)memory, .end = (uintptr_t)memory + size};
  lock();
  size_t first = blocks_before(block.start), last = blocks_before(block.end + 1);
  if (first > 0 && blocks[first - 1].end > block.start) first--;
  if (first < last || block_count < MAX_BLOCKS) {
    memmove(&blocks[first + 1], &blocks[last], (block_count - last) * sizeof *blocks);
    block_count += first + 1 - last;
    blocks[first] = block;
  }
  unlock();
  return memory;
}

void hold_freed_blocks(void) { room_for_freed = MAX_FREED_BYTES; }

// Returns whether to hold the block.
static bool note_freed(void *memory) {
  lock();
  Block *block = block_starting((uintptr_t)memory);
  if (block) block->is_freed = true;
  bool is_held = block && block_count < MAX_BLOCKS / 2 && block->end - block->start < room_for_freed;
  if (is_held) room_for_freed -= block->end - block->start;
  unlock();
  return is_held;
}

// These stand in front of glibc's, for all of the program and its libraries.
#pragma GCC visibility push(default)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void __libc_free(void *memory);

void *malloc(size_t size) { return allocated(__libc_malloc(size), size); }

void *calloc(size_t count, size_t size) { return allocated(__libc_calloc(count, size), count * size); }

void *realloc(void *memory, size_t size) {
  if (!note_freed(memory)) return allocated(__libc_realloc(memory, size), size);
  size_t old_size = malloc_usable_size(memory);
  void *moved = malloc(size);
  return moved ? memcpy(moved, memory, old_size < size ? old_size : size) : NULL;
}

void free(void *memory) {
  if (!note_freed(memory)) __libc_free(memory);
}
#pragma GCC visibility pop

void note_array(uintptr_t start, size_t size) {
  if (array_count < MAX_ARRAYS) arrays[array_count++] = (Block){.start = start, .end = start + size};
}

void note_count(uintptr_t start, size_t size) {
  lock();
  Block *block = block_starting(start);
  if (block && size <= block->end - start) *block = (Block){.start = start, .end = start + size, .is_counted = true};
  unlock();
}

static bool holds(const Block *block, uintptr_t address) {
  return address == block->start || (address > block->start && address < block->end);
}

Block block_around(uintptr_t address) {
  for (size_t i = 0; i < array_count; i++) {
    if (holds(&arrays[i], address)) return arrays[i];
  }
  lock();
  size_t index = blocks_before(address + 1);
  Block found = index > 0 && holds(&blocks[index - 1], address) ? blocks[index - 1] : (Block){0};
  unlock();
  return found;
}
