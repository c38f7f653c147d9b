#pragma once

#include <string>
#include <vector>

// One sprite in every format: 4x2 pixels at 1,3 in a box of 8x6, stored at 2,1 on "sheet.png".
namespace dunlin::test {

struct AtlasSample {
    std::string label;
    int turns;  ///< Clockwise.
    std::string text;
};

inline std::string plist(const std::string& format, const std::string& frame) {
    return "<plist><dict><key>frames</key>\n<dict><key>bird</key><dict>" + frame +
           "</dict></dict>\n<key>metadata</key><dict><key>format</key><integer>" + format +
           "</integer><key>textureFileName</key><string>sheet.png</string></dict></dict></plist>";
}

inline const std::string json_frame = R"("frame": {"x": 2, "y": 1, "w": 4, "h": 2}, "rotated": true,
    "spriteSourceSize": {"x": 1, "y": 3, "w": 4, "h": 2}, "sourceSize": {"w": 8, "h": 6})";
inline const std::string json_hash = R"({"meta": {"image": "sheet.png"}, "frames": {"bird": {)" + json_frame + "}}}";

inline const std::string sparrow = R"(<TextureAtlas imagePath="sheet.png">
    <SubTexture name="bird" x="2" y="1" width="2" height="4" rotated="true"
                frameX="-1" frameY="-3" frameWidth="8" frameHeight="6"/></TextureAtlas>)";

inline std::string libgdx(const std::string& rotate) {
    return "sheet.png\nsize:8,8\nbird\nrotate:" + rotate + "\nbounds:2,1,4,2\noffsets:1,1,8,6\n";
}

inline std::vector<AtlasSample> atlas_samples() {
    const std::string second =
        "<key>frame</key><string>{{2,1},{4,2}}</string><key>offset</key><string>{-1, -1}"
        "</string><key>sourceSize</key><string>{8,6}</string>";
    return {
        {"Sparrow", 1, sparrow},
        {"hash", 1, json_hash},
        {"array", 1,
         R"({"meta": {"image": "C:\\art\\SHEET.png"}, "frames": [{"filename": "bird", )" + json_frame + "}]}"},
        {"Phaser", 1,
         R"({"textures": [{"image": "sheet.png", "frames": [{"filename": "bird", )" + json_frame + "}]}]}"},
        {"old libGDX", 3,
         "\nsheet.png\nformat: RGBA8888\nfilter: Linear,Linear\nbird\n  rotate: true\n  xy: 2, 1\n  size: 4, 2\n"
         "  orig: 8, 6\n  offset: 1, 1\n  index: -1\n"},
        {"libGDX 0", 0, libgdx("false")},
        {"libGDX 90", 3, libgdx("90")},
        {"libGDX 180", 2, libgdx("180")},
        {"libGDX 270", 1, libgdx("270")},
        {"plist 0", 0,
         plist("0",
               "<key>x</key><integer>2</integer><key>y</key><integer>1</integer><key>width</key><integer>4"
               "</integer><key>height</key><integer>2</integer><key>offsetX</key><real>-1</real><key>offsetY</key>"
               "<real>-1</real><key>originalWidth</key><integer>-8</integer><key>originalHeight</key>"
               "<integer>6</integer>")},
        {"plist 1", 0, plist("1", second)},
        {"plist 2", 1, plist("2", second + "<key>rotated</key><true/>")},
        {"plist 3", 1,
         plist("3",
               "<key>textureRect</key><string>{{2,1},{9,9}}</string><key>spriteSize</key><string>{4,2}</string>"
               "<key>spriteOffset</key><string>{-1,-1}</string><key>spriteSourceSize</key><string>{8,6}</string>"
               "<key>textureRotated</key><true/><key>aliases</key><array><string>dunlin</string></array>")},
    };
}

}  // namespace dunlin::test
