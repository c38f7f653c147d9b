// Its other headers need this one first.
#include <bulletml/bulletmlparser.h>
// The rest of the library.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <memory>
#include <numbers>

#include "cases.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/pattern_runner.hpp"
#include "machine.hpp"

// Each side runs every script, moves every bullet and tests it against the bounds.
namespace dunlin::bench {
namespace {

constexpr Vec2 target{30, 200};
constexpr Rect bounds = Rect::around({}, {1e9F, 1e9F});

struct Kind {
    const char* name;
    const char* script;
};

constexpr std::array kinds{
    Kind{"in a long wait", "<wait>999999999</wait>"},
    Kind{"changing direction and speed",
         "<changeDirection><direction type='sequence'>0.001</direction><term>99999999</term></changeDirection>"
         "<changeSpeed><speed>2</speed><term>99999999</term></changeSpeed><wait>999999999</wait>"},
    Kind{"aiming every tick",
         "<repeat><times>999999999</times><action><changeDirection><direction type='aim'>60</direction><term>1</term>"
         "</changeDirection><wait>1</wait></action></repeat>"},
};

std::string volley(int count, std::string_view script) {
    return format(
        "<bulletml><action label='top'><repeat><times>{}</times><action><fire>"
        "<direction type='sequence'>7.3</direction><speed type='sequence'>0.0001</speed>"
        "<bullet><action>{}</action></bullet></fire></action></repeat></action></bulletml>",
        count, script);
}

class OurField {
public:
    explicit OurField(const std::string& text) : pattern_{Pattern::from_bytes(text)} {}

    void fire_afresh() {
        pool_.clear();
        runner_.start(pattern_);
        step();
    }
    void step() { runner_.advance(target, bounds); }
    std::size_t size() const { return pool_.size(); }

private:
    Pattern pattern_;
    BulletPool pool_;
    PatternRunner runner_{pool_};
};

class PeerField {
public:
    explicit PeerField(const std::string& text) {
        // The library reads only files.
        const Scratch scratch;
        const std::string path = scratch.write("pattern.xml", text);
        parser_ = std::make_unique<BulletMLParserTinyXML>(path.c_str());
        parser_->build();
    }

    void fire_afresh() {
        shots_.clear();
        Shot{parser_.get(), *this, {}, 180, 0}.run();
        ++turn_;
    }
    void step() {
        std::erase_if(shots_, [](const std::unique_ptr<Shot>& shot) { return !shot->step(); });
        ++turn_;
    }
    std::size_t size() const { return shots_.size(); }

private:
    /// Like Dunlin's bullets, it works out its velocity only when its script has changed it.
    class Shot final : public BulletMLRunner {
    public:
        template <typename Script>
        Shot(Script* script, PeerField& field, Vec2 position, double direction, double speed)
            : BulletMLRunner{script}, field_{field}, position_{position}, direction_{direction}, speed_{speed} {}

        bool step() {
            run();
            if (std::exchange(changed_, false)) {
                const auto angle = static_cast<float>(direction_ * (std::numbers::pi / 180));
                velocity_ = Vec2{std::sin(angle), -std::cos(angle)} * static_cast<float>(speed_);
            }
            position_ += velocity_;
            return bounds.contains(position_);
        }

        double getBulletDirection() override { return direction_; }
        double getAimDirection() override {
            return std::atan2(target.x - position_.x, position_.y - target.y) * (180 / std::numbers::pi);
        }
        double getBulletSpeed() override { return speed_; }
        double getDefaultSpeed() override { return 1; }
        double getRank() override { return 0.5; }
        int getTurn() override { return field_.turn_; }
        void createBullet(BulletMLState* state, double direction, double speed) override {
            field_.shots_.push_back(std::make_unique<Shot>(state, field_, position_, direction, speed));
        }
        void createSimpleBullet(double /*direction*/, double /*speed*/) override {
            throw Error{"a bullet has no script"};
        }
        void doVanish() override { throw Error{"a bullet vanished"}; }
        void doChangeDirection(double direction) override {
            direction_ = direction < 0 ? direction + 360 : direction >= 360 ? direction - 360 : direction;
            changed_ = true;
        }
        void doChangeSpeed(double speed) override {
            speed_ = speed;
            changed_ = true;
        }

    private:
        PeerField& field_;
        Vec2 position_;
        Vec2 velocity_;
        double direction_;
        double speed_;
        bool changed_{true};
    };

    std::unique_ptr<BulletMLParser> parser_;
    std::vector<std::unique_ptr<Shot>> shots_;
    int turn_{};
};

template <typename Work>
void compare(const Table& table, const std::string& name, int count, const Kind& kind, Work work) {
    if (!table.wants(name)) return;
    OurField ours{volley(count, kind.script)};
    PeerField theirs{volley(count, kind.script)};
    ours.fire_afresh();
    theirs.fire_afresh();
    table.compare(name, "libbulletml", [&] { work(ours); }, [&] { work(theirs); });
    if (std::ssize(ours) != count || std::ssize(theirs) != count) throw Error{format("{}: bullets were lost", name)};
}

void add_load_case(const Table& table) {
    const std::string work = "patterns: load a BulletML file of 350 elements";
    if (!table.wants(work)) return;
    std::string script;
    for (int i = 0; i < 50; ++i) script += kinds[1].script;
    const Scratch scratch;
    const std::string path = scratch.write("pattern.xml", volley(1, script));
    table.compare(
        work, "libbulletml", [&] { Pattern::load(path); }, [&] { BulletMLParserTinyXML{path.c_str()}.build(); });
}

}  // namespace

void add_pattern_cases(const Table& table) {
    add_load_case(table.detail());
    for (const int count : {1000, 100'000}) {
        for (const Kind& kind : kinds) {
            compare(table.detail(count > 1000 || &kind != &kinds.back()),
                    format("patterns: step {} bullets {}", count, kind.name), count, kind,
                    [](auto& field) { field.step(); });
        }
        compare(table.detail(count > 1000), format("patterns: fire and free {} scripted bullets", count), count,
                kinds[0], [](auto& field) { field.fire_afresh(); });
    }
}

}  // namespace dunlin::bench
