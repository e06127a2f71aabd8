#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace tiller {

/// The name of a file, as a parameter. Pass text in UTF-8, or a `std::filesystem::path`.
///
/// On Windows, `argv`, `getenv` and `path.string()` are not UTF-8: pass the `std::filesystem::path` made from them.
/// A path that can name no file gives an error wherever it is used: one with a null character, or on Windows one that
/// is not UTF-8.
class Path {
public:
    // NOLINTBEGIN(google-explicit-constructor)
    /// Null is taken for an empty path.
    Path(const char* text) : text_(text == nullptr ? "" : text) {}
    Path(std::string text) : text_(std::move(text)) {}
    Path(std::string_view text) : text_(text) {}

    /// From a `std::filesystem::path`. It is a template so that this header can do without <filesystem>.
    template <class FilesystemPath>
        requires requires(const FilesystemPath& path) { path.native().data(); }
    Path(const FilesystemPath& path) : text_(from_native(path.native())) {}
    // NOLINTEND(google-explicit-constructor)

    /// In UTF-8, as `Error::file` has it.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    static std::string from_native(std::string_view bytes) { return std::string{bytes}; }
    static std::string from_native(std::wstring_view utf16);

    std::string text_;
};

}  // namespace tiller
