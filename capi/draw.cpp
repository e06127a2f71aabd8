#include "draw.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <variant>

#include "tiller/ui/draw_list.hpp"
#include "tiller/ui/mesh.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

// Points and vertices are handed over where they lie.
static_assert(sizeof(TillerVec2) == sizeof(Vec2) && sizeof(TillerVertex) == sizeof(ui::Vertex) &&
              offsetof(TillerVertex, color) == offsetof(ui::Vertex, color));

class GameMetrics final : public ui::Metrics {
public:
    explicit GameMetrics(const TillerDrawListDef& def) : def_(def) {}

    [[nodiscard]] float text_width(std::string_view text, float size) const override {
        const InCallback callback;
        return as_length(def_.text_width(terminated(text), size, def_.user));
    }
    [[nodiscard]] float image_aspect(std::string_view id) const override {
        const InCallback callback;
        return def_.image_aspect != nullptr ? as_length(def_.image_aspect(terminated(id), def_.user)) : 0;
    }
    [[nodiscard]] float display_scale() const override { return def_.display_scale != 0 ? def_.display_scale : 1; }

private:
    static float as_length(float answer) { return within(answer, 0, farthest) ? answer : 0; }
    const char* terminated(std::string_view text) const { return text_.assign(text).c_str(); }

    TillerDrawListDef def_;
    mutable std::string text_;
};

struct DrawListObject : Object {
    static constexpr Kind kind{"TillerDrawList"};

    explicit DrawListObject(const ui::Metrics& metrics) : list(metrics) {}
    explicit DrawListObject(const TillerDrawListDef& def) : own(std::make_unique<GameMetrics>(def)), list(*own) {}

    std::unique_ptr<GameMetrics> own;
    ui::DrawList list;
    ui::Mesh mesh;
};

const ui::DrawCommand* command_at(CallOn<DrawListObject>& call, int index) {
    if (!call.ok()) return nullptr;
    const std::span<const ui::DrawCommand> commands = call->list.commands();
    if (!call.require(index >= 0 && index < std::ssize(commands), "the list has no command at `index`")) return nullptr;
    return &commands[static_cast<std::size_t>(index)];
}

struct CommandToC {
    static TillerColor to_c(Color it) { return {it.r, it.g, it.b, it.a}; }
    static TillerRect rect(ui::Rect it) { return {it.x, it.y, it.width, it.height}; }
    static TillerDrawCommand shape(TillerDrawType type, std::span<const Vec2> points, Color color) {
        return {.type = type,
                .color = to_c(color),
                .points = reinterpret_cast<const TillerVec2*>(points.data()),
                .point_count = static_cast<int>(points.size()),
                .text = ""};
    }

    TillerDrawCommand operator()(const ui::Fill& it) const { return shape(TILLER_DRAW_FILL, it.points, it.color); }
    TillerDrawCommand operator()(const ui::Stroke& it) const {
        TillerDrawCommand command = shape(TILLER_DRAW_STROKE, it.points, it.color);
        command.thickness = it.thickness;
        command.closed = it.closed;
        return command;
    }
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): a draw list ends its texts with a zero.
    TillerDrawCommand operator()(const ui::Text& it) const {
        return {.type = TILLER_DRAW_TEXT, .color = to_c(it.color), .rect = rect(it.rect), .text = it.text.data()};
    }
    TillerDrawCommand operator()(const ui::Image& it) const {
        const auto alpha = static_cast<std::uint8_t>(std::lround(std::clamp(it.opacity, 0.0F, 1.0F) * 255));
        return {
            .type = TILLER_DRAW_IMAGE, .color = {255, 255, 255, alpha}, .rect = rect(it.rect), .text = it.id.data()};
    }
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
    TillerDrawCommand operator()(const ui::Clip& it) const {
        const TillerDrawType type = it.rect ? TILLER_DRAW_CLIP : TILLER_DRAW_UNCLIP;
        return {.type = type, .rect = rect(it.rect.value_or(ui::Rect{})), .text = ""};
    }
};

std::span<const Vec2> checked_points(Call& call, const TillerDrawCommand& command, int least) {
    call.given(command.points, "points");
    if (!call.require(command.point_count >= least, "a fill has three points at least, and a stroke two")) return {};
    const auto count = static_cast<std::size_t>(command.point_count);
    call.require(std::ranges::all_of(std::span{command.points, count}, is_place),
                 "a point lies within 1,000,000 of the origin");
    return {reinterpret_cast<const Vec2*>(command.points), count};
}

