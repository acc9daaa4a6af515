/* How the library's own functions are linked. */
#ifndef JUMP_ARC_LINKAGE_H
#define JUMP_ARC_LINKAGE_H

/* Marks a function or table that the library's files share, and that is not in a public header. A
 * shared library hides it. A static library cannot, so its name starts with jump_arc_ too. */
#ifndef INTERNAL
#define INTERNAL extern
#endif

/* Marks a part of the stepping loop, which is inlined into each caller so that the compiler can
 * drop the rules that are off. A build that optimises for size decides for itself. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

#endif
