#include "janken/analysis/tiers.hpp"

#include <algorithm>
#include <utility>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Moves out of `rest`, which keeps its order, the first hand and all that `leads` on from it.
template <typename Leads>
HandList take_reached(HandList& rest, Leads leads) {
    HandList reached{rest.front()};
    rest.erase(rest.begin());
    for (std::size_t next = 0; next < reached.size() && !rest.empty(); ++next) {
        const HandId from = reached[next];
        std::size_t kept = 0;
        for (const HandId to : rest) {
            if (leads(from, to)) {
                reached.push_back(to);
            } else {
                rest[kept++] = to;
            }
        }
        rest.resize(kept);
    }
    return reached;
}

void sort_parts(std::vector<HandList>& parts) {
    for (HandList& part : parts) {
        ranges::sort(part);
    }
    ranges::sort(parts);
}

/// Finds the largest tiers that leave out one hand, by cutting blocks of hands until no hand treats
/// two hands of another block differently. A block is a stretch of `order_`, and is cut in place.
/// Two hands look at each other only when a cut parts them, which happens once.
class Refinement {
public:
    Refinement(const Relation& relation, const HandList& tier)
        : relation_(relation), order_(tier), block_end_(tier.size(), tier.size()) {
        pending_.push_back({{0, 1}, {1, tier.size()}});
        while (!pending_.empty()) {
            const Task task = pending_.back();
            pending_.pop_back();
            for (std::size_t cutter = task.cutters.begin; cutter < task.cutters.end; ++cutter) {
                cut_blocks(task.blocks, relation_.row(order_[cutter]));
            }
        }
    }

    /// The blocks, which hold all hands but the tier's first.
    std::vector<HandList> blocks() const {
        std::vector<HandList> found;
        for (std::size_t begin = 1; begin < order_.size(); begin = block_end_[begin]) {
            found.emplace_back(order_.data() + begin, order_.data() + block_end_[begin]);
        }
        return found;
    }

private:
    struct Stretch {
        std::size_t begin;
        std::size_t end;
    };

    struct Task {
        Stretch cutters;
        Stretch blocks;
    };

    void cut_blocks(Stretch blocks, std::span<const Outcome> row) {
        for (std::size_t begin = blocks.begin; begin < blocks.end;) {
            const Stretch block{begin, block_end_[begin]};
            const Outcome first = row[index(order_[begin])];
            const auto like_first = [&](HandId hand) { return row[index(hand)] == first; };
            HandId* const last = order_.data() + block.end;
            if (std::all_of(order_.data() + begin + 1, last, like_first)) {
                begin = block.end;
                continue;
            }
            // The hands unlike the first may still have two outcomes, so their block is cut next.
            HandId* const middle = std::partition(order_.data() + begin, last, like_first);
            const Stretch like{begin, static_cast<std::size_t>(middle - order_.data())};
            const Stretch unlike{like.end, block.end};
            block_end_[like.begin] = like.end;
            block_end_[unlike.begin] = unlike.end;
            pending_.push_back({like, unlike});
            pending_.push_back({unlike, like});
            begin = unlike.begin;
        }
    }

    const Relation& relation_;
    HandList order_;
    std::vector<std::size_t> block_end_;  ///< The end of each block, at the position of its start.
    std::vector<Task> pending_;
};

}  // namespace

std::vector<HandList> split_ladder(const Relation& relation, const HandList& tier) {
    std::vector<std::pair<std::ptrdiff_t, HandId>> ranking;  // Each hand with its losses less wins.
    for (const HandId hand : tier) {
        const auto row = relation.row(hand);
        std::ptrdiff_t deficit = 0;
        for (const HandId other : tier) {
            deficit -= static_cast<int>(row[index(other)]);
        }
        ranking.emplace_back(deficit, hand);
    }
    ranges::sort(ranking);

    // The games among the best hands cancel, so their surplus is what they take from the rest.
    std::vector<HandList> parts;
    HandList part;
    std::ptrdiff_t surplus = 0;
    std::ptrdiff_t above = 0;
    for (const auto& [deficit, hand] : ranking) {
        part.push_back(hand);
        surplus -= deficit;
        ++above;
        if (surplus == above * (std::ssize(tier) - above)) {
            ranges::sort(part);
            parts.push_back(std::exchange(part, {}));
        }
    }
    return parts;
}

std::vector<HandList> split_level(const Relation& relation, const HandList& tier) {
    const auto decided = [&](HandId a, HandId b) { return relation(a, b) != Outcome::draw; };
    std::vector<HandList> parts;
    for (HandList rest = tier; !rest.empty();) {
        parts.push_back(take_reached(rest, decided));
    }
    sort_parts(parts);
    return parts;
}

// After Ehrenfeucht, Gabow, McConnell and Sullivan. Each largest tier without the first hand is
// either a part, or lies inside the first hand's part. A tier that holds the first hand and one
// block must also take in every block that tells those two apart, and the parts are the blocks that
// drag in all the others in this way.
std::vector<HandList> split_prime(const Relation& relation, const HandList& tier) {
    const HandId first = tier.front();
    std::vector<HandList> blocks = Refinement(relation, tier).blocks();
    const auto drags = [&](HandId a, HandId b) { return relation(a, b) != relation(first, b); };
    const auto is_dragged = [&](HandId b, HandId a) {
        return relation(b, a) != relation(b, first);
    };

    HandList inside;  // A hand for each block, until the parts are taken out.
    for (const HandList& block : blocks) {
        inside.push_back(block.front());
    }
    // No earlier search reached the start of the last one, so that start reaches every block.
    HandId last_start = first;
    for (HandList rest = inside; !rest.empty();) {
        last_start = take_reached(rest, drags).front();
    }
    std::iter_swap(inside.begin(), ranges::find(inside, last_start));
    take_reached(inside, is_dragged);
    ranges::sort(inside);

    std::vector<HandList> parts{{first}};
    for (HandList& block : blocks) {
        if (std::binary_search(inside.begin(), inside.end(), block.front())) {
            parts.front().insert(parts.front().end(), block.begin(), block.end());
        } else {
            parts.push_back(std::move(block));
        }
    }
    sort_parts(parts);
    return parts;
}

}  // namespace janken
