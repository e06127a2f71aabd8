#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "tiller/vec.hpp"

// Describe a settings struct once, beside it and in its namespace. Files, checks, forms and reference tables are all
// made from that description, and the defaults are the struct's own initialisers.
//
//     inline tiller::Type describe(tiller::Of<Camera>) {
//         static constexpr std::array fields{
//             tiller::field<&Camera::fov>("fov", "The field of view.", {.min = 40, .max = 120, .unit = "degrees"}),
//         };
//         return tiller::record<Camera>("camera", fields);
//     }

namespace tiller {

/// Picks the overload of `describe` for `T`.
template <class T>
struct Of {};

enum class TypeKind : std::uint8_t {
    flag,      ///< `bool`.
    integer,   ///< Of up to 32 bits.
    number,    ///< `float` or `double`.
    choice,    ///< An enum.
    text,      ///< `std::string`, in UTF-8.
    list,      ///< `std::vector`.
    tuple,     ///< `std::array`, `Vec2` or `Vec3`.
    optional,  ///< `std::optional`, seen as a list of no or one element.
    record,    ///< A struct.
};

/// How a field appears in a file.
enum class FieldRole : std::uint8_t {
    plain,      ///< `name = value`.
    shorthand,  ///< The same, or alone in place of the record's table: `deadzone = 0.2`.
    key,        ///< Text. A list of such records is a table with this as its keys; several keys nest.
    body,       ///< The only field besides the keys, always written in place of the record's table.
    rest,       ///< Text that takes the record's unknown keys, a `key = value` line each, and writes them back.
};

/// What holds for a field, and for each element if it is a list.
struct FieldOptions {
    double min = -std::numeric_limits<double>::infinity();  ///< Inclusive, as `max` is. Numbers are always finite.
    double max = std::numeric_limits<double>::infinity();
    int multiple_of = 1;           ///< For an integer.
    std::string_view unit{};       ///< `ms`, `degrees`.
    std::string_view group{};      ///< Forms and reference tables put neighbours with the same group together.
    std::string_view refers_to{};  ///< The text is a key in the outermost record's field of this name.
    FieldRole role = FieldRole::plain;
    bool required = false;   ///< A table must have it.
    bool single = false;     ///< A list of one, or a tuple of equal numbers, is written as one value.
    bool annotates = false;  ///< It adds to the records of a keyed list that an earlier field has read.
    int headers = 0;         ///< How many levels of tables, from this one down, are written with a `[header]`.
    std::size_t most = (std::numeric_limits<std::size_t>::max)();  ///< Elements of a list, over the whole file.
};

struct Type;

/// One member of a struct. Make it with `field`.
struct Field {
    std::string_view name{};
    std::string_view help{};  ///< One line of English for the reference.
    FieldOptions options{};
    Type (*type)() = nullptr;
    void* (*member)(void* record) = nullptr;
};

/// A C++ type as the walkers see it. Make it with `record` or `choice`, and use it through `Value`.
struct Type {
    TypeKind kind = TypeKind::record;
    std::string_view name{};                      ///< Of a record or a choice. Label keys start with it.
    std::span<const Field> fields{};              ///< Of a record.
    std::span<const std::string_view> choices{};  ///< Of a choice.
    int format = 0;                               ///< Above 0: a file of this record starts with `format = N`.
    bool is_float = false;
    Type (*element)() = nullptr;  ///< Of a list, a tuple or an optional.

