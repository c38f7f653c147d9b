#include "frame/cue_tree.hpp"

namespace dunlin {

CueNode& CueTree::add(CueNode::Kind kind) {
    const Cue id = nodes_.add(kind);
    CueNode& node = *nodes_.find(id);
    node.id = id;
    node.root_index = static_cast<std::uint32_t>(roots_.size());
    if (kind == CueNode::Kind::tween) {
        node.tween_id = tweens_.add();
        node.tween = tweens_.find(node.tween_id);
    }
    roots_.push_back({&node, node.tween});
    ++active_;
    return node;
}

CueNode* CueTree::find(Cue cue) {
    CueNode* node = nodes_.find(cue);
    return node != nullptr && !node->ended ? node : nullptr;
}

void CueTree::adopt(CueNode& group, CueNode* previous, CueNode& member) {
    unroot(member);
    member.group = &group;
    ++group.active_members;
    if (previous != nullptr) {
        previous->next_member = &member;
    } else {
        group.first_member = group.current_member = &member;
    }
}

void CueTree::end(CueNode& node) {
    if (node.ended) return;
    mark_ended(node);
    if (node.group == nullptr) {
        unroot(node);
        node.next_member = std::exchange(ended_roots_, &node);
    } else if (--node.group->active_members == 0) {
        end(*node.group);
    }
}

void CueTree::mark_ended(CueNode& node) {
    node.ended = true;
    --active_;
    for (CueNode* member = node.current_member; member != nullptr; member = member->next_member)
        if (!member->ended) mark_ended(*member);
}

void CueTree::unroot(CueNode& node) {
    roots_[node.root_index] = {};
    ++gaps_;
}

void CueTree::free_ended() {
    // The destructor of a capture or of a script's local may end more cues.
    while (ended_roots_ != nullptr) destroy(*std::exchange(ended_roots_, ended_roots_->next_member));

    if (2 * gaps_ <= roots_.size()) return;
    std::erase_if(roots_, [](Root root) { return root.node == nullptr; });
    gaps_ = 0;
    std::uint32_t index = 0;
    for (const Root root : roots_) root.node->root_index = index++;
}

void CueTree::destroy(CueNode& node) {
    for (CueNode* member = node.first_member; member != nullptr;) destroy(*std::exchange(member, member->next_member));
    tweens_.remove(node.tween_id);
    nodes_.remove(node.id);
}

}  // namespace dunlin
