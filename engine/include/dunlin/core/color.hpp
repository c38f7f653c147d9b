#pragma once

#include <cstdint>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

/// 0 to 255 for 0 to 1, clamped and rounded.
constexpr std::uint8_t to_byte(float fraction) {
    const float bounded = fraction > 0 ? (fraction < 1 ? fraction : 1) : 0;
    return static_cast<std::uint8_t>((static_cast<int>(bounded * 510) + 1) / 2);
}

/// The product of two bytes that each stand for 0 to 1, rounded.
constexpr std::uint8_t multiply_bytes(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(((a * b + 128U) * 257U) >> 16U);
}

/// sRGB with straight alpha, as a paint program shows it.
struct Color {
    std::uint8_t r{};
    std::uint8_t g{};
    std::uint8_t b{};
    std::uint8_t a{255};

    friend constexpr bool operator==(Color, Color) = default;
    /// The same colour with its own alpha multiplied by `alpha`, from 0 to 1.
    constexpr Color faded(float alpha) const { return {r, g, b, multiply_bytes(a, to_byte(alpha))}; }
    friend constexpr Color operator*(Color x, Color y) {
        return {multiply_bytes(x.r, y.r), multiply_bytes(x.g, y.g), multiply_bytes(x.b, y.b), multiply_bytes(x.a, y.a)};
    }
};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

constexpr Color mix(Color from, Color to, float t) {
    const auto channel = [t](float a, float b) { return to_byte(mix(a, b, t) / 255); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

namespace colors {
inline constexpr Color clear{0, 0, 0, 0};
inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color red = rgb(0xff0000);
inline constexpr Color green = rgb(0x00ff00);
inline constexpr Color blue = rgb(0x0000ff);
}  // namespace colors

/// A colour already multiplied by its alpha, as every image and draw list stores it.
struct Pixel {
    std::uint8_t r{};
    std::uint8_t g{};
    std::uint8_t b{};
    std::uint8_t a{};

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

constexpr Pixel to_pixel(Color c) {
    return {multiply_bytes(c.r, c.a), multiply_bytes(c.g, c.a), multiply_bytes(c.b, c.a), c.a};
}

constexpr Color to_color(Pixel p) {
    const auto straight = [p](int channel) {
        return static_cast<std::uint8_t>(channel >= p.a ? 255 : (channel * 255 + p.a / 2) / p.a);
    };
    return p.a == 0 ? colors::clear : Color{straight(p.r), straight(p.g), straight(p.b), p.a};
}

}  // namespace dunlin
