#pragma once

#include <any>
#include <memory>
#include <tuple>

#include "dunlin/app/scene.hpp"
#include "dunlin/frame/jobs.hpp"

namespace dunlin {

class App;

/// The scenes of a game. Changes wait until the tick is over, so a scene may remove itself. With none, the game ends.
/// Arguments are copied until then: wrap one in std::ref or std::cref to pass a reference.
class SceneStack {
    using Factory = Callback<std::unique_ptr<Scene>(App&)>;
    using Receiver = Callback<void(std::any&), 72>;

public:
    /// Lets a push say what to do with the result. Use it at once.
    class Pushed {
    public:
        /// Called if the scene, or one that replaced it, pops with a result, which must be of this type.
        template <typename Result>
        void then(std::type_identity_t<Callback<void(Result)>> receive) {
            receiver_ = [receive = std::move(receive)](std::any& result) {
                auto* value = std::any_cast<Result>(&result);
                DUNLIN_CHECK(value != nullptr, "a scene popped with a result of another type than was expected");
                if (value != nullptr) receive(std::move(*value));
            };
        }

    private:
        friend class SceneStack;
        explicit Pushed(Receiver& receiver) : receiver_{receiver} {}
        Receiver& receiver_;
    };

    SceneStack(App& app, JobQueue& jobs, Duration tick_period) : app_{app}, jobs_{jobs}, tick_period_{tick_period} {}
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack() { clear(); }

    template <typename S, typename... Arguments>
    Pushed push(Arguments&&... arguments) {
        changes_.push_back({.make = factory<S>(std::forward<Arguments>(arguments)...)});
        return Pushed{changes_.back().receiver};
    }
    /// Takes the place of the top scene.
    template <typename S, typename... Arguments>
    void replace(Arguments&&... arguments) {
        changes_.push_back({.removes = Removes::top, .make = factory<S>(std::forward<Arguments>(arguments)...)});
    }
    /// Takes the place of all the scenes.
    template <typename S, typename... Arguments>
    void reset(Arguments&&... arguments) {
        changes_.push_back({.removes = Removes::all, .make = factory<S>(std::forward<Arguments>(arguments)...)});
    }
    /// Ends the top scene, and cancels the jobs that it added.
    void pop(std::any result = {}) { changes_.push_back({.removes = Removes::top, .result = std::move(result)}); }

    /// The top scene, or the one being made, does not tick until this job has ended.
    void wait_for(Job job);

    std::size_t size() const { return entries_.size(); }
    /// Null when there is none.
    Scene* top() const { return entries_.empty() ? nullptr : entries_.back().scene.get(); }

private:
    friend class MainLoop;
    enum class Removes : std::uint8_t { none, top, all };
    struct Change {
        Removes removes{};
        Factory make{};
        Receiver receiver{};
        std::any result{};
    };
    struct Entry {
        std::unique_ptr<Scene> scene{};
        Receiver receiver{};
        std::uint32_t job_group{};
        std::vector<Job> awaited{};
        std::int64_t ticks{};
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

    bool apply_changes();
    void apply(Change& change);
    Receiver remove_top();
    void clear();
    bool ready_to_tick(bool block);
    void tick(Input& input, Random& random, Vec2 screen);
    void draw(Canvas& canvas, float fraction);
    std::span<const Entry> visible() const;

    App& app_;
    JobQueue& jobs_;
    Duration tick_period_;
    std::vector<Entry> entries_;
    std::vector<Change> changes_;
    std::uint32_t last_job_group_{};
};

}  // namespace dunlin
