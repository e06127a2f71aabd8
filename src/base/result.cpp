#include "tiller/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace tiller {

std::string to_string(const Error& error) {
    std::string place = error.file.empty() ? error.path : error.file;
    if (!error.file.empty() && error.line > 0) {
        place.append(":").append(std::to_string(error.line));
        if (error.column > 0) place.append(":").append(std::to_string(error.column));
    }
    return place.empty() ? error.message : place + ": " + error.message;
}

std::string to_string(const Errors& errors) {
    std::string text;
    for (const Error& error : errors) text += to_string(error) + '\n';
    return text;
}

void detail::fail(std::string_view advice) {
    std::fprintf(stderr, "tiller: %.*s%s", static_cast<int>(advice.size()), advice.data(),
                 advice.ends_with('\n') ? "" : "\n");
    std::abort();
}

}  // namespace tiller
