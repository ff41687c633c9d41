package main

// glibc gives each thread an arena of its own, and Go calls SQLite from any thread, so in time every arena holds a few
// pages that cannot be returned. One is no slower: SQLite allocates under a single lock anyway.

// #include <stdlib.h>
// #ifdef __GLIBC__
// #include <malloc.h>
// __attribute__((constructor)) static void use_one_arena(void) { mallopt(M_ARENA_MAX, 1); }
// #endif
import "C"
