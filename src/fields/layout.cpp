#include "fields/layout.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "fields/node.hpp"

namespace tiller::detail {

std::vector<std::size_t> fields_with(const Type& record, FieldRole role) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        if (record.fields[i].options.role == role) indices.push_back(i);
    }
    return indices;
}

std::optional<std::size_t> find_field(const Type& record, std::string_view name) {
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        if (record.fields[i].name == name) return i;
    }
    return std::nullopt;
}

bool is_keyed(const Type& type) {
    if (type.kind != TypeKind::list) return false;
    const auto fields = type.element().fields;
    return std::any_of(fields.begin(), fields.end(), [](const Field& f) { return f.options.role == FieldRole::key; });
}

std::string element_path(const Value& list, std::size_t index, std::string_view path) {
    if (list.kind() == TypeKind::optional) return std::string{path};
    if (!is_keyed(list.type())) return join(path, index);
    const Value element = list[index];
    std::string joined{path};
    for (const std::size_t key : fields_with(element.type(), FieldRole::key)) {
        joined = join(joined, element[key].text());
    }
    return joined;
}

std::string field_path(const Field& field, std::string_view path) {
    const FieldRole role = field.options.role;
    return role == FieldRole::key || role == FieldRole::body ? std::string{path} : join(path, field.name);
}

std::string too_many(const Field& field) {
    const Type element = field.type().element();
    const std::string things =
        element.name.empty() ? "entries in " + std::string{field.name} : std::string{element.name} + 's';
    return "too many " + things + ": the limit is " + std::to_string(field.options.most);
}

std::string_view choice_name(const Value& choice) {
    const auto names = choice.type().choices;
    const bool listed = choice.number() >= 0 && choice.number() < static_cast<double>(names.size());
    return listed ? names[static_cast<std::size_t>(choice.number())] : std::string_view{};
}

std::string_view name_at(const Type& type, const void* record, const void* member) {
    for (const Field& field : type.fields) {
        if (field.member(const_cast<void*>(record)) == member) return field.name;  // NOLINT(*-const-cast)
    }
    fail("that member has no field");
}

std::string spell_choices(const Type& choice) {
    std::string text;
    for (std::size_t i = 0; i < choice.choices.size(); ++i) {
        if (choice.choices[i].empty()) continue;
        if (!text.empty()) text += i + 1 == choice.choices.size() ? " or " : ", ";
        text += inline_text(choice_node(choice.choices[i]));
    }
    return text;
}

}  // namespace tiller::detail
