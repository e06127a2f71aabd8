#include "tiller/ui/draw_list.hpp"

#include <algorithm>
#include <cstddef>

namespace tiller::ui {
namespace {

/// The newest block, or one twice its size if that has no room for `count` more.
template <class T>
std::vector<T>& block_with_room(std::vector<std::vector<T>>& blocks, std::size_t count) {
    if (blocks.empty() || blocks.back().size() + count > blocks.back().capacity()) {
        const std::size_t capacity = std::max(count, blocks.empty() ? 256 : 2 * blocks.back().capacity());
        blocks.emplace_back().reserve(capacity);
    }
    return blocks.back();
}

std::span<const Vec2> keep(std::vector<std::vector<Vec2>>& blocks, std::span<const Vec2> points) {
    std::vector<Vec2>& block = block_with_room(blocks, points.size());
    for (const Vec2 point : points) block.push_back(point);
    return std::span{block}.last(points.size());
}

std::string_view keep(std::vector<std::vector<char>>& blocks, std::string_view text) {
    std::vector<char>& block = block_with_room(blocks, text.size() + 1);
    const std::size_t first = block.size();
    for (const char byte : text) block.push_back(byte);
    block.push_back('\0');
    return {&block[first], text.size()};
}

/// Leaves one empty block that would hold all that these did.
template <class T>
void merge(std::vector<std::vector<T>>& blocks) {
    if (blocks.empty()) return;
    std::size_t capacity = 0;
    for (const std::vector<T>& block : blocks) capacity += block.capacity();
    blocks.resize(1);
    blocks.front().clear();
    blocks.front().reserve(capacity);
}

}  // namespace

void DrawList::add(DrawCommand command) {
    if (auto* fill = std::get_if<Fill>(&command)) fill->points = keep(points_, fill->points);
    if (auto* stroke = std::get_if<Stroke>(&command)) stroke->points = keep(points_, stroke->points);
    if (auto* text = std::get_if<Text>(&command)) text->text = keep(text_, text->text);
    if (auto* image = std::get_if<Image>(&command)) image->id = keep(text_, image->id);
    commands_.push_back(command);
}

void DrawList::clear() {
    commands_.clear();
    merge(points_);
    merge(text_);
}

}  // namespace tiller::ui
