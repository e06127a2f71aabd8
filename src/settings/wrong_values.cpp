#include "settings/wrong_values.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "fields/layout.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller::detail {
namespace {

using Keys = std::vector<std::string>;

/// Null if there is none, also where `table` is null or no table.
template <class MaybeConstNode>
MaybeConstNode* child_of(MaybeConstNode* table, const std::string& key) {
    if (table == nullptr || table->kind != Node::Kind::table) return nullptr;
    const auto found = std::ranges::find(table->children, key, &Node::key);
    return found == table->children.end() ? nullptr : &*found;
}

void add_errors_within(const Node& node, const NodeErrors& all, Errors& errors) {
    if (const auto own = all.find(&node); own != all.end())
        errors.insert(errors.end(), own->second.begin(), own->second.end());
    for (const Node& child : node.children) add_errors_within(child, all, errors);
}

/// Walks a file beside the table that its settings would be saved as.
class WrongValueFinder {
public:
    WrongValueFinder(const NodeErrors& errors, std::vector<WrongValue>& found) : errors_(errors), found_(found) {}

    void visit(const Node& written, const Node* read) {
        const auto both_are = [&](Node::Kind kind) {
            return written.kind == kind && (read == nullptr || read->kind == kind);
        };
        if (both_are(Node::Kind::table) && !errors_.contains(&written)) {
            for (const Node& child : written.children) {
                keys_.push_back(child.key);
                visit(child, child_of(read, child.key));
                keys_.pop_back();
            }
        } else if (keys_.size() == 1 && read != nullptr && both_are(Node::Kind::array) &&
                   read->children.size() == written.children.size()) {
            // A list at the top has an element for each device, and those change one by one.
            for (std::size_t i = 0; i < read->children.size(); ++i) add(written.children[i], &read->children[i], true);
        } else {
            add(written, read, false);
        }
    }

private:
    void add(const Node& written, const Node* read, bool element) {
        Errors errors;
        add_errors_within(written, errors_, errors);
        if (errors.empty()) return;
        found_.push_back(
            {keys_, element, inline_text(written), read != nullptr ? inline_text(*read) : "", std::move(errors)});
    }

    const NodeErrors& errors_;
    std::vector<WrongValue>& found_;
    Keys keys_;
};

/// Puts it in the place of what it was read as. False if that is no longer there.
bool write_back(const WrongValue& value, Node& file) {
    Node* node = &file;
    std::size_t depth = 0;
    for (; depth < value.keys.size(); ++depth) {
        Node* child = child_of(node, value.keys[depth]);
        if (child == nullptr) break;
        node = child;
    }

    if (depth < value.keys.size()) {
        if (!value.read_as.empty() || node->kind != Node::Kind::table) return false;
        for (; depth < value.keys.size(); ++depth) {
            const bool header = node->style == Node::Style::header && depth < 2;
            node = &node->children.emplace_back(
                Node{.style = header ? Node::Style::header : Node::Style::braces, .key = value.keys[depth]});
        }
    } else {
        const std::span<Node> places = value.element ? std::span{node->children} : std::span{node, 1};
        const auto place = std::ranges::find(places, value.read_as, inline_text);
        if (place == places.end()) return false;
        node = &*place;
    }
    *node = {.kind = Node::Kind::other, .text = value.written, .key = node->key};
    return true;
}

/// False if the value is of no use.
bool mend_value(const MutableValue& value) {
    const TypeKind kind = value.kind();
    if (kind == TypeKind::number || kind == TypeKind::integer || kind == TypeKind::choice) {
        if (!std::isfinite(value.number())) return false;
        value.set_number(std::clamp(value.number(), value.options().min, value.options().max));
        return number_mistake(value, "").empty();
    }
    bool usable = true;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (mend_value(value[i])) continue;
        if (kind == TypeKind::record) value[i].assign(Value::defaults(value.type())[i]);
        usable = kind == TypeKind::record;
    }
    return usable;
}

bool is_under(const WrongValue& value, const Keys& keys) {
    return value.keys.size() >= keys.size() && std::equal(keys.begin(), keys.end(), value.keys.begin());
}

}  // namespace

void keep_wrong_values(Settings& settings, const Node& file, const NodeErrors& errors) {
    if (errors.empty()) return;
    const Node read = to_node(settings, true);
    WrongValueFinder{errors, settings.wrong_values}.visit(file, &read);
}

void mend_numbers(Settings& settings) {
    mend_value(settings);
}

Node settings_table(const Settings& settings) {
    Node file = to_node(settings, true);
    for (const WrongValue& value : settings.wrong_values) write_back(value, file);
    return file;
}

void drop_replaced_wrong_values(Settings& settings) {
    if (settings.wrong_values.empty()) return;
    Node file = to_node(settings, true);
    std::erase_if(settings.wrong_values, [&](const WrongValue& value) { return !write_back(value, file); });
}

void drop_wrong_values(Settings& settings, const Keys& keys) {
    std::erase_if(settings.wrong_values, [&](const WrongValue& value) { return is_under(value, keys); });
}

void move_wrong_values(Settings& settings, const Keys& keys, const Keys& new_keys) {
    for (WrongValue& value : settings.wrong_values) {
        if (is_under(value, keys)) std::ranges::copy(new_keys, value.keys.begin());
    }
}

}  // namespace tiller::detail
