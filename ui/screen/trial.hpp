#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui.hpp"

namespace tiller::ui::detail {

/// The live picture of one action on one kind of device. The game's `Input` is muted, so this feeds a second one,
/// which has the same bindings and just that kind of device: what it shows is what the game will get.
class Trial final : public Observer {
public:
    Trial(PlayerControls& controls, const Tuning& tuning);
    ~Trial() override;

    /// Whether it is of that tuning, and no setting has changed since it was made.
    [[nodiscard]] bool shows(const Tuning& tuning) const;
    [[nodiscard]] Control control() const { return control_; }

    void draw(const Ui& ui, Rect area) const;

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;
    void on_frame(Time now) override;

private:
    [[nodiscard]] bool is_tried(const Device& device) const;
    void copy_device(const Device& device);
    [[nodiscard]] Vec2 raw_level() const;
    void draw_stick(const Ui& ui, Rect area) const;
    void draw_bar(const Ui& ui, Rect area) const;
    void draw_curve(const Ui& ui, Rect area) const;
    void draw_field(const Ui& ui, Rect area) const;
    void draw_lamp(const Ui& ui, Rect area) const;

    PlayerControls& controls_;
    Tuning tuning_;
    Settings settings_;
    std::string context_;  // The first in which the action has a control on that kind of device.
    ActionType type_;
    Input copy_;
    ActionId action_;
    std::map<DeviceHandle, DeviceHandle> devices_;  // From the game's handles to the copy's.
    Control control_{};                             // The one that is drawn: an analog one if there is any.
    const Binding* binding_ = nullptr;              // Its binding.
    Vec2 value_{};                                  // For a distance, the sum so far.
    float progress_ = 0;
    Time lit_until_{};
};

}  // namespace tiller::ui::detail
