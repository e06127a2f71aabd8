#include "tiller/result.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace tiller {
namespace {

// The library's only global: a mistake can be made where there is no `Input` to hold it.
std::atomic<FatalErrorHandler> fatal_error_handler{nullptr};  // NOLINT(*-avoid-non-const-global-variables)

}  // namespace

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

FatalErrorHandler set_fatal_error_handler(FatalErrorHandler handler) {
    return fatal_error_handler.exchange(handler);
}

void detail::fail(std::string_view advice) {
    if (advice.ends_with('\n')) advice.remove_suffix(1);
    const std::string text{advice};
    std::fprintf(stderr, "tiller: %s\n", text.c_str());
    // Taken out first, so that a mistake inside the handler cannot call it again.
    if (const FatalErrorHandler handler = set_fatal_error_handler(nullptr)) handler(text.c_str());
    std::abort();
}

}  // namespace tiller
