// Exceptions. The compiler can emit them, but its libc++ was built without, so this is the part of the
// Itanium C++ ABI that `throw` and `catch` call. WebAssembly itself unwinds the stack.

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <stdexcept>
#include <typeinfo>

namespace {

// How libc++abi lays out every `type_info`.
struct Type : std::type_info {
    virtual void unused1() const;
    virtual void unused2() const;
    // If it can, `object` becomes what the handler is to get.
    virtual bool can_catch(const std::type_info* thrown, void*& object) const = 0;
};

// It lies just before the object that is thrown.
struct alignas(16) Thrown {
    const std::type_info* type;
    void* (*destroy)(void*);
    void* as_caught;
    Thrown* outer;
    int handlers;
    bool is_rethrown;
};

// The exception of the innermost handler that is running.
Thrown* caught;

bool catches(const std::type_info* handler, Thrown* thrown) {
    thrown->as_caught = thrown + 1;
    return !handler || static_cast<const Type*>(handler)->can_catch(thrown->type, thrown->as_caught);
}

// Reads a LEB128 number.
int next_number(const uint8_t*& at, bool is_signed = false) {
    int number = 0, bits = 0;
    do {
        number |= (*at & 0x7f) << bits;
        bits += 7;
    } while (*at++ & 0x80);
    return is_signed && (at[-1] & 0x40) ? number - (1 << bits) : number;
}

}  // namespace

extern "C" {

void statewalk_throwing(const char* type, const char* what);
[[noreturn]] void statewalk_lacks(const char* what);

// A handler's code says here where it is, and reads which of its `catch` clauses to take.
struct {
    int site;
    const uint8_t* table;
    int clause;
} __wasm_lpad_context;

// A function's table has a header, a first action for each site, the chains of actions, and the types.
int _Unwind_CallPersonality(Thrown* thrown) {
    const uint8_t* at = __wasm_lpad_context.table + 2;
    int types_offset = next_number(at);
    auto types_end = reinterpret_cast<const std::type_info* const*>(at + types_offset);
    at++;
    int sites_size = next_number(at);
    const uint8_t* actions = at + sites_size;
    int first_action = 0;
    for (int site = 0; site <= __wasm_lpad_context.site; site++) {
        next_number(at);
        first_action = next_number(at);
    }

    __wasm_lpad_context.clause = 0;
    for (at = actions + first_action - 1; first_action;) {
        int clause = next_number(at, true);
        if (clause > 0 && catches(types_end[-clause], thrown)) {
            __wasm_lpad_context.clause = clause;
            break;
        }
        const uint8_t* link = at;
        int distance = next_number(at, true);
        if (!distance) break;
        at = link + distance;
    }
    return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept {
    return static_cast<Thrown*>(calloc(1, sizeof(Thrown) + size)) + 1;
}

void __cxa_free_exception(void* object) noexcept { free(static_cast<Thrown*>(object) - 1); }

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
    Thrown* thrown = static_cast<Thrown*>(object) - 1;
    thrown->type = type;
    thrown->destroy = destroy;
    bool is_standard = catches(&typeid(std::exception), thrown);
    statewalk_throwing(type->name(),
                       is_standard ? static_cast<std::exception*>(thrown->as_caught)->what() : "");
    thrown->as_caught = object;
    __builtin_wasm_throw(0, thrown);
}

void* __cxa_get_exception_ptr(void* thrown) noexcept {
    return static_cast<Thrown*>(thrown)->as_caught;
}

void* __cxa_begin_catch(void* address) noexcept {
    Thrown* thrown = static_cast<Thrown*>(address);
    if (thrown->handlers++ == 0) {
        thrown->outer = caught;
        caught = thrown;
    }
    thrown->is_rethrown = false;
    return thrown->as_caught;
}

void __cxa_end_catch() {
    Thrown* thrown = caught;
    if (--thrown->handlers > 0) return;
    caught = thrown->outer;
    if (thrown->is_rethrown) return;
    if (thrown->destroy) thrown->destroy(thrown + 1);
    free(thrown);
}

void __cxa_rethrow() {
    if (!caught) abort();
    caught->is_rethrown = true;
    __builtin_wasm_throw(0, caught);
}

// Where the library would throw, as `stoi` does, it calls `std::__libcpp_verbose_abort` with a format
// such as `out_of_range was thrown in -fno-exceptions mode with message "%s"`. This replaces that.
void throw_for_library(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_for_library(const char* format, ...) {
    va_list values;
    va_start(values, format);
    auto is = [&](const char* name) { return strncmp(format, name, strlen(name)) == 0; };
    if (is("invalid_argument")) throw std::invalid_argument(va_arg(values, const char*));
    if (is("out_of_range")) throw std::out_of_range(va_arg(values, const char*));
    if (is("length_error")) throw std::length_error(va_arg(values, const char*));
    statewalk_lacks(format);
}

}  // extern "C"
