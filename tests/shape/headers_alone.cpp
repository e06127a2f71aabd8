// The shaping headers need no library: this program links none.

#include "tiller/shape/curve.hpp"
#include "tiller/shape/deadzone.hpp"

int main() {
    const tiller::Vec2 stick{0, 0.575F};
    const tiller::Vec2 zoned = tiller::apply_deadzone(stick, {.inner = 0.2F});
    const tiller::Vec2 shaped = tiller::apply_curve(zoned, {.power = 2});
    return tiller::length(shaped - tiller::Vec2{0, 0.25F}) < 1e-6F ? 0 : 1;
}
