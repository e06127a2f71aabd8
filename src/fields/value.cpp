#include "fields/layout.hpp"
#include "tiller/fields.hpp"

namespace tiller {
namespace {

bool has_parts(TypeKind kind) {
    return kind == TypeKind::list || kind == TypeKind::tuple || kind == TypeKind::optional || kind == TypeKind::record;
}

}  // namespace

Value Value::defaults(const Type& record) {
    std::shared_ptr<void> object = record.make();
    Value value{object.get(), record, nullptr};
    value.owner_ = std::move(object);
    return value;
}

const FieldOptions& Value::options() const {
    static constexpr FieldOptions none{};
    return field_ != nullptr ? field_->options : none;
}

std::size_t Value::size() const {
    return type_.size != nullptr ? type_.size(object_) : type_.fields.size();
}

Value Value::operator[](std::size_t index) const {
    const Field* field = kind() == TypeKind::record ? &type_.fields[index] : nullptr;
    Value part = field != nullptr ? Value{field->member(object_), field->type(), field}
                                  : Value{type_.at(object_, index), type_.element(), field_};
    if (owner_) part.owner_ = owner_;
    return part;
}

bool Value::equals(const Value& other) const {
    if (kind() == TypeKind::text) return text() == other.text();
    if (!has_parts(kind())) return number() == other.number();
    if (size() != other.size()) return false;
    for (std::size_t i = 0; i < size(); ++i) {
        if (!(*this)[i].equals(other[i])) return false;
    }
    return true;
}

void MutableValue::assign(const Value& other) const {
    if (kind() == TypeKind::text) return set_text(other.text());
    if (!has_parts(kind())) return set_number(other.number());
    if (type().resize != nullptr) resize(other.size());
    for (std::size_t i = 0; i < size(); ++i) (*this)[i].assign(other[i]);
}

std::string label_key(const Type& type, std::string_view field_or_choice) {
    return std::string{type.name} + '.' + std::string{field_or_choice};
}

std::vector<std::string> reference_names(const Value& root, std::string_view refers_to) {
    std::vector<std::string> names;
    const auto index = detail::find_field(root.type(), refers_to);
    if (!index || !detail::is_keyed(root[*index].type())) return names;
    const Value list = root[*index];
    const std::size_t key = detail::fields_with(list.type().element(), FieldRole::key).front();
    for (std::size_t i = 0; i < list.size(); ++i) names.push_back(list[i][key].text());
    return names;
}

}  // namespace tiller
