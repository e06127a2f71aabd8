#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include "input/input_access.hpp"
#include "replay/handover.hpp"
#include "replay/step_blocks.hpp"
#include "replay/step_codec.hpp"
#include "tiller/detail/native_path.hpp"
#include "tiller/input.hpp"
#include "tiller/limits.hpp"
#include "tiller/step_recording.hpp"

namespace tiller {
namespace {

using detail::StepData;

// What a crash may lose.
constexpr Time longest_wait = std::chrono::seconds{1};

detail::RecordingHeader header_of(const Input& input) {
    detail::RecordingHeader header{static_cast<std::size_t>(input.player_count()),
                                   detail::InputAccess::actions(input).types};
    for (const Action& action : input.profile().actions) header.names.push_back(action.name);
    return header;
}

}  // namespace

class StepRecorder::State final : detail::NumberStream {
public:
    State(const Input& input, Sink sink, std::string_view file)
        : header_(header_of(input)),
          codec_(header_),
          blocks_(std::move(sink)),
          file_(file),
          origin_(detail::InputAccess::actions(input).origin) {
        codec_.reserve_events(detail::usual_events(input));
        detail::exchange_header(*this, header_);
        blocks_.flush();
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { finish(); }

    void add(const Step& step) {
        if (finished_) return;
        std::array<const StepData*, limits::players> sides{};
        for (int number = 1; number <= detail::StepAccess::players(step); ++number) {
            sides[Player{number}.index()] = &detail::StepAccess::data(step.player(Player{number}), origin_);
        }
        const detail::StepSpan& timing = sides[0]->span;

        codec_.predict();
        if (!codec_.predicted(timing, sides)) {
            end_run();
            exchange(0);
            codec_.exchange(*this, timing, sides);
        } else if (++run_ == detail::longest_run) {
            end_run();
        }

        if (blocks_.waiting()) waited_ += timing.end - timing.start;
        if (waited_ >= longest_wait) {
            end_run();
            blocks_.flush();
            waited_ = {};
        }
    }

    void finish() {
        if (std::exchange(finished_, true)) return;
        end_run();
        blocks_.finish();
    }

    [[nodiscard]] Errors errors() const {
        if (!blocks_.failed()) return {};
        return {{.message = "a write failed, so the recording is cut short; is the disk full?", .file = file_}};
    }

private:
    std::uint64_t exchange(std::uint64_t value) override {
        std::uint64_t rest = value;
        for (; rest >= 0x80U; rest >>= 7U) blocks_.put(static_cast<std::byte>((rest & 0x7FU) | 0x80U));
        blocks_.put(static_cast<std::byte>(rest));
        return value;
    }

    void end_run() {
        if (run_ != 0) exchange(std::exchange(run_, 0));
    }

    detail::RecordingHeader header_;
    detail::StepCodec codec_;
    detail::BlockWriter blocks_;
    std::string file_;
    std::uint32_t origin_;
    std::uint64_t run_ = 0;  // Steps that were as predicted, and are not written yet.
    Time waited_{};
    bool finished_ = false;
};

StepRecorder::StepRecorder(const Input& input, Sink sink)
    : state_(std::make_unique<State>(input, std::move(sink), "")) {}

StepRecorder::StepRecorder(std::unique_ptr<State> state) : state_(std::move(state)) {}
StepRecorder::StepRecorder(StepRecorder&& other) noexcept = default;
StepRecorder& StepRecorder::operator=(StepRecorder&& other) noexcept = default;
StepRecorder::~StepRecorder() = default;

Result<StepRecorder> StepRecorder::to_file(const Input& input, const Path& path) {
    const auto native = detail::native_path(path);
    if (!native) return native.errors();
    auto file = std::make_shared<std::ofstream>(native.value(), std::ios::binary);
    if (!*file) {
        return Error{.message = std::string{"cannot write the file: "} + std::strerror(errno), .file = path.text()};
    }
    const auto write = [file](std::span<const std::byte> bytes) {
        return file->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush().good();
    };
    return StepRecorder{std::make_unique<State>(input, write, path.text())};
}

void StepRecorder::add(const Step& step) {
    state_->add(step);
}

Errors StepRecorder::finish() {
    state_->finish();
    return state_->errors();
}

}  // namespace tiller
