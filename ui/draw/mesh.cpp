#include "tiller/ui/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>

namespace tiller::ui {
namespace {

/// Above 0 where the way from `a` through `b` to `c` turns clockwise on the screen.
float turning(Vec2 a, Vec2 b, Vec2 c) {
    return ((b.x - a.x) * (c.y - b.y)) - ((b.y - a.y) * (c.x - b.x));
}

/// Of length 1, and pointing out of a clockwise polygon; zero if the side has no length.
Vec2 normal_of(Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const float size = std::sqrt((side.x * side.x) + (side.y * side.y));
    return size > 1e-4F ? Vec2{side.y / size, -side.x / size} : Vec2{};
}

/// Where a point goes when the sides that meet in it move outwards by 1. A very sharp corner is blunted.
Vec2 mitre(std::span<const Vec2> points, std::size_t index, bool closed) {
    const std::size_t count = points.size();
    Vec2 before = closed || index > 0 ? normal_of(points[(index + count - 1) % count], points[index]) : Vec2{};
    Vec2 after = closed || index + 1 < count ? normal_of(points[index], points[(index + 1) % count]) : Vec2{};
    if (before == Vec2{}) before = after;
    if (after == Vec2{}) after = before;
    const Vec2 mean = (before + after) * 0.5F;
    return mean * (1 / std::max(0.2F, (mean.x * mean.x) + (mean.y * mean.y)));
}

Color faded(Color color, float share) {
    color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * share);
    return color;
}

}  // namespace

void Mesh::clear() {
    vertices.clear();
    indices.clear();
}

void Mesh::add_quad(int a, int b, int c, int d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
}

// Cuts off one corner after another that turns the right way and has no other point in it: ear clipping.
void Mesh::fill_inside(std::span<const Vec2> points, int first) {
    const auto at = [&](int corner) { return points[static_cast<std::size_t>(corner)]; };
    const int count = static_cast<int>(points.size());
    bool convex = true;
    for (int i = 0; i < count && convex; ++i)
        convex = turning(at(i), at((i + 1) % count), at((i + 2) % count)) > -1e-2F;

    corners_.resize(points.size());
    std::iota(corners_.begin(), corners_.end(), 0);
    std::size_t tried = 0;
    for (std::size_t i = 0; !convex && corners_.size() > 3 && tried < corners_.size(); i %= corners_.size()) {
        const int a = corners_[(i + corners_.size() - 1) % corners_.size()];
        const int b = corners_[i];
        const int c = corners_[(i + 1) % corners_.size()];
        const auto inside = [&](int other) {
            return turning(at(a), at(b), at(other)) > 0 && turning(at(b), at(c), at(other)) > 0 &&
                   turning(at(c), at(a), at(other)) > 0;
        };
        if (turning(at(a), at(b), at(c)) < 0 || std::ranges::any_of(corners_, inside)) {
            ++i;
            ++tried;
            continue;
        }
        indices.insert(indices.end(), {first + (2 * a), first + (2 * b), first + (2 * c)});
        corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(i));
        tried = 0;
    }
    for (std::size_t i = 2; i < corners_.size(); ++i) {
        for (const int corner : {corners_[0], corners_[i - 1], corners_[i]}) indices.push_back(first + (2 * corner));
    }
}

void Mesh::add(const Fill& fill, float pixel) {
    const std::size_t count = fill.points.size();
    if (count < 3) return;
    const int first = static_cast<int>(vertices.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 half = mitre(fill.points, i, true) * (pixel / 2);
        vertices.push_back({fill.points[i] - half, fill.color});
        vertices.push_back({fill.points[i] + half, faded(fill.color, 0)});
        const int here = first + (2 * static_cast<int>(i));
        const int next = i + 1 < count ? here + 2 : first;
        add_quad(here, here + 1, next + 1, next);
    }
    fill_inside(fill.points, first);
}

void Mesh::add(const Stroke& stroke, float pixel) {
    const std::size_t count = stroke.points.size();
    if (count < 2) return;
    const int first = static_cast<int>(vertices.size());
    const float core = std::max(0.0F, stroke.thickness - pixel) / 2;
    const Color color = faded(stroke.color, std::clamp(stroke.thickness / pixel, 0.0F, 1.0F));
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 point = stroke.points[i];
        const Vec2 out = mitre(stroke.points, i, stroke.closed);
        vertices.insert(vertices.end(), {{point + (out * (core + pixel)), faded(color, 0)},
                                         {point + (out * core), color},
                                         {point - (out * core), color},
                                         {point - (out * (core + pixel)), faded(color, 0)}});
        if (i + 1 == count && !stroke.closed) break;
        const int here = first + (4 * static_cast<int>(i));
        const int next = i + 1 < count ? here + 4 : first;
        for (int band = 0; band < 3; ++band) add_quad(here + band, here + band + 1, next + band + 1, next + band);
    }
}

}  // namespace tiller::ui
