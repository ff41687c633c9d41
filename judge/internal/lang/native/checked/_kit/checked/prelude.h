// Precompiled for C, in place of the plain build's prelude.
#include "checks.h"

#include "../prelude.h"
