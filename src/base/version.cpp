#include "tiller/version.hpp"

namespace tiller {

std::string_view version() {
    return TILLER_VERSION;
}

}  // namespace tiller
