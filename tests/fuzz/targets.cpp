#include "fuzz/targets.hpp"

#include <filesystem>
#include <fstream>

namespace dunlin::fuzz {

Workshop::Workshop() : patterns{Assets{{.folders = {DUNLIN_SOURCE "/assets"}}}} {
    Image sheet{{16, 16}, colors::red};
    sheet.paste(Image{{4, 4}}, {12, 12});
    save_png(folder / "sheet.png", sheet);
    save_png(folder / "grey.png", Image{{4, 4}, rgb(0x808080)});
}

void Workshop::lay_out(std::string_view input) const {
    constexpr std::string_view divider = "\n====\n";
    for (const std::string_view name : {"first", "second", "third"}) {
        const std::string_view part = input.substr(0, input.find(divider));
        write(name, part);
        input.remove_prefix(std::min(part.size() + divider.size(), input.size()));
    }
}

std::string Workshop::write(std::string_view name, std::string_view bytes) const {
    std::string path = folder / name;
    const std::filesystem::path file{std::u8string{path.begin(), path.end()}};
    std::filesystem::remove(file);
    std::ofstream{file, std::ios::binary} << bytes;
    return path;
}

}  // namespace dunlin::fuzz
