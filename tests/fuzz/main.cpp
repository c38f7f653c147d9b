// The program that tools/fuzz runs. libFuzzer supplies main().
#include <algorithm>
#include <cstdlib>

#include "dunlin/core/log.hpp"
#include "fuzz/targets.hpp"

namespace {

const dunlin::fuzz::Target& chosen_target() {
    using dunlin::fuzz::targets;
    const char* name = std::getenv("DUNLIN_FUZZ_TARGET");
    const auto* found = std::ranges::find(targets, name != nullptr ? name : "", &dunlin::fuzz::Target::name);
    if (found == targets.end()) throw std::invalid_argument{"DUNLIN_FUZZ_TARGET must name a target"};
    return *found;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const dunlin::fuzz::Target& target = chosen_target();
    static const dunlin::fuzz::Workshop workshop;
    dunlin::log::set_level(dunlin::log::Level::off);
    dunlin::test::error_of([&] { target.run(workshop, {reinterpret_cast<const char*>(bytes), size}); });
    return 0;
}
