#include "platform.hpp"
#include "tiller/sdl3.h"
#include "tiller/sdl3.hpp"

namespace capi = tiller::detail::capi;

TillerSdl3 tiller_sdl3_create(TillerInput input) {
    capi::Call call{__func__};
    return {capi::create_adapter<tiller::Sdl3>(call, input)};
}

bool tiller_sdl3_handle(TillerSdl3 adapter, const SDL_Event* event) {
    capi::CallOn<capi::AdapterObject<tiller::Sdl3>> call{__func__, adapter.id};
    if (call.given(event, "event")) call->adapter.handle(*event);
    return call.ok();
}

void tiller_sdl3_destroy(TillerSdl3 adapter) {
    capi::destroy_adapter<tiller::Sdl3>(__func__, adapter.id);
}

TillerStep tiller_sdl3_frame(TillerSdl3 adapter) {
    return capi::adapter_frame<tiller::Sdl3>(__func__, adapter.id);
}

bool tiller_sdl3_load_mappings(TillerSdl3 adapter, const char* path) {
    return capi::adapter_load_mappings<tiller::Sdl3>(__func__, adapter.id, path);
}
