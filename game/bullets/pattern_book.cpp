#include "bullets/pattern_book.hpp"

#include <dunlin/asset/assets.hpp>
#include <dunlin/core/file.hpp>
#include <dunlin/core/format.hpp>

#include "bullets/stages.hpp"

namespace demo::bullets {

using namespace dunlin;

PatternBook::PatternBook(const Assets& assets) {
    const auto load = [&](const char* name) {
        const std::string path = assets.locate(format("patterns/{}.xml", name));
        std::string text = read_file(path);
        patterns_.emplace(name, Pattern::from_bytes(text, path));
        std::erase(text, '\r');
        fingerprint_.add(text);
    };
    for (std::size_t species = 0; species < species_count; ++species) {
        load(traits_of(static_cast<Species>(species)).pattern);
    }
    for (int stage = 0; stage < stage_count; ++stage) {
        for (const Phase& phase : stage_at(stage).phases) load(phase.pattern);
    }
}

std::vector<LabeledBullet> PatternBook::labels() {
    constexpr std::array hues{"rose", "violet", "sky", "mint"};
    constexpr std::array forms{"dot", "orb", "needle", "moon"};
    std::vector<LabeledBullet> labels;
    labels.reserve(bullet_kind_count);
    for (std::uint32_t kind = 0; kind < bullet_kind_count; ++kind) {
        labels.push_back(
            {format("{}-{}", hues[kind % hue_count], forms[kind / hue_count]), kind, radius_of_kind(kind)});
    }
    return labels;
}

}  // namespace demo::bullets
