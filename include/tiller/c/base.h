// Errors, and the types that all of the C API shares. tiller/tiller.h has the rules.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// An enum is an `int`. C++ has to be told that it may hold any.
#ifdef __cplusplus
#define TILLER_AS_INT : int
#else
#define TILLER_AS_INT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Right is +x and up is +y, except in window coordinates, which run down from the top left.
typedef struct TillerVec2 {
    float x, y;
} TillerVec2;

/// sRGB, not multiplied by its alpha.
typedef struct TillerColor {
    uint8_t r, g, b, a;
} TillerColor;

/// In place of a player's number, where a function says so.
enum { TILLER_EVERY_PLAYER = -1 };

typedef enum TillerErrorCode TILLER_AS_INT {
    TILLER_ERROR_NONE,
    TILLER_ERROR_ID,        ///< An id is null, stale, or of something else.
    TILLER_ERROR_NAME,      ///< No action, context, control or kind of device has that name.
    TILLER_ERROR_ARGUMENT,  ///< A null pointer, a number out of range, or an action of another type.
    TILLER_ERROR_DATA,      ///< A file or a text is wrong, or cannot be read or written.
    TILLER_ERROR_REFUSED,   ///< It cannot be done now: an essential action would lose its last control, say.
} TillerErrorCode;

/// Its text lasts until this thread's next error, and is cut off at 4 KiB.
typedef struct TillerError {
    TillerErrorCode code;
    const char* function;    ///< The one that failed.
    const char* message;     ///< For the programmer: a line for each mistake, with its place if it is in a file.
    const char* for_player;  ///< After a refused change or a failed save, a sentence to show. Otherwise empty.
} TillerError;

/// This thread's latest error. A call that succeeds leaves it alone.
TillerError tiller_last_error(void);
void tiller_clear_error(void);

/// `handler` hears each error of this thread as it happens. It is null at first.
void tiller_set_error_handler(void (*handler)(const TillerError* error, void* user), void* user);

/// "major.minor.patch". It lasts as long as the program.
const char* tiller_version(void);

#ifdef __cplusplus
}
#endif
