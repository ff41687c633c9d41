// Included ahead of all else in a checked build. It brings in no name that a program could want.
#ifndef DUIPAI_CHECKS_H
#define DUIPAI_CHECKS_H
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)
// GCC checks an address only once between two calls, so this parts the filling of a variable from its first read.
void duipai_declared(void);
void duipai_fell_off(const void *caller);
void duipai_bad_index(__SIZE_TYPE__ index, __SIZE_TYPE__ length, const void *caller);
__attribute__((noreturn)) void duipai_misuse(const char *event, const char *function);
void duipai_check_node(const void *node, int needs_value);
#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

// As a variable's cleanup this takes its address, so that the sanitizer sees each read of it.
static __inline__ __attribute__((always_inline)) void duipai_watch(const volatile void *variable) { (void)variable; }

// GCC's own fill leaves out a bool.
static __inline__ int duipai_fill(volatile void *flag) { return *(volatile unsigned char *)flag = 0xfe; }

#ifdef __cplusplus
// The library's debug mode compiles too slowly for a verdict. These put the checks that matter most in its hooks.
#define _GLIBCXX_ASSERTIONS 1
#define _GLIBCXX_SANITIZE_VECTOR 1
#include <bits/c++config.h>
#include <debug/debug.h>

#define DUIPAI_INDEX(index, limit, length) \
  ((index) < (limit) ? (void)0 : duipai_bad_index(index, length, __builtin_return_address(0)))
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) DUIPAI_INDEX(index, this->size(), this->size())
#undef __glibcxx_requires_nonempty
#define __glibcxx_requires_nonempty() (this->empty() ? duipai_misuse("empty", __builtin_FUNCTION()) : (void)0)

// Where it only picks an element, as in max_element or a heap, a comparison with <= does no harm.
#define DUIPAI_IN(word) __builtin_strstr(__builtin_FUNCTION(), word)
#define DUIPAI_ORDERS ((DUIPAI_IN("sort") || DUIPAI_IN("nth")) && !DUIPAI_IN("is_"))
#define DUIPAI_STRICT(first, last, precedes_itself)                                          \
  (!__builtin_is_constant_evaluated() && DUIPAI_ORDERS && first != last && (precedes_itself) \
       ? duipai_misuse("comparator", __builtin_FUNCTION())                                   \
       : (void)0)
#undef __glibcxx_requires_irreflexive
#define __glibcxx_requires_irreflexive(first, last) DUIPAI_STRICT(first, last, *first < *first)
#undef __glibcxx_requires_irreflexive_pred
#define __glibcxx_requires_irreflexive_pred(first, last, less) DUIPAI_STRICT(first, last, less(*first, *first))
#endif
#endif
