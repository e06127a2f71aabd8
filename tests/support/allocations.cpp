#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t count = 0;
std::size_t freed = 0;

void* allocate(std::size_t size) noexcept {
    ++count;
    return std::malloc(size == 0 ? 1 : size);
}

void release(void* memory) noexcept {
    freed += memory != nullptr ? 1 : 0;
    std::free(memory);
}

}  // namespace

std::size_t tiller::test::allocations() {
    return count;
}

std::size_t tiller::test::live_allocations() {
    return count - freed;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(size);
}

void* operator new(std::size_t size) {
    void* memory = allocate(size);
    if (memory == nullptr) std::abort();
    return memory;
}

void operator delete(void* memory) noexcept {
    release(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    release(memory);
}
