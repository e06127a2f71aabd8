#include "file/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "tiller/detail/native_path.hpp"
#include "tiller/detail/utf8.hpp"
#include "tiller/limits.hpp"

namespace tiller::detail {
namespace {

Error unreadable(const Path& path, std::error_code cause) {
    return {.message = "cannot read the file: " + cause.message(), .file = path.text(), .reason = "problem.unreadable"};
}

}  // namespace

Result<std::unique_ptr<std::istream>> open_file(const Path& path) {
    const Result<std::filesystem::path> converted = native_path(path);
    if (!converted) {
        Error error = converted.errors().front();
        error.reason = "problem.unreadable";
        return error;
    }
    const std::filesystem::path& native = converted.value();
    if (std::error_code ignored; std::filesystem::is_directory(native, ignored)) {
        return unreadable(path, std::make_error_code(std::errc::is_a_directory));
    }
    std::unique_ptr<std::istream> stream = std::make_unique<std::ifstream>(native, std::ios::binary);
    if (*stream) return stream;
    Error error = unreadable(path, {errno, std::generic_category()});
    if (std::error_code ignored; native.is_relative()) {
        error.message += "; the working folder is " + Path{std::filesystem::current_path(ignored)}.text();
    }
    return error;
}

Error file_too_large() {
    return {"the file is too large: the limit is " + std::to_string(limits::file_bytes >> 20U) + " MiB"};
}

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

std::optional<Error> refuse_utf16(std::string_view text) {
    const bool half_zero = text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0');
    if (!half_zero && !text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) return std::nullopt;
    return Error{.message = "the file is in UTF-16; save it as UTF-8", .line = 1, .column = 1};
}

int column_after(std::string_view start_of_line) {
    return 1 + static_cast<int>(std::ssize(start_of_line) - std::ranges::count_if(start_of_line, continues_character));
}

Result<std::string> read_file(const Path& path) {
    const auto file = open_file(path);
    if (!file) return file.errors();
    std::istream& stream = *file.value();
    std::string text;
    // In pieces, because a pipe has no size to ask for.
    for (std::array<char, 4096> piece{}; stream && text.size() <= limits::file_bytes;) {
        stream.read(piece.data(), piece.size());
        text.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) return unreadable(path, std::make_error_code(std::errc::io_error));
    if (text.size() <= limits::file_bytes) return text;
    return Error{.message = file_too_large().message, .file = path.text(), .reason = "problem.unreadable"};
}

}  // namespace tiller::detail
