// Precompiled, and included ahead of every solution.
#include "standard.h"

#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#include "/tmp/taken.h"
#include "codec.h"
