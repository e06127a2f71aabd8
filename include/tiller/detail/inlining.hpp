#pragma once

// Hints for Tiller's own code. `./dev bench` shows what they do to a frame and to the library's size.
//
// TILLER_INLINE        Every event or step goes through it, and a call would cost as much as its work.
// TILLER_INLINE_CALLS  The same goes for what it calls, but for those that are marked with the next two.
// TILLER_NO_INLINE     It would make its callers save registers that they seldom need.
// TILLER_RARE          The same, and it runs so seldom that it is compiled for size.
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
