#pragma once

#include <memory>
#include <string_view>

namespace dunlin {

namespace bulletml {
struct Program;
}

/// A BulletML file, checked and compiled once. Copies share the code. A PatternRunner plays it.
class Pattern {
public:
    /// A fault throws an Error with the file, the line and the cause.
    static Pattern load(std::string_view path);
    /// From the bytes of a file. `name` stands for the file in errors.
    static Pattern from_bytes(std::string_view bytes, std::string_view name = "pattern");

private:
    friend class Loader;
    friend class PatternRunner;
    explicit Pattern(std::shared_ptr<const bulletml::Program> program) : program_{std::move(program)} {}

    std::shared_ptr<const bulletml::Program> program_;
};

}  // namespace dunlin
