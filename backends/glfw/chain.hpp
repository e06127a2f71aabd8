#pragma once

#include <vector>

namespace tiller::detail {

/// The callbacks that one of the adapter's has replaced.
///
/// The adapter never takes its own out again: the window may be gone by then, or another library may have chained to
/// it. A later adapter is then installed over that library, so one event can reach the same function twice. The first
/// time it goes on to the newest replaced callback, and the second time to the one before.
template <class Callback>
class CallbackChain {
public:
    /// `replaced` is what GLFW gave back for setting `own`.
    void installed(Callback own, Callback replaced) {
        if (replaced != own) replaced_.push_back(replaced);
    }

    /// Whether the event at hand has only just arrived.
    [[nodiscard]] bool first_pass() const { return depth_ == 0; }

    template <class... Arguments>
    void pass_on(Arguments... arguments) {
        if (depth_ >= replaced_.size()) return;
        const Callback next = replaced_[replaced_.size() - 1 - depth_];
        if (next == nullptr) return;
        ++depth_;
        next(arguments...);
        --depth_;
    }

private:
    std::vector<Callback> replaced_;
    std::size_t depth_ = 0;
};

}  // namespace tiller::detail
