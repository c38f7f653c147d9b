#include <algorithm>
#include <array>
#include <map>

#include "asset/bulletml/program.hpp"
#include "asset/xml_file.hpp"
#include "core/text_file.hpp"
#include "dunlin/asset/pattern.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::bulletml {
namespace {

using Node = pugi::xml_node;
using Names = std::initializer_list<std::string_view>;

constexpr std::size_t max_pattern_size = std::size_t{16} << 20U;
// Each takes a stack for every emitter.
constexpr std::size_t max_tops = 1024;

std::string_view name_of(Node node) { return node.name(); }
std::string_view label_of(Node node) { return trimmed(node.attribute("label").value()); }
bool is_one_of(Node node, Names names) { return std::ranges::find(names, name_of(node)) != names.end(); }
std::uint32_t size_of(const auto& items) { return static_cast<std::uint32_t>(items.size()); }

/// A routine while it is being compiled.
struct Draft {
    std::vector<Instruction> code{};
    std::uint32_t parameters{};

    void add(Node node, Instruction instruction) {
        instruction.offset = static_cast<std::uint32_t>(node.offset_debug());
        code.push_back(instruction);
    }
};

class Compiler {
public:
    explicit Compiler(Program& program) : program_{program}, file_{program.path, program.text} {}

    void compile() {
        const Node root = file_.root("bulletml");
        horizontal_ = choice(root, {"none", "vertical", "horizontal"}, 0) == 2;
        for (const Node child : children(root, {"action", "bullet", "fire"})) define(child);
        for (Instruction& instruction : program_.code) {
            if (instruction.op == Op::call) instruction.target = resolve(references_[instruction.target]);
        }
        if (tops_.empty()) file_.fail(root, "no <action> has a label that starts with 'top', so nothing would run");
        if (tops_.size() > max_tops)
            file_.fail(tops_[max_tops].first, format("there are more than the limit of {} top actions", max_tops));
        for (const auto& [node, routine] : tops_) {
            // A reference with no arguments, so that a `$n` in a top action is 1.
            Draft thread;
            thread.add(node, {.op = Op::call, .target = routine});
            thread.add(node, {.op = Op::halt});
            program_.tops.push_back(finish(reserve({}), thread));
        }
        trace_calls(program_);
    }

private:
    std::uint32_t reserve(std::string_view label) {
        program_.routines.push_back({.label = std::string{label}});
        return size_of(program_.routines) - 1;
    }

    std::uint32_t finish(std::uint32_t routine, const Draft& draft) {
        program_.routines[routine].start = size_of(program_.code);
        program_.routines[routine].parameters = draft.parameters;
        program_.code.insert(program_.code.end(), draft.code.begin(), draft.code.end());
        return routine;
    }

    /// Compiles an action, bullet or fire as a routine that references can reach.
    std::uint32_t define(Node node) {
        const std::string_view label = label_of(node);
        const std::uint32_t routine = reserve(label);
        if (!label.empty()) labels_[name_of(node)][label] = routine;
        if (name_of(node) == "action" && label.starts_with("top")) tops_.emplace_back(node, routine);
        Draft draft;
        contents(node, draft);
        draft.add(node, {.op = Op::leave});
        return finish(routine, draft);
    }

    std::uint32_t resolve(Node reference) {
        const std::string_view kind = name_of(reference).substr(0, name_of(reference).find("Ref"));
        const auto& known = labels_[kind];
        if (const auto found = known.find(label_of(reference)); found != known.end()) return found->second;
        Suggestion suggestion{label_of(reference)};
        for (const auto& entry : known) suggestion.consider(entry.first);
        file_.fail(reference, format("no <{}> has the label '{}'{}", kind, label_of(reference), suggestion.text()));
    }

    /// An action, bullet or fire, written in place or as a reference.
    void use(Node node, Draft& draft) {
        if (name_of(node).ends_with("Ref")) {
            reference(node, draft);
        } else if (label_of(node).empty()) {
            contents(node, draft);
        } else {
            const std::uint32_t routine = define(node);
            draft.parameters = std::max(draft.parameters, program_.routines[routine].parameters);
            draft.add(node, {.op = Op::enter, .target = routine});
        }
    }

