#include "svg.hpp"

#include <cmath>

#include "tiller/toml.hpp"

namespace tiller::cli {
namespace {

std::string number(float value) {
    return to_inline_toml(std::round(value * 10) / 10);
}

std::string coordinates(Vec2 point) {
    return number(point.x) + ' ' + number(point.y);
}

std::string attribute(std::string_view name, float value) {
    return ' ' + std::string{name} + "=\"" + number(value) + '"';
}

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        switch (byte) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;  // XML has no control characters
        }
    }
    return escaped;
}

}  // namespace

void Svg::element(std::string_view name, std::string_view look, const std::string& rest) {
    body_ += '<' + std::string{name} + " class=\"" + std::string{look} + '"' + rest + '\n';
}

void Svg::line(std::string_view look, std::span<const Vec2> points) {
    std::string path;
    for (const Vec2 point : points) {
        path += (path.empty() ? 'M' : ' ') + coordinates(point);
    }
    element("path", look, " d=\"" + path + "\"/>");
}

void Svg::line(std::string_view look, Vec2 from, Vec2 to) {
    line(look, {{from, to}});
}

void Svg::dots(std::string_view look, std::span<const Vec2> points) {
    std::string path;
    for (const Vec2 point : points) {
        if (const std::string dot = 'M' + coordinates(point) + "h0"; path.find(dot) == std::string::npos) {
            path += dot;
        }
    }
    element("path", look, " d=\"" + path + "\"/>");
}

void Svg::circle(std::string_view look, Vec2 centre, float radius) {
    element("circle", look, attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", radius) + "/>");
}

void Svg::box(std::string_view look, Vec2 corner, Vec2 size) {
    element("rect", look,
            attribute("x", corner.x) + attribute("y", corner.y) + attribute("width", size.x) +
                attribute("height", size.y) + "/>");
}

void Svg::text(std::string_view look, Vec2 baseline, std::string_view text) {
    element("text", look, attribute("x", baseline.x) + attribute("y", baseline.y) + '>' + escape(text) + "</text>");
}

std::string Svg::document(Vec2 size, std::string_view title, std::string_view style_sheet) const {
    return R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", size.x) + attribute("height", size.y) +
           " viewBox=\"0 0 " + coordinates(size) + "\">\n<title>" + escape(title) + "</title>\n<style>" +
           std::string{style_sheet} + "</style>\n" + R"(<rect width="100%" height="100%" rx="8" fill="#fff"/>)" + '\n' +
           body_ + "</svg>\n";
}

}  // namespace tiller::cli
