#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/gtc/type_ptr.hpp>
#include <stdexcept>
#include <string>

#include "render/gl.hpp"
#include "render/noise.hpp"
#include "render/shaders.hpp"

namespace workbench {
namespace {

GLuint link(const char* vertex, const char* fragment, const char* settings = "") {
    const GLuint program = glCreateProgram();
    std::string complaints;
    std::array<char, 1024> log{};
    for (const auto& [stage, body] : {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
        const GLuint shader = glCreateShader(stage);
        const std::array source{shaders::common, settings, body};
        glShaderSource(shader, source.size(), source.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error{"the graphics driver refused a shader: " + complaints + log.data()};
    }
    return program;
}

/// Three unrelated patterns, for clouds and ripples.
GLuint make_noise_texture() {
    constexpr int side = 256;
    constexpr int hills_across = 8;
    std::vector<std::array<std::uint8_t, 4>> texels(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float level = noise(static_cast<float>(x * hills_across) / side,
                                      static_cast<float>(y * hills_across) / side, hills_across);
            const auto byte = static_cast<std::uint8_t>(255 * level);
            texels[(y * side) + x][0] = byte;
            texels[(x * side) + y][1] = byte;
            texels[(((y + (side / 2)) % side) * side) + x][2] = byte;
        }
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

void set(GLuint program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}
void set(GLuint program, const char* name, glm::vec3 value) {
    glUniform3fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}
void set(GLuint program, const char* name, const glm::mat4& value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(value));
}

void use(GLuint program, const Sky& sky) {
    glUseProgram(program);
    set(program, "zenith", sky.zenith);
    set(program, "horizon", sky.horizon);
    set(program, "nadir", sky.nadir);
    set(program, "towards_sun", glm::normalize(sky.towards_sun));
    set(program, "sunlight", sky.sunlight);
    set(program, "ambient", sky.ambient);
}

/// Reads a shader's input from the bound buffer of `Element`s.
template <class Element>
void attribute(GLuint location, int floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Element), reinterpret_cast<void*>(offset));
    glVertexAttribDivisor(location, std::is_same_v<Element, Instance> ? 1 : 0);
}

template <class Element>
void upload(GLuint buffer, const std::vector<Element>& elements, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), usage);
}

}  // namespace

Mesh::Mesh(const Shape& shape) : vertex_count_(static_cast<int>(shape.vertices.size())) {
    glGenBuffers(1, &buffer_);
    upload(buffer_, shape.vertices, GL_STATIC_DRAW);
}

Mesh::~Mesh() {
    glDeleteBuffers(1, &buffer_);
}

Renderer::Renderer()
    : dull_program_(link(shaders::mesh_vertex, shaders::mesh_fragment, "const bool shiny = false;")),
      shiny_program_(link(shaders::mesh_vertex, shaders::mesh_fragment, "const bool shiny = true;")),
      sky_program_(link(shaders::sky_vertex, shaders::sky_fragment)),
      noise_texture_(make_noise_texture()) {
    glGenVertexArrays(1, &mesh_layout_);
    glGenVertexArrays(1, &sky_layout_);
    glGenBuffers(1, &instance_buffer_);
}

Renderer::~Renderer() {
    glDeleteTextures(1, &noise_texture_);
    glDeleteBuffers(1, &instance_buffer_);
    glDeleteVertexArrays(1, &sky_layout_);
    glDeleteVertexArrays(1, &mesh_layout_);
    glDeleteProgram(sky_program_);
    glDeleteProgram(shiny_program_);
    glDeleteProgram(dull_program_);
}

void Renderer::clear(glm::ivec2 pixels, float pixels_per_unit, glm::vec3 colour) {
    pixels_ = pixels;
    pixels_per_unit_ = pixels_per_unit;
    glDisable(GL_SCISSOR_TEST);
    glClearColor(colour.r, colour.g, colour.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Renderer::add(const Mesh& mesh, std::span<const Instance> instances) {
    auto batch = std::ranges::find(batches_, &mesh, &Batch::mesh);
    if (batch == batches_.end()) batch = batches_.insert(batch, {.mesh = &mesh});
    batch->instances.insert(batch->instances.end(), instances.begin(), instances.end());
}

void Renderer::render(const Viewport& view, const Camera& camera, const Sky& sky) {
    const glm::ivec2 corner = glm::round(view.corner * pixels_per_unit_);
    const glm::ivec2 size = glm::max(glm::round(view.size * pixels_per_unit_), 0.0F);
    const int bottom = pixels_.y - corner.y - size.y;
    glViewport(corner.x, bottom, size.x, size.y);
    glScissor(corner.x, bottom, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, noise_texture_);

    const glm::mat4 projection = camera.projection(view);
    for (const GLuint program : {dull_program_, shiny_program_}) {
        use(program, sky);
        set(program, "projection", projection);
        set(program, "eye", camera.position);
        set(program, "visibility", sky.visibility);
    }
    glBindVertexArray(mesh_layout_);
    for (const Batch& batch : batches_) draw(batch);
    batches_.clear();

    // The sky comes last, so that it is worked out only where it shows.
    use(sky_program_, sky);
    set(sky_program_, "unprojection", glm::inverse(projection));
    set(sky_program_, "stars", sky.stars);
    set(sky_program_, "clouds", sky.clouds);
    glBindVertexArray(sky_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::draw(const Batch& batch) const {
    const bool shiny = std::ranges::any_of(batch.instances, [](const Instance& one) { return one.shine > 0; });
    glUseProgram(shiny ? shiny_program_ : dull_program_);

    glBindBuffer(GL_ARRAY_BUFFER, batch.mesh->buffer_);
    attribute<Vertex>(0, 3, offsetof(Vertex, position));
    attribute<Vertex>(1, 3, offsetof(Vertex, normal));
    attribute<Vertex>(2, 3, offsetof(Vertex, colour));

    upload(instance_buffer_, batch.instances, GL_STREAM_DRAW);
    for (GLuint column = 0; column < 4; ++column) {
        attribute<Instance>(3 + column, 4, offsetof(Instance, transform) + (column * sizeof(glm::vec4)));
    }
    attribute<Instance>(7, 3, offsetof(Instance, colour));
    attribute<Instance>(8, 3, offsetof(Instance, glow));
    glDrawArraysInstanced(GL_TRIANGLES, 0, batch.mesh->vertex_count_, static_cast<GLsizei>(batch.instances.size()));
}

}  // namespace workbench
