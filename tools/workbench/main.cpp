#include <SDL3/SDL_main.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <exception>
#include <iostream>
#include <optional>

#include "scene.hpp"
#include "shell/remote.hpp"
#include "shell/shell.hpp"

namespace {

void describe(CLI::App& app, workbench::Options& options) {
    std::vector<std::string> scenes;
    for (const workbench::SceneEntry& entry : workbench::scenes()) scenes.emplace_back(entry.name);

    app.option_defaults()->always_capture_default();
    app.add_option("--scene", options.scene, "The scene to start with")->check(CLI::IsMember(scenes));
    app.add_option("--profile", options.profile, "Controls to use in place of that scene's own")->type_name("FILE");
    app.add_option("--record", options.record, "Where the ship scene records to")->type_name("FILE");
    app.add_option("--play", options.play, "What the lab or the ship scene plays back")->type_name("FILE");
    app.add_option("--user-folder", options.user_folder, "Where settings are kept, in place of the user's data folder")
        ->type_name("FOLDER");
    app.add_option("--mappings", options.mappings, "A gamecontrollerdb.txt with more pads")->type_name("FILE");
    app.add_option("--size", options.size, "The window's size, before --scale")
        ->delimiter('x')
        ->type_name("WxH")
        ->default_str("1280x720")
        ->check(CLI::Range(320, 8192).description(""));
    app.add_option("--scale", options.scale, "Enlarges the window and all that is in it")->check(CLI::Range(0.5, 4.0));
    app.add_option("--fps", options.frame_cap, "Where the frame-rate slider starts")
        ->check(CLI::Range(workbench::lowest_frame_cap, workbench::highest_frame_cap));
    app.add_option("--samples", options.samples, "Of anti-aliasing; 0 is much faster without a graphics card")
        ->check(CLI::Range(0, 16));
    app.add_flag("--remote", options.remote, "For tests: takes commands on standard input");
}

void check(const workbench::Options& options) {
    const auto& entry = *std::ranges::find(workbench::scenes(), options.scene, &workbench::SceneEntry::name);
    const std::string cannot = "the scene '" + options.scene + "' cannot do this; choose another with --scene";
    if (!options.record.empty() && !entry.records) throw CLI::ValidationError{"--record", cannot};
    if (!options.play.empty() && !entry.plays) throw CLI::ValidationError{"--play", cannot};
}

void run(const workbench::Options& options) {
    workbench::Shell shell{options};
    std::optional<workbench::Remote> remote;
    if (options.remote) remote.emplace();
    while (shell.frame()) {
        if (remote) remote->serve(shell);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    CLI::App app{"Tiller's workbench: scenes in which to feel, inspect and rebind controls.", "tiller-workbench"};
    workbench::Options options;
    describe(app, options);
    try {
        app.parse(argc, argv);
        check(options);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    run(options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
