#include "file/toml_reader.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/error_list.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "fields/layout.hpp"
#include "file/toml_parser.hpp"

namespace tiller {
namespace detail {
namespace {

using Kind = Node::Kind;

// Keeping one costs a search of its table, so without a limit a hostile file could take minutes.
constexpr std::size_t most_mistakes = 4096;

/// Whether a value of this kind is meant for that type, leaving aside what is inside it.
bool fits(const Type& type, Kind kind) {
    switch (type.kind) {
        case TypeKind::flag: return kind == Kind::boolean;
        case TypeKind::integer:
        case TypeKind::number: return kind == Kind::number;
        case TypeKind::choice: return kind == Kind::text || kind == Kind::boolean;
        case TypeKind::text: return kind == Kind::text;
        case TypeKind::optional: return fits(type.element(), kind);
        case TypeKind::tuple: return kind == Kind::array;
        case TypeKind::list: return kind == (is_keyed(type) ? Kind::table : Kind::array);
        case TypeKind::record: break;
    }
    return kind == Kind::table;
}

std::string expectation(const Type& type) {
    switch (type.kind) {
        case TypeKind::flag: return "true or false";
        case TypeKind::integer: return "a whole number";
        case TypeKind::number: return "a number";
        case TypeKind::choice: return spell_choices(type);
        case TypeKind::text: return "text in quotes";
        case TypeKind::optional: return expectation(type.element());
        case TypeKind::tuple: return "a list of " + std::to_string(type.size(nullptr)) + " values";
        case TypeKind::list: return is_keyed(type) ? "a table" : "a list";
        case TypeKind::record: break;
    }
    std::string text;
    for (const std::size_t i : fields_with(type, FieldRole::shorthand))
        text += expectation(type.fields[i].type()) + ", ";
    return text + (text.empty() ? "a table" : "or a table");
}

std::string spell(const Node& node) {
    if (node.kind == Kind::array) return "a list of " + std::to_string(node.children.size());
    return node.kind == Kind::table ? "a table" : inline_text(node);
}

/// Lays nodes over a described object. A strict one leaves ranges and references to `validate`. A lenient one, which
/// is given `mistakes`, applies the ranges itself and goes on without each value that it cannot use.
class Reader {
public:
    explicit Reader(SourceMap& map, NodeErrors* mistakes = nullptr) : map_(map), mistakes_(mistakes) {}

    void read_root(const MutableValue& root, const Node& table) {
        const auto format = std::ranges::find(table.children, "format", &Node::key);
        if (const int newest = root.type().format; newest > 0 && format != table.children.end()) {
            format_ = &*format;
            const double stated = format->number;
            std::string why;
            if (format->kind != Kind::number) {
                why = "format must be a whole number, not " + spell(*format);
            } else if (!(stated >= 1 && stated <= newest) || stated != std::floor(stated)) {
                why = "format " + format->text + " is not known; the newest that this version reads is " +
                      std::to_string(newest);
            }
            if (!why.empty() && (!lenient() || stated > newest)) return give_up(format->place, "format", why);
            if (!why.empty()) refuse(*format, format->place, "format", why);
        }
        read(root, table, Field{.name = "the file"}, "");
    }

    [[nodiscard]] Errors take_errors() { return errors_.take(); }
    [[nodiscard]] bool gave_up() const { return gave_up_ || errors_.full(); }

    /// Whether an error at `path` may be only the effect of something that could not be read.
    [[nodiscard]] bool is_spoilt(std::string_view path) const {
        return std::any_of(unread_.begin(), unread_.end(), [&](const std::string& unread) {
            return is_within(path, unread) || (!path.empty() && is_within(unread, path) && path.back() == ']');
        });
    }

private:
    /// A record of a keyed list: its keys, and the value that they lead to.
    struct Entry {
        std::vector<const Node*> keys;
        std::string path;
    };

