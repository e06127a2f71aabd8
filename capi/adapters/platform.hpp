#pragma once

// What the C functions of all platforms' adapters share. `function` is the name that errors give.

#include <cstdint>

#include "tiller/detail/c_call.hpp"

namespace tiller::detail::capi {

template <class Adapter>
struct AdapterObject : Object {
    static constexpr Kind kind{"adapter"};

    template <class... Arguments>
    explicit AdapterObject(Object& input, Arguments... arguments) : adapter(input_of(input), arguments...) {}

    Adapter adapter;
};

template <class Adapter, class... Arguments>
std::uint32_t create_adapter(Call& call, TillerInput input, Arguments... arguments) {
    Object* fed = find_input(call, input);
    return fed != nullptr ? call.create<AdapterObject<Adapter>>(fed, *fed, arguments...) : 0;
}

template <class Adapter>
void destroy_adapter(const char* function, std::uint32_t id) {
    Call{function}.destroy(id, AdapterObject<Adapter>::kind);
}

template <class Adapter>
TillerStep adapter_frame(const char* function, std::uint32_t id) {
    const CallOn<AdapterObject<Adapter>> call{function, id};
    if (!call.ok()) return {};
    call->adapter.frame();
    return last_frame_of(*call->owner);
}

template <class Adapter>
bool adapter_load_mappings(const char* function, std::uint32_t id, const char* path) {
    CallOn<AdapterObject<Adapter>> call{function, id};
    return call.given(path, "path") && call.report(TILLER_ERROR_DATA, call->adapter.load_mappings(path));
}

}  // namespace tiller::detail::capi
