#pragma once

#include <cstddef>

/// What goes beyond one of these is refused with an error that names it.
namespace tiller::limits {

inline constexpr std::size_t file_bytes = std::size_t{4} << 20U;  ///< Of a profile or of settings.
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t actions = 4096;
inline constexpr std::size_t bindings = 16384;
inline constexpr std::size_t contexts = 256;
inline constexpr std::size_t players = 16;
inline constexpr std::size_t devices = 32;  ///< Connected at once, besides keyboard, mouse and touch screen.
inline constexpr std::size_t trace_line_bytes = 4096;
inline constexpr std::size_t declared_kinds = 8;       ///< Kinds of device that a profile declares.
inline constexpr std::size_t declared_controls = 128;  ///< Of one such kind, or on the touch screen.
inline constexpr std::size_t named_joysticks = 32;     ///< Different texts in `joy[...]`.
inline constexpr std::size_t chord_controls = 8;
inline constexpr std::size_t sequence_controls = 64;
inline constexpr std::size_t action_depth = 8;  ///< Actions that are bound to actions, that are bound to actions...
inline constexpr std::size_t contacts = 10;     ///< Fingers at once; further ones are ignored.

}  // namespace tiller::limits
