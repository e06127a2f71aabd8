#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>
#include <vector>

#include "convert.hpp"
#include "tiller/input.hpp"

namespace tiller::detail::capi {

struct InputObject : Object {
    static constexpr Kind kind{"TillerInput"};

    InputObject(const Profile& profile, const InputOptions& options) : input(profile, options) {}

    [[nodiscard]] std::uint32_t frame_serial() const { return static_cast<std::uint32_t>(input.last_frame().number()); }

    /// A copy for the game, which lasts until the next frame.
    [[nodiscard]] const char* keep(std::string_view text);

    /// The same for a list: a struct of `items` and `count`, with what `convert` makes of each of `range`.
    template <class List, class Range, class Convert>
    [[nodiscard]] List keep_list(const Range& range, Convert convert) {
        using Item = decltype(convert(*range.begin()));
        if (range.empty()) return {};
        auto* const items = static_cast<Item*>(room_for(range.size() * sizeof(Item)));
        Item* next = items;
        for (const auto& each : range) std::construct_at(next++, convert(each));
        return {items, static_cast<int>(range.size())};
    }

    Input input;

private:
    void* room_for(std::size_t bytes);

    // Each frame uses these again from the first, so that the same calls in every frame stop allocating.
    std::vector<std::vector<std::byte>> kept_;
    std::size_t kept_count_ = 0;
    std::uint32_t kept_in_frame_ = 0;
};

/// What is made from an input.
struct PartOfInput : Object {
    explicit PartOfInput(InputObject& of) : whole(of), input(of.input) {}

    InputObject& whole;
    Input& input;
};

// These check what would stop the program in C++, or be ignored there. `input` is read only while the call is `ok`.

[[nodiscard]] Player one_player(Call& call, const InputObject* input, int number);
[[nodiscard]] Player some_players(Call& call, const InputObject* input, int number);
/// With no `types`, any will do.
[[nodiscard]] ActionId action_of(Call& call, const InputObject* input, TillerAction action,
                                 std::initializer_list<ActionType> types = {});
/// It may be one that was unplugged in this frame.
[[nodiscard]] const Device* listed_device(Call& call, const InputObject* input, TillerDevice device);
[[nodiscard]] DeviceHandle connected_device(Call& call, const InputObject* input, TillerDevice device);
[[nodiscard]] DeviceKind device_kind(Call& call, const InputObject* input, std::string_view name);

[[nodiscard]] std::string_view kind_name(const Input& input, DeviceKind kind);

/// From `text` if there is one, and otherwise from the file.
[[nodiscard]] Result<Profile> read_profile(const char* path, const char* text);

}  // namespace tiller::detail::capi
