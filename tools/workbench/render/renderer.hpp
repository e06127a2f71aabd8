#pragma once

#include <span>
#include <vector>

#include "render/shape.hpp"
#include "render/sky.hpp"
#include "render/view.hpp"

namespace workbench {

/// A shape on the graphics card.
class Mesh {
public:
    explicit Mesh(const Shape& shape);
    Mesh(const Mesh&) = delete;
    Mesh& operator=(const Mesh&) = delete;
    ~Mesh();

private:
    friend class Renderer;

    unsigned buffer_ = 0;
    int vertex_count_ = 0;
};

/// One appearance of a mesh.
struct Instance {
    glm::mat4 transform{1};  ///< See `place`.
    glm::vec3 colour{1};
    float glow = 0;    ///< 0..1: how far it ignores the light.
    float shine = 0;   ///< 0..1: how far it mirrors the sun and the sky.
    float ripple = 0;  ///< 0..1: waves in a level surface that shines.
};

/// Lit, fogged meshes under a sky, in OpenGL 3.3. It is cheap enough to run without a graphics card.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// These wait for `render`, which makes one call for all the instances of a mesh.
    void add(const Mesh& mesh, const Instance& instance) { add(mesh, {&instance, 1}); }
    void add(const Mesh& mesh, std::span<const Instance> instances);

    /// Draws what was added, and forgets it. ImGui's windows go on top.
    void render(const Viewport& view, const Camera& camera, const Sky& sky);

    /// Starts a frame, in a window that is `pixels` large and has `pixels_per_unit` to one of ImGui's units.
    void clear(glm::ivec2 pixels, float pixels_per_unit, glm::vec3 colour);

    const Mesh box{Shape::box()};
    const Mesh sphere{Shape::sphere()};
    const Mesh cone{Shape::cone()};
    const Mesh cylinder{Shape::cylinder()};
    const Mesh torus{Shape::torus()};

private:
    struct Batch {
        const Mesh* mesh = nullptr;
        std::vector<Instance> instances{};
    };

    void draw(const Batch& batch) const;

    std::vector<Batch> batches_;
    glm::ivec2 pixels_{};
    float pixels_per_unit_ = 1;
    unsigned dull_program_ = 0;
    unsigned shiny_program_ = 0;
    unsigned sky_program_ = 0;
    unsigned mesh_layout_ = 0;
    unsigned sky_layout_ = 0;
    unsigned instance_buffer_ = 0;
    unsigned noise_texture_ = 0;
};

}  // namespace workbench
