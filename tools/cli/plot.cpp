#include "plot.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>
#include <vector>

#include "plot_picture.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/detail/native_path.hpp"
#include "tiller/input.hpp"
#include "tiller/profile_fields.hpp"
#include "tiller/toml.hpp"

namespace tiller::cli {
namespace {

/// An `Input` with one binding on a pad's left stick, so that the picture is of what the library really does.
class Probe {
public:
    Probe(const Binding& binding, ActionType type)
        : input_{Profile{.actions = {{.name = "it", .type = type}},
                         .contexts = {{.name = "plot", .bindings = {{.action = "it", .bindings = {binding}}}}}}},
          type_{type},
          pad_{input_.connect(Time{}, {})} {}

    Vec2 read(Vec2 stick) {
        input_.push({.time = input_.now(), .device = pad_, .control = pad::left_stick, .value = {stick.x, stick.y}});
        const Step& step = input_.frame(input_.now() + std::chrono::milliseconds{1});
        return type_ == ActionType::vector ? step[input_.vector("it")] : Vec2{step[input_.axis("it")], 0};
    }

private:
    Input input_;
    ActionType type_;
    DeviceHandle pad_;
};

/// What the picture shows of a binding: all the shaping that depends on the control's position alone.
Binding shaping_of(const Binding& binding, const Deadzone& zone, ActionType type) {
    return {.deadzone = {zone.shape, zone.inner, zone.outer, zone.slope},
            .curve = binding.curve,
            .snap = binding.snap,
            .digital = binding.digital,
            .scale = detail::is_distance(type) ? Scale{} : binding.scale};
}

std::string describe_settings(const Binding& binding, const Deadzone& zone, ActionType type) {
    using enum DeadzoneShape;
    std::string text =
        "deadzone " + std::string{type_of<DeadzoneShape>().choices[static_cast<std::size_t>(zone.shape)]};
    if (zone.shape != none) {
        text += ", inner " + to_inline_toml(zone.inner);
    }
    if (zone.shape == scaled_axial || zone.shape == scaled_radial || zone.shape == scaled_bow_tie) {
        text += ", outer " + to_inline_toml(zone.outer);
    }
    if (zone.shape == bow_tie || zone.shape == scaled_bow_tie) {
        text += ", slope " + to_inline_toml(zone.slope);
    }
    text += binding.curve != Curve{} ? "; curve " + to_inline_toml(binding.curve) : "";
    text += binding.snap != 0 ? "; snap " + std::to_string(binding.snap) : "";
    text += binding.digital ? "; digital" : "";

    const Vec2 scale = binding.scale;
    const std::string scale_text = scale.x == scale.y ? to_inline_toml(scale.x) : to_inline_toml(scale);
    if (detail::is_distance(type)) {
        text += "; full output is " + scale_text + " a second";
    } else if (scale != Vec2{1, 1}) {
        text += "; scale " + scale_text;
    }
    return text;
}

PlotRow make_row(const ControlCatalog& catalog, Binding binding, Control control, ActionType type, float axis_scale) {
    const Deadzone zone = binding.deadzone.resolve(control, catalog.type(control));
    const bool on_stick = catalog.type(control) == ControlType::stick;
    const Part part = on_stick || control.part != Part::whole ? control.part : Part::x;
    if (part != Part::whole) {
        binding.snap = 0;  // it needs two axes
        binding.scale = {axis_scale, axis_scale};
    }

    Binding shaping = shaping_of(binding, zone, type);
    shaping.control = catalog.name(pad::left_stick[part]);
    auto probe = std::make_shared<Probe>(shaping, part == Part::whole ? ActionType::vector : ActionType::axis);
    return {.settings = describe_settings(binding, zone, type),
            .on_stick = on_stick,
            .part = part,
            .shaping = [probe](Vec2 stick) { return probe->read(stick); }};
}

/// A row for each analog control of a binding. Those that would look alike share one.
std::vector<PlotRow> rows_of(const ControlCatalog& catalog, const Binding& binding, ActionType type) {
    std::vector<std::pair<std::string, float>> chords;  // each with the scale of the axis that it drives
    if (!binding.control.empty() && !binding.flick) {
        chords.emplace_back(binding.control, binding.scale.x);
    }
    for (const auto* list : {&binding.negative, &binding.positive, &binding.left, &binding.right, &binding.x,
                             &binding.up, &binding.down, &binding.y}) {
        const bool vertical = list == &binding.up || list == &binding.down || list == &binding.y;
        for (const std::string& chord : *list) {
            chords.emplace_back(chord, vertical ? binding.scale.y : binding.scale.x);
        }
    }

    std::vector<PlotRow> rows;
    for (const auto& [chord, scale] : chords) {
        const Control control = catalog.parse_chord(chord).value().back().control;
        if (!detail::is_analog(catalog.type(control))) {
            continue;
        }
        PlotRow row = make_row(catalog, binding, control, type, scale);
        const auto alike = std::ranges::find_if(rows, [&](const PlotRow& other) {
            return other.settings == row.settings && other.on_stick == row.on_stick && other.part == row.part;
        });
        if (alike == rows.end()) {
            row.title = chord;
            rows.push_back(std::move(row));
        } else {
            alike->title += ", " + chord;
        }
    }
    return rows;
}

std::vector<PlotRow> rows_of(const Input& input, const Action& action) {
    const std::vector<Context>& contexts = input.profile().contexts;
    std::vector<PlotRow> rows;
    for (const Context& context : contexts) {
        const auto bound = std::ranges::find(context.bindings, action.name, &ActionBindings::action);
        if (bound == context.bindings.end()) {
            continue;
        }
        for (const Binding& binding : bound->bindings) {
            for (PlotRow& row : rows_of(input.catalog(), binding, action.type)) {
                row.title = action.name + (contexts.size() > 1 ? " in " + context.name : "") + ": " + row.title;
                rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

bool same_file(const Path& first, const Path& second) {
    const auto a = detail::native_path(first);
    const auto b = detail::native_path(second);
    std::error_code absent;
    return a && b && std::filesystem::equivalent(a.value(), b.value(), absent);
}

Errors save(const std::string& path, const std::string& picture) {
    const auto native = detail::native_path(path);
    if (!native) return native.errors();
    std::ofstream file{native.value(), std::ios::binary};
    file << picture << std::flush;
    if (!file) {
        return {{.message = "cannot write the picture: " + std::generic_category().message(errno), .file = path}};
    }
    return {};
}

}  // namespace

Errors plot(const PlotOptions& options) {
    const auto refuse = [&](const std::string& why) { return Errors{{.message = why, .file = options.files.profile}}; };
    for (const std::string& source : {options.files.profile, options.files.settings}) {
        if (same_file(source, options.output)) {
            return {{.message = "the picture would overwrite this file; give -o another name", .file = source}};
        }
    }
    const Result<Controls> controls = load_runnable_controls(options.files);
    if (!controls) {
        return controls.errors();
    }
    warn(both(controls->wrong_settings, controls->settings_warnings));
    const Input input{controls->profile};
    const Result<ActionId> found = input.find_action(options.action);
    if (!found) {
        return refuse(found.errors().front().message);
    }
    const Action& action = input.profile().actions[found->index];
    if (action.type == ActionType::button) {
        return refuse("'" + action.name + "' is a button, which has a threshold but no dead zone or curve");
    }
    const std::vector<PlotRow> rows = rows_of(input, action);
    if (rows.empty()) {
        return refuse("'" + action.name + "' has no stick, axis or trigger with a dead zone to draw");
    }

    const std::string picture = draw_plot("Dead zone and curve of " + action.name, rows);
    if (options.output.empty()) {
        std::cout << picture;
        return {};
    }
    return save(options.output, picture);
}

}  // namespace tiller::cli
