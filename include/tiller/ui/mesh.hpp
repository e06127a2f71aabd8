#pragma once

#include <vector>

#include "tiller/ui/draw_list.hpp"

namespace tiller::ui {

struct Vertex {
    Vec2 position{};
    Color color{};
};

/// Turns shapes into triangles with smooth edges, for a renderer that draws nothing else. Do not cull back faces.
class Mesh {
public:
    /// `pixel` is the size of one in window coordinates, over which an edge fades out.
    void add(const Fill& fill, float pixel = 1);
    void add(const Stroke& stroke, float pixel = 1);
    /// Keeps the memory.
    void clear();

    std::vector<Vertex> vertices;
    std::vector<int> indices;  ///< Three to a triangle.

private:
    void add_quad(int a, int b, int c, int d);
    void fill_inside(std::span<const Vec2> points, int first);

    std::vector<int> corners_;  // Of the part of a polygon that has no triangles yet.
};

}  // namespace tiller::ui
