#include "asset/bmfont.hpp"

#include <sstream>
#include <vector>

#include "asset/xml_file.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

constexpr std::int64_t max_fields = 64;

/// A line of the text form, or an element of the XML form. The two have the same tags and keys.
struct Record {
    std::string tag{};
    std::vector<std::pair<std::string_view, std::string_view>> fields{};

    std::optional<std::string_view> find(std::string_view key) const {
        for (const auto& [name, value] : fields) {
            if (name.size() == key.size() && (name == key || lowercase(name) == lowercase(key))) return value;
        }
        return std::nullopt;
    }

    bool is(std::string_view key, double value) const { return parse_number(find(key).value_or("")) == value; }

    double number(std::string_view key, double limit, std::optional<double> fallback) const {
        const std::optional<std::string_view> text = find(key);
        const std::optional<double> value = text ? parse_number(*text) : fallback;
        if (!text && !value) throw Error{format("'{}' has no '{}'", tag, key)};
        if (!value || std::abs(*value) > limit) throw Error{format("{}={} is not a usable number", key, *text)};
        return *value;
    }
    int pixels(std::string_view key, std::optional<double> fallback = {}) const {
        return round_to_int(static_cast<float>(number(key, 65535, fallback)));
    }
    char32_t character(std::string_view key) const {
        return static_cast<char32_t>(static_cast<std::int64_t>(number(key, 0xFFFFFFFF, {})));
    }
};

void count(Allowance& allowance) {
    if (!allowance.take()) throw Error{allowance.refusal()};
}

void apply(BmFont& font, const Record& record, BmFontAllowances& allowed) {
    if (record.tag == "info") {
        font.size = std::abs(record.pixels("size", 0));
        font.face = record.find("face").value_or("");
    } else if (record.tag == "common") {
        font.line_height = record.pixels("lineHeight");
        font.base = record.pixels("base", font.line_height);
        font.packed = record.is("packed", 1);
        font.outline_in_alpha = record.is("alphaChnl", BmFont::glyph_and_outline);
    } else if (record.tag == "page") {
        count(allowed.pages);
        font.pages[record.pixels("id", 0)] = record.find("file").value_or("");
    } else if (record.tag == "char") {
        count(allowed.glyphs);
        font.glyphs[record.character("id")] = {
            .stored = {record.pixels("x"), record.pixels("y"), record.pixels("width"), record.pixels("height")},
            .offset = {record.pixels("xoffset", 0), record.pixels("yoffset", 0)},
            .advance = record.pixels("xadvance"),
            .page = record.pixels("page", 0),
            .channels = record.pixels("chnl", 0)};
    } else if (record.tag == "kerning") {
        count(allowed.pairs);
        font.kerning[{record.character("first"), record.character("second")}] = record.pixels("amount");
    }
}

Record split_line(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    const auto take_word = [&line, blanks] {
        const std::string_view word = line.substr(0, line.find_first_of(blanks));
        line.remove_prefix(word.size());
        return word;
    };
    Record record{.tag = lowercase(take_word())};
    Allowance fields{max_fields, "fields in a line"};
    while (!line.empty()) {
        count(fields);
        const std::string_view key = trimmed(take_until(line, '='));
        // `letter` comes last, and holds the bare character, which may be a quote or an equals sign.
        if (key == "letter" && record.find("xadvance")) break;
        const bool quoted = line.starts_with('"');
        line.remove_prefix(quoted ? 1 : 0);
        record.fields.emplace_back(key, quoted ? take_until(line, '"') : take_word());
    }
    return record;
}

/// The latest `chars` or `kernings` line, and how many of the lines that it announced have followed.
struct List {
    std::string item_tag{};
    double announced{};
    int seen{};

    void note(const Record& record) {
        if (record.tag == item_tag) ++seen;
        if (record.tag != "chars" && record.tag != "kernings") return;
        *this = {record.tag.substr(0, record.tag.size() - 1),
                 parse_number(record.find("count").value_or("")).value_or(0)};
    }
};

