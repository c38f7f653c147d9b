#include <algorithm>
#include <array>
#include <iostream>

#include "cases.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/frame/clock.hpp"

namespace dunlin::bench {

std::vector<double> time_in_turns(std::span<const Side> sides, int runs) {
    constexpr int rounds = 5;
    constexpr Duration turn = std::chrono::milliseconds{150};
    const SystemClock clock;
    std::vector<std::vector<double>> times(sides.size());
    for (int round = 1; round <= rounds; ++round) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides[side].run();  // The other sides have emptied the caches.
            const Duration turn_start = clock.now();
            while (runs > 0 ? std::ssize(times[side]) * rounds < runs * round : clock.now() - turn_start < turn) {
                const Duration start = clock.now();
                sides[side].run();
                times[side].push_back(to_milliseconds(clock.now() - start));
            }
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& all : times) {
        std::ranges::sort(all);
        medians.push_back(all[all.size() / 2]);
    }
    return medians;
}

void Table::print_header() {
    std::cout << "| work | Dunlin, ms | peer | peer, ms | peer / Dunlin |\n| --- | ---: | --- | ---: | ---: |\n";
}

void Table::compare(const std::string& work, std::span<const Side> sides) const {
    if (work.find(only) == std::string::npos) return;
    const std::vector<double> medians = time_in_turns(sides);
    if (sides.size() == 1) std::cout << format("| {} | {:.3g} | | | |\n", work, medians[0]);
    for (std::size_t peer = 1; peer < sides.size(); ++peer) {
        std::cout << format("| {} | {:.3g} | {} | {:.3g} | {:.2f} |\n", work, medians[0], sides[peer].name,
                            medians[peer], medians[peer] / medians[0]);
    }
    std::cout.flush();
}

void Table::compare(const std::string& work, std::string peer, const std::function<void()>& ours,
                    const std::function<void()>& theirs) const {
    compare(work, std::array{Side{"Dunlin", ours}, Side{std::move(peer), theirs}});
}

}  // namespace dunlin::bench
