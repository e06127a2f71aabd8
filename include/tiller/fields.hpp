#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/describe.hpp"
#include "tiller/result.hpp"

namespace tiller {

/// Looks at a described object, or at one part of it, whatever its type. It is valid as a pointer to it would be.
class Value {
public:
    template <class T>
        requires(!std::is_base_of_v<Value, T>)
    Value(const T& object)
        : Value(const_cast<T*>(&object), type_of<T>(), nullptr) {}  // NOLINT(*-explicit-*,*-const-cast)

    /// A new record with its defaults. It lives as long as the result or any part taken from that.
    [[nodiscard]] static Value defaults(const Type& record);

    [[nodiscard]] const Type& type() const { return type_; }
    [[nodiscard]] TypeKind kind() const { return type_.kind; }

    /// Those of the field that it is, or that it is an element of.
    [[nodiscard]] const FieldOptions& options() const;

    /// Of a number or an integer; 0 or 1 for a flag; an index into `Type::choices` for a choice.
    [[nodiscard]] double number() const { return type_.get(object_); }
    [[nodiscard]] const std::string& text() const { return *static_cast<const std::string*>(object_); }

    /// A record's fields, in the order of `Type::fields`, or the elements of a list, a tuple or an optional.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Value operator[](std::size_t index) const;

    /// Compares what is described, between two of one type.
    [[nodiscard]] bool equals(const Value& other) const;

private:
    friend class MutableValue;

    Value(void* object, const Type& type, const Field* field) : object_(object), type_(type), field_(field) {}

    void* object_;
    Type type_;
    const Field* field_;
    std::shared_ptr<void> owner_;
};

/// A `Value` that can also change the object: for forms and file readers.
class MutableValue : public Value {
public:
    template <class T>
        requires(!std::is_base_of_v<Value, T> && !std::is_const_v<T>)
    MutableValue(T& object) : Value(object) {}  // NOLINT(google-explicit-constructor)

    [[nodiscard]] MutableValue operator[](std::size_t index) const { return MutableValue{Value::operator[](index)}; }

    /// It does not apply the field's range.
    void set_number(double number) const { type_.set(object_, number); }
    void set_text(std::string_view text) const { *static_cast<std::string*>(object_) = text; }

    /// For a list or an optional. New elements have their defaults.
    void resize(std::size_t size) const { type_.resize(object_, size); }

    /// Copies what is described from another of the same type.
    void assign(const Value& other) const;

private:
    explicit MutableValue(const Value& value) : Value(value) {}
};

/// A dictionary's key for a field or a choice of `type`: `deadzone.inner`, `on.hold`.
[[nodiscard]] std::string label_key(const Type& type, std::string_view field_or_choice);

/// The names that a field with this `FieldOptions::refers_to` may take in the record `root`.
[[nodiscard]] std::vector<std::string> reference_names(const Value& root, std::string_view refers_to);

/// Every number out of its range, key that is repeated, list that is too long, and name that refers to nothing.
[[nodiscard]] Errors validate(const Value& root);

/// A `path = value` line for everything in it, defaults included.
[[nodiscard]] std::string debug_print(const Value& root);

/// A Markdown table of a record's fields, with their types, ranges, units and defaults.
[[nodiscard]] std::string reference_table(const Type& record);

}  // namespace tiller
