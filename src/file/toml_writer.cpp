#include <algorithm>

#include "base/format.hpp"
#include "fields/node.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/settings_file.hpp"
#include "tiller/toml.hpp"

namespace tiller {
namespace {

using detail::Node;

bool has_header(const Node& node) {
    return node.style == Node::Style::header;
}

void write_table(const Node& table, const std::string& path, std::string& text) {
    const bool implied =
        !table.children.empty() && std::all_of(table.children.begin(), table.children.end(), has_header);
    if (!path.empty() && !implied) text += (text.empty() ? "[" : "\n[") + path + "]\n";
    for (const Node& child : table.children) {
        if (has_header(child)) continue;
        for (const std::string& entry : detail::entry_texts(child, true)) text += entry + '\n';
    }
    for (const Node& child : table.children) {
        if (has_header(child)) write_table(child, detail::join(path, child.key), text);
    }
}

}  // namespace

std::string to_toml(const Value& record) {
    std::string text;
    write_table(detail::to_node(record, true), "", text);
    return text;
}

std::string to_toml(const Settings& settings) {
    std::string text;
    write_table(detail::settings_table(settings), "", text);
    return text;
}

std::string to_inline_toml(const Value& value) {
    return detail::inline_text(detail::to_node(value));
}

}  // namespace tiller
