#include <SDL_image.h>

#include <array>
#include <utility>

#include "asset/image_formats.hpp"
#include "asset/sdl_surface.hpp"
#include "asset/xml_file.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// In pixels at 96 to the inch. Zero for a percentage or no length at all.
double svg_length(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"px", 1}, {"pt", 96.0 / 72}, {"pc", 16}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}}};
    for (const auto& [unit, pixels] : units) {
        if (text.ends_with(unit)) return parse_number(text.substr(0, text.size() - 2)).value_or(0) * pixels;
    }
    return parse_number(text).value_or(0);
}

Vec2 svg_size(const XmlFile& xml) {
    const pugi::xml_node svg = xml.root("svg");
    std::string box = svg.attribute("viewBox").value();
    std::ranges::replace(box, ',', ' ');
    std::array<double, 4> view{};
    std::string_view rest = box;
    for (double& number : view) {
        rest = trimmed(rest);
        number = parse_number(take_until(rest, ' ')).value_or(0);
    }
    const double width = svg_length(svg.attribute("width").value());
    const double height = svg_length(svg.attribute("height").value());
    const Vec2 size{static_cast<float>(width > 0 ? width : view[2]), static_cast<float>(height > 0 ? height : view[3])};
    if (size.x <= 0 || size.y <= 0) xml.fail(svg, "the SVG has no size: give it a width and height, or a viewBox");
    return size;
}

}  // namespace

Image draw_svg(EncodedImage& file, float scale) {
    const std::string text = text_of(file.path, std::move(file.bytes));
    if (!trimmed(text).starts_with('<')) file.fail_as_unknown();
    Image image = file.blank(round_to_int(max(svg_size(XmlFile{file.path, text}) * scale, {1, 1})));
    const SdlSurface surface{IMG_LoadSizedSVG_RW(stream_of(text).get(), image.size().x, image.size().y),
                             SDL_FreeSurface};
    if (!surface) throw Error{file.path, 0, format("the SVG cannot be drawn: {}", SDL_GetError())};
    convert_rows(*surface, image, Alpha::straight, ChannelOrder::rgba);
    return image;
}

}  // namespace dunlin