ui::DrawCommand checked_command(Call& call, const TillerDrawCommand& it) {
    const Color color = to_color(it.color);
    switch (choice(call, it.type, TILLER_DRAW_UNCLIP)) {
        case TILLER_DRAW_FILL: return ui::Fill{checked_points(call, it, 3), color};
        case TILLER_DRAW_STROKE:
            call.require(within(it.thickness, 0, farthest), "`thickness` is 0 to 1,000,000");
            return ui::Stroke{checked_points(call, it, 2), color, it.thickness != 0 ? it.thickness : 1, it.closed};
        case TILLER_DRAW_TEXT: return ui::Text{call.text(it.text, "text"), checked_rect(call, it.rect), color};
        case TILLER_DRAW_IMAGE:
            return ui::Image{call.text(it.text, "text"), checked_rect(call, it.rect),
                             static_cast<float>(color.a) / 255};
        case TILLER_DRAW_CLIP: return ui::Clip{checked_rect(call, it.rect)};
        case TILLER_DRAW_UNCLIP: break;
    }
    return ui::Clip{};
}

}  // namespace

TillerDrawList tiller::detail::capi::create_draw_list(Call& call, Object& owner, const ui::Metrics& metrics) {
    return {call.create<DrawListObject>(&owner, metrics)};
}

ui::DrawList* tiller::detail::capi::find_draw_list(Call& call, TillerDrawList list) {
    auto* found = call.find<DrawListObject>(list.id);
    return found != nullptr ? &found->list : nullptr;
}

TillerDrawList tiller_draw_list_create(const TillerDrawListDef* def) {
    Call call{__func__};
    const TillerDrawListDef given = or_defaults(def);
    call.require(given.text_width != nullptr, "`text_width` is null");
    call.require(given.display_scale == 0 || within(given.display_scale, 0.1, 100), "`display_scale` is 0.1 to 100");
    return {call.create<DrawListObject>(nullptr, given)};
}

void tiller_draw_list_destroy(TillerDrawList list) {
    Call{__func__}.destroy(list.id, DrawListObject::kind);
}

bool tiller_draw_list_clear(TillerDrawList list) {
    const CallOn<DrawListObject> call{__func__, list.id};
    if (call.ok()) call->list.clear();
    return call.ok();
}

bool tiller_draw_list_add(TillerDrawList list, const TillerDrawCommand* command) {
    CallOn<DrawListObject> call{__func__, list.id};
    if (!call.given(command, "command")) return false;
    const ui::DrawCommand checked = checked_command(call, *command);
    if (call.ok()) call->list.add(checked);
    return call.ok();
}

int tiller_draw_list_count(TillerDrawList list) {
    const CallOn<DrawListObject> call{__func__, list.id};
    return call.ok() ? static_cast<int>(call->list.commands().size()) : 0;
}

TillerDrawCommand tiller_draw_list_command(TillerDrawList list, int index) {
    CallOn<DrawListObject> call{__func__, list.id};
    const ui::DrawCommand* command = command_at(call, index);
    return command != nullptr ? std::visit(CommandToC{}, *command) : TillerDrawCommand{.text = ""};
}

TillerMesh tiller_draw_list_mesh(TillerDrawList list, int index, float pixel) {
    CallOn<DrawListObject> call{__func__, list.id};
    const ui::DrawCommand* command = command_at(call, index);
    const auto* fill = std::get_if<ui::Fill>(command);
    const auto* stroke = std::get_if<ui::Stroke>(command);
    call.require(fill != nullptr || stroke != nullptr, "only a fill or a stroke has a mesh");
    if (!call.require(pixel > 0 && pixel <= farthest, "`pixel` is above 0")) return {};
    ui::Mesh& mesh = call->mesh;
    mesh.clear();
    if (fill != nullptr) mesh.add(*fill, pixel);
    if (stroke != nullptr) mesh.add(*stroke, pixel);
    return {reinterpret_cast<const TillerVertex*>(mesh.vertices.data()), static_cast<int>(mesh.vertices.size()),
            mesh.indices.data(), static_cast<int>(mesh.indices.size())};
}
