#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

namespace tiller::detail {
namespace {

/// Edits that turn one word into the other, or `limit` if it takes that many or more. Swapping two neighbours, the
/// commonest slip, counts as one. `rows` is room to work in.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit, std::vector<std::size_t>& rows) {
    const std::size_t width = b.size() + 1;
    rows.resize(std::max(rows.size(), 3 * width));
    std::size_t* before = rows.data();
    std::size_t* above = before + width;
    std::size_t* row = above + width;
    std::iota(row, row + width, std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(before, above);
        std::swap(above, row);
        std::size_t least = row[0] = i;
        for (std::size_t j = 1; j < width; ++j) {
            std::size_t edits =
                std::min(std::min(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits = std::min(edits, before[j - 2] + 1);
            row[j] = edits;
            least = std::min(least, edits);
        }
        if (least >= limit) return limit;
    }
    return row[b.size()];
}

constexpr std::array<unsigned, 4> lead_bits{0x00, 0xC0, 0xE0, 0xF0};

}  // namespace

std::string lower(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::string in_quotes(std::string_view text) {
    return std::string{"'"}.append(text).append("'");
}

std::string suggest(std::string_view wrong, std::span<const std::string> candidates) {
    constexpr std::size_t longest_compared = 80;  // The cost is quadratic, and nobody mistypes a longer name.
    if (wrong.size() > longest_compared) return {};
    const std::string word = lower(wrong);
    const std::string* nearest = nullptr;
    std::vector<std::size_t> rows;
    std::size_t least = std::max<std::size_t>(2, word.size() / 2) + 1;
    for (const std::string& candidate : candidates) {
        if (std::max(candidate.size(), word.size()) - std::min(candidate.size(), word.size()) >= least) continue;
        const std::size_t distance = edit_distance(word, lower(candidate), least, rows);
        if (distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    return nearest == nullptr ? std::string{} : "; did you mean " + in_quotes(*nearest) + "?";
}

char32_t single_character(std::string_view text) {
    if (text.empty() || text.size() > lead_bits.size()) return 0;
    char32_t character = static_cast<unsigned char>(text.front()) & ~lead_bits[text.size() - 1];
    for (const char byte : text.substr(1)) character = (character << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    return to_utf8(character) == text ? character : 0;  // Whatever is malformed encodes differently.
}

std::string to_utf8(char32_t character) {
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF)) character = 0xFFFD;
    unsigned trailing = 0;
    for (const char32_t first : {U'\x80', U'\x800', U'\x10000'}) trailing += character >= first ? 1 : 0;
    std::string text(1, static_cast<char>(lead_bits[trailing] | (character >> (6 * trailing))));
    while (trailing-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * trailing)) & 0x3FU));
    return text;
}

char32_t lower(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    const bool latin = within('A', 'Z') || (within(0xC0, 0xDE) && character != 0xD7);
    if (latin || within(0x391, 0x3A9) || within(0x410, 0x42F)) return character + 0x20;
    if (within(0x400, 0x40F)) return character + 0x50;
    // In Latin Extended-A each capital stands just before its small form.
    if (within(0x100, 0x12F) || within(0x14A, 0x177)) return character | 1U;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return character + (character & 1U);
    return character;
}

}  // namespace tiller::detail