    [[nodiscard]] bool lenient() const { return mistakes_ != nullptr; }

    /// These give false where the node has nothing of use.
    bool read(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        if (gave_up()) return false;
        note(path, node.place);
        switch (into.kind()) {
            case TypeKind::record: return read_record(into, node, field, path);
            case TypeKind::list:
                return is_keyed(into.type()) ? read_keyed(into, node, field, path) : read_list(into, node, field, path);
            case TypeKind::tuple: return read_tuple(into, node, field, path);
            case TypeKind::optional:
                into.resize(0);
                if (node.kind == Kind::array && node.children.empty() && into.type().element().kind != TypeKind::list)
                    return true;
                into.resize(1);
                return read(into[0], node, field, path);
            case TypeKind::flag:
            case TypeKind::integer:
            case TypeKind::number:
            case TypeKind::choice:
            case TypeKind::text: break;
        }
        return read_scalar(into, node, field, path);
    }

    bool read_scalar(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        const Type& type = into.type();
        if (!fits(type, node.kind) || (type.kind == TypeKind::integer && node.number != std::floor(node.number)))
            return mismatch(type, node, field, path);
        if (type.kind == TypeKind::text) {
            into.set_text(node.text);
            return true;
        }
        if (type.kind == TypeKind::choice) {
            const auto found = std::find_if(type.choices.begin(), type.choices.end(),
                                            [&](std::string_view name) { return lower(name) == lower(node.text); });
            if (found == type.choices.end() || found->empty()) {
                const std::vector<std::string> names{type.choices.begin(), type.choices.end()};
                return mismatch(type, node, field, path, suggest(node.text, names));
            }
            into.set_number(static_cast<double>(found - type.choices.begin()));
            return true;
        }

        into.set_number(node.number);
        std::string why = lenient() ? number_mistake(into, field.name) : "";
        if (type.kind == TypeKind::integer && into.number() != node.number)
            why = std::string{field.name} + " is out of range: " + node.text;
        if (why.empty()) return true;
        const bool clamped = lenient() && std::isfinite(node.number) && clamp(into, node.number);
        refuse(node, node.place, path, clamped ? why + "; " + number_text(into) + " is used" : why);
        return clamped;
    }

    static bool clamp(const MutableValue& into, double number) {
        into.set_number(std::clamp(number, into.options().min, into.options().max));
        return number_mistake(into, "").empty();
    }

    bool read_tuple(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        bool whole = true;
        if (field.options.single && fits(into.type().element(), node.kind)) {
            whole = read(into[0], node, field, path);
            for (std::size_t i = 1; i < into.size(); ++i) into[i].assign(into[0]);
        } else if (node.kind == Kind::array && node.children.size() == into.size()) {
            for (std::size_t i = 0; i < into.size(); ++i)
                whole = read(into[i], node.children[i], field, join(path, i)) && whole;
        } else {
            return mismatch(into.type(), node, field, path);
        }
        return whole;
    }

    /// A lone value stands for a list of one.
    bool read_list(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        const std::span<const Node> items = node.kind == Kind::array ? std::span{node.children} : std::span{&node, 1};
        if (!count(items.size(), node, field, path)) return false;
        into.resize(0);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const std::size_t last = into.size();
            into.resize(last + 1);
            if (!read(into[last], items[i], field, join(path, i)) && lenient()) into.resize(last);
        }
        return items.empty() || into.size() != 0;
    }

