// An adapter for the platform layer of engine.hpp.
#pragma once

#include <array>
#include <chrono>
#include <tiller/pump.hpp>
#include <tiller/shape/raw.hpp>

#include "engine.hpp"

class Adapter {
public:
    Adapter(tiller::Input& input, engine::System& system)
        : input_(input), pump_(input, [&system] { return std::chrono::microseconds{system.microseconds()}; }) {
        pump_.push(tiller::Resize{{1280, 720}});
    }

    ~Adapter() {
        if (pad_ != tiller::DeviceHandle::none) engine::System::set_motors(0, 0);
    }

    void handle(const engine::Message& message) {
        using namespace tiller;
        constexpr std::array buttons{pad::south, pad::east, pad::west, pad::north};
        const Time time = std::chrono::microseconds{message.microseconds};
        const Vec3 level{message.on ? 1.0F : 0.0F};

        switch (message.kind) {
            case engine::Kind::key:
                pump_.push({time, DeviceHandle::keyboard, key::from_usb(message.code), level});
                break;
            case engine::Kind::mouse_motion:
                pump_.push({time, DeviceHandle::mouse, mouse::motion, {1.0F * message.x, -1.0F * message.y}});
                break;
            case engine::Kind::focus: pump_.push(Focus{message.on}, time); break;

            case engine::Kind::pad_added: pad_ = pump_.connect({.name = "Gamepad", .id = "1209:0010"}); break;
            case engine::Kind::pad_removed:
                pump_.push(Disconnect{pad_}, time);
                pad_ = DeviceHandle::none;
                break;
            case engine::Kind::pad_button: pump_.push({time, pad_, buttons.at(message.code), level}); break;
            case engine::Kind::pad_stick:
                pump_.push({time, pad_, pad::left_stick, {axis_from_int16(message.x), -axis_from_int16(message.y)}});
                break;
        }
    }

    const tiller::Step& frame() {
        const tiller::Step& step = pump_.frame();
        for (const tiller::MotorCommand& command : input_.motor_commands()) {
            if (command.device == pad_) engine::System::set_motors(command.low, command.high);
        }
        return step;
    }

private:
    tiller::Input& input_;
    tiller::Pump pump_;
    tiller::DeviceHandle pad_ = tiller::DeviceHandle::none;
};
