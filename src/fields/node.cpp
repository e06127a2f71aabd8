#include "fields/node.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/format.hpp"
#include "fields/layout.hpp"

namespace tiller::detail {
namespace {

Node convert(const Value& value, const Value* standard, int headers);

Node table(int headers) {
    return {.style = headers > 0 ? Node::Style::header : Node::Style::braces};
}

Node& add(Node& parent, std::string_view key, Node child) {
    child.key = key;
    return parent.children.emplace_back(std::move(child));
}

void add_verbatim(Node& parent, std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        if (!line.empty())
            parent.children.push_back({.kind = Node::Kind::text, .text = std::string{line}, .verbatim = true});
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    }
}

/// The one value that stands for a record with these entries, or null.
Node* shorthand(Node& entries, const Type& record) {
    if (entries.children.size() != 1) return nullptr;
    Node& only = entries.children.front();
    const auto index = find_field(record, only.key);
    const bool stands_alone = index && record.fields[*index].options.role == FieldRole::shorthand;
    return stands_alone && only.kind != Node::Kind::table ? &only : nullptr;
}

Node convert_record(const Value& value, const Value& standard, int headers) {
    Node node = table(headers);
    for (std::size_t i = 0; i < value.size(); ++i) {
        const Field& field = value.type().fields[i];
        const Value member = value[i];
        const Value its_standard = standard[i];
        if (field.options.role == FieldRole::body) return convert(member, &its_standard, headers);
        if (field.options.role == FieldRole::rest) {
            add_verbatim(node, member.text());
        } else if (field.options.role != FieldRole::key && (field.options.required || !member.equals(its_standard))) {
            const int below = headers > 0 ? std::max(headers - 1, field.options.headers) : 0;
            Node child = convert(member, &its_standard, below);
            if (!field.options.annotates || !child.children.empty()) add(node, field.name, std::move(child));
        }
    }
    Node* alone = headers > 0 ? nullptr : shorthand(node, value.type());
    return std::move(alone != nullptr ? *alone : node);
}

Node convert_keyed(const Value& list, int headers) {
    Node node = table(headers);
    const std::vector<std::size_t> keys = fields_with(list.type().element(), FieldRole::key);
    std::unordered_map<std::string, std::size_t> positions;  // Of the tables between the keys, by their paths.
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Value element = list[i];
        Node* parent = &node;
        std::string path;
        int below = headers - 1;
        for (std::size_t level = 0; level + 1 < keys.size(); ++level, --below) {
            const std::string key = element[keys[level]].text();
            path = join(path, key);
            const auto [position, is_new] = positions.try_emplace(path, parent->children.size());
            if (is_new) add(*parent, key, {.style = below > 0 ? Node::Style::header : Node::Style::dotted});
            parent = &parent->children[position->second];
        }
        Node child = convert(element, nullptr, below);
        if (!list.options().annotates || !child.children.empty()) {
            add(*parent, element[keys.back()].text(), std::move(child));
        }
    }
    return node;
}

Node convert_array(const Value& list) {
    Node node{.kind = Node::Kind::array};
    bool uniform = list.size() == 1 || list.kind() == TypeKind::tuple;
    for (std::size_t i = 0; i < list.size(); ++i) {
        node.children.push_back(convert(list[i], nullptr, 0));
        uniform = uniform && list[i].equals(list[0]) && node.children.back().kind != Node::Kind::array;
    }
    return std::move(list.options().single && uniform ? node.children.front() : node);
}

/// `standard` is what the reader will start from, where that is not the type's own default.
Node convert(const Value& value, const Value* standard, int headers) {
    switch (value.kind()) {
        case TypeKind::flag: return choice_node(value.number() != 0 ? "true" : "false");
        case TypeKind::choice:
            if (!choice_name(value).empty()) return choice_node(choice_name(value));
            [[fallthrough]];
        case TypeKind::integer:
        case TypeKind::number: return {.kind = Node::Kind::number, .text = number_text(value)};
        case TypeKind::text: return {.kind = Node::Kind::text, .text = value.text()};
        case TypeKind::optional:
            return value.size() == 0 ? Node{.kind = Node::Kind::array} : convert(value[0], nullptr, headers);
        case TypeKind::list:
        case TypeKind::tuple: return is_keyed(value.type()) ? convert_keyed(value, headers) : convert_array(value);
        case TypeKind::record: break;
    }
    return convert_record(value, standard != nullptr ? *standard : Value::defaults(value.type()), headers);
}

}  // namespace

Node to_node(const Value& value, bool whole_file) {
    Node node = convert(value, nullptr, whole_file ? 2 : 0);
    if (whole_file && value.type().format > 0) {
        node.children.insert(
            node.children.begin(),
            {.kind = Node::Kind::number, .text = std::to_string(value.type().format), .key = "format"});
    }
    return node;
}

std::string number_text(const Value& value) {
    return value.type().is_float ? format_number(static_cast<float>(value.number())) : format_number(value.number());
}

Node choice_node(std::string_view name) {
    return {.kind = name == "true" || name == "false" ? Node::Kind::boolean : Node::Kind::text,
            .text = std::string{name}};
}

std::string inline_text(const Node& node) {
    std::string items;
    const auto append = [&](const std::string& item) { items += items.empty() ? item : ", " + item; };
    switch (node.kind) {
        case Node::Kind::other:
        case Node::Kind::boolean:
        case Node::Kind::number: return node.text;
        case Node::Kind::text: return quote(node.text);
        case Node::Kind::array:
            for (const Node& child : node.children) append(inline_text(child));
            return '[' + items + ']';
        case Node::Kind::table: break;
    }
    for (const Node& child : node.children) {
        for (const std::string& entry : entry_texts(child)) append(entry);
    }
    return items.empty() ? "{}" : "{ " + items + " }";
}

std::vector<std::string> entry_texts(const Node& child, bool wrap) {
    constexpr std::size_t line_width = 120;
    if (child.verbatim) return {child.text};
    const std::string key = toml_key(child.key);
    if (child.style == Node::Style::dotted) {
        std::vector<std::string> entries;
        for (const Node& inner : child.children) {
            for (const std::string& entry : entry_texts(inner, wrap)) entries.push_back(key + '.' + entry);
        }
        return entries;
    }
    std::string entry = key + " = " + inline_text(child);
    if (wrap && entry.size() > line_width && child.kind == Node::Kind::array) {
        entry = key + " = [\n";
        for (const Node& element : child.children) entry += "    " + inline_text(element) + ",\n";
        entry += ']';
    }
    return {entry};
}

}  // namespace tiller::detail
