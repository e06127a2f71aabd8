#include "tiller/imgui/form.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace tiller::imgui {
namespace {

constexpr float label_share = 0.4F;

int resize_text(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text.data();
    return 0;
}

/// Texts are drawn apart from their widgets, so that none is ever read as an id or a format.
class Form {
public:
    Form(const MutableValue& root, const Dictionary& words) : root_(root), words_(words) {}

    bool fields(const MutableValue& record) const {
        bool changed = false;
        std::string_view group;
        for (std::size_t i = 0; i < record.size(); ++i) {
            const Field& field = record.type().fields[i];
            if (field.options.role == FieldRole::rest) continue;
            if (field.options.group != group) {
                group = field.options.group;
                ImGui::Separator();
                ImGui::TextDisabled("%s", words_.title(label_key(record.type(), group), group).c_str());
            }
            const std::string key = label_key(record.type(), field.name);
            ImGui::PushID(static_cast<int>(i));
            changed |= row(record[i], words_.title(key, field.name),
                           words_.contains(key + ".help") ? words_.text(key + ".help") : std::string{field.help});
            ImGui::PopID();
        }
        return changed;
    }

private:
    static bool is_nested(const Type& type) {
        if (type.kind == TypeKind::record || type.kind == TypeKind::list) return true;
        if (type.kind == TypeKind::tuple && type.size(nullptr) > 4) return true;
        return type.element != nullptr && is_nested(type.element());
    }

    bool row(const MutableValue& value, const std::string& label, const std::string& help) const {
        const bool nested = is_nested(value.type());
        const float column = ImGui::GetCursorPosX() + (ImGui::GetContentRegionAvail().x * label_share);
        ImGui::AlignTextToFramePadding();
        const bool open = nested && ImGui::TreeNodeEx("##node", 0, "%s", label.c_str());
        if (!nested) ImGui::TextUnformatted(label.c_str());
        if (!help.empty()) ImGui::SetItemTooltip("%s", help.c_str());
        if (nested && !open) return false;

        if (!nested) {
            ImGui::SameLine();
            ImGui::SetCursorPosX((std::max)(column, ImGui::GetCursorPosX()));
        }
        const bool changed = edit(value, ImGui::GetContentRegionAvail().x);
        if (open) ImGui::TreePop();
        return changed;
    }

    bool edit(const MutableValue& value, float width) const {
        switch (value.kind()) {
            case TypeKind::record: return fields(value);
            case TypeKind::list: return list(value);
            case TypeKind::tuple: return is_nested(value.type()) ? elements(value) : side_by_side(value, width);
            case TypeKind::optional: return optional(value, width);
            case TypeKind::flag: return flag(value);
            default: break;
        }
        ImGui::SetNextItemWidth(width);
        if (value.kind() == TypeKind::choice) return choice(value);
        return value.kind() == TypeKind::text ? text(value) : number(value);
    }

    static bool flag(const MutableValue& value) {
        bool on = value.number() != 0;
        if (!ImGui::Checkbox("##flag", &on)) return false;
        value.set_number(on ? 1 : 0);
        return true;
    }

    bool number(const MutableValue& value) const {
        const FieldOptions& options = value.options();
        const bool whole = value.kind() == TypeKind::integer;
        std::string format = whole ? "%.0f" : "%.2f";
        const std::string unit = words_.contains("unit." + std::string{options.unit})
                                     ? words_.text("unit." + std::string{options.unit}, {""})
                                     : " " + std::string{options.unit};
        for (const char letter : unit) format.append(letter == '%' ? 2 : 1, letter);

        double number = value.number();
        constexpr double widest_slider = 1000;
        const bool edited = options.max - options.min <= widest_slider
                                ? ImGui::SliderScalar("##number", ImGuiDataType_Double, &number, &options.min,
                                                      &options.max, format.c_str())
                                : ImGui::DragScalar("##number", ImGuiDataType_Double, &number, whole ? 0.2F : 0.01F,
                                                    nullptr, nullptr, format.c_str());
        if (!edited || !std::isfinite(number)) return false;
        if (whole) number = std::round(number / options.multiple_of) * options.multiple_of;
        value.set_number(std::clamp(number, options.min, options.max));
        return true;
    }

