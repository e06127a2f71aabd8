#pragma once

// What the C API shares with its adapters: the objects behind ids, and the checks of one call.

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "tiller/result.hpp"
#include "tiller/tiller.h"

namespace tiller {
class Input;
namespace ui {
class DrawList;
class Metrics;
}  // namespace ui
}  // namespace tiller

namespace tiller::detail::capi {

/// One for each type of id. Its address tells the types apart, as there is no RTTI.
struct Kind {
    std::string_view name;
    bool usable_in_callbacks = false;
};

/// What an id stands for. Each subclass has a `static constexpr Kind kind`.
struct Object {
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    const Kind* own_kind = nullptr;
    std::uint32_t id = 0;
    Object* owner = nullptr;
    std::vector<Object*> owned;  ///< They go before it, the newest first.
};

/// Null unless `id` is alive and of that kind.
[[nodiscard]] Object* look_up(std::uint32_t id, const Kind& kind);

/// While one lives, the game's code is running inside a call, and must not pull objects from under it.
struct InCallback {
    InCallback();
    InCallback(const InCallback&) = delete;
    InCallback& operator=(const InCallback&) = delete;
    ~InCallback();
};

/// One call of a C function. Only the first check that fails is reported, and each check gives something harmless, so
/// a function makes them all and then asks `ok` once.
class Call {
public:
    explicit Call(const char* function) : function_(function) {}

    [[nodiscard]] bool ok() const { return ok_; }

    // These give `ok`.

    bool fail(TillerErrorCode code, std::string_view message, std::string_view for_player = {});
    /// Fails if there are any.
    bool report(TillerErrorCode code, const Errors& errors, std::string_view for_player = {});
    /// `rule` says what an argument must be.
    bool require(bool holds, std::string_view rule) { return holds ? ok_ : fail(TILLER_ERROR_ARGUMENT, rule); }
    bool given(const void* pointer, std::string_view argument);

    std::string_view text(const char* pointer, std::string_view argument) {
        return given(pointer, argument) ? pointer : "";
    }

    template <class T>
    T* find(std::uint32_t id) {
        return static_cast<T*>(find(id, T::kind));
    }

    /// Makes a `T` and gives its id, or 0 if the call has failed.
    template <class T, class... Arguments>
    std::uint32_t create(Object* owner, Arguments&&... arguments) {
        return may_change_objects() ? add(std::make_unique<T>(std::forward<Arguments>(arguments)...), T::kind, owner)
                                    : 0;
    }
    void destroy(std::uint32_t id, const Kind& kind);

private:
    Object* find(std::uint32_t id, const Kind& kind);
    bool may_change_objects();
    std::uint32_t add(std::unique_ptr<Object> object, const Kind& kind, Object* owner);

    const char* function_;
    bool ok_ = true;
};

/// A call on one object, which `->` leads to while it is `ok`.
template <class T>
class CallOn : public Call {
public:
    CallOn(const char* function, std::uint32_t id) : Call(function), object_(find<T>(id)) {}

    [[nodiscard]] T* object() const { return object_; }
    T* operator->() const { return object_; }

private:
    T* object_;
};

// For adapters, which see no more of the C API's own objects than this.

/// Null if the call fails.
[[nodiscard]] Object* find_input(Call& call, TillerInput input);
[[nodiscard]] Input& input_of(Object& input);
[[nodiscard]] TillerStep last_frame_of(Object& input);

/// `metrics` is part of `owner`.
[[nodiscard]] TillerDrawList create_draw_list(Call& call, Object& owner, const ui::Metrics& metrics);
/// Null if the call fails.
[[nodiscard]] ui::DrawList* find_draw_list(Call& call, TillerDrawList list);

}  // namespace tiller::detail::capi
