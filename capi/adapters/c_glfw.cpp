#include "platform.hpp"
#include "tiller/glfw.h"
#include "tiller/glfw.hpp"

namespace capi = tiller::detail::capi;

TillerGlfw tiller_glfw_create(TillerInput input, GLFWwindow* window) {
    capi::Call call{__func__};
    call.given(window, "window");
    return {capi::create_adapter<tiller::Glfw>(call, input, window)};
}

void tiller_glfw_destroy(TillerGlfw adapter) {
    capi::destroy_adapter<tiller::Glfw>(__func__, adapter.id);
}

TillerStep tiller_glfw_frame(TillerGlfw adapter) {
    return capi::adapter_frame<tiller::Glfw>(__func__, adapter.id);
}

bool tiller_glfw_load_mappings(TillerGlfw adapter, const char* path) {
    return capi::adapter_load_mappings<tiller::Glfw>(__func__, adapter.id, path);
}
