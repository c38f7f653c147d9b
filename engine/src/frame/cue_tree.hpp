#pragma once

#include <cstdint>
#include <vector>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/pool.hpp"
#include "dunlin/frame/easing.hpp"
#include "dunlin/frame/script.hpp"

namespace dunlin {

/// All that a running tween reads. It is kept apart from its cue, so that many lie close together.
struct Tween {
    /// True once it has begun, but for its last tick.
    bool is_under_way() const { return ticks_run + 1 < ticks_in_all; }
    /// From 0 to 1.
    float count_tick() { return static_cast<float>(++ticks_run) / static_cast<float>(ticks_in_all); }

    Ease ease{};
    std::int64_t ticks_run{};
    std::int64_t ticks_in_all{};
    Callback<void(float)> apply{};
};

/// One cue.
struct CueNode {
    enum class Kind : std::uint8_t { tween, timer, repeater, script, sequence, parallel };

    explicit CueNode(Kind what) : kind{what} {}

    Kind kind;
    bool ended{};
    Duration delay{};
    Duration length{};
    Duration elapsed{};
    Callback<void()> action;
    Script script;
    Cue awaited{};
    std::int64_t ticks_to_wait{};
    Tween* tween{};
    Handle<Tween> tween_id{};

    Cue id{};
    std::uint32_t root_index{};
    std::uint32_t active_members{};
    CueNode* group{};
    CueNode* first_member{};
    CueNode* current_member{};  // those before it have ended
    CueNode* next_member{};
};

/// Owns the cues of a Timeline. Ending a cue only marks it, so that a callback can end the very cue that calls it.
class CueTree {
public:
    struct Root {
        CueNode* node{};
        Tween* tween{};
    };

    /// While one exists no node is freed and no root changes its index.
    class Pin {
    public:
        explicit Pin(CueTree& tree) : tree_{tree} { ++tree_.pins_; }
        Pin(const Pin&) = delete;
        Pin& operator=(const Pin&) = delete;
        ~Pin() {
            if (tree_.pins_ == 1) tree_.free_ended();
            --tree_.pins_;
        }

    private:
        CueTree& tree_;
    };

    CueNode& add(CueNode::Kind kind);
    /// Null unless the cue is active.
    CueNode* find(Cue cue);
    /// Makes a root the member of `group` that follows `previous`, or the first if that is null.
    void adopt(CueNode& group, CueNode* previous, CueNode& member);
    /// Ends the node, its members, and any group that it leaves with no active member. Needs a Pin.
    void end(CueNode& node);

    /// The cues in no group, oldest first, with nulls between them.
    const std::vector<Root>& roots() const { return roots_; }
    std::size_t size() const { return active_; }
    bool pinned() const { return pins_ > 0; }

private:
    void mark_ended(CueNode& node);
    void unroot(CueNode& node);
    void free_ended();
    void destroy(CueNode& node);

    Pool<CueNode, Cue> nodes_;
    Pool<Tween> tweens_;
    std::vector<Root> roots_;
    CueNode* ended_roots_{};  // linked by next_member, which a root has no other use for
    std::size_t gaps_{};
    std::size_t active_{};
    int pins_{};
};

}  // namespace dunlin
