// Stands in for libc++'s header `__assertion_handler`, which says what a failed check does, such as
// that of a vector's index. It is compiled once for all builds, so assertions.h decides.

#pragma once

#include <__config>
#include <__verbose_abort>

inline void statewalk_assertion(const char* what);

#define _LIBCPP_ASSERTION_HANDLER(what) ::statewalk_assertion(what)
