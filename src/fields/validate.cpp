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

bool in_range(const Value& value) {
    const FieldOptions& options = value.options();
    // A float that holds 0.1 is a little above the double, yet meets `max = 0.1`.
    const auto as_held = [&](double limit) {
        const bool rounds = value.type().is_float && std::fabs(limit) < 1e38;
        return rounds ? static_cast<double>(static_cast<float>(limit)) : limit;
    };
    return value.number() >= as_held(options.min) && value.number() <= as_held(options.max);
}

/// What a number lacks, to follow "must be". Empty if it is valid.
std::string demand(const Value& value) {
    const FieldOptions& options = value.options();
    if (value.kind() == TypeKind::choice) return choice_name(value).empty() ? spell_choices(value.type()) : "";
    if (!std::isfinite(value.number())) return "a finite number";
    if (!in_range(value)) {
        if (std::isinf(options.max)) return "at least " + format_number(options.min);
        if (std::isinf(options.min)) return "at most " + format_number(options.max);
        return "from " + format_number(options.min) + " to " + format_number(options.max);
    }
    if (options.multiple_of > 1 && std::fmod(value.number(), options.multiple_of) != 0) {
        return "a multiple of " + std::to_string(options.multiple_of);
    }
    return {};
}

class Validator {
public:
    explicit Validator(const Value& root) : root_(root) {}

    Errors run() {
        visit(root_, Field{.name = "the value"}, "");
        return errors_.take();
    }

private:
    struct Names {
        std::vector<std::string> listed;
        std::unordered_set<std::string> known;
    };

    void visit(const Value& value, const Field& field, const std::string& path) {
        if (errors_.full()) return;
        switch (value.kind()) {
            case TypeKind::flag: return;
            case TypeKind::integer:
            case TypeKind::number:
            case TypeKind::choice:
                if (std::string why = number_mistake(value, field.name); !why.empty())
                    errors_.add(path, std::move(why));
                return;
            case TypeKind::text: return visit_text(value.text(), field, path);
            case TypeKind::list:
            case TypeKind::tuple:
            case TypeKind::optional: return visit_elements(value, field, path);
            case TypeKind::record:
                for (std::size_t i = 0; i < value.size(); ++i) {
                    const Field& member = value.type().fields[i];
                    visit(value[i], member, field_path(member, path));
                }
        }
    }

    void visit_elements(const Value& list, const Field& field, const std::string& path) {
        // An earlier field has answered for the size and the keys of a list that this one annotates.
        const bool own = list.kind() == TypeKind::list && !field.options.annotates;
        if (own && !count(list.size(), field, path)) return;
        const bool keyed = own && is_keyed(list.type());
        std::unordered_set<std::string> seen;
        for (std::size_t i = 0; i < list.size() && !errors_.full(); ++i) {
            const std::string its_path = element_path(list, i, path);
            if (keyed && !seen.insert(its_path).second) errors_.add(its_path, its_path + " is there twice");
            if (keyed) check_keys(list[i], its_path);
            visit(list[i], field, its_path);
        }
    }

    bool count(std::size_t elements, const Field& field, const std::string& path) {
        if (elements == 0) return true;
        std::size_t& total = totals_[&field];
        const bool was_within = total <= field.options.most;
        total += elements;
        if (was_within && total > field.options.most) errors_.add(path, too_many(field));
        return total <= field.options.most;
    }

    void check_keys(const Value& record, const std::string& path) {
        for (const std::size_t key : fields_with(record.type(), FieldRole::key)) {
            const std::size_t size = record[key].text().size();
            if (size == 0 || size > key_bytes) {
                errors_.add(path, "a name must have from 1 to " + std::to_string(key_bytes) + " bytes");
            }
        }
    }

    /// A record that is used on its own, or inside another root, has nothing to refer to and is not checked.
    void visit_text(const std::string& name, const Field& field, const std::string& path) {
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
        errors_.add(path, "unknown " + thing + ' ' + in_quotes(name) + advice);
    }

    Value root_;
    ErrorList errors_;
    std::unordered_map<const Field*, std::size_t> totals_;
    std::unordered_map<std::string_view, Names> names_;
};

}  // namespace

std::string detail::number_mistake(const Value& number, std::string_view name) {
    const std::string wanted = demand(number);
    return wanted.empty() ? "" : std::string{name} + " must be " + wanted + ", not " + to_node(number).text;
}

Errors validate(const Value& root) {
    return Validator{root}.run();
}

}  // namespace tiller