    std::shared_ptr<void> (*make)() = nullptr;
    double (*get)(const void* object) = nullptr;
    void (*set)(void* object, double number) = nullptr;
    std::size_t (*size)(const void* object) = nullptr;
    void (*resize)(void* object, std::size_t size) = nullptr;
    void* (*at)(void* object, std::size_t index) = nullptr;
};

template <class T>
[[nodiscard]] Type type_of() {
    return describe(Of<T>{});
}

namespace detail {

template <class Record, class Member>
Member member_type(Member Record::*);
template <class Record, class Member>
Record record_type(Member Record::*);

template <class T>
std::shared_ptr<void> make_default() {
    return std::make_shared<T>();
}

/// `T` held as a `Number`. What does not fit is clamped, and a `Number` that is floating keeps infinity and NaN.
template <class T, class Number>
Type scalar(TypeKind kind) {
    return {.kind = kind,
            .is_float = std::is_same_v<T, float>,
            .get = [](const void* object) { return static_cast<double>(Number(*static_cast<const T*>(object))); },
            .set =
                [](void* object, double number) {
                    using Limits = std::numeric_limits<Number>;
                    const Number most = Limits::has_infinity ? Limits::infinity() : (Limits::max)();
                    const Number least = Limits::has_infinity ? Number(0 - most) : Limits::lowest();
                    const bool over = number > static_cast<double>((Limits::max)());
                    const bool under = number < static_cast<double>(Limits::lowest());
                    *static_cast<T*>(object) = T(over ? most : under ? least : static_cast<Number>(number));
                }};
}

template <class T, float T::*... members>
Type numbers() {
    return {.kind = TypeKind::tuple,
            .element = type_of<float>,
            .size = [](const void*) { return sizeof...(members); },
            .at = [](void* object, std::size_t index) -> void* {
                return &(static_cast<T*>(object)->*std::array{members...}[index]);
            }};
}

}  // namespace detail

/// Describes one member. `Describe` replaces the description that its type would get.
template <auto Member, Type (*Describe)() = type_of<decltype(detail::member_type(Member))>>
[[nodiscard]] constexpr Field field(std::string_view name, std::string_view help, FieldOptions options = {}) {
    using Record = decltype(detail::record_type(Member));
    return {name, help, options, Describe,
            [](void* record) -> void* { return &(static_cast<Record*>(record)->*Member); }};
}

/// Describes a struct. `fields` must be static, and in the order in which files and forms list them.
template <class T>
[[nodiscard]] Type record(std::string_view name, std::span<const Field> fields, int format = 0) {
    return {.name = name, .fields = fields, .format = format, .make = detail::make_default<T>};
}

/// Describes an enum whose values count up from 0. `names` must be static. Those spelt `false` and `true` are
/// booleans in a file, and a value whose name is empty is not allowed.
template <class T>
[[nodiscard]] Type choice(std::string_view name, std::span<const std::string_view> names) {
    Type type = detail::scalar<T, std::underlying_type_t<T>>(TypeKind::choice);
    type.name = name;
    type.choices = names;
    return type;
}

/// Describes a vector whose elements `Describe` describes.
template <class T, Type (*Describe)() = type_of<T>>
[[nodiscard]] Type list_of() {
    using List = std::vector<T>;
    return {.kind = TypeKind::list,
            .element = Describe,
            .size = [](const void* object) { return static_cast<const List*>(object)->size(); },
            .resize = [](void* object, std::size_t size) { static_cast<List*>(object)->resize(size); },
            .at = [](void* object, std::size_t index) -> void* { return &(*static_cast<List*>(object))[index]; }};
}

template <class T>
    requires std::is_arithmetic_v<T>
Type describe(Of<T> /*type*/) {
    static_assert(std::is_floating_point_v<T> || sizeof(T) <= 4, "a field's integer has 32 bits at most");
    constexpr TypeKind whole = std::is_same_v<T, bool> ? TypeKind::flag : TypeKind::integer;
    return detail::scalar<T, T>(std::is_floating_point_v<T> ? TypeKind::number : whole);
}

inline Type describe(Of<std::string> /*type*/) {
    return {.kind = TypeKind::text};
}

inline Type describe(Of<Vec2> /*type*/) {
    return detail::numbers<Vec2, &Vec2::x, &Vec2::y>();
}

inline Type describe(Of<Vec3> /*type*/) {
    return detail::numbers<Vec3, &Vec3::x, &Vec3::y, &Vec3::z>();
}

template <class T>
Type describe(Of<std::vector<T>> /*type*/) {
    return list_of<T>();
}

template <class T, std::size_t Size>
Type describe(Of<std::array<T, Size>> /*type*/) {
    using Array = std::array<T, Size>;
    return {.kind = TypeKind::tuple,
            .element = type_of<T>,
            .size = [](const void*) { return Size; },
            .at = [](void* object, std::size_t index) -> void* { return &(*static_cast<Array*>(object))[index]; }};
}

template <class T>
Type describe(Of<std::optional<T>> /*type*/) {
    using Optional = std::optional<T>;
    return {.kind = TypeKind::optional,
            .element = type_of<T>,
            .size = [](const void* object) -> std::size_t { return static_cast<const Optional*>(object)->has_value(); },
            .resize =
                [](void* object, std::size_t size) {
                    auto& optional = *static_cast<Optional*>(object);
                    optional = size == 0 ? Optional{} : Optional{optional.value_or(T{})};
                },
            .at = [](void* object, std::size_t) -> void* {
                auto& optional = *static_cast<Optional*>(object);
                return optional ? &*optional : nullptr;
            }};
}

}  // namespace tiller