    bool read_keyed(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        const std::vector<std::size_t> keys = fields_with(into.type().element(), FieldRole::key);
        std::vector<Entry> entries;
        gather(node, {{}, path}, keys.size(), entries);
        if (!count(entries.size(), node, field, path)) return false;

        if (!field.options.annotates) into.resize(0);
        std::unordered_map<std::string, std::size_t> indices;
        for (std::size_t i = 0; i < into.size(); ++i) indices.emplace(element_path(into, i, path), i);
        for (const Entry& entry : entries) {
            const auto annotated = indices.find(entry.path);
            const std::size_t size = into.size();
            if (annotated == indices.end()) into.resize(size + 1);
            const MutableValue record = into[annotated == indices.end() ? size : annotated->second];
            for (std::size_t i = 0; i < keys.size(); ++i) record[keys[i]].set_text(entry.keys[i]->key);
            const Node& body = *entry.keys.back();
            if (!read(record, body, Field{.name = body.key}, entry.path) && lenient()) into.resize(size);
        }
        return true;
    }

    void gather(const Node& node, const Entry& so_far, std::size_t levels, std::vector<Entry>& entries) {
        if (so_far.keys.size() == levels) return entries.push_back(so_far);
        if (node.kind != Kind::table) {
            return refuse(node, node.place, so_far.path, so_far.path + " must be a table of names, not " + spell(node));
        }
        for (const Node& child : node.children) {
            if (child.key.size() > key_bytes || (lenient() && child.key.empty())) {
                const std::string why =
                    child.key.empty() ? "the name is empty"
                                      : "the name is too long: the limit is " + std::to_string(key_bytes) + " bytes";
                if (!lenient()) return give_up(child.key_place, so_far.path, why);
                refuse(child, child.key_place, so_far.path, why);
                continue;
            }
            Entry entry{so_far.keys, join(so_far.path, child.key)};
            entry.keys.push_back(&child);
            note(entry.path, child.key_place);
            gather(child, entry, levels, entries);
        }
    }

    bool read_record(const MutableValue& into, const Node& node, const Field& field, const std::string& path) {
        const Type& type = into.type();
        for (std::size_t i = 0; i < type.fields.size(); ++i) {
            const Field& member = type.fields[i];
            const FieldRole role = member.options.role;
            if (role == FieldRole::body ||
                (role == FieldRole::shorthand && node.kind != Kind::table && fits(member.type(), node.kind))) {
                return read(into[i], node, member, field_path(member, path));
            }
        }
        if (node.kind != Kind::table) return mismatch(type, node, field, path);

        std::vector<const Node*> given(type.fields.size());
        const std::vector<std::size_t> rest = fields_with(type, FieldRole::rest);
        std::string kept;
        for (const Node& child : node.children) {
            if (&child == format_) continue;
            if (const auto index = find_field(type, child.key); index && is_named(type.fields[*index])) {
                given[*index] = &child;
            } else if (rest.empty()) {
                refuse_unknown(type, child, path);
            } else {
                note(join(path, child.key), child.key_place);
                kept += entry_texts(child).front() + '\n';
            }
        }
        if (!rest.empty()) into[rest.front()].set_text(kept);
        for (std::size_t i = 0; i < type.fields.size(); ++i) {
            const Field& member = type.fields[i];
            if (given[i] != nullptr) {
                if (!read(into[i], *given[i], member, field_path(member, path)) && lenient())
                    into[i].assign(Value::defaults(type)[i]);
            } else if (member.options.required) {
                refuse(
                    node, node.place, field_path(member, path),
                    std::string{field.name} + " needs " + std::string{member.name} + ": " + expectation(member.type()));
            }
        }
        return true;
    }

    static bool is_named(const Field& field) {
        return field.options.role == FieldRole::plain || field.options.role == FieldRole::shorthand;
    }

    void refuse_unknown(const Type& type, const Node& unknown, const std::string& path) {
        if (gave_up()) return;
        std::vector<std::string> names;
        std::string listed;
        for (const Field& field : type.fields) {
            if (!is_named(field)) continue;
            listed += (names.empty() ? "; it has " : ", ") + std::string{field.name};
            names.emplace_back(field.name);
        }
        const std::string nearest = suggest(unknown.key, names);
        refuse(unknown, unknown.key_place, join(path, unknown.key),
               "unknown " + std::string{type.name} + " option " + in_quotes(unknown.key) +
                   (nearest.empty() ? listed : nearest));
    }

