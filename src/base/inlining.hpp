#pragma once

// For the few functions that every event or step goes through, where a call costs as much as the work, and for the
// rare ones beside them, which would make those save more registers.
#if defined(_MSC_VER) && !defined(__clang__)
#define TILLER_INLINE __forceinline
#define TILLER_NO_INLINE __declspec(noinline)
#else
#define TILLER_INLINE [[gnu::always_inline]] inline
#define TILLER_NO_INLINE [[gnu::noinline]]
#endif
