// Breakpoints that a program sets in its own code, and answers on SIGTRAP.
// All that is particular to a processor is here.
#ifndef DUIPAI_TRAPS_H
#define DUIPAI_TRAPS_H
#include <ucontext.h>

#include "program.h"

// The visitor is called before a row's code runs, with its trap taken out. If it returns true, the trap is put back.
void catch_traps(bool (*visitor)(Row *row, const ucontext_t *context));
void set_trap(const Row *row);

// Registers are numbered as in DWARF. A call puts so many bytes on the stack.
#ifdef __x86_64__
enum { STACK_POINTER = 7, REGISTER_COUNT = 16, RETURN_ADDRESS_SIZE = 8 };
#else
enum { STACK_POINTER = 31, REGISTER_COUNT = 32, RETURN_ADDRESS_SIZE = 0 };
#endif

typedef struct {
  uintptr_t numbered[REGISTER_COUNT];
} Registers;

Registers registers_of(const ucontext_t *context);

#endif