    void reference(Node node, Draft& draft) {
        if (label_of(node).empty()) file_.fail(node, format("<{}> has no 'label'", node.name()));
        const std::vector<Node> arguments = children(node, {"param"});
        draft.add(node, {.op = Op::call,
                         .target = size_of(references_),
                         .first = size_of(program_.arguments),
                         .count = size_of(arguments)});
        references_.push_back(node);
        for (const Node argument : arguments) program_.arguments.push_back(expression(argument, draft));
    }

    void contents(Node node, Draft& draft) {
        if (++depth_ > max_nesting) file_.fail(node, format("elements are nested more than {} deep", max_nesting));
        if (name_of(node) == "bullet") {
            bullet(node, draft);
        } else if (name_of(node) == "fire") {
            children(node, {"direction", "speed", "bullet", "bulletRef"});
            shot(node, draft);
            use(required(node, {"bullet", "bulletRef"}), draft);
        } else {
            for (const Node child : children(node, {"repeat", "fire", "fireRef", "changeSpeed", "changeDirection",
                                                    "accel", "wait", "vanish", "action", "actionRef"})) {
                command(child, draft);
            }
        }
        --depth_;
    }

    void bullet(Node node, Draft& draft) {
        Draft script;
        for (const Node child : children(node, {"direction", "speed", "action", "actionRef"})) {
            if (!is_one_of(child, {"action", "actionRef"})) continue;
            script.add(child, {.op = Op::next_action});
            use(child, script);
        }
        Instruction fire{.op = Op::fire, .target = none, .first = none};
        if (std::ranges::any_of(script.code, [](const Instruction& step) { return step.op != Op::next_action; })) {
            script.code.erase(script.code.begin());
            script.add(node, {.op = Op::halt});
            fire.target = finish(reserve({}), script);
            draft.parameters = std::max(draft.parameters, script.parameters);
        }
        if (!label_of(node).empty()) {
            fire.first = size_of(program_.bullet_labels);
            program_.bullet_labels.emplace_back(label_of(node));
        }
        shot(node, draft);
        draft.add(node, fire);
    }

    void shot(Node node, Draft& draft) {
        if (const Node speed = optional(node, {"speed"})) valued(Op::shot_speed, speed, draft);
        if (const Node direction = optional(node, {"direction"})) valued(Op::shot_direction, direction, draft);
    }

    void command(Node node, Draft& draft) {
        const std::string_view name = name_of(node);
        if (name == "wait") {
            valued(Op::wait, node, draft);
        } else if (name == "vanish") {
            draft.add(node, {.op = Op::vanish});
        } else if (name == "repeat") {
            children(node, {"times", "action", "actionRef"});
            valued(Op::repeat, required(node, {"times"}), draft);
            const std::uint32_t body = size_of(draft.code);
            use(required(node, {"action", "actionRef"}), draft);
            draft.add(node, {.op = Op::loop, .target = size_of(draft.code) + 1 - body});
        } else if (name == "changeSpeed" || name == "changeDirection") {
            const std::string_view part = name == "changeSpeed" ? "speed" : "direction";
            children(node, {part, "term"});
            valued(Op::term, required(node, {"term"}), draft);
            valued(part == "speed" ? Op::change_speed : Op::change_direction, required(node, {part}), draft);
        } else if (name == "accel") {
            children(node, {"horizontal", "vertical", "term"});
            valued(Op::term, required(node, {"term"}), draft);
            const Node x = optional(node, {horizontal_ ? "vertical" : "horizontal"});
            const Node y = optional(node, {horizontal_ ? "horizontal" : "vertical"});
            if (x) valued(Op::accelerate_x, x, draft);
            if (y) valued(Op::accelerate_y, y, draft);
        } else {
            use(node, draft);
        }
    }

