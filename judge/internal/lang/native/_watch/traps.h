// Breakpoints that a program sets in its own code, and answers on SIGTRAP. All that is particular to a processor is here.
#ifndef DUIPAI_TRAPS_H
#define DUIPAI_TRAPS_H
#include <ucontext.h>

#include "program.h"

// The visitor is called before a row's code runs, with its trap taken out. If it returns true, the trap is put back.
void catch_traps(bool (*visitor)(Row *row, const ucontext_t *context));
void set_trap(const Row *row);

uintptr_t frame_pointer_of(const ucontext_t *context);

// As DWARF numbers them.
#ifdef __x86_64__
enum { FRAME_POINTER = 6, STACK_POINTER = 7 };
#else
enum { FRAME_POINTER = 29, STACK_POINTER = 31 };
#endif

#endif
