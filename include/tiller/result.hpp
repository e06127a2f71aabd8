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

/// Hears why the program is about to end. `advice` is UTF-8, and lasts until the function returns.
using FatalErrorHandler = void (*)(const char* advice);

/// A programmer's mistake ends the program in every kind of build, with advice on standard error. The handler hears
/// that advice too, to log it or show it to a player who has no console. It is called once, on the thread that made
/// the mistake, and the program aborts when it returns. There is one for the whole process, at first null, and any
/// thread may set it. This returns the one before.
FatalErrorHandler set_fatal_error_handler(FatalErrorHandler handler);

namespace detail {

/// Ends the program over a programmer's mistake.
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