    /// Gives the index of what was picked, or else `names.size()`.
    static std::size_t pick(const std::vector<std::string>& names, std::size_t current) {
        std::size_t picked = names.size();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        ImDrawList& closed = *ImGui::GetWindowDrawList();
        if (ImGui::BeginCombo("##choice", "")) {
            for (std::size_t i = 0; i < names.size(); ++i) {
                ImGui::PushID(static_cast<int>(i));
                if (ImGui::Selectable("##name", i == current)) picked = i;
                ImGui::SameLine(0, 0);
                ImGui::TextUnformatted(names[i].c_str());
                ImGui::PopID();
            }
            ImGui::EndCombo();
        }
        if (current < names.size())
            closed.AddText({corner.x + padding.x, corner.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                           names[current].c_str());
        return picked;
    }

    bool choice(const MutableValue& value) const {
        std::vector<std::string> names;
        for (const std::string_view name : value.type().choices)
            names.push_back(words_.title(label_key(value.type(), name), name));
        const std::size_t picked = pick(names, static_cast<std::size_t>(value.number()));
        if (picked < names.size()) value.set_number(static_cast<double>(picked));
        return picked < names.size();
    }

    bool text(const MutableValue& value) const {
        std::string edited = value.text();
        if (value.options().refers_to.empty()) {
            ImGui::InputText("##text", edited.data(), edited.capacity() + 1, ImGuiInputTextFlags_CallbackResize,
                             resize_text, &edited);
        } else {
            const std::vector<std::string> names = reference_names(root_, value.options().refers_to);
            const std::size_t picked =
                pick(names, static_cast<std::size_t>(std::ranges::find(names, edited) - names.begin()));
            if (picked < names.size()) edited = names[picked];
        }
        const bool changed = edited != value.text();
        value.set_text(edited);
        return changed;
    }

    bool optional(const MutableValue& value, float width) const {
        bool set = value.size() != 0;
        const bool switched = ImGui::Checkbox("##set", &set);
        if (switched) value.resize(set ? 1 : 0);
        if (!set) return switched;
        if (switched) bring_into_range(value[0]);
        if (!is_nested(value.type())) ImGui::SameLine();
        return edit(value[0], (std::min)(width, ImGui::GetContentRegionAvail().x)) || switched;
    }

    /// A new number is 0, which its field may not allow.
    static void bring_into_range(const MutableValue& value) {
        if (value.kind() != TypeKind::number && value.kind() != TypeKind::integer) return;
        value.set_number(std::clamp(value.number(), value.options().min, value.options().max));
    }

    bool side_by_side(const MutableValue& tuple, float width) const {
        const float spacing = ImGui::GetStyle().ItemInnerSpacing.x;
        bool changed = false;
        for (std::size_t i = 0; i < tuple.size(); ++i) {
            if (i > 0) ImGui::SameLine(0, spacing);
            ImGui::PushID(static_cast<int>(i));
            changed |= edit(tuple[i], ((width + spacing) / static_cast<float>(tuple.size())) - spacing);
            ImGui::PopID();
        }
        return changed;
    }

    bool elements(const MutableValue& value) const {
        bool changed = false;
        for (std::size_t i = 0; i < value.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const bool removable = value.kind() == TypeKind::list;
            if (removable && ImGui::Button("-", {ImGui::GetFrameHeight(), 0})) {
                for (std::size_t next = i + 1; next < value.size(); ++next) value[next - 1].assign(value[next]);
                value.resize(value.size() - 1);
                changed = true;
            } else {
                if (removable) ImGui::SameLine();
                changed |= row(value[i], std::to_string(i + 1), "");
            }
            ImGui::PopID();
        }
        return changed;
    }

    bool list(const MutableValue& value) const {
        const bool changed = elements(value);
        if (value.size() >= value.options().most || !ImGui::Button("+", {ImGui::GetFrameHeight(), 0})) return changed;
        value.resize(value.size() + 1);
        bring_into_range(value[value.size() - 1]);
        return true;
    }

    const MutableValue& root_;
    const Dictionary& words_;
};

}  // namespace

bool form(const MutableValue& record, const Dictionary& words) {
    return Form{record, words}.fields(record);
}

bool form(const MutableValue& record) {
    static const Dictionary english;
    return form(record, english);
}

}  // namespace tiller::imgui
