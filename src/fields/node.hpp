#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tiller/fields.hpp"

namespace tiller::detail {

/// A TOML value, on its way between text and a described object.
struct Node {
    /// `other` is TOML that no field takes, such as a date, and is written as `text` spells it.
    enum class Kind : std::uint8_t { boolean, number, text, array, table, other };

    /// How a table is written.
    enum class Style : std::uint8_t { braces, dotted, header };

    struct Place {
        int line = 0;
        int column = 0;
    };

    Kind kind = Kind::table;
    Style style = Style::braces;
    double number = 0;             ///< Of a number or a boolean that was read.
    std::string text{};            ///< Of a text; for a number or a boolean, its spelling.
    std::vector<Node> children{};  ///< In the order of the file.
    std::string key{};             ///< In a table. A child that was kept `verbatim` has none.
    bool verbatim = false;         ///< `text` is a whole `key = value` entry.
    Place place{};
    Place key_place{};
};

/// What is wrong with each value of a file.
using NodeErrors = std::unordered_map<const Node*, Errors>;

/// What differs from the defaults. With `whole_file`, tables get headers and the format is stated.
[[nodiscard]] Node to_node(const Value& value, bool whole_file = false);

/// A number or an integer as a file spells it, or the index of a choice.
[[nodiscard]] std::string number_text(const Value& value);

[[nodiscard]] Node choice_node(std::string_view name);

/// The value on one line.
[[nodiscard]] std::string inline_text(const Node& node);

/// The `key = value` texts of one child of a table: several if it is dotted. With `wrap`, a long array takes a line
/// for each element.
[[nodiscard]] std::vector<std::string> entry_texts(const Node& child, bool wrap = false);

}  // namespace tiller::detail
