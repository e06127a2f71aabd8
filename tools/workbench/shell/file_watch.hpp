#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

#include "tiller/time.hpp"

namespace workbench {

/// Notices that a file was saved, replaced or removed.
class FileWatch {
public:
    explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), seen_(stamp()), reported_(seen_) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// True once for each change, when the file has stood still between two looks and so is not half written.
    bool changed(tiller::Time now) {
        if (now < next_look_) return false;
        next_look_ = now + std::chrono::milliseconds{150};
        const Stamp before = std::exchange(seen_, stamp());
        return seen_ == before && std::exchange(reported_, seen_) != seen_;
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] Stamp stamp() const {
        std::error_code missing;
        return {std::filesystem::last_write_time(path_, missing), std::filesystem::file_size(path_, missing)};
    }

    std::filesystem::path path_;
    Stamp seen_;
    Stamp reported_;
    tiller::Time next_look_{};
};

}  // namespace workbench
