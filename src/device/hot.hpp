#pragma once

// Marks the few small functions that every event passes through. At -O2 a compiler would call them, and the calls
// would cost as much as the work. `./dev bench` shows the effect.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TILLER_HOT [[gnu::always_inline]] inline
#else
#define TILLER_HOT inline
#endif
