// How much memory an Input takes for the workload's profile.

#include <cstdio>
#include <cstdlib>
#include <optional>

#include "tiller/input.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/pump.hpp"

namespace {

std::size_t bytes_in_use = 0;

std::size_t kibibytes(int players, bool with_fixed_reader) {
    tiller::Profile profile = tiller::load_profile(CONTROLS_FILE).value();
    profile.players = players;
    const std::size_t before = bytes_in_use;
    tiller::Input input{profile};
    std::optional<tiller::FixedSteps> physics;
    if (with_fixed_reader) physics = input.fixed_steps(120);
    return (bytes_in_use - before) / 1024;
}

std::size_t kibibytes_of_a_pump() {
    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    const std::size_t before = bytes_in_use;
    const tiller::Pump pump{input, [] { return tiller::Time{}; }};
    return (bytes_in_use - before) / 1024;
}

}  // namespace

void* operator new(std::size_t size) {
    bytes_in_use += size;
    void* memory = std::malloc(size);
    if (memory == nullptr) std::abort();
    return memory;
}

// Containers give their size back; whatever does not is counted as still in use.
void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t size) noexcept {
    bytes_in_use -= size;
    std::free(memory);
}

int main() {
    const std::size_t alone = kibibytes(1, false);
    std::printf(
        "memory: %zu KiB for one player's frames, %zu KiB more for a second player, %zu KiB for a fixed reader, "
        "%zu KiB for a pump\n",
        alone, kibibytes(2, false) - alone, kibibytes(1, true) - alone, kibibytes_of_a_pump());
}
