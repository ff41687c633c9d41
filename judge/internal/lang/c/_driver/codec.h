// Reads and writes values of any type as LeetCode lays them out in C.
#ifndef DUIPAI_CODEC_H
#define DUIPAI_CODEC_H
#include "runtime.h"

#pragma GCC visibility push(default)

// What is inside all the levels of an array.
enum duipai_leaf { duipai_int, duipai_long, duipai_double, duipai_bool, duipai_char, duipai_string, duipai_ListNode, duipai_TreeNode };

// What a result's size is until the solution sets it.
enum { DUIPAI_UNSET = -0x5eed5eed };

// Gives the size of a node and the offsets of its fields, as the type may be the solution's own.
void duipai_describe_node(enum duipai_leaf leaf, size_t size, size_t val, size_t first_link, size_t second_link);

// place is the address of a variable. sizes has one address for each of the depth
// levels of an array: that of an int, of an int*, of an int** and so on.
void duipai_read_value(enum duipai_leaf leaf, int depth, void *place, void *const *sizes);
// names says what the solution calls the value, and then each of the sizes.
void duipai_write_value(enum duipai_leaf leaf, int depth, const void *place, void *const *sizes, const char *const *names);

#pragma GCC visibility pop
#endif
