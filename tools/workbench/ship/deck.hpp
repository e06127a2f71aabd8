#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "ship/flight.hpp"
#include "tiller/step_recording.hpp"
#include "tiller/trace.hpp"

namespace workbench::ship {

/// Where a recording or a replay left the ship.
struct Ending {
    glm::vec3 position{};
    std::int64_t steps = 0;

    friend bool operator==(const Ending&, const Ending&) = default;
};

/// Feeds a flight with live steps, and records and replays it at both levels: as steps, and as device events.
/// Recordings and replays begin with a new flight.
class Deck {
public:
    enum class Mode : std::uint8_t { live, recording, replaying_steps, replaying_trace };

    /// Told of each step that flew the ship.
    using OnStep = std::function<void(const tiller::Step&)>;

    /// `profile` is what `input` was made from, so that a trace's actions are in the same order.
    Deck(tiller::Input& input, tiller::Profile profile, OnStep on_step);
    Deck(const Deck&) = delete;
    Deck& operator=(const Deck&) = delete;
    /// Saves a recording that is under way.
    ~Deck();

    void update(const tiller::Step& frame);

    /// Writes two files: `path` with the extensions `.steps` and `.trace`.
    void record(const std::filesystem::path& path);
    /// A `.trace` as device events, and any other file as steps.
    void replay(const std::filesystem::path& path);
    /// Ends a recording or a replay.
    void stop();

    [[nodiscard]] const Flight& flight() const { return flight_; }
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const tiller::Reader& reader() const { return physics_; }
    /// 0..1: how far the picture is from the last step but one to the last.
    [[nodiscard]] float fraction() const { return (rerun_ ? rerun_->steps : physics_).fraction(); }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

    /// What happened in the last few seconds, in words, and whether that was a failure.
    [[nodiscard]] const std::string& news() const { return news_; }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    /// A trace plays into an `Input` of its own, which live devices cannot reach.
    struct Rerun {
        Rerun(const tiller::Profile& profile, const std::filesystem::path& path);

        tiller::Input input;
        tiller::FixedSteps steps;
        tiller::TraceReplay trace;
    };

    void begin(Mode mode);
    void fly(const tiller::Step& step);
    void advance_rerun(tiller::Time elapsed);
    void save_recording();
    void tell(std::string news);
    bool succeeded(const tiller::Errors& errors);

    tiller::Input& input_;
    tiller::Profile profile_;
    OnStep on_step_;
    tiller::FixedSteps physics_;
    Flight flight_;
    Mode mode_ = Mode::live;

    std::filesystem::path path_;  // Of the latest recording, without an extension.
    tiller::Time recording_since_{};
    std::optional<tiller::StepRecorder> step_recorder_;
    std::optional<tiller::TraceRecorder> trace_recorder_;
    tiller::StepReplay replay_;
    std::unique_ptr<Rerun> rerun_;

    std::optional<Ending> ending_;
    std::optional<Ending> recorded_ending_;
    std::string news_;
    tiller::Time news_since_{};
    bool failed_ = false;
};

}  // namespace workbench::ship
