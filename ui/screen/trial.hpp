#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui.hpp"

namespace tiller::ui::detail {

/// The live picture of one action on one kind of device. The game's `Input` is muted, so this feeds a second one,
/// which has just those bindings: what it shows is what the game will get.
class Trial final : public Observer {
public:
    /// `bindings` are the action's, as tuned.
    Trial(PlayerControls& controls, const Tuning& tuning, std::vector<Binding> bindings);
    ~Trial() override;

    [[nodiscard]] bool shows(const Tuning& tuning, const std::vector<Binding>& bindings) const;
    [[nodiscard]] Control control() const { return control_; }

    void draw(const Ui& ui, Rect area) const;

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;
    void on_frame(Time now) override;

private:
    void copy_device(const Device& device);
    [[nodiscard]] Vec2 raw_level() const;
    void draw_stick(const Ui& ui, Rect area) const;
    void draw_bar(const Ui& ui, Rect area) const;
    void draw_curve(const Ui& ui, Rect area) const;
    void draw_field(const Ui& ui, Rect area) const;
    void draw_lamp(const Ui& ui, Rect area) const;

    PlayerControls& controls_;
    Tuning tuning_;
    std::vector<Binding> bindings_;
    ActionType type_;
    Input copy_;
    std::map<DeviceHandle, DeviceHandle> devices_;  // From the game's handles to the copy's.
    Control control_{};                             // The one that is drawn: an analog one if there is any.
    const Binding* binding_ = nullptr;              // Its binding.
    Vec2 value_{};                                  // For a distance, the sum so far.
    float progress_ = 0;
    Time lit_until_{};
};

/// An action's bindings on a kind of device, as they are tuned now, in the first context that has any.
[[nodiscard]] std::vector<Binding> tuned_bindings(const PlayerControls& controls, const Tuning& tuning);

}  // namespace tiller::ui::detail
