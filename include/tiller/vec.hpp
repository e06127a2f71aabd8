#pragma once

namespace tiller {

/// Two numbers. Right is +x and up is +y, except in window positions, which run down from the top left.
struct Vec2 {
    float x = 0;
    float y = 0;

    /// The same numbers in the game's own vector type: `step[move].as<glm::vec2>()`.
    template <class Other>
    [[nodiscard]] constexpr Other as() const {
        return Other{x, y};
    }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 factors) { return {a.x * factors.x, a.y * factors.y}; }
};

/// A sensor's three numbers. With the pad flat on a desk, +x is right, +y is up and +z points at the player;
/// turning about them is pitch, yaw and roll.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

/// Where the mouse or a finger is, clamped to the window.
struct Pointer {
    Vec2 window{};        ///< In window coordinates, from the top left.
    Vec2 unit{};          ///< The same as 0..1. Zero until the window's size is known.
    bool known = false;   ///< It has been somewhere. Until then the coordinates are zero, and mean nothing.
    bool inside = false;  ///< It is over the window. Once it has left, the coordinates stay at its last place.

    friend constexpr bool operator==(const Pointer&, const Pointer&) = default;
};

}  // namespace tiller
