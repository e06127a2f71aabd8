// A profile that loads is written and read back unchanged, and an Input can use it.

#include "invariants.hpp"
#include "tiller/profile_file.hpp"

using namespace tiller;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Errors warnings;
    const Result<Profile> profile = parse_profile(test::as_text(data, size), "fuzz", &warnings);
    test::require(static_cast<bool>(profile) == profile.errors().empty(), "a refusal has a reason");
    if (!profile) return 0;
    test::require(parse_profile(to_toml(profile.value())).value() == profile.value(), "it reads back the same");
    test::exercise(profile.value());
    return 0;
}
