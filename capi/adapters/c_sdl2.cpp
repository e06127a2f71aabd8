#include "platform.hpp"
#include "tiller/sdl2.h"
#include "tiller/sdl2.hpp"

namespace capi = tiller::detail::capi;

TillerSdl2 tiller_sdl2_create(TillerInput input) {
    capi::Call call{__func__};
    return {capi::create_adapter<tiller::Sdl2>(call, input)};
}

bool tiller_sdl2_handle(TillerSdl2 adapter, const SDL_Event* event) {
    capi::CallOn<capi::AdapterObject<tiller::Sdl2>> call{__func__, adapter.id};
    if (call.given(event, "event")) call->adapter.handle(*event);
    return call.ok();
}

void tiller_sdl2_destroy(TillerSdl2 adapter) {
    capi::destroy_adapter<tiller::Sdl2>(__func__, adapter.id);
}

TillerStep tiller_sdl2_frame(TillerSdl2 adapter) {
    return capi::adapter_frame<tiller::Sdl2>(__func__, adapter.id);
}

bool tiller_sdl2_load_mappings(TillerSdl2 adapter, const char* path) {
    return capi::adapter_load_mappings<tiller::Sdl2>(__func__, adapter.id, path);
}
