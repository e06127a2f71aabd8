#include <cstdio>
#include <tiller/input.hpp>
#include <tiller/profile_file.hpp>

int main() {
    using namespace std::chrono_literals;
    tiller::Input input{tiller::load_profile("controls.toml").value()};
    input.push({.time = 1ms, .control = input.control("key.space"), .value = {.x = 1}});
    std::printf("jumps: %d\n", input.frame(16ms)[input.button("jump")].presses());
}
