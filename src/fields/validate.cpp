#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "base/error_list.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "fields/layout.hpp"
#include "fields/node.hpp"
#include "tiller/fields.hpp"

namespace tiller {
namespace {

using namespace detail;

bool in_range(const Value& value, double number) {
    const FieldOptions& options = value.options();
    // A float that holds 0.1 is a little above the double, yet meets `max = 0.1`.
    const auto as_held = [&](double limit) {
        const bool rounds = value.type().is_float && std::fabs(limit) < 1e38;
        return rounds ? static_cast<double>(static_cast<float>(limit)) : limit;
    };
    return number >= as_held(options.min) && number <= as_held(options.max);
}

bool is_valid_number(const Value& value) {
    if (value.kind() == TypeKind::choice) return !choice_name(value).empty();
    const double number = value.number();
    const int unit = value.options().multiple_of;
    return std::isfinite(number) && in_range(value, number) && (unit <= 1 || std::fmod(number, unit) == 0);
}

/// What a number that is not valid lacks, to follow "must be".
std::string demand(const Value& value) {
    const FieldOptions& options = value.options();
    if (value.kind() == TypeKind::choice) return spell_choices(value.type());
    if (!std::isfinite(value.number())) return "a finite number";
    if (!in_range(value, value.number())) {
        if (std::isinf(options.max)) return "at least " + format_number(options.min);
        if (std::isinf(options.min)) return "at most " + format_number(options.max);
        return "from " + format_number(options.min) + " to " + format_number(options.max);
    }
    return "a multiple of " + std::to_string(options.multiple_of);
}

/// The way down to a value. Nearly all are valid, so it is spelt out only for an error.
struct Trail {
    const Trail* outer = nullptr;
    const Value* parent = nullptr;
    std::size_t index = 0;

    [[nodiscard]] std::string path() const {
        if (parent == nullptr) return {};
        return parent->kind() == TypeKind::record ? field_path(parent->type().fields[index], outer->path())
                                                  : element_path(*parent, index, outer->path());
    }
};

class Validator {
public:
    explicit Validator(const Value& root) : root_(root) {}

    Errors run() {
        visit(root_, Field{.name = "the value"}, {});
        return errors_.take();
    }

private:
    struct Names {
        std::vector<std::string> listed;
        std::unordered_set<std::string> known;
    };

    void visit(const Value& value, const Field& field, const Trail& trail) {
        if (errors_.full()) return;
        switch (value.kind()) {
            case TypeKind::flag: return;
            case TypeKind::integer:
            case TypeKind::number:
            case TypeKind::choice:
                if (!is_valid_number(value)) errors_.add(trail.path(), number_mistake(value, field.name));
                return;
            case TypeKind::text: return visit_text(value.text(), field, trail);
            case TypeKind::list:
            case TypeKind::tuple:
            case TypeKind::optional: return visit_elements(value, field, trail);
            case TypeKind::record:
                for (std::size_t i = 0; i < value.type().fields.size(); ++i)
                    visit(value[i], value.type().fields[i], {&trail, &value, i});
        }
    }

    void visit_elements(const Value& list, const Field& field, const Trail& trail) {
        const std::size_t size = list.size();
        if (size == 0) return;
        // An earlier field has answered for the size and the keys of a list that this one annotates.
        const bool own = list.kind() == TypeKind::list && !field.options.annotates;
        if (own && !count(size, field, trail)) return;
        const bool keyed = own && is_keyed(list.type());
        std::unordered_set<std::string> seen;
        for (std::size_t i = 0; i < size && !errors_.full(); ++i) {
            const Trail inner{&trail, &list, i};
            const Value element = list[i];
            if (keyed) check_keys(element, inner, seen);
            visit(element, field, inner);
        }
    }

    bool count(std::size_t elements, const Field& field, const Trail& trail) {
        std::size_t& total = totals_[&field];
        const bool was_within = total <= field.options.most;
        total += elements;
        if (was_within && total > field.options.most) errors_.add(trail.path(), too_many(field));
        return total <= field.options.most;
    }

    /// Adds the record's to those `seen` in its list.
    void check_keys(const Value& record, const Trail& trail, std::unordered_set<std::string>& seen) {
        std::string keys;
        std::size_t misfits = 0;
        for (std::size_t i = 0; i < record.type().fields.size(); ++i) {
            if (record.type().fields[i].options.role != FieldRole::key) continue;
            const std::string_view key = record[i].text();
            keys = join(keys, key);
            misfits += key.empty() || key.size() > key_bytes ? 1 : 0;
        }
        if (!seen.insert(std::move(keys)).second) errors_.add(trail.path(), trail.path() + " is there twice");
        for (; misfits > 0; --misfits)
            errors_.add(trail.path(), "a name must have from 1 to " + std::to_string(key_bytes) + " bytes");
    }

    /// A record that is used on its own, or inside another root, has nothing to refer to and is not checked.
    void visit_text(const std::string& name, const Field& field, const Trail& trail) {
        const std::string_view target = field.options.refers_to;
        const auto index = target.empty() ? std::nullopt : find_field(root_.type(), target);
        if (!index) return;
        // An empty text that is not in a list refers to nothing on purpose.
        if (name.empty() && field.type().kind == TypeKind::text) return;
        const auto [entry, is_new] = names_.try_emplace(target);
        Names& names = entry->second;
        if (is_new) {
            names.listed = reference_names(root_, target);
            names.known = {names.listed.begin(), names.listed.end()};
        }
        if (names.known.contains(name)) return;
        const std::string thing{root_[*index].type().element().name};
        const std::string nearest = suggest(name, names.listed);
        const std::string advice =
            (nearest.empty() ? ";" : nearest + " If not,") + " declare it under [" + std::string{target} + ']';
        errors_.add(trail.path(), "unknown " + thing + ' ' + in_quotes(name) + advice);
    }

    Value root_;
    ErrorList errors_;
    std::unordered_map<const Field*, std::size_t> totals_;
    std::unordered_map<std::string_view, Names> names_;
};

}  // namespace

std::string detail::number_mistake(const Value& number, std::string_view name) {
    if (is_valid_number(number)) return {};
    return std::string{name} + " must be " + demand(number) + ", not " + number_text(number);
}

Errors validate(const Value& root) {
    return Validator{root}.run();
}

}  // namespace tiller
