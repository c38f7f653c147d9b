#pragma once

namespace dunlin {

/// Prints the broken rule and aborts. Use DUNLIN_CHECK instead.
[[noreturn]] void check_failed(const char* rule, const char* file, int line);

}  // namespace dunlin

/// Catches misuse by the programmer. With NDEBUG the condition is not evaluated. Bad data throws Error instead.
#ifdef NDEBUG
#define DUNLIN_CHECK(condition, rule) static_cast<void>(sizeof(!(condition)))
#else
#define DUNLIN_CHECK(condition, rule) ((condition) ? void() : ::dunlin::check_failed(rule, __FILE__, __LINE__))
#endif
