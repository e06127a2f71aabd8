#include <algorithm>

#include "base/crc32.hpp"
#include "game.hpp"
#include "tiller/step_history.hpp"

namespace tiller::test::packing_test {
namespace {

using Bytes = std::vector<std::byte>;

struct Packing : ::testing::Test, Game {
    Bytes pack(const Step& step) {
        const auto bytes = packer.pack(step);
        return {bytes.begin(), bytes.end()};
    }
    const Step& round_trip(const Step& step) { return *unpacker.unpack(packer.pack(step)); }

    ScriptedSteps script{input, rate};
    PackFormat format{input, rate};
    StepPacker packer{format};
    StepUnpacker unpacker{format};
};

TEST_F(Packing, APlayersStepsArriveNearlyAsTheyWereAndKeepTheRules) {
    Rules rules{*this};
    for (const Step& sent : played_steps(4, 3000, true)) {
        const Step& got = round_trip(sent);
        rules.check(got);
        for (const Button action : {jump, fire}) {
            EXPECT_EQ(
                std::tuple(got[action].held(), got[action].presses(), got[action].releases(), got[action].cancels()),
                std::tuple(sent[action].held(), sent[action].presses(), sent[action].releases(),
                           sent[action].cancels()));
        }
        EXPECT_NEAR(got[rise], sent[rise], 0.004);
        EXPECT_NEAR(got.mean(rise), sent.mean(rise), 0.07);
        EXPECT_LE(length(got[move] - sent[move]), 0.006);
        EXPECT_LE(length(got.mean(move) - sent.mean(move)), 0.1);
        EXPECT_LE(length(got[look] - sent[look]), 0.0004);
        EXPECT_LE(length(got[cursor].window - sent[cursor].window), 0.18);
        if (HasFailure()) return;
    }
}

TEST_F(Packing, RestAndFullDeflectionAreExact) {
    for (const float level : {0.0F, 1.0F, -1.0F}) {
        script.set(rise, level);
        script.set(move, {0, level});
        const Step& sent = script.next();
        EXPECT_TRUE(round_trip(sent) == sent) << level;
    }
}

TEST_F(Packing, MoreBitsGiveFinerAxes) {
    const PackFormat fine{input, rate, {.actions = {rise}, .axis_bits = 16}};
    script.set(rise, 0.123456F);
    script.tap(jump);
    StepUnpacker receiver{fine};
    const Step& got = *receiver.unpack(StepPacker{fine}.pack(script.next()));
    EXPECT_NEAR(got[rise], 0.123456F, 0.00002);
    EXPECT_FALSE(got[jump].pressed()) << "it is not one of the packed actions";
    EXPECT_EQ(fine.size(), 13U);
}

TEST_F(Packing, DistancesDoNotDrift) {
    double total = 0;
    constexpr float crawl = 0.0001F;  // Less than half of what a step can carry.
    for (int i = 0; i < 20'000; ++i) {
        script.add(zoom, crawl);
        total += round_trip(script.next())[zoom];
    }
    EXPECT_NEAR(total, 20'000.0 * crawl, 1.0 / 8192);
}

TEST_F(Packing, AStillMouseStaysStill) {
    script.add(zoom, 0.5F / 4096);
    script.add(look, {0.1F, -0.3F});
    round_trip(script.next());
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(round_trip(script.next()).events().empty());
}

TEST_F(Packing, WhatOneStepCannotHoldFollows) {
    script.add(zoom, -10'000);
    for (int i = 0; i < 20; ++i) {
        script.tap(jump);
        script.set(fire, true);
        script.cancel(fire);
    }
    double distance = 0;
    int taps = 0;
    int cancels = 0;
    for (int i = 0; i < 10; ++i) {
        const Step& got = round_trip(script.next());
        distance += got[zoom];
        taps += got[jump].releases();
        cancels += got[fire].cancels();
        EXPECT_FALSE(got[fire].released()) << "a cancel must never turn into a release";
    }
    EXPECT_EQ(std::tuple(distance, taps, cancels), std::tuple(-10'000.0, 20, 20));
}

TEST_F(Packing, ALostStepLosesNoPressAndNoDistance) {
    script.tap(jump);
    script.add(zoom, 2);
    pack(script.next());
    unpacker.predict();
    const Step& got = round_trip(script.next());
    EXPECT_EQ(got[jump].presses(), 1);
    EXPECT_EQ(got[zoom], 2);
}

TEST_F(Packing, AFastTurnOverLostStepsArrivesWhole) {
    for (int i = 0; i < 6; ++i) {
        script.add(look, {500, -2048 + 1});
        pack(script.next());
    }
    EXPECT_EQ(round_trip(script.next())[look], (Vec2{3000, -6 * 2047}));
    EXPECT_EQ(unpacker.outcome(), Unpacked::exact);
}

TEST_F(Packing, BytesThatWereOvertakenBringNothing) {
    script.set(rise, 1);
    const Bytes first = pack(script.next());
    script.set(jump, true);
    script.set(rise, -1);
    script.add(zoom, 3);
    EXPECT_EQ(round_trip(script.next())[jump].presses(), 1);

    const Step& late = *unpacker.unpack(first);
    EXPECT_EQ(unpacker.outcome(), Unpacked::late);
    EXPECT_TRUE(late.events().empty() && late[jump].held() && late[rise] == -1);
    EXPECT_TRUE(round_trip(script.next()).events().empty());
    EXPECT_EQ(unpacker.outcome(), Unpacked::exact);
}

TEST_F(Packing, ALossTooLongToMakeUpIsToldAndThenOver) {
    const auto outcome_after = [&](int lost, auto deed) {
        for (int i = 0; i < lost; ++i) {
            deed();
            pack(script.next());
        }
        round_trip(script.next());
        return unpacker.outcome();
    };
    EXPECT_EQ(outcome_after(15, [&] { script.tap(jump); }), Unpacked::exact);
    EXPECT_EQ(unpacker.step()[jump].presses(), 15);
    EXPECT_EQ(outcome_after(16, [&] { script.tap(jump); }), Unpacked::incomplete);
    EXPECT_EQ(outcome_after(256, [&] { script.add(zoom, 2047); }), Unpacked::exact);
    EXPECT_EQ(unpacker.step()[zoom], 256 * 2047);
    EXPECT_EQ(outcome_after(257, [&] { script.add(zoom, 2047); }), Unpacked::incomplete);
    EXPECT_EQ(outcome_after(1000, [] {}), Unpacked::exact);
}

TEST_F(Packing, OverAnyLineAStepIsExactOrSaysThatItIsNot) {
    struct Totals {
        int presses = 0;
        int cancels = 0;
        double distance = 0;
    };
    std::mt19937 dice{15};
    std::vector<Bytes> packets;
    std::vector<Totals> sent{{}};  // Before each packet.
    for (int i = 0; i < 3000; ++i) {
        script.set(jump, dice() % 2 == 0);
        if (dice() % 8 == 0) script.cancel(jump);
        script.add(zoom, static_cast<float>(dice() % 2000));
        const Step& step = script.next();
        packets.push_back(pack(step));
        const Totals last = sent.back();
        sent.push_back(
            {last.presses + step[jump].presses(), last.cancels + step[jump].cancels(), last.distance + step[zoom]});
    }

    std::map<Unpacked, int> outcomes;
    for (std::size_t got = 0; got + 100 < packets.size();) {
        const std::size_t number = std::max<std::size_t>(got + (dice() % (dice() % 20 == 0 ? 100 : 8)), 4) - 4;
        const Step& step = *unpacker.unpack(packets[number]);
        const Totals before = sent[got];
        got = std::max(got, number + 1);
        ++outcomes[unpacker.outcome()];
        const bool exact = step[jump].presses() == sent[got].presses - before.presses &&
                           step[jump].cancels() == sent[got].cancels - before.cancels &&
                           step[zoom] == sent[got].distance - before.distance;
        ASSERT_EQ(exact, unpacker.outcome() != Unpacked::incomplete) << number;
    }
    EXPECT_EQ(outcomes.size(), 3U);
}

TEST_F(Packing, WhileNothingChangesTheBytesAreTheSame) {
    script.set(fire, true);
    script.set(rise, 0.5F);
    script.add(look, {1, 2});
    const Bytes first = pack(script.next());
    EXPECT_EQ(pack(script.next()), first) << "a rollback library would take its prediction for wrong";
}

TEST_F(Packing, APointerSaysWhetherItIsKnownAndInside) {
    EXPECT_FALSE(round_trip(script.next())[cursor].known);
    for (const bool inside : {true, false}) {
        const Pointer corner{.known = true, .inside = inside};
        script.set(cursor, corner);
        script.tap(jump);
        const Step& got = round_trip(script.next());
        EXPECT_EQ(got[cursor], corner);
        EXPECT_EQ(got[jump].pointer(), corner);
        EXPECT_EQ(got.events().back().action, cursor);
    }
}

TEST_F(Packing, APredictionRepeatsHoldsButNeverAnEdge) {
    script.tap(jump);
    script.set(fire, true);
    script.set(rise, 1);
    script.add(zoom, 1);
    const Bytes bytes = pack(script.next());
    ASSERT_NE(unpacker.unpack(bytes), nullptr);
    StepUnpacker repeating = unpacker;

    const Step& predicted = unpacker.predict();
    EXPECT_TRUE(predicted.events().empty());
    EXPECT_TRUE(predicted[fire].held() && !predicted[fire].pressed() && !predicted[jump].pressed());
    EXPECT_EQ(std::tuple(predicted[rise], predicted[zoom], predicted.number()), std::tuple(1.0F, 0.0F, 1));
    EXPECT_TRUE(*repeating.unpack(bytes) == predicted);
}

TEST_F(Packing, BeginningInTheMiddleOfAHoldMakesUpThePress) {
    script.set(fire, true);
    script.next();
    Rules{*this}.check(round_trip(script.next()));
    EXPECT_TRUE(unpacker.step()[fire].pressed());
}

TEST_F(Packing, DamagedBytesAreRefusedAndChangeNothing) {
    script.tap(jump);
    const Step& sent = script.next();
    const Bytes whole = pack(sent);
    for (std::size_t first = 0; first < 8 * whole.size(); ++first) {
        for (std::size_t second = first; second < 8 * whole.size(); ++second) {
            Bytes damaged = whole;
            damaged[first / 8] ^= std::byte{1} << (first % 8);
            if (second != first) damaged[second / 8] ^= std::byte{1} << (second % 8);
            ASSERT_EQ(unpacker.unpack(damaged), nullptr);
        }
    }
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_FALSE(unpacker.accepts(std::span{whole}.first(size)));
    EXPECT_FALSE(unpacker.accepts(Bytes(whole.size())));
    EXPECT_TRUE(*unpacker.unpack(whole) == sent);
}

TEST_F(Packing, AnotherProfilesBytesAreRefusedButNotAnotherPlayersBindings) {
    const Bytes bytes = pack(script.next());
    const auto accepted_by = [&](const Profile& profile, int its_rate) {
        return StepUnpacker{PackFormat{Input{profile}, its_rate}}.accepts(bytes);
    };
    Profile other = input.profile();
    for (Context& context : other.contexts) context.bindings.clear();
    EXPECT_TRUE(accepted_by(other, rate));
    EXPECT_FALSE(accepted_by(other, 2 * rate));
    other.actions[jump.index].name = "leap";
    EXPECT_FALSE(accepted_by(other, rate));
}

TEST_F(Packing, AnyBytesWithAValidChecksumGiveAValidStep) {
    std::mt19937 dice{5};
    Rules rules{*this};
    for (int i = 0; i < 2000 && !HasFailure(); ++i) {
        Bytes bytes(format.size());
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(dice());
        detail::put_little_endian(std::span{bytes}.first(3), i);  // A rising revision, or most would count as late.
        const auto fields = std::span{bytes}.first(bytes.size() - detail::crc_bytes);
        detail::put_little_endian(std::span{bytes}.last(detail::crc_bytes),
                                  detail::crc32(fields, format.fingerprint()));
        rules.check(*unpacker.unpack(bytes));
    }
}

TEST(Checksum, ItIsTheUsualCrc32) {
    EXPECT_EQ(detail::crc32(std::as_bytes(std::span{std::string_view{"123456789"}})), 0xCBF43926U);
}

using History = Packing;

TEST_F(History, OnlyAWrongPredictionAsksForARollback) {
    StepHistory history{format};
    script.set(fire, true);
    history.store(0, pack(script.next()));
    EXPECT_TRUE(history[3][fire].held());

    history.store(1, pack(script.next()));
    EXPECT_EQ(history.take_rollback(), std::nullopt);

    script.set(fire, false);
    history.store(2, pack(script.next()));
    EXPECT_EQ(history.take_rollback(), 2);
    EXPECT_EQ(history.take_rollback(), std::nullopt);
    EXPECT_TRUE(history[2][fire].released());
    EXPECT_FALSE(history[3][fire].held() || history[3][fire].released());
    EXPECT_EQ(history.confirmed(), 3);
}

TEST_F(History, ItSaysWhatBecameOfTheBytes) {
    StepHistory history{format, 8};
    const Bytes bytes = pack(script.next());
    EXPECT_EQ(history.store(7, bytes), Stored::added);
    EXPECT_EQ(history.store(7, bytes), Stored::known);
    EXPECT_EQ(history.store(8, bytes), Stored::too_early);
    EXPECT_EQ(history.store(-1, bytes), Stored::refused);
    EXPECT_EQ(history.store(0, std::span{bytes}.subspan(1)), Stored::refused);
    EXPECT_TRUE(std::ranges::equal(history.bytes(7), bytes));
    EXPECT_TRUE(history.bytes(6).empty());
}

TEST_F(History, LateRepeatedAndShuffledStepsEndAsIfTheyCameInOrder) {
    std::vector<Bytes> sent;
    std::vector<Step> expected;
    for (const Step& step : played_steps(6, 1500)) {
        sent.push_back(pack(step));
        expected.push_back(*unpacker.unpack(sent.back()));
    }
    for (const int reach : {1, 5, 64}) {
        std::mt19937 dice{7};
        StepHistory history{format, reach};
        std::vector<Step> simulated;
        int rollbacks = 0;
        while (history.confirmed() < std::ssize(sent) || simulated.size() < sent.size()) {
            const std::int64_t number = history.confirmed() + static_cast<int>(dice() % 12) - 2;
            if (number >= 0 && number < std::ssize(sent)) history.store(number, sent[number]);
            if (const auto wrong = history.take_rollback()) {
                ++rollbacks;
                for (auto again = *wrong; again < std::ssize(simulated); ++again) simulated[again] = history[again];
            }
            if (dice() % 4 != 0 &&
                std::ssize(simulated) < std::min<std::int64_t>(history.horizon(), std::ssize(sent))) {
                simulated.push_back(history[std::ssize(simulated)]);
            }
        }
        EXPECT_GT(rollbacks, 100);
        EXPECT_TRUE(simulated == expected) << reach;
    }
}

}  // namespace
}  // namespace tiller::test::packing_test
