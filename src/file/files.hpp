#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// Opens a file for its bytes.
Result<std::unique_ptr<std::istream>> open_file(const Path& path);

/// All of its bytes, up to `limits::file_bytes`.
Result<std::string> read_file(const Path& path);

[[nodiscard]] Error file_too_large();

/// Without the byte order mark that some editors put before UTF-8.
[[nodiscard]] std::string_view without_bom(std::string_view text);

/// An error if the text starts as UTF-16 does, which is what Windows calls "Unicode".
[[nodiscard]] std::optional<Error> refuse_utf16(std::string_view text);

/// The column, in characters from 1, that follows the start of a line.
[[nodiscard]] int column_after(std::string_view start_of_line);

}  // namespace tiller::detail