void read_text_form(BmFont& font, std::string_view path, std::string_view text) {
    BmFontAllowances allowed;
    List list;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view written = trimmed(take_until(text, '\n'));
        if (written.empty()) continue;
        try {
            const Record record = split_line(written);
            apply(font, record, allowed);
            list.note(record);
        } catch (const Error& error) {
            throw Error{path, line, error.what()};
        }
    }
    // Only a warning, since some tools count wrongly, and people delete glyphs by hand.
    if (list.seen < list.announced) {
        font.warnings.push_back(format("it may be cut short: it ends after {} of its {} '{}' lines", list.seen,
                                       list.announced, list.item_tag));
    }
}

void read_xml_form(BmFont& font, std::string_view path, std::string_view text) {
    const XmlFile xml{path, text};
    BmFontAllowances allowed;
    const auto read = [&](pugi::xml_node node) {
        Record record{.tag = lowercase(node.name())};
        for (const pugi::xml_attribute field : node.attributes())
            record.fields.emplace_back(field.name(), field.value());
        try {
            apply(font, record, allowed);
        } catch (const Error& error) {
            xml.fail(node, error.what());
        }
    };
    for (const pugi::xml_node section : xml.root("font")) {
        read(section);
        for (const pugi::xml_node item : section) read(item);
    }
}

pugi::xml_node append(pugi::xml_node parent, const char* tag,
                      std::initializer_list<std::pair<const char*, std::int64_t>> fields) {
    pugi::xml_node node = parent.append_child(tag);
    for (const auto& [key, value] : fields) node.append_attribute(key) = value;
    return node;
}

}  // namespace

BmFont read_bmfont(std::string_view path, std::string bytes) {
    check_text_size(path, bytes.size());
    BmFont font;
    if (bytes.starts_with("BMF")) {
        font = read_binary_bmfont(path, bytes);
    } else {
        const std::string text = text_of(path, std::move(bytes));
        const bool xml = trimmed(text).starts_with('<');
        font.format = xml ? "BMFont XML" : "BMFont text";
        (xml ? read_xml_form : read_text_form)(font, path, text);
    }
    if (font.line_height <= 0 || font.glyphs.empty()) {
        throw Error{path, 0, "not a TrueType or OpenType font, nor a BMFont with a line height and glyphs"};
    }
    if (font.size == 0) font.size = font.line_height;
    return font;
}

std::string write_bmfont(const BmFont& font) {
    pugi::xml_document document;
    const pugi::xml_node root = document.append_child("font");
    append(root, "info", {{"size", font.size}, {"unicode", 1}}).prepend_attribute("face") = font.face.c_str();
    append(root, "common",
           {{"lineHeight", font.line_height},
            {"base", font.base},
            {"scaleW", font.page_size.x},
            {"scaleH", font.page_size.y},
            {"pages", std::ssize(font.pages)}});
    const pugi::xml_node pages = append(root, "pages", {});
    for (const auto& [id, file] : font.pages)
        append(pages, "page", {{"id", id}}).append_attribute("file") = file.c_str();
    const pugi::xml_node glyphs = append(root, "chars", {{"count", std::ssize(font.glyphs)}});
    for (const auto& [id, glyph] : font.glyphs) {
        append(glyphs, "char",
               {{"id", id},
                {"x", glyph.stored.x},
                {"y", glyph.stored.y},
                {"width", glyph.stored.width},
                {"height", glyph.stored.height},
                {"xoffset", glyph.offset.x},
                {"yoffset", glyph.offset.y},
                {"xadvance", glyph.advance},
                {"page", glyph.page},
                {"chnl", 15}});
    }
    const pugi::xml_node pairs = append(root, "kernings", {{"count", std::ssize(font.kerning)}});
    for (const auto& [pair, amount] : font.kerning) {
        append(pairs, "kerning", {{"first", pair.first}, {"second", pair.second}, {"amount", amount}});
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace dunlin
