#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tiller {

/// One thing that is wrong with some data, and where.
struct Error {
    std::string message{};
    std::string path{};  ///< The setting at fault, such as `bindings.play.jump[0].deadzone`. May be empty.
    std::string file{};  ///< Empty for data that was built in C++.
    int line = 0;        ///< From 1; 0 where there is none.
    int column = 0;      ///< From 1; 0 where there is none.

    // `message` is for the programmer. From these, `Dictionary::text` makes a sentence for the player.
    std::string reason{};   ///< A key in the dictionary, such as `problem.disk_full`. May be empty.
    std::string subject{};  ///< What stands for `{0}` in it.
};

using Errors = std::vector<Error>;

/// `file:line:column: message`, or `path: message` for data that has no file.
[[nodiscard]] std::string to_string(const Error& error);

/// One error a line, each ending in a newline.
[[nodiscard]] std::string to_string(const Errors& errors);

namespace detail {

/// Ends the program over a programmer's mistake, in every kind of build, after printing `advice`.
[[noreturn]] void fail(std::string_view advice);

}  // namespace detail

/// A value, or every reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}          // NOLINT(google-explicit-constructor)
    Result(Error error) : errors_{std::move(error)} {}     // NOLINT(google-explicit-constructor)
    Result(Errors errors) : errors_(std::move(errors)) {}  // NOLINT(google-explicit-constructor)

    explicit operator bool() const { return value_.has_value(); }

    /// Empty if there is a value.
    [[nodiscard]] const Errors& errors() const { return errors_; }

    /// Where there is no value, these print the errors and end the program.
    [[nodiscard]] const T& value() const& { return checked(*this); }
    [[nodiscard]] T& value() & { return checked(*this); }
    [[nodiscard]] T value() && { return std::move(checked(*this)); }
    const T* operator->() const { return &value(); }
    T* operator->() { return &value(); }

private:
    template <class Self>
    static auto& checked(Self& self) {
        if (!self.value_) detail::fail(to_string(self.errors_));
        return *self.value_;
    }

    std::optional<T> value_;
    Errors errors_;
};

}  // namespace tiller
