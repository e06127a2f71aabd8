#include "intake/twins.hpp"

#include <algorithm>
#include <cstddef>

namespace tiller::detail {
namespace {

constexpr Time longest_twin_delay = std::chrono::milliseconds{20};

bool can_have_twin(DeviceKind kind) {
    return kind == DeviceKind::pad || kind == DeviceKind::joy;
}

}  // namespace

std::optional<ControlAt> find_original(const Devices& devices, ControlAt copy, Time now) {
    if (!can_have_twin(kind_of(copy.control))) return std::nullopt;
    const bool is_button = devices[copy.port][copy.control].type == ControlType::button;
    for (const Port port : devices.ports()) {
        const DeviceState& other = devices[port];
        if (port == copy.port || !other.enabled || !can_have_twin(other.attachment.kind)) continue;
        // A driver also makes a pad of a joystick, whose controls are numbered differently.
        const bool same_kind = other.attachment.kind == kind_of(copy.control);
        const std::size_t end = same_kind ? index_of(copy.control) + 1 : other.controls.size();
        for (ControlKey key = same_kind ? copy.control : key_of({other.attachment.kind}); index_of(key) < end; ++key) {
            const ControlState& it = other[key];
            if ((it.type == ControlType::button) == is_button && it.is_pushed() &&
                now - it.since <= longest_twin_delay && it.since != other.connected_at) {
                return ControlAt{port, key};
            }
        }
    }
    return std::nullopt;
}

TILLER_RARE void Twins::suspect(ControlAt copy, ControlAt original) {
    std::erase_if(suspects_, [&](const Suspect& it) { return it.copy.port == copy.port; });
    suspects_.push_back({copy, original});
}

template <class Ends>
void Twins::end_presses(Time now, Ends ends) {
    for (Suspect& it : suspects_) {
        it.copy_ended = it.copy_ended || ends(it.copy);
        it.original_ended = it.original_ended || ends(it.original);
        if (it.copy_ended || it.original_ended) it.deadline = std::min(it.deadline, now + longest_twin_delay);
    }
    std::erase_if(suspects_, [](const Suspect& it) { return it.copy_ended && it.original_ended; });
}

void Twins::on_release(ControlAt button, Time now) {
    end_presses(now, [=](ControlAt it) { return it.port == button.port && it.control == button.control; });
}

TILLER_RARE void Twins::on_disconnect(Port port, Time now) {
    std::erase_if(suspects_, [=](const Suspect& it) { return it.copy.port == port; });
    end_presses(now, [=](ControlAt it) { return it.port == port; });
}

TILLER_RARE std::optional<Twins::Friend> Twins::next_friend(Time time) {
    const auto first = std::ranges::min_element(suspects_, {}, &Suspect::deadline);
    if (first == suspects_.end() || first->deadline == never || first->deadline >= time) return std::nullopt;
    const Friend found{first->copy.port, first->deadline};
    suspects_.erase(first);
    return found;
}

}  // namespace tiller::detail
