#pragma once

namespace workbench::shaders {

/// Comes before each of the others.
inline constexpr const char* common = R"(#version 330 core
uniform sampler2D noise;
uniform vec3 eye, zenith, horizon, nadir, towards_sun, sunlight, ambient;

// The colour of thick air in a direction. Fog and sky share it, so that far things melt into the horizon.
vec3 haze(vec3 direction) {
    float near_sun = max(dot(direction, towards_sun), 0.0);
    near_sun *= near_sun;
    near_sun *= near_sun;
    return horizon + sunlight * (0.18 * near_sun * near_sun);
}

vec3 air(vec3 direction, vec3 low) {
    float thickness = 1.0 - abs(direction.y);
    thickness *= thickness;
    return mix(direction.y > 0.0 ? zenith : nadir, low, thickness * thickness);
}
)";

inline constexpr const char* mesh_vertex = R"(
uniform mat4 projection;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in mat4 transform;
layout(location = 7) in vec3 tint;
layout(location = 8) in vec3 finish;  // Glow, shine and ripple.
out vec3 from_eye, facing, lit;
flat out float shine, ripple;

void main() {
    mat3 m = mat3(transform);
    facing = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    from_eye = m * position + (transform[3].xyz - eye);
    vec3 light = ambient * (0.72 + 0.28 * facing.y) + sunlight * (0.72 * max(dot(facing, towards_sun), 0.0));
    lit = colour * tint * mix(light, vec3(1.0), finish.x);
    shine = finish.y;
    ripple = finish.z;
    gl_Position = projection * vec4(from_eye, 1.0);
}
)";

/// A software renderer runs both sides of a branch, so dull meshes get a program that has `shiny` false.
inline constexpr const char* mesh_fragment = R"(
uniform float visibility;
in vec3 from_eye, facing, lit;
flat in float shine, ripple;
out vec4 pixel;

void main() {
    float range = length(from_eye);
    vec3 direction = from_eye / range;
    vec3 fog = haze(direction);
    vec3 colour = lit;
    if (shiny) {
        // Ripples flatten with distance, where they would only flicker.
        vec2 wave = textureLod(noise, (eye.xz + from_eye.xz) * vec2(0.009, 0.021), 0.0).gb - 0.5;
        wave *= ripple / (1.0 + range * range * 1e-5);
        colour *= 1.0 + 0.3 * wave.x;
        vec3 surface = normalize(facing + 0.3 * vec3(wave.y, 0.0, wave.x));
        vec3 mirrored = reflect(direction, surface);
        float grazing = 1.0 - abs(dot(direction, surface));
        grazing *= grazing;
        colour = mix(colour, air(mirrored, fog), shine * (0.08 + 0.6 * grazing * grazing * grazing));
        colour += sunlight * (0.7 * shine * pow(max(dot(mirrored, towards_sun), 0.0), 160.0));
    }
    float depth = range / visibility;
    pixel = vec4(mix(fog, colour, exp(-depth * sqrt(depth))), 1.0);
}
)";

/// One triangle over the whole view, as far away as can be.
inline constexpr const char* sky_vertex = R"(
uniform mat4 unprojection;
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = (unprojection * vec4(corner, 0.0, 1.0)).xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
)";

inline constexpr const char* sky_fragment = R"(
uniform float stars, clouds;
in vec3 ray;
out vec4 pixel;

// Each cell of a grid holds at most one star.
float starlight(vec3 direction) {
    vec3 place = direction * 70.0;
    vec3 chance = fract(floor(place) * vec3(0.1731, 0.3197, 0.2459));
    chance += dot(chance, chance.zxy + 17.23);
    chance = fract(chance * chance.yzx * 7.0);
    float off_centre = length(fract(place) - 0.2 - 0.6 * chance);
    return smoothstep(0.17, 0.03, off_centre) * fract(chance.x * 31.0) * step(0.5, fract(chance.y * 57.0));
}

void main() {
    vec3 direction = normalize(ray);
    vec3 low = haze(direction);
    vec3 colour = air(direction, low);
    if (stars > 0.0) colour += stars * starlight(direction) * smoothstep(0.0, 0.15, abs(direction.y) + 0.03);

    float off_sun = length(direction - towards_sun);
    vec3 sun = mix(sunlight, vec3(1.0), 0.6) * smoothstep(0.03, 0.026, off_sun);
    colour += (sun + sunlight * (0.004 / (0.008 + off_sun * off_sun))) * smoothstep(0.0, 0.08, direction.y);

    if (clouds > 0.0) {
        float cover = textureLod(noise, direction.xz * (0.17 / (abs(direction.y) + 0.16)), 0.0).r;
        cover = smoothstep(0.5, 0.78, cover) * smoothstep(0.02, 0.22, direction.y);
        colour = mix(colour, 0.62 * low + 0.46 * sunlight, clouds * cover);
    }
    pixel = vec4(colour, 1.0);
}
)";

}  // namespace workbench::shaders
