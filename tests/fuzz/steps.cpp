// Packed steps and step recordings, with checksums that are made right so that the bytes reach the decoders;
// and the notation of fighting moves.

#include <algorithm>
#include <string>
#include <string_view>

#include "base/crc32.hpp"
#include "file/random_session.hpp"
#include "invariants.hpp"
#include "replay/step_blocks.hpp"
#include "tiller/moves.hpp"
#include "tiller/scripted_steps.hpp"
#include "tiller/step_history.hpp"
#include "tiller/step_recording.hpp"

using namespace tiller;
using Bytes = std::span<const std::byte>;

namespace {

void unpack(const Input& input, Bytes bytes) {
    const PackFormat format{input, 60};
    StepUnpacker unpacker{format};
    StepHistory history{format, 4};
    test::Invariants invariants{input};
    const std::size_t body = format.size() - detail::crc_bytes;
    for (std::vector<std::byte> packet(format.size()); bytes.size() > body; bytes = bytes.subspan(body + 1)) {
        std::ranges::copy(bytes.first(body), packet.begin());
        detail::put_little_endian(std::span{packet}.subspan(body),
                                  detail::crc32(bytes.first(body), format.fingerprint()));
        const Step* step = unpacker.unpack(packet);
        invariants.check_side(step != nullptr ? *step : unpacker.predict());

        history.store(history.confirmed() + (std::to_integer<int>(bytes[body]) % 8) - 2, packet);
        const std::int64_t number = history.take_rollback().value_or(history.confirmed());
        if (number < history.horizon()) test::require(history[number].number() == number, "a step has its number");
    }
}

void replay(const Input& input, Bytes recording) {
    StepReplay replay{input};
    if (!replay.play(recording).empty()) return;
    test::Invariants invariants{input};
    for (int steps = 0; steps < 1000 && replay.playing(); ++steps) {
        const Step& step = replay.pass(input.last_frame());
        if (steps == 0) invariants.start_from(step);
        invariants.check(step);
    }
}

/// Up to the first newline it is a move's notation, and after that each byte is a step.
void fight(std::string_view text) {
    static const Input input{Profile{.actions = {{"move", ActionType::vector}, {"a"}, {"b"}}, .contexts = {{"play"}}}};
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::size_t options = text.size();
    const MoveListDefinition definition{
        .direction = input.vector("move"),
        .buttons = {{"A", {input.button("a")}}, {"P", {input.button("a"), input.button("b")}}},
        .moves = {{"it", std::string{text.substr(0, end)}}, {"punch", "P"}},
        .leniency = {.charge = 3, .negative_edge = options % 2 == 0, .wait_for_buttons = options % 3 == 0}};
    const Result<MoveList> moves = parse_moves(definition);
    if (!moves)
        return test::require(moves.errors().front().column <= static_cast<int>(end) + 1, "an error has a place");

    ScriptedSteps script{input, 60};
    MoveBuffer buffer;
    for (const char letter : text.substr(end)) {
        const int byte = static_cast<unsigned char>(letter);
        script.set(definition.direction, {static_cast<float>((byte % 3) - 1), static_cast<float>((byte / 3 % 3) - 1)});
        script.set(input.button("a"), (byte & 0x10) != 0);
        script.set(input.button("b"), (byte & 0x20) != 0);
        buffer.update(moves.value(), script.next(), (byte & 0x40) != 0 ? Facing::left : Facing::right, byte >= 0x80);
        if (buffer.take(moves.value()))
            test::require(!buffer.take(moves.value()) || !buffer.take(moves.value()), "a move is taken once");
    }
}

/// A recording of no steps, and then `bytes` as if they were some.
std::vector<std::byte> after_header(const Input& input, Bytes bytes) {
    std::vector<std::byte> file;
    const StepRecorder::Sink sink = [&](Bytes piece) {
        file.insert(file.end(), piece.begin(), piece.end());
        return true;
    };
    test::require(StepRecorder{input, sink}.finish().empty(), "it records");
    const std::vector<std::byte> header = detail::read_blocks(file).value().bytes;
    file.clear();
    detail::BlockWriter writer{sink};
    for (const Bytes part : {Bytes{header}, bytes}) {
        for (const std::byte byte : part) writer.put(byte);
    }
    writer.finish();
    return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Input input{parse_profile(test::busy_profile).value()};
    const Bytes bytes = std::as_bytes(std::span{data, size});
    unpack(input, bytes);
    fight(test::as_text(data, size));
    replay(input, bytes);
    replay(input, after_header(input, bytes));
    return 0;
}
