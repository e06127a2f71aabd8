// The only file that sees toml++, which takes long to compile.

#include "file/toml_parser.hpp"

#include <algorithm>
#include <locale>
#include <sstream>
#include <tuple>

// Some of toml++'s assertions fail on malformed text that it goes on to refuse properly. With NDEBUG it would make
// them assumptions, and that text undefined behaviour.
#undef NDEBUG
#define TOML_ASSERT(expression) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "base/format.hpp"

namespace tiller::detail {
namespace {

Node::Place place_of(const toml::source_region& region) {
    return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& source) {
    Node node{.place = place_of(source.source())};
    if (const auto* table = source.as_table()) {
        node.children.reserve(table->size());
        for (const auto& [key, value] : *table) {
            Node& child = node.children.emplace_back(convert(value));
            child.key = key.str();
            child.key_place = place_of(key.source());
        }
        // toml++ keeps keys in alphabetical order.
        std::sort(node.children.begin(), node.children.end(), [](const Node& a, const Node& b) {
            return std::tie(a.key_place.line, a.key_place.column) < std::tie(b.key_place.line, b.key_place.column);
        });
    } else if (const auto* array = source.as_array()) {
        node.kind = Node::Kind::array;
        node.children.reserve(array->size());
        for (const toml::node& element : *array) node.children.push_back(convert(element));
    } else if (const auto* text = source.as_string()) {
        node.kind = Node::Kind::text;
        node.text = text->get();
    } else if (const auto* boolean = source.as_boolean()) {
        node.kind = Node::Kind::boolean;
        node.number = boolean->get() ? 1 : 0;
        node.text = boolean->get() ? "true" : "false";
    } else if (const auto* integer = source.as_integer()) {
        node.kind = Node::Kind::number;
        node.number = static_cast<double>(integer->get());
        node.text = std::to_string(integer->get());
    } else if (const auto* real = source.as_floating_point()) {
        node.kind = Node::Kind::number;
        node.number = real->get();
        node.text = format_number(real->get());
    } else {
        std::ostringstream spelling;
        spelling.imbue(std::locale::classic());
        if (const auto* date = source.as_date()) spelling << date->get();
        if (const auto* time = source.as_time()) spelling << time->get();
        if (const auto* both = source.as_date_time()) spelling << both->get();
        node.kind = Node::Kind::other;
        node.text = spelling.str();
    }
    return node;
}

}  // namespace

Result<Node> parse_toml(std::string_view text, std::string_view file) {
    Errors errors;
    if (auto error = screen_toml(text)) {
        errors.push_back(std::move(*error));
    } else if (const toml::parse_result parsed = toml::parse(text); !parsed) {
        const Node::Place place = place_of(parsed.error().source());
        errors.push_back(
            {.message = std::string{parsed.error().description()}, .line = place.line, .column = place.column});
    } else {
        return convert(parsed.table());
    }
    errors.front().file = file;
    return errors;
}

}  // namespace tiller::detail
