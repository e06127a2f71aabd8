// A fighter on real devices, whose moves must be the same live, from packed steps and after rollbacks.

#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "fighter.hpp"
#include "tiller/scripted_steps.hpp"
#include "tiller/step_history.hpp"

namespace tiller::test::moves_rollback_test {
namespace {

using namespace std::chrono_literals;

enum class Controller : std::uint8_t { stick, dpad, hitbox };

/// A person who tries moves, with uneven timing and aim.
class Person {
public:
    explicit Person(Controller controller) : controller_(controller) {}

    /// Digits are directions, and u, i, j and k tap those keys.
    void enter(std::string_view motion) {
        for (const char letter : motion) {
            if (letter == '.') wait(900ms);
            if (letter >= '1' && letter <= '9') point(letter - '1');
            if (letter >= 'a') tap(letter);
            wait(std::chrono::microseconds{letter >= 'a' ? dice_() % 20'000 : 20'000 + (dice_() % 50'000)});
        }
        wait(40ms);
        point(4);
        wait(300ms);
    }

    /// The game runs at this speed from now on, and the person keeps pace with it.
    void set_speed(float speed) {
        reader_.set_time_scale(speed);
        speed_ = speed;
    }

    Input input{parse_profile(fighter_controls).value()};
    std::vector<Step> steps;

private:
    void push(DeviceHandle device, const std::string& control, Vec3 value) {
        input.push(Event{now_, device, input.control(control), value});
    }

    void tap(char key) {
        for (const float level : {1.0F, 0.0F}) push(DeviceHandle::keyboard, std::string{"key."} + key, {level});
    }

    void point(int place) {
        const int x = (place % 3) - 1;
        const int y = (place / 3) - 1;
        if (controller_ == Controller::stick) {
            const double angle = std::atan2(y, x) + ((static_cast<double>(dice_() % 400) - 200) / 1000);
            const double reach = place == 4 ? 0 : 1;
            push(pad_, "pad.left_stick",
                 {static_cast<float>(reach * std::cos(angle)), static_cast<float>(reach * std::sin(angle))});
            return;
        }
        const bool keys = controller_ == Controller::hitbox;
        const std::array names = keys ? std::array{"key.a", "key.d", "key.s", "key.space"}
                                      : std::array{"pad.dpad.left", "pad.dpad.right", "pad.dpad.down", "pad.dpad.up"};
        const std::array down{x == -1, x == 1, y == -1, y == 1};
        for (std::size_t i = 0; i < names.size(); ++i)
            push(keys ? DeviceHandle::keyboard : pad_, names[i], {down[i] ? 1.0F : 0.0F});
    }

    void wait(Time time) {
        input.frame(now_ += std::chrono::duration_cast<Time>(time / speed_));
        for (const Step& step : reader_.due()) steps.push_back(step);
    }

    Controller controller_;
    DeviceHandle pad_ = input.connect({}, {});
    FixedSteps reader_ = input.fixed_steps(60, never);
    Time now_{};
    double speed_ = 1;
    std::mt19937 dice_{31};
};

// The manual's example.
struct Fighter {
    void update(const tiller::MoveList& moves, const tiller::Step& step) {
        inputs.update(moves, step, facing, hit_stop > 0);
        const auto allowed = [&](const tiller::Move& move) {
            return (recovery == 0 || can_cancel || move.replaces) && (move.name != "super" || meter >= 100);
        };
        if (hit_stop > 0) {
            --hit_stop;
        } else if (const std::optional<tiller::Move> move = inputs.take(moves, allowed)) {
            begin(*move);
        } else if (recovery > 0) {
            --recovery;
        }
    }

    void begin(const Move& move) {
        latest = move.index;
        recovery = 8;
        can_cancel = move.name == "sweep";
        hit_stop = can_cancel ? 12 : 0;
        meter = move.name == "super" ? 0 : meter + 30;
    }

    tiller::MoveBuffer inputs;
    tiller::Facing facing = tiller::Facing::right;
    int recovery = 0;
    int hit_stop = 0;
    int meter = 100;
    bool can_cancel = false;
    std::size_t latest = 0;

    friend bool operator==(const Fighter&, const Fighter&) = default;
};

struct Fight : ::testing::TestWithParam<Controller> {
    Fight() {
        int tried = 0;
        for (const char* motion :
             {"236236u", "623i", "236u", "236ui", "1.8j", "4.6k", "6321478u", "63214j", "uj", "2k", "656", "2k36u"}) {
            person.set_speed(++tried % 3 == 0 ? 0.25F : 1);  // As in a training mode, or a knock-out.
            person.enter(motion);
        }
        Fighter fighter;
        for (const Step& step : person.steps) {
            fighter.update(moves, step);
            live.push_back(fighter);
        }
    }

    Person person{GetParam()};
    const tiller::MoveListDefinition definition = karate(person.input);
    const tiller::MoveList moves = tiller::parse_moves(definition).value();
    std::vector<Fighter> live;  // After each step.
};

TEST_P(Fight, EveryMoveComesOut) {
    std::string names;
    for (std::size_t number = 0; number + 1 < live.size(); ++number) {
        // In its last step of recovery, it is too late for a move to be replaced.
        if (live[number].recovery == 1) names += definition.moves[live[number].latest].name + " ";
    }
    EXPECT_EQ(names,
              "super uppercut fireball ex_fireball flash_kick sonic piledriver command_grab throw sweep dash fireball ")
        << "the second sweep is cancelled into the fireball";
}

TEST_P(Fight, PackedStepsGiveTheSameFighterInEveryStep) {
    for (const int bits : {6, 8, 16}) {
        const PackFormat format{person.input, 60, {.axis_bits = bits}};
        StepPacker packer{format};
        StepUnpacker unpacker{format};
        Fighter fighter;
        for (std::size_t number = 0; number < live.size(); ++number) {
            fighter.update(moves, *unpacker.unpack(packer.pack(person.steps[number])));
            ASSERT_TRUE(fighter == live[number]) << bits << " bits, step " << number;
        }
    }
}

TEST_P(Fight, RollbacksInTheMiddleOfMovesEndTheSame) {
    const PackFormat format{person.input, 60};
    for (const std::size_t delay : {1, 3, 7}) {
        StepPacker packer{format};
        StepHistory history{format, 16};
        Fighter fighter;
        std::vector<std::array<std::byte, sizeof(Fighter)>> saved(live.size() + delay);
        const auto simulate = [&](std::size_t number) {
            std::memcpy(saved[number].data(), &fighter, sizeof fighter);
            fighter.update(moves, history[static_cast<std::int64_t>(number)]);
        };

        int rollbacks = 0;
        for (std::size_t now = 0; now < saved.size(); ++now) {
            simulate(now);
            if (now < delay) continue;
            const std::size_t arrived = now - delay;
            history.store(static_cast<std::int64_t>(arrived), packer.pack(person.steps[arrived]));
            if (const auto wrong = history.take_rollback()) {
                ++rollbacks;
                std::memcpy(static_cast<void*>(&fighter), saved[static_cast<std::size_t>(*wrong)].data(),
                            sizeof fighter);
                for (auto number = static_cast<std::size_t>(*wrong); number <= now; ++number) simulate(number);
            }
            Fighter confirmed;
            std::memcpy(static_cast<void*>(&confirmed), saved[arrived + 1].data(), sizeof confirmed);
            ASSERT_TRUE(confirmed == live[arrived]) << "delay " << delay << ", step " << arrived;
        }
        EXPECT_GT(rollbacks, 50);
    }
}

INSTANTIATE_TEST_SUITE_P(Controllers, Fight,
                         ::testing::Values(Controller::stick, Controller::dpad, Controller::hitbox));

TEST(PackedDirection, ItIsTheLiveOneAlsoOnTheBorderBetweenTwo) {
    const Input input{parse_profile(fighter_controls).value()};
    const MoveList moves = parse_moves(karate(input)).value();
    const Vector move = input.vector("move");
    std::set<int> seen;
    for (int bits = 6; bits <= 16; ++bits) {
        const PackFormat format{input, 60, {.axis_bits = bits}};
        StepPacker packer{format};
        StepUnpacker unpacker{format};
        ScriptedSteps script{input, 60};
        MoveBuffer live;
        MoveBuffer packed;
        for (const float border : {0.49F, std::nextafter(0.5F, 0.0F), 0.5F, std::nextafter(0.5F, 1.0F), 0.51F}) {
            for (const float other : {0.0F, 0.5F, 0.8F, 0.865F, 0.866F, 0.8661F, 0.87F}) {
                for (const Vec2 stick : {Vec2{border, other}, {-other, border}, {-border, -other}, {other, -border}}) {
                    script.set(move, stick);
                    const Step& step = script.next();
                    live.update(moves, step, Facing::right);
                    packed.update(moves, *unpacker.unpack(packer.pack(step)), Facing::right);
                    ASSERT_EQ(live.direction(), packed.direction()) << bits << ": " << stick.x << ' ' << stick.y;
                    seen.insert(live.direction());
                }
            }
        }
    }
    EXPECT_EQ(seen.size(), 9U);
}

}  // namespace
}  // namespace tiller::test::moves_rollback_test