    /// Refuses a list that is too long before room is made for it.
    bool count(std::size_t elements, const Node& node, const Field& field, const std::string& path) {
        totals_[&field] += elements;
        if (totals_[&field] > field.options.most) give_up(node.place, path, too_many(field));
        return !gave_up();
    }

    bool mismatch(const Type& type, const Node& node, const Field& field, const std::string& path,
                  const std::string& hint = {}) {
        refuse(node, node.place, path,
               std::string{field.name} + " must be " + expectation(type) + ", not " + spell(node) + hint);
        return false;
    }

    void refuse(const Node& node, Node::Place place, const std::string& path, std::string message) {
        if (!lenient()) return add_error(place, path, std::move(message));
        if (mistakes_->size() == most_mistakes)
            return give_up(place, path, "too many wrong values: the limit is " + std::to_string(most_mistakes));
        (*mistakes_)[&node].push_back(
            {std::move(message), path, map_.file, place.line, place.column, "problem.value", path});
    }

    void give_up(Node::Place place, const std::string& path, std::string message) {
        add_error(place, path, std::move(message));
        gave_up_ = true;
    }

    void add_error(Node::Place place, const std::string& path, std::string message) {
        if (gave_up()) return;
        errors_.add({std::move(message), path, map_.file, place.line, place.column});
        unread_.push_back(path);
    }

    void note(const std::string& path, Node::Place place) {
        map_.places.try_emplace(path, SourceMap::Place{place.line, place.column});
    }

    SourceMap& map_;
    NodeErrors* mistakes_;
    const Node* format_ = nullptr;
    ErrorList errors_;
    std::vector<std::string> unread_;
    std::unordered_map<const Field*, std::size_t> totals_;
    bool gave_up_ = false;
};

}  // namespace

Errors read_and_check(const MutableValue& into, std::string_view text, std::string_view file, SourceMap& map,
                      const std::function<Errors(const Errors&)>& check) {
    map = {.file = std::string{file}};
    const Result<Node> table = parse_toml(text, file);
    if (!table) return table.errors();
    Reader reader{map};
    reader.read_root(into, table.value());
    const bool whole = !reader.gave_up();
    Errors errors = reader.take_errors();
    for (Error& error : whole ? check(errors) : Errors{}) {
        if (!reader.is_spoilt(error.path)) errors.push_back(std::move(error));
    }
    map.locate(errors);
    return errors;
}

Errors read_leniently(const MutableValue& into, const Node& table, SourceMap& map, NodeErrors& mistakes) {
    Reader reader{map, &mistakes};
    reader.read_root(into, table);
    return reader.take_errors();
}

}  // namespace detail

void SourceMap::locate(Errors& errors) const {
    for (Error& error : errors) {
        error.file = file;
        for (std::string path = error.path; error.line == 0 && !path.empty();) {
            if (const auto found = places.find(path); found != places.end()) {
                error.line = found->second.line;
                error.column = found->second.column;
            }
            const std::size_t last = path.find_last_of(".[");
            path.resize(last == std::string::npos ? 0 : last);
        }
    }
    const auto order = [](const Error& error) { return std::tuple{error.line == 0, error.line, error.column}; };
    std::stable_sort(errors.begin(), errors.end(), [&](const Error& a, const Error& b) { return order(a) < order(b); });
    // One number may stand for several, as in `scale = 2`.
    const auto same = [&](const Error& a, const Error& b) { return order(a) == order(b) && a.message == b.message; };
    errors.erase(std::unique(errors.begin(), errors.end(), same), errors.end());
}

Errors detail::read_toml(const MutableValue& into, std::string_view text, std::string_view file, SourceMap* map) {
    SourceMap own;
    return detail::read_and_check(into, text, file, map != nullptr ? *map : own,
                                  [&](const Errors&) { return validate(into); });
}

}  // namespace tiller
