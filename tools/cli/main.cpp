// The command line, and the only file that sees CLI11, which takes long to compile.

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "check.hpp"
#include "diagnose.hpp"
#include "plot.hpp"
#include "run.hpp"
#include "tiller/version.hpp"

namespace {

using namespace tiller;
using namespace tiller::cli;

constexpr int exit_bad_input = 1;
constexpr int exit_wrong_usage = 2;

/// What the chosen subcommand does.
using Command = std::function<Errors()>;

/// Makes `subcommand` call `function` with the options that are returned.
template <class Options>
Options& on_chosen(CLI::App& subcommand, Command& command, Errors (*function)(const Options&)) {
    const auto options = std::make_shared<Options>();
    subcommand.callback([=, &command] { command = [=] { return function(*options); }; });
    return *options;
}

void add_control_files(CLI::App& subcommand, ControlFiles& files) {
    subcommand.add_option("PROFILE", files.profile, "The game's controls, in TOML")->required()->type_name("");
    subcommand.add_option("--settings", files.settings, "A player's saved settings, to lay over the profile")
        ->type_name("FILE");
}

void add_check(CLI::App& app, Command& command) {
    CLI::App& subcommand = *app.add_subcommand("check", "Report every mistake in a profile, and warn of clashes");
    CheckOptions& options = on_chosen(subcommand, command, check);
    add_control_files(subcommand, options.files);
    subcommand.add_flag("--strict", options.strict, "Treat warnings as errors");
    subcommand.footer("Example: tiller check controls.toml");
}

void add_run(CLI::App& app, Command& command) {
    CLI::App& subcommand = *app.add_subcommand("run", "Play a trace through a profile, and print what the actions did");
    RunOptions& options = on_chosen(subcommand, command, run);
    add_control_files(subcommand, options.files);
    subcommand.add_option("TRACE", options.trace, "Device events, recorded or written by hand")
        ->required()
        ->type_name("");
    subcommand.add_option("--rate", options.rate, "Fixed steps a second, from 1 to 1000000")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->type_name("N")
        ->capture_default_str();
    subcommand.add_option("--fps", options.fps, "Frames a second; the steps do not depend on it")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->type_name("N")
        ->capture_default_str();
    auto* json =
        subcommand.add_flag("--json", options.json, "A JSON line for each step, player and action not at rest");
    auto* hash = subcommand.add_flag("--hash", options.hash, "One hash of all the steps")->excludes(json);
    subcommand.add_option("--explain", options.explain, "Why this action did or did not fire")
        ->type_name("ACTION")
        ->excludes(json, hash);
    subcommand.footer("Example: tiller run controls.toml bug.trace --rate 120 --explain jump");
}

void add_plot(CLI::App& app, Command& command) {
    CLI::App& subcommand = *app.add_subcommand("plot", "Draw what an action's dead zone and curve do, as SVG");
    PlotOptions& options = on_chosen(subcommand, command, plot);
    add_control_files(subcommand, options.files);
    subcommand.add_option("ACTION", options.action, "An action with a stick, an axis or a trigger")
        ->required()
        ->type_name("");
    subcommand.add_option("-o,--output", options.output, "Where to write the picture; otherwise to standard output")
        ->type_name("FILE");
    subcommand.footer("Example: tiller plot controls.toml move -o move.svg");
}

void add_diagnose(CLI::App& app, Command& command) {
    CLI::App& subcommand = *app.add_subcommand("diagnose", "Report the health of each stick and gyro in a trace");
    DiagnoseOptions& options = on_chosen(subcommand, command, diagnose);
    subcommand.add_option("TRACE", options.trace, "Best with each stick left alone, then rolled round its rim")
        ->required()
        ->type_name("");
    subcommand.add_flag("--json", options.json, "A JSON line for each stick and gyro");
    subcommand.footer("Example: tiller diagnose worn-pad.trace");
}

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    CLI::App app{"Checks a game's controls, and replays and examines recorded input.", "tiller"};
    app.set_version_flag("--version", "tiller " + std::string{version()});
    app.require_subcommand(0, 1);
    Command command;
    add_check(app, command);
    add_run(app, command);
    add_plot(app, command);
    add_diagnose(app, command);
    app.footer(
        "'tiller SUBCOMMAND --help' lists its options. The exit status is 1 for a\nmistake in a file, and 2 for wrong "
        "usage.");

#ifdef _WIN32
    argv = app.ensure_utf8(argv);
#endif
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_wrong_usage;
    }
    if (!command) {
        std::cerr << app.help();
        return exit_wrong_usage;
    }

    Errors errors = command();
    if (!std::cout.flush()) errors.push_back({"cannot write to standard output"});
    std::cerr << to_string(errors);
    return errors.empty() ? 0 : exit_bad_input;
}
