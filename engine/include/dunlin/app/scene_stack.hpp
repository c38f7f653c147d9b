#pragma once

#include <any>
#include <memory>
#include <tuple>

#include "dunlin/app/scene.hpp"
#include "dunlin/app/transition.hpp"
#include "dunlin/frame/jobs.hpp"

namespace dunlin {

class App;
class Replays;

/// The scenes of a game. Changes wait until the tick is over, so a scene may remove itself. With none, the game ends.
/// Arguments are copied until then: wrap one in std::ref or std::cref to pass a reference.
class SceneStack {
    using Factory = Callback<std::unique_ptr<Scene>(App&)>;
    using Receiver = Callback<void(std::any&), 72>;

    enum class Removes : std::uint8_t { none, top, all };
    struct Change {
        Removes removes{};
        Factory make{};
        Receiver receiver{};
        std::any result{};
        std::optional<Transition> transition{};
    };

public:
    /// Lets a change say how it looks. Use it at once.
    class Asked {
    public:
        /// Every change asked for in this tick, or until the screen is covered, is made at that moment, in order.
        void with(Transition transition) { stack_.add_transition(std::move(transition)); }

    private:
        friend class SceneStack;
        explicit Asked(SceneStack& stack) : stack_{stack} {}
        SceneStack& stack_;
    };

    /// Lets a push also say what to do with the result. Use it at once.
    class Pushed {
    public:
        /// Called if the scene, or one that replaced it, pops with a result, which must be of this type.
        template <typename Result>
        Pushed then(std::type_identity_t<Callback<void(Result)>> receive) {
            stack_.changes_.back().receiver = [receive = std::move(receive)](std::any& result) {
                auto* value = std::any_cast<Result>(&result);
                DUNLIN_CHECK(value != nullptr, "a scene popped with a result of another type than was expected");
                if (value != nullptr) receive(std::move(*value));
            };
            return *this;
        }
        /// As Asked::with().
        Pushed with(Transition transition) {
            stack_.add_transition(std::move(transition));
            return *this;
        }

    private:
        friend class SceneStack;
        explicit Pushed(SceneStack& stack) : stack_{stack} {}
        SceneStack& stack_;
    };

    SceneStack(App& app, JobQueue& jobs, Replays& replays, Duration tick_period)
        : app_{app}, jobs_{jobs}, replays_{replays}, tick_period_{tick_period} {}
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack() { clear(); }

    template <typename S, typename... Arguments>
    Pushed push(Arguments&&... arguments) {
        changes_.push_back({.make = factory<S>(std::forward<Arguments>(arguments)...)});
        return Pushed{*this};
    }
    /// Takes the place of the top scene.
    template <typename S, typename... Arguments>
    Asked replace(Arguments&&... arguments) {
        changes_.push_back({.removes = Removes::top, .make = factory<S>(std::forward<Arguments>(arguments)...)});
        return Asked{*this};
    }
    /// Takes the place of all the scenes.
    template <typename S, typename... Arguments>
    Asked reset(Arguments&&... arguments) {
        changes_.push_back({.removes = Removes::all, .make = factory<S>(std::forward<Arguments>(arguments)...)});
        return Asked{*this};
    }
    /// Ends the top scene, and cancels the jobs that it added.
    Asked pop(std::any result = {}) {
        changes_.push_back({.removes = Removes::top, .result = std::move(result)});
        return Asked{*this};
    }

    /// The top scene, or the one being made, does not tick until this job has ended.
    void wait_for(Job job);

    /// For the view only: a playback may have been started with another transition, or none.
    bool in_transition() const { return curtain_.has_value(); }
    std::size_t size() const { return entries_.size(); }
    /// Null when there is none.
    Scene* top() const { return entries_.empty() ? nullptr : entries_.back().scene.get(); }

private:
    friend class MainLoop;
    /// A transition that is under way, in one of its two halves.
    struct Curtain {
        Transition look{};
        bool revealing{};
        std::int64_t ticks{};
        std::int64_t length{};
        float from{};  ///< How much was covered when this half began.

        float covered(float fraction) const;
    };
    struct Entry {
        std::unique_ptr<Scene> scene{};
        Receiver receiver{};
        std::uint32_t job_group{};
        std::vector<Job> awaited{};
        std::int64_t ticks{};
        bool played{};  ///< It was made during a playback, so what it holds is not the player's.
        bool moving{};  ///< It has ticked since it last came to the top, so it is drawn between ticks.
    };

    template <typename S, typename... Arguments>
    static Factory factory(Arguments&&... arguments) {
        auto kept = std::make_tuple(std::forward<Arguments>(arguments)...);
        return [kept = std::make_unique<decltype(kept)>(std::move(kept))](App& app) {
            return std::apply(
                [&app]<typename... Given>(Given&&... given) -> std::unique_ptr<Scene> {
                    if constexpr (std::is_constructible_v<S, App&, Given...>) {
                        return std::make_unique<S>(app, std::forward<Given>(given)...);
                    } else {
                        return std::make_unique<S>(std::forward<Given>(given)...);
                    }
                },
                std::move(*kept));
        };
    }

    // What the main loop calls.
    bool has_changes() const { return !changes_.empty(); }
    bool apply_changes();
    bool ready_to_tick(bool block);
    void tick(Input& input, Random& random, Vec2 screen);
    void draw(Canvas& canvas, float fraction);
    void tell_of_reload(std::string_view path);
    void hash(Hasher& hasher) const;
    Report report() const;
    Obstructions obstructions() const;
    void clear();

    void add_transition(Transition transition);
    std::int64_t ticks_in(Duration time) const;
    bool covering() const;
    void begin_covering();
    void tick_covering(Input& input);
    void apply(Change& change);
    Receiver remove_top();
    std::span<const Entry> visible() const;

    App& app_;  ///< Only to hand to the scenes.
    JobQueue& jobs_;
    Replays& replays_;
    Duration tick_period_;
    std::vector<Entry> entries_;
    std::vector<Change> changes_;
    std::vector<Change> held_;  ///< Changes that wait until the screen is covered.
    std::optional<Curtain> curtain_;
    std::uint32_t last_job_group_{};
};

}  // namespace dunlin
