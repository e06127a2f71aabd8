// How files spell numbers.

#include <gtest/gtest.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <string>

#include "base/format.hpp"

namespace tiller::detail::numbers_test {
namespace {

TEST(Numbers, AreShortAndHaveAnExponentOnlyWhenTinyOrHuge) {
    EXPECT_EQ(format_number(0.1F), "0.1");
    EXPECT_EQ(format_number(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(format_number(-120.25F), "-120.25");
    EXPECT_EQ(format_number(-0.0F), "-0");
    EXPECT_EQ(format_number(123456792.0F), "123456792");
    EXPECT_EQ(format_number(1e-6), "0.000001");
    EXPECT_EQ(format_number(2.5e-7F), "2.5e-07");
    EXPECT_EQ(format_number(1e10), "1e+10");
    EXPECT_EQ(format_number(5e-324), "5e-324");
    EXPECT_EQ(format_number(-std::numeric_limits<float>::infinity()), "-inf");
    EXPECT_EQ(format_number(std::numeric_limits<double>::quiet_NaN()), "nan");
}

#ifndef __APPLE__
template <class Number>
void expect_as_to_chars(Number number) {
    if (!std::isfinite(number)) return;
    const double size = std::fabs(static_cast<double>(number));
    const auto style = size >= 1e-6 && size < 1e10 ? std::chars_format::fixed : std::chars_format::scientific;
    char text[48];
    EXPECT_EQ(format_number(number), std::string(text, std::to_chars(text, std::end(text), number, style).ptr));
}

TEST(Numbers, AreSpelledAsToCharsWould) {
    std::mt19937_64 random{1};
    for (int i = 0; i < 10'000 && !HasFailure(); ++i) {
        expect_as_to_chars(std::bit_cast<float>(static_cast<std::uint32_t>(random())));
        expect_as_to_chars(std::bit_cast<double>(random()));
        expect_as_to_chars(static_cast<double>(1 + (random() % 100'000'000)) / 1000);
    }
}
#endif

}  // namespace
}  // namespace tiller::detail::numbers_test
