#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// Whether there is nothing at `path`, as opposed to something that cannot be read.
[[nodiscard]] bool is_missing(const Path& path);

/// The right to replace one file. While it lives, any other for that file waits, in this process or another, so what
/// is read from the file meanwhile is still there when it is replaced. The folder is made if need be.
class FileWriter {
public:
    explicit FileWriter(const Path& path);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    /// A crash or a full disk leaves either the old bytes or the new. The file keeps its mode, and a link stays a link.
    /// With `keep_old`, the old bytes move to `PATH.damaged`, or to `PATH.damaged2` and so on if that is taken.
    [[nodiscard]] Errors replace(std::string_view bytes, bool keep_old = false) const;

private:
    std::string name_;
    Errors bad_path_;
    std::error_code error_;
    std::filesystem::path path_;  // Where any links lead.
    int lock_ = -1;
};

/// Replaces a file whose old bytes do not matter.
[[nodiscard]] inline Errors replace_file(const Path& path, std::string_view bytes) {
    return FileWriter{path}.replace(bytes);
}

}  // namespace tiller::detail
