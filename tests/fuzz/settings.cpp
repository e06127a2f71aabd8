// Settings that load are saved and loaded unchanged, and leave any sound profile sound.

#include "file/random_session.hpp"
#include "invariants.hpp"
#include "tiller/settings_file.hpp"

using namespace tiller;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Profile profile = parse_profile(test::busy_profile).value();
    const Result<Settings> settings = parse_settings(test::as_text(data, size));
    if (!settings) return 0;
    const std::string saved = to_toml(settings.value());
    test::require(to_toml(parse_settings(saved).value()) == saved, "saving again changes nothing");
    test::exercise(customise(profile, settings.value()).profile);
    return 0;
}
