#pragma once

#include <algorithm>
#include <vector>

#include "tiller/change.hpp"

namespace tiller::detail {

/// Passes each call on to all who watch an `Input`.
class Observers {
public:
    void add(Observer& observer) {
        remove(observer);
        observers_.push_back(&observer);
    }
    void remove(Observer& observer) { std::erase(observers_, &observer); }
    [[nodiscard]] bool empty() const { return observers_.empty(); }

    template <class... Parameters, class... Arguments>
    void tell(void (Observer::*call)(Parameters...), const Arguments&... arguments) const {
        for (Observer* observer : observers_) (observer->*call)(arguments...);
    }

    [[nodiscard]] bool cover(Vec2 position) const {
        return std::ranges::any_of(observers_, [position](Observer* observer) { return observer->covers(position); });
    }

private:
    std::vector<Observer*> observers_;
};

}  // namespace tiller::detail
