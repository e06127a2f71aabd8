#include "tiller/ui/canvas_painter.hpp"

#include <emscripten/em_js.h>

#include <cstddef>
#include <cstdint>
#include <variant>

#include "tiller/result.hpp"

// Each painter's side in JavaScript is kept under its address. Colours are 0xRRGGBBAA.
// clang-format off
EM_JS_DEPS(tiller_canvas_painter, "$UTF8ToString");

EM_JS(bool, tiller_canvas_open, (const void* key, const char* selector, const char* family), {
    let context = null;
    try {
        context = document.querySelector(UTF8ToString(selector)).getContext("2d");
    } catch (error) {
        return false;
    }
    if (!context) return false;
    const families = UTF8ToString(family);
    // A context of its own measures, so that the game's font is left alone.
    const ruler = document.createElement("canvas").getContext("2d");
    Module["tillerPainters"] ||= new Map();
    Module["tillerPainters"].set(key, {
        context,
        families,
        images: new Map(),
        color: (rgba) => "#" + (rgba >>> 0).toString(16).padStart(8, "0"),
        // At a font size of 100. A web font may arrive at any time, so nothing is remembered.
        measure(text) {
            ruler.font = "100px " + families;
            const box = ruler.measureText(text);
            const ascent = box.fontBoundingBoxAscent;
            return { width: box.width, ascent, height: ascent + box.fontBoundingBoxDescent };
        },
    });
    return true;
});

EM_JS(void, tiller_canvas_close, (const void* key), { Module["tillerPainters"].delete(key); });

EM_JS(void, tiller_canvas_load, (const void* key, const char* id, const char* url), {
    const image = new Image();
    image.src = UTF8ToString(url);
    Module["tillerPainters"].get(key).images.set(UTF8ToString(id), image);
});

EM_JS(float, tiller_canvas_aspect, (const void* key, const char* id, std::size_t length), {
    const image = Module["tillerPainters"].get(key).images.get(UTF8ToString(id, length));
    return image && image.complete && image.naturalHeight > 0 ? image.naturalWidth / image.naturalHeight : 0;
});

EM_JS(float, tiller_canvas_width, (const void* key, const char* text, std::size_t length), {
    const box = Module["tillerPainters"].get(key).measure(UTF8ToString(text, length));
    return box.width / box.height;
});

EM_JS(void, tiller_canvas_clear, (const void* key), {
    const context = Module["tillerPainters"].get(key).context;
    const canvas = context.canvas;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.reset();
});

EM_JS(void, tiller_canvas_begin, (const void* key), {
    const context = Module["tillerPainters"].get(key).context;
    const canvas = context.canvas;
    context.save();
    context.setTransform(canvas.width / (canvas.clientWidth || canvas.width), 0, 0,
                         canvas.height / (canvas.clientHeight || canvas.height), 0, 0);
    Object.assign(context, { globalAlpha: 1, globalCompositeOperation: "source-over", lineJoin: "round",
                             textAlign: "left", textBaseline: "alphabetic" });
    context.save();  // What a change of clip goes back to.
});

EM_JS(void, tiller_canvas_end, (const void* key), {
    const context = Module["tillerPainters"].get(key).context;
    context.restore();
    context.restore();
});

// A thickness of 0 fills.
EM_JS(void, tiller_canvas_shape, (const void* key, const void* points, std::size_t count, std::uint32_t rgba,
                                  float thickness, bool closed), {
    const { context, color } = Module["tillerPainters"].get(key);
    const first = points >>> 2;
    context.beginPath();
    for (let i = 0; i < count; ++i) context.lineTo(HEAPF32[first + 2 * i], HEAPF32[first + 2 * i + 1]);
    if (closed) context.closePath();
    if (thickness > 0) {
        context.lineWidth = thickness;
        context.strokeStyle = color(rgba);
        context.stroke();
    } else {
        context.fillStyle = color(rgba);
        context.fill();
    }
});

EM_JS(void, tiller_canvas_text, (const void* key, const char* text, float x, float y, float size, std::uint32_t rgba), {
    const { context, color, families, measure } = Module["tillerPainters"].get(key);
    const { ascent, height } = measure("x");
    context.font = (100 * size / height) + "px " + families;
    context.fillStyle = color(rgba);
    context.fillText(UTF8ToString(text), x, y + size * ascent / height);
});

EM_JS(void, tiller_canvas_image, (const void* key, const char* id, float x, float y, float width, float height,
                                  float opacity), {
    const { context, images } = Module["tillerPainters"].get(key);
    context.globalAlpha = opacity;
    context.drawImage(images.get(UTF8ToString(id)), x, y, width, height);
    context.globalAlpha = 1;
});

EM_JS(void, tiller_canvas_clip, (const void* key, bool on, float x, float y, float width, float height), {
    const context = Module["tillerPainters"].get(key).context;
    context.restore();
    context.save();
    if (!on) return;
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
});
// clang-format on

namespace tiller::ui {
namespace {

std::uint32_t rgba(Color color) {
    return (std::uint32_t{color.r} << 24U) | (std::uint32_t{color.g} << 16U) | (std::uint32_t{color.b} << 8U) | color.a;
}

}  // namespace

CanvasPainter::CanvasPainter(const std::string& selector, const std::string& font_family) {
    if (!tiller_canvas_open(this, selector.c_str(), font_family.c_str()))
        tiller::detail::fail("'" + selector + "' finds no canvas that can have a 2D context; one with WebGL cannot");
}

CanvasPainter::~CanvasPainter() {
    tiller_canvas_close(this);
}

void CanvasPainter::set_image(const std::string& id, const std::string& url) {
    tiller_canvas_load(this, id.c_str(), url.c_str());
}

void CanvasPainter::clear() {
    tiller_canvas_clear(this);
}

float CanvasPainter::text_width(std::string_view text, float size) const {
    return text.empty() ? 0 : tiller_canvas_width(this, text.data(), text.size()) * size;
}

float CanvasPainter::image_aspect(std::string_view id) const {
    return tiller_canvas_aspect(this, id.data(), id.size());
}

void CanvasPainter::paint(const DrawList& list) {
    tiller_canvas_begin(this);
    for (const DrawCommand& command : list.commands()) {
        if (const auto* fill = std::get_if<Fill>(&command)) {
            tiller_canvas_shape(this, fill->points.data(), fill->points.size(), rgba(fill->color), 0, true);
        } else if (const auto* line = std::get_if<Stroke>(&command); line != nullptr && line->thickness > 0) {
            tiller_canvas_shape(this, line->points.data(), line->points.size(), rgba(line->color), line->thickness,
                                line->closed);
        } else if (const auto* text = std::get_if<Text>(&command)) {
            // NOLINTNEXTLINE(*-stringview-data-usage): the list puts a zero byte after it.
            tiller_canvas_text(this, text->text.data(), text->rect.x, text->rect.y, text->rect.height,
                               rgba(text->color));
        } else if (const auto* image = std::get_if<Image>(&command); image != nullptr && image_aspect(image->id) > 0) {
            // NOLINTNEXTLINE(*-stringview-data-usage): the list puts a zero byte after it.
            tiller_canvas_image(this, image->id.data(), image->rect.x, image->rect.y, image->rect.width,
                                image->rect.height, image->opacity);
        } else if (const auto* clip = std::get_if<Clip>(&command)) {
            const Rect rect = clip->rect.value_or(Rect{});
            tiller_canvas_clip(this, clip->rect.has_value(), rect.x, rect.y, rect.width, rect.height);
        }
    }
    tiller_canvas_end(this);
}

}  // namespace tiller::ui
