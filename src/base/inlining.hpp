#pragma once

// TILLER_INLINE is for the few functions that every event or step goes through, where a call costs as much as the
// work. TILLER_RARE is for those that they seldom call, and for whose sake they would otherwise save registers.
#if defined(_MSC_VER) && !defined(__clang__)
#define TILLER_INLINE __forceinline
#define TILLER_INLINE_CALLS
#define TILLER_NO_INLINE __declspec(noinline)
#define TILLER_RARE __declspec(noinline)
#else
#define TILLER_INLINE [[gnu::always_inline]] inline
#define TILLER_INLINE_CALLS [[gnu::flatten]]
#define TILLER_NO_INLINE [[gnu::noinline]]
#define TILLER_RARE [[gnu::noinline, gnu::cold]]
#endif
