#include "device/device_names.hpp"

#include "base/text.hpp"

namespace tiller::detail {

bool is_named(const DeviceInfo& device, std::string_view text) {
    const auto matches = [&device](const std::string& part) {
        return lower(device.id) == part || lower(device.serial) == part ||
               lower(device.name).find(part) != std::string::npos;
    };
    const std::string ordinal = '#' + std::to_string(device.ordinal);
    return matches(lower(text)) ||
           (text.ends_with(ordinal) && matches(lower(trim(text.substr(0, text.size() - ordinal.size())))));
}

bool has_serial(const DeviceInfo& device) {
    return device.serial.find_first_not_of("0:- ") != std::string::npos;
}

bool are_identical(const DeviceInfo& a, const DeviceInfo& b) {
    return a.kind == b.kind && a.id == b.id && a.serial == b.serial && (!a.id.empty() || a.name == b.name);
}

std::string saved_name(const DeviceInfo& device) {
    std::string name = device.id.empty() ? device.name : device.id;
    if (name.empty()) return name;
    if (has_serial(device)) return name + '/' + device.serial;
    return device.ordinal > 1 ? name + '#' + std::to_string(device.ordinal) : name;
}

}  // namespace tiller::detail
