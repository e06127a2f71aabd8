#pragma once

#include <glm/vec3.hpp>
#include <string_view>

#include "render/shape.hpp"

namespace workbench {

/// The backdrop, and the light and fog that go with it.
struct Sky {
    std::string_view name{};
    glm::vec3 zenith{};
    glm::vec3 horizon{};  ///< Also of the fog.
    glm::vec3 nadir{};
    glm::vec3 towards_sun{0, 1, 0};
    glm::vec3 sunlight{1};
    glm::vec3 ambient{0.4F};
    float visibility = 1000;  ///< The distance at which fog hides two thirds.
    float stars = 0;          ///< 0..1.
    float clouds = 0;         ///< 0..1.
};

namespace sky {

inline constexpr Sky morning{.name = "Morning",
                             .zenith = rgb(0x2a6fd0),
                             .horizon = rgb(0xc4e0f2),
                             .nadir = rgb(0xc4e0f2),
                             .towards_sun = {-0.75F, 0.6F, 0.25F},
                             .sunlight = rgb(0xfff0d2),
                             .ambient = rgb(0x93a9cc),
                             .visibility = 1150,
                             .clouds = 0.9F};

inline constexpr Sky sunset{.name = "Sunset",
                            .zenith = rgb(0x30367c),
                            .horizon = rgb(0xf5a174),
                            .nadir = rgb(0xf5a174),
                            .towards_sun = {-0.3F, 0.2F, -0.9F},
                            .sunlight = rgb(0xffc88a),
                            .ambient = rgb(0x9985b4),
                            .visibility = 1050,
                            .clouds = 0.7F};

inline constexpr Sky night{.name = "Night",
                           .zenith = rgb(0x050819),
                           .horizon = rgb(0x1d2f57),
                           .nadir = rgb(0x1d2f57),
                           .towards_sun = {0.35F, 0.36F, -0.85F},
                           .sunlight = rgb(0x8096c8),
                           .ambient = rgb(0x3a4772),
                           .visibility = 1000,
                           .stars = 1};

inline constexpr Sky mist{.name = "Mist",
                          .zenith = rgb(0x8fa9b3),
                          .horizon = rgb(0xdbe4e0),
                          .nadir = rgb(0xdbe4e0),
                          .towards_sun = {0.6F, 0.5F, -0.5F},
                          .sunlight = rgb(0xb8b4a4),
                          .ambient = rgb(0xb2c0c4),
                          .visibility = 330,
                          .clouds = 0.4F};

inline constexpr Sky space{.name = "Space",
                           .zenith = rgb(0x060816),
                           .horizon = rgb(0x1c1c45),
                           .nadir = rgb(0x07141f),
                           .towards_sun = {0.6F, 0.55F, 0.4F},
                           .sunlight = rgb(0xfff4e0),
                           .ambient = rgb(0x6a74a0),
                           .visibility = 4000,
                           .stars = 1};

}  // namespace sky
}  // namespace workbench
