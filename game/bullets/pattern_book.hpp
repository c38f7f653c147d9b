#pragma once

#include <dunlin/asset/pattern.hpp>
#include <dunlin/world/pattern_runner.hpp>
#include <map>
#include <string>

namespace dunlin {
class Assets;
}

namespace demo::bullets {

/// Every pattern that the stages name, compiled.
class PatternBook {
public:
    explicit PatternBook(const dunlin::Assets& assets);

    const dunlin::Pattern& operator[](std::string_view name) const { return patterns_.find(name)->second; }
    const std::map<std::string, dunlin::Pattern, std::less<>>& all() const { return patterns_; }
    /// Changes whenever the text of a pattern does.
    std::uint64_t fingerprint() const { return fingerprint_.value(); }

    /// The label of each kind of bullet.
    static std::vector<dunlin::LabeledBullet> labels();

private:
    std::map<std::string, dunlin::Pattern, std::less<>> patterns_;
    dunlin::Hasher fingerprint_;
};

}  // namespace demo::bullets
