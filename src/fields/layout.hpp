#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/fields.hpp"

// How a description maps onto tables and paths. The reader, the writer and the validator share it.

namespace tiller::detail {

/// The longest key of a keyed list, in bytes.
inline constexpr std::size_t key_bytes = 256;

/// The indices of a record's fields that have this role.
[[nodiscard]] std::vector<std::size_t> fields_with(const Type& record, FieldRole role);

[[nodiscard]] std::optional<std::size_t> find_field(const Type& record, std::string_view name);

/// Whether it is a list of records that have keys, and so a table in a file.
[[nodiscard]] bool is_keyed(const Type& type);

/// The path of one element of the list, tuple or optional at `path`.
[[nodiscard]] std::string element_path(const Value& list, std::size_t index, std::string_view path);

/// The path of one field of the record at `path`. Keys and bodies have the record's own.
[[nodiscard]] std::string field_path(const Field& field, std::string_view path);

/// The message for a list that exceeds `FieldOptions::most`.
[[nodiscard]] std::string too_many(const Field& field);

/// Why a number or a choice is not one that its field, called `name`, takes. Empty if it is.
[[nodiscard]] std::string number_mistake(const Value& number, std::string_view name);

/// Empty if the value has none.
[[nodiscard]] std::string_view choice_name(const Value& choice);

/// The name of the field that describes `member`, which is a member of `record`.
[[nodiscard]] std::string_view name_at(const Type& type, const void* record, const void* member);
template <class Record, class Member>
[[nodiscard]] std::string_view name_of(const Record& record, const Member& member) {
    return name_at(type_of<Record>(), &record, &member);
}

/// A choice's names as a file spells them: `"a", "b" or "c"`.
[[nodiscard]] std::string spell_choices(const Type& choice);

}  // namespace tiller::detail