    void valued(Op op, Node node, Draft& draft) {
        const bool is_direction = name_of(node) == "direction";
        const auto mode =
            static_cast<Mode>(choice(node, {"aim", "absolute", "relative", "sequence"}, is_direction ? 0 : 1));
        Expression value = expression(node, draft);
        if (horizontal_ && is_direction && mode == Mode::absolute) extend(value, Term::Kind::subtract, 90);
        if (horizontal_ && op == Op::accelerate_y) extend(value, Term::Kind::multiply, -1);
        draft.add(node, {.op = op, .mode = mode, .value = value});
    }

    Expression expression(Node node, Draft& draft) {
        std::string text;
        for (const Node child : node) {
            if (child.type() == pugi::node_element) unexpected(child, {});
            text += child.value();
        }
        try {
            return compile_expression(text, program_.terms, draft.parameters);
        } catch (const Error& error) {
            file_.fail(node, format("bad expression in <{}>: {}", node.name(), error.what()));
        }
    }

    /// Adds a last step to the expression that was compiled last.
    void extend(Expression& value, Term::Kind kind, double number) {
        if (value.count == 0) {
            value.constant = kind == Term::Kind::subtract ? value.constant - number : value.constant * number;
            return;
        }
        program_.terms.insert(program_.terms.end(), {Term{.number = number}, Term{.kind = kind}});
        value.count += 2;
    }

    /// The place of the `type` attribute among `names`.
    int choice(Node node, Names names, int fallback) const {
        const std::string type = lowercase(trimmed(node.attribute("type").value()));
        if (type.empty()) return fallback;
        const auto* found = std::ranges::find(names, type);
        if (found != names.end()) return static_cast<int>(found - names.begin());
        file_.fail(node, format("<{}> can't have type=\"{}\"{}", node.name(), type, nearest(type, names)));
    }

    /// Fails on an element that is not allowed.
    std::vector<Node> children(Node node, Names allowed) const {
        std::vector<Node> found;
        for (const Node child : node) {
            if (child.type() != pugi::node_element) continue;
            if (!is_one_of(child, allowed)) unexpected(child, allowed);
            found.push_back(child);
        }
        return found;
    }

    Node optional(Node node, Names names) const {
        Node found;
        for (const Node child : node) {
            if (!is_one_of(child, names)) continue;
            if (found) file_.fail(child, format("<{}> has more than one <{}>", node.name(), *names.begin()));
            found = child;
        }
        return found;
    }

    Node required(Node node, Names names) const {
        const Node found = optional(node, names);
        if (!found) file_.fail(node, format("<{}> has no <{}>", node.name(), *names.begin()));
        return found;
    }

    [[noreturn]] void unexpected(Node node, Names allowed) const {
        file_.fail(node,
                   format("<{}> can't hold <{}>{}", node.parent().name(), node.name(), nearest(node.name(), allowed)));
    }

    static std::string nearest(std::string_view wanted, Names names) {
        Suggestion suggestion{wanted};
        for (const std::string_view name : names) suggestion.consider(name);
        return suggestion.text();
    }

    Program& program_;
    XmlFile file_;
    bool horizontal_{};
    std::uint32_t depth_{};
    std::map<std::string_view, std::map<std::string_view, std::uint32_t>> labels_;  // By element name, then label.
    std::vector<Node> references_;
    std::vector<std::pair<Node, std::uint32_t>> tops_;
};

}  // namespace
}  // namespace dunlin::bulletml

namespace dunlin {

Pattern Pattern::load(std::string_view path) { return from_bytes(read_file(path), path); }

Pattern Pattern::from_bytes(std::string_view bytes, std::string_view name) {
    if (bytes.size() > bulletml::max_pattern_size) throw Error{name, 0, "a pattern may not be larger than 16 MiB"};
    auto program = std::make_shared<bulletml::Program>();
    program->path = name;
    program->text = text_of(name, std::string{bytes});
    bulletml::Compiler{*program}.compile();
    return Pattern{std::move(program)};
}

}  // namespace dunlin
