// Writes an observe.Step.
#ifndef DUIPAI_STEP_H
#define DUIPAI_STEP_H
#include "locate.h"

// A call of one of the solution's functions.
typedef struct {
  Frame frame;
  // The line of its latest step, or 0 before its first, and the address at which that began.
  int line;
  uintptr_t step_address;
} Call;

void find_globals(void);
// Gives the arguments of C's driver the lengths that it passes with them, as in nums and numsSize.
void count_arguments(const Call *call);
// The calls are the outermost first.
void write_step(const Call *calls, int depth);

#endif
