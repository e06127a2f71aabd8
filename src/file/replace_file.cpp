#include "file/replace_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>

#include "tiller/detail/utf8.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tiller::detail {
namespace {

namespace fs = std::filesystem;

fs::path with_suffix(fs::path path, const std::string& suffix) {
    return path += suffix;
}

#ifdef _WIN32
std::FILE* create(const fs::path& path) {
    return _wfopen(path.c_str(), L"wb");
}
bool reaches_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
std::FILE* create(const fs::path& path) {
    return std::fopen(path.c_str(), "wb");
}
bool reaches_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

/// Without the wait for the disk, a power cut just after the rename could leave an empty file.
std::error_code write_through(const fs::path& path, std::string_view bytes) {
    std::FILE* file = create(path);
    if (file == nullptr) return {errno, std::generic_category()};
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                         reaches_disk(file);
    const int cause = written ? 0 : errno;
    return {std::fclose(file) == 0 || !written ? cause : errno, std::generic_category()};
}

std::error_code move_aside(const fs::path& path) {
    std::error_code error;
    fs::path aside = with_suffix(path, ".damaged");
    for (int n = 2; fs::exists(aside, error); ++n) aside = with_suffix(path, ".damaged" + std::to_string(n));
    fs::rename(path, aside, error);
    return error;
}

std::error_code replace(fs::path path, std::string_view bytes, bool keep_old) {
    std::error_code error;
    std::error_code ignored;
    if (!path.has_filename() || fs::is_directory(path, ignored)) return std::make_error_code(std::errc::is_a_directory);
    if (fs::is_symlink(path, ignored)) path = fs::weakly_canonical(path, error);  // A link stays a link.
    if (!error && path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error) return error;

    const fs::path draft = with_suffix(path, ".new");
    error = write_through(draft, bytes);
    if (!error && keep_old) error = move_aside(path);
    if (!error) fs::rename(draft, path, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

}  // namespace

bool is_missing(std::string_view path) {
    std::error_code ignored;
    return fs::status(utf8_path(path), ignored).type() == fs::file_type::not_found;
}

Errors replace_file(std::string_view path, std::string_view bytes, bool keep_old) {
    const std::error_code error = replace(utf8_path(path), bytes, keep_old);
    if (!error) return {};
    return {{.message = "cannot write the file: " + error.message(), .file = std::string{path}}};
}

}  // namespace tiller::detail
