// Errors, and the table from ids to objects.

#include <algorithm>
#include <array>
#include <atomic>
#include <string>

#include "tiller/detail/c_call.hpp"
#include "tiller/detail/utf8.hpp"
#include "tiller/version.hpp"

namespace tiller::detail::capi {
namespace {

/// It has no destructor, so that it still works while a thread or the program ends.
struct StoredError {
    TillerErrorCode code = TILLER_ERROR_NONE;
    const char* function = nullptr;
    std::array<char, 4096> message{};
    std::array<char, 512> for_player{};

    [[nodiscard]] TillerError view() const {
        return {code, function != nullptr ? function : "", message.data(), for_player.data()};
    }
};

struct Thread {
    StoredError error{};
    void (*handler)(const TillerError*, void*) = nullptr;
    void* user = nullptr;
    int callbacks = 0;
    bool in_handler = false;
};
thread_local Thread this_thread;

template <std::size_t Size>
void store(std::array<char, Size>& into, std::string_view text) {
    std::size_t length = std::min(text.size(), Size - 1);
    while (length > 0 && length < text.size() && continues_character(text[length])) --length;
    into[text.copy(into.data(), length)] = '\0';
}

// Ids count up, and each has its place in the table by its remainder. So a stale one finds another id there, and
// threads with inputs of their own need no lock.
struct Entry {
    std::atomic<std::uint32_t> id = 0;
    Object* object = nullptr;
};
std::array<Entry, 4096> entries;
std::atomic<std::uint32_t> next_id = 1;

Entry& entry_of(std::uint32_t id) {
    return entries[id % entries.size()];
}

void delete_with_owned(Object* object) {
    while (!object->owned.empty()) delete_with_owned(object->owned.back());
    if (object->owner != nullptr) std::erase(object->owner->owned, object);
    entry_of(object->id).id = 0;
    delete object;
}

}  // namespace

Object* look_up(std::uint32_t id, const Kind& kind) {
    const Entry& entry = entry_of(id);
    return id != 0 && entry.id == id && entry.object->own_kind == &kind ? entry.object : nullptr;
}

InCallback::InCallback() {
    ++this_thread.callbacks;
}
InCallback::~InCallback() {
    --this_thread.callbacks;
}

bool Call::fail(TillerErrorCode code, std::string_view message, std::string_view for_player) {
    if (!std::exchange(ok_, false)) return false;
    StoredError error{code, function_};  // The handler's own, as it may cause another.
    store(error.message, message);
    store(error.for_player, for_player);
    this_thread.error = error;
    if (this_thread.handler == nullptr || std::exchange(this_thread.in_handler, true)) return false;
    const InCallback callback;
    const TillerError view = error.view();
    this_thread.handler(&view, this_thread.user);
    this_thread.in_handler = false;
    return false;
}

bool Call::report(TillerErrorCode code, const Errors& errors, std::string_view for_player) {
    if (errors.empty()) return ok_;
    std::string lines = to_string(errors);
    lines.pop_back();
    return fail(code, lines, for_player);
}

bool Call::given(const void* pointer, std::string_view argument) {
    return pointer != nullptr ? ok_ : fail(TILLER_ERROR_ARGUMENT, "`" + std::string{argument} + "` is null");
}

bool Call::may_change_objects() {
    return this_thread.callbacks == 0 ? ok_ : fail(TILLER_ERROR_REFUSED, "a callback may not call this");
}

Object* Call::find(std::uint32_t id, const Kind& kind) {
    if (!kind.usable_in_callbacks) may_change_objects();
    Object* object = look_up(id, kind);
    if (object == nullptr) {
        fail(TILLER_ERROR_ID,
             "this " + std::string{kind.name} + (id == 0 ? " is null" : " was destroyed, or was never one"));
    }
    return ok_ ? object : nullptr;
}

std::uint32_t Call::add(std::unique_ptr<Object> object, const Kind& kind, Object* owner) {
    // Twice round, as other threads take numbers too.
    for (std::size_t tries = 0; tries < 2 * entries.size(); ++tries) {
        const std::uint32_t id = next_id++;
        std::uint32_t vacant = 0;
        if (id == 0 || !entry_of(id).id.compare_exchange_strong(vacant, id)) continue;
        object->own_kind = &kind;
        object->id = id;
        object->owner = owner;
        if (owner != nullptr) owner->owned.push_back(object.get());
        entry_of(id).object = object.release();
        return id;
    }
    fail(TILLER_ERROR_REFUSED, "too many objects are alive: the limit is " + std::to_string(entries.size()));
    return 0;
}

void Call::destroy(std::uint32_t id, const Kind& kind) {
    if (id == 0 || !may_change_objects()) return;
    if (Object* object = find(id, kind)) delete_with_owned(object);
}

}  // namespace tiller::detail::capi

using tiller::detail::capi::this_thread;

TillerError tiller_last_error() {
    return this_thread.error.view();
}

void tiller_clear_error() {
    this_thread.error = {};
}

void tiller_set_error_handler(void (*handler)(const TillerError* error, void* user), void* user) {
    this_thread.handler = handler;
    this_thread.user = user;
}

const char* tiller_version() {
    return tiller::version().data();  // NOLINT(bugprone-suspicious-stringview-data-usage): it is a literal.
}
