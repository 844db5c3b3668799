#include "janken/analysis/cover.hpp"

#include <algorithm>
#include <span>

#include "janken/analysis/hand_set.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Branch and bound. The hand that adds most is tried first, so the first answer is the greedy one.
/// The next k hands can add no more together than the k best add one by one.
class CoverSearch {
public:
    CoverSearch(const Matchups& matchups, std::size_t count, std::uint64_t most_work)
        : matchups_(matchups), count_(count), most_work_(most_work) {
        for (const HandId hand : matchups.hands()) {
            victims_.emplace_back(matchups.row(hand), Outcome::win);
        }
    }

    Cover run() {
        HandSet beatable(matchups_.size());
        std::vector<Candidate> candidates;
        for (const HandId hand : matchups_.hands_of(Seat::first)) {
            beatable.insert_all(victims_[index(hand)]);
            candidates.push_back({hand});
        }
        most_covered_ = beatable.count_shared(beatable);
        extend(candidates, beatable, 0);
        return describe_best();
    }

private:
    struct Candidate {
        HandId hand;
        std::uint32_t gain = 0;  ///< How many hands it beats that the chosen ones do not.
    };

    const Matchups& matchups_;
    std::size_t count_;
    std::uint64_t most_work_;
    std::vector<HandSet> victims_;
    std::size_t most_covered_ = 0;  ///< What all the hands cover together.
    std::vector<HandId> chosen_;
    std::vector<HandId> best_;
    std::size_t best_covered_ = 0;
    std::uint64_t work_ = 0;
    bool proved_ = true;

    /// The candidates that still add something, the best first.
    std::vector<Candidate> ranked(std::span<const Candidate> candidates, const HandSet& unbeaten) {
        constexpr std::uint64_t sorting_work = 24;
        std::vector<Candidate> useful;
        useful.reserve(candidates.size());
        for (const Candidate& candidate : candidates) {
            if (const auto gain = unbeaten.count_shared(victims_[index(candidate.hand)])) {
                useful.push_back({candidate.hand, static_cast<std::uint32_t>(gain)});
            }
        }
        ranges::stable_sort(useful, [](Candidate a, Candidate b) { return a.gain > b.gain; });
        work_ += (candidates.size() + 1) * (2 * (matchups_.size() / 64) + sorting_work);
        return useful;
    }

    void extend(std::span<const Candidate> candidates, const HandSet& unbeaten,
                std::size_t covered) {
        if (covered > best_covered_) {
            best_covered_ = covered;
            best_ = chosen_;
        }
        if (chosen_.size() == count_) {
            return;
        }
        const std::vector<Candidate> useful = ranked(candidates, unbeaten);
        for (std::span<const Candidate> rest = useful; !rest.empty(); rest = rest.subspan(1)) {
            std::size_t bound = covered;
            for (const Candidate next :
                 rest.first(std::min(rest.size(), count_ - chosen_.size()))) {
                bound += next.gain;
            }
            if (std::min(bound, most_covered_) <= best_covered_) {
                return;
            }
            // The first candidate is always tried, so that an answer has all its hands.
            if (work_ > most_work_ && rest.size() < useful.size()) {
                proved_ = false;
                return;
            }
            HandSet still_unbeaten = unbeaten;
            still_unbeaten.erase_all(victims_[index(rest[0].hand)]);
            chosen_.push_back(rest[0].hand);
            extend(rest.subspan(1), still_unbeaten, covered + rest[0].gain);
            chosen_.pop_back();
        }
    }

    /// Where fewer hands cover all that can be, the earliest of the others make up the number.
    Cover describe_best() const {
        Cover cover{.proved = proved_ || best_covered_ == most_covered_};
        HandSet beaten(matchups_.size());
        std::size_t spare = count_ - best_.size();
        for (const HandId hand : matchups_.hands_of(Seat::first)) {
            const bool is_best = ranges::contains(best_, hand);
            if (is_best || spare > 0) {
                spare -= is_best ? 0U : 1U;
                cover.hands.push_back(hand);
                beaten.insert_all(victims_[index(hand)]);
            }
        }
        cover.missed = matchups_.hands_of(Seat::second);
        std::erase_if(cover.missed, [&](HandId hand) { return beaten.contains(hand); });
        cover.covered = beaten.count_shared(beaten);
        return cover;
    }
};

}  // namespace

Cover best_cover(const Matchups& matchups, std::size_t count, std::uint64_t most_work) {
    return CoverSearch(matchups, count, most_work).run();
}

}  // namespace janken
