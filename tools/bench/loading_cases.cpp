#include <filesystem>
#include <nlohmann/json.hpp>
#include <random>

#include "cases.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin::bench {
namespace {

/// A TexturePacker export of 16x16 frames, in a temporary folder.
class SampleAtlas {
public:
    explicit SampleAtlas(int frames) : frames_{frames} {
        constexpr int side = 16;
        constexpr int columns = 100;
        std::filesystem::create_directories(folder_);
        Image image{IVec2{columns, (frames + columns - 1) / columns} * side};
        std::string list;
        for (int i = 0; i < frames; ++i) {
            const IVec2 corner = IVec2{i % columns, i / columns} * side;
            image.paste(Image{{side - 2, side - 2}, rgb(static_cast<std::uint32_t>(i) * 40503U)}, corner + IVec2{1, 1});
            list += format(
                R"({}"walk_{}.png": {{"frame": {{"x": {}, "y": {}, "w": 16, "h": 16}}, "trimmed": true, )"
                R"("spriteSourceSize": {{"x": 2, "y": 2, "w": 16, "h": 16}}, "sourceSize": {{"w": 20, "h": 20}}}})",
                i == 0 ? "" : ",\n", i, corner.x, corner.y);
        }
        save_png(path("atlas.png"), image);
        write_file(path("atlas.json"), R"({"meta": {"image": "atlas.png"}, "frames": {)" + list + "}}");
    }
    SampleAtlas(const SampleAtlas&) = delete;
    SampleAtlas& operator=(const SampleAtlas&) = delete;
    ~SampleAtlas() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    void load() const { check(Assets{}.atlas(path("atlas.json")).frames().size()); }
    /// What any loader must do before it has a single sprite.
    void parse_and_decode() const {
        load_image(path("atlas.png"));
        check(nlohmann::json::parse(read_file(path("atlas.json"))).at("frames").size());
    }

private:
    std::string path(const char* name) const { return (folder_ / name).string(); }
    void check(std::size_t found) const {
        if (std::cmp_not_equal(found, frames_)) throw Error{format("{} of {} frames were read", found, frames_)};
    }

    int frames_;
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / format("dunlin-bench-{}", std::random_device{}());
};

}  // namespace

void add_loading_cases(Table& table) {
    for (const auto& [frames, written] : {std::pair{10'000, "10,000"}, std::pair{40'000, "40,000"}}) {
        const SampleAtlas atlas{frames};
        table.compare(
            format("load an atlas of {} frames", written), "only parsing its JSON and decoding its PNG",
            [&atlas] { atlas.load(); }, [&atlas] { atlas.parse_and_decode(); });
    }
}

}  // namespace dunlin::bench
