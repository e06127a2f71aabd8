// Makes the plain objects and arrays that the page's scripts read.
#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <utility>

#include "tiller/vec.hpp"

namespace playground {

using emscripten::val;

inline val object(std::initializer_list<std::pair<const char*, val>> fields) {
    val result = val::object();
    for (const auto& [name, value] : fields) result.set(name, value);
    return result;
}

template <class Range, class Convert>
val list(const Range& items, const Convert& convert) {
    val result = val::array();
    for (const auto& item : items) result.call<void>("push", convert(item));
    return result;
}

inline val point(tiller::Vec2 vector) {
    return object({{"x", val{vector.x}}, {"y", val{vector.y}}});
}

}  // namespace playground
