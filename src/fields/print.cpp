#include <cmath>

#include "base/format.hpp"
#include "fields/layout.hpp"
#include "fields/node.hpp"
#include "tiller/fields.hpp"

namespace tiller {
namespace {

using namespace detail;

bool holds_records(const Type& type) {
    return type.kind == TypeKind::record || (type.element != nullptr && holds_records(type.element()));
}

void print(const Value& value, const std::string& path, std::string& lines) {
    if (value.kind() == TypeKind::record) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            const Field& field = value.type().fields[i];
            if (field.options.role != FieldRole::key) print(value[i], field_path(field, path), lines);
        }
    } else if (value.kind() == TypeKind::optional && value.size() == 0) {
        lines += path + " = (unset)\n";
    } else if (holds_records(value.type()) && value.size() != 0) {
        for (std::size_t i = 0; i < value.size(); ++i) print(value[i], element_path(value, i, path), lines);
    } else {
        lines += path + " = " + inline_text(to_node(value)) + '\n';
    }
}

std::string range_text(const FieldOptions& options) {
    std::string text;
    if (std::isfinite(options.min) && std::isfinite(options.max)) {
        text = ", " + format_number(options.min) + " to " + format_number(options.max);
    } else if (std::isfinite(options.min)) {
        text = ", at least " + format_number(options.min);
    } else if (std::isfinite(options.max)) {
        text = ", at most " + format_number(options.max);
    }
    if (options.multiple_of > 1) text += " in steps of " + std::to_string(options.multiple_of);
    return options.unit.empty() ? text : text + " (" + std::string{options.unit} + ')';
}

std::string type_text(const Type& type, const FieldOptions& options) {
    switch (type.kind) {
        case TypeKind::flag: return "`true` or `false`";
        case TypeKind::integer: return "integer" + range_text(options);
        case TypeKind::number: return "number" + range_text(options);
        case TypeKind::choice: return '`' + spell_choices(type) + '`';
        case TypeKind::text:
            return options.refers_to.empty() ? "text" : "name from `" + std::string{options.refers_to} + '`';
        case TypeKind::optional: return type_text(type.element(), options);
        case TypeKind::record: return std::string{type.name};
        case TypeKind::tuple:
            return (options.single ? "1 or " : "") + std::to_string(type.size(nullptr)) + " × " +
                   type_text(type.element(), options);
        case TypeKind::list: break;
    }
    return (is_keyed(type) ? "table of " : "list of ") + type_text(type.element(), options);
}

std::string default_text(const Value& standard) {
    if (standard.options().required) return "required";
    const std::string text = inline_text(to_node(standard));
    return text == "[]" || text == "{}" || text == "\"\"" ? "" : '`' + text + '`';
}

std::string row(std::initializer_list<std::string> cells) {
    std::string line = "|";
    for (const std::string& cell : cells) {
        line += ' ';
        for (const char c : cell) line += c == '|' ? std::string{"\\|"} : std::string(1, c == '\n' ? ' ' : c);
        line += cell.empty() ? "|" : " |";
    }
    return line + '\n';
}

}  // namespace

std::string debug_print(const Value& root) {
    std::string lines;
    print(root, "", lines);
    return lines;
}

std::string reference_table(const Type& record) {
    const Value standard = Value::defaults(record);
    std::string table = row({"field", "takes", "default", "meaning"}) + "|---|---|---|---|\n";
    std::string_view group;
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        const Field& field = record.fields[i];
        const FieldOptions& options = field.options;
        if (options.role == FieldRole::key || options.role == FieldRole::rest) continue;
        if (options.group != group && !options.group.empty())
            table += row({"**" + std::string{options.group} + "**", "", "", ""});
        group = options.group;
        const std::string name = '`' + std::string{field.name} + (options.role == FieldRole::shorthand ? "` †" : "`");
        table += row({name, type_text(field.type(), options), default_text(standard[i]), std::string{field.help}});
    }
    return table;
}

}  // namespace tiller
