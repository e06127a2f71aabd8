#include "file/replace_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>

#include "tiller/detail/native_path.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>

#include <chrono>
#include <thread>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace tiller::detail {
namespace {

namespace fs = std::filesystem;

fs::path with_suffix(fs::path path, const std::string& suffix) {
    return path += suffix;
}

#ifdef _WIN32
/// Tries until `attempt` returns true, for a second or two at most.
template <class Attempt>
void keep_trying(Attempt attempt) {
    for (int tries = 1; !attempt() && tries < 100; ++tries) std::this_thread::sleep_for(std::chrono::milliseconds{15});
}
/// Nothing can be renamed while it is open, and virus scanners and sync clients open each file that has just changed.
/// The standard libraries report that with different errors.
std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    keep_trying([&] {
        fs::rename(from, to, error);
        return !error;
    });
    return error;
}
std::FILE* create(const fs::path& path) {
    return _wfopen(path.c_str(), L"wb");
}
bool reaches_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
/// A file that nobody else may open, and that goes when it is closed. A folder that may not be written to gives the
/// same error as a lock that is held, so the wait has an end.
int lock(const fs::path& path) {
    int file = -1;
    keep_trying([&] {
        file =
            _wsopen(path.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
        return file >= 0 || errno != EACCES;
    });
    return file;
}
void unlock(const fs::path& /*path*/, int file) {
    _close(file);
}
#else
std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}
std::FILE* create(const fs::path& path) {
    return std::fopen(path.c_str(), "wb");
}
bool reaches_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
int lock(const fs::path& path) {
    for (;;) {
        const int file = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);  // NOLINT(*-vararg)
#ifndef __EMSCRIPTEN__  // A page has its files to itself.
        // Where the file system has no locks, saving without one is better than not saving.
        while (file >= 0 && flock(file, LOCK_EX) != 0 && errno == EINTR) {
        }
#endif
        // Whoever had the lock has removed its file, and a third writer may have locked a new one.
        struct stat status{};
        if (file < 0 || fstat(file, &status) != 0 || status.st_nlink != 0) return file;
        close(file);
    }
}
void unlock(const fs::path& path, int file) {
    unlink(path.c_str());
    close(file);
}
#endif

/// Also where the last link leads to a file that does not exist yet.
fs::path follow_links(fs::path path, std::error_code& error) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; !error && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        if (links == most_links) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

/// Without the wait for the disk, a power cut just after the rename could leave an empty file.
std::error_code write_through(const fs::path& path, std::string_view bytes, fs::perms mode) {
    std::error_code ignored;
    fs::remove(path, ignored);  // What a crash left may be read-only.
    std::FILE* file = create(path);
    if (file == nullptr) return {errno, std::generic_category()};
    // Some file systems have no modes.
    if (mode != fs::perms::unknown) fs::permissions(path, mode | fs::perms::owner_read, ignored);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                         reaches_disk(file);
    const int cause = written ? 0 : errno;
    return {std::fclose(file) == 0 || !written ? cause : errno, std::generic_category()};
}

std::error_code move_aside(const fs::path& path) {
    std::error_code error;
    fs::path aside = with_suffix(path, ".damaged");
    for (int n = 2; fs::exists(aside, error); ++n) aside = with_suffix(path, ".damaged" + std::to_string(n));
    return rename_file(path, aside);
}

const char* reason_for(std::error_code error) {
    if (error == std::errc::no_space_on_device) return "problem.disk_full";
    const bool forbidden = error == std::errc::permission_denied || error == std::errc::read_only_file_system;
    return forbidden ? "problem.read_only" : "problem.unsaved";
}

}  // namespace

bool is_missing(const Path& path) {
    const Result<fs::path> native = native_path(path);
    std::error_code ignored;
    return native && fs::status(native.value(), ignored).type() == fs::file_type::not_found;
}

FileWriter::FileWriter(const Path& path) : name_(path.text()) {
    const Result<fs::path> native = native_path(path);
    if (!native) {
        bad_path_ = native.errors();
        bad_path_.front().reason = "problem.unsaved";
        return;
    }
    path_ = follow_links(native.value(), error_);
    if (std::error_code ignored; !path_.has_filename() || fs::is_directory(path_, ignored))
        error_ = std::make_error_code(std::errc::is_a_directory);
    if (!error_ && path_.has_parent_path()) fs::create_directories(path_.parent_path(), error_);
    if (error_) return;
    const fs::path lock_path = with_suffix(path_, ".lock");
    lock_ = lock(lock_path);
    if (lock_ < 0) error_ = {errno, std::generic_category()};
}

FileWriter::~FileWriter() {
    if (lock_ >= 0) unlock(with_suffix(path_, ".lock"), lock_);
}

Errors FileWriter::replace(std::string_view bytes, bool keep_old) const {
    if (!bad_path_.empty()) return bad_path_;
    std::error_code error = error_;
    if (!error) {
        std::error_code ignored;
        const fs::path draft = with_suffix(path_, ".new");
        error = write_through(draft, bytes, fs::status(path_, ignored).permissions());
        if (!error && keep_old) error = move_aside(path_);
        if (!error) error = rename_file(draft, path_);
        if (error) fs::remove(draft, ignored);
    }
    if (!error) return {};
    return {{.message = "cannot write the file: " + error.message(), .file = name_, .reason = reason_for(error)}};
}

}  // namespace tiller::detail
