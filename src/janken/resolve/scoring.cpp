#include "janken/resolve/scoring.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "janken/resolve/narrowest.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {

struct PointEntry {
    std::vector<HandId> hands;      ///< An empty list means every hand.
    std::vector<HandId> opponents;  ///< An empty list means every opponent.
    Points value;
    Place place;
};

/// One file's entries for one key of `points`.
using FileEntries = std::shared_ptr<const std::vector<PointEntry>>;

/// The entries under `points`, kept with their names looked up, because a child's new hands and
/// results fall under them too.
struct PointEntries {
    /// For each term, the entries of this file, then those of its parent, and so on.
    std::array<std::vector<FileEntries>, term_count> by_term;
};

namespace {

void bind_point_row(const NumberRow& row, Scope& scope, Binder& binder,
                    std::vector<PointEntry>& entries, const Reporter& reporter) {
    const Group hands = row.hand ? scope.look_up(*row.hand) : Group{};
    for (std::size_t i = 0; i < row.amounts.size(); ++i) {
        const Amount& amount = row.amounts[i];
        const Group opponents = row.opponents.empty() ? Group{} : scope.look_up(row.opponents[i]);
        binder.spend(hands.hands.size() + opponents.hands.size(), amount.span);
        if (!hands.is_tainted && !opponents.is_tainted && !amount.is_tainted) {
            entries.push_back({{hands.hands.begin(), hands.hands.end()},
                               {opponents.hands.begin(), opponents.hands.end()},
                               amount.points,
                               reporter.at(amount.span)});
        }
    }
}

bool applies(Term term, Outcome result) {
    return term == Term::always || static_cast<std::size_t>(term) == loss_draw_win(result);
}

/// Works out one term at a time, as a number for each hand against each opponent that is named, and
/// in a last column against none.
class Scorer {
public:
    Scorer(Ruleset& ruleset, Binder& binder, Span fallback, const Reporter& reporter)
        : ruleset_(ruleset),
          binder_(binder),
          fallback_(fallback),
          reporter_(reporter),
          size_(ruleset.hands.size()),
          opponents_(ruleset.names_opponent ? size_ : 0),
          positions_(HandRange{size_ + 1}.list()),
          earnings_(size_),
          table_(size_ * opponents_) {}

    /// Gives the ruleset its points, and returns the places of the file's own numbers that nobody
    /// can earn.
    std::vector<Place> run(PointEntries& entries) {
        for (const Term term : {Term::always, Term::win, Term::draw, Term::loss}) {
            std::vector<Points> values(size_ * width(), whole_points(term == Term::win ? 1 : 0));
            std::vector<bool> is_set(values.size());
            for (FileEntries& file : entries.by_term.at(static_cast<std::size_t>(term))) {
                drop_replaced(file, is_set);
                lay_entries(*file, term, values, is_set);
            }
            add_term(term, values);
        }
        ruleset_.matchups.set_earnings(std::move(earnings_));
        if (ruleset_.names_opponent) {
            ruleset_.matchups.set_points(std::move(table_));
        }
        return std::move(unearned_);
    }

private:
    Ruleset& ruleset_;
    Binder& binder_;
    Span fallback_;
    const Reporter& reporter_;
    std::size_t size_;
    std::size_t opponents_;
    std::vector<HandId> positions_;
    std::vector<Earnings> earnings_;
    std::vector<PointPair> table_;
    std::vector<Place> unearned_;

    std::size_t width() const { return opponents_ + 1; }

    /// Whether the hand gets this term against the opponent, from either seat.
    bool earns(Term term, HandId hand, HandId opponent) const {
        const Matchups& matchups = ruleset_.matchups;
        return (is_decided(ruleset_, hand, opponent) &&
                applies(term, matchups.result(hand, opponent))) ||
               (is_decided(ruleset_, opponent, hand) &&
                applies(term, reversed(matchups.result(opponent, hand))));
    }

    bool is_earned(const Block& block, Term term, const std::vector<Points>& values) const {
        const auto opponents = opponents_ == 0 ? std::span(positions_) : block.columns;
        return ranges::any_of(block.rows, [&](HandId hand) {
            return ranges::any_of(opponents, [&](HandId opponent) {
                const std::size_t column = opponents_ == 0 ? 0 : index(opponent);
                return index(opponent) < size_ &&
                       values[index(hand) * width() + column] == block.value &&
                       earns(term, hand, opponent);
            });
        });
    }

    /// Drops the entries whose cells have all been set by children, so that a chain of `extends`
    /// does not pile them up. The list is shared with the parent, so it is copied only if that
    /// halves it.
    void drop_replaced(FileEntries& file, const std::vector<bool>& is_set) const {
        // An entry for every hand or every opponent also covers the hands of later children.
        const auto is_needed = [&](const PointEntry& entry) {
            return entry.hands.empty() || entry.opponents.empty() ||
                   ranges::any_of(entry.hands, [&](HandId hand) {
                       return ranges::any_of(entry.opponents, [&](HandId opponent) {
                           return !is_set[index(hand) * width() + index(opponent)];
                       });
                   });
        };
        if (2 * static_cast<std::size_t>(ranges::count_if(*file, is_needed)) <= file->size()) {
            std::vector<PointEntry> needed;
            std::copy_if(file->begin(), file->end(), std::back_inserter(needed), is_needed);
            file = std::make_shared<const std::vector<PointEntry>>(std::move(needed));
        }
    }

    /// Sets the cells that one file's entries cover, but for those that a child of it has set.
    void lay_entries(const std::vector<PointEntry>& entries, Term term, std::vector<Points>& values,
                     std::vector<bool>& is_set) {
        const std::span<const HandId> all = positions_;
        std::vector<Block> blocks;
        blocks.reserve(entries.size());
        for (const PointEntry& entry : entries) {
            blocks.push_back({entry.hands.empty() ? all.first(size_) : entry.hands,
                              entry.opponents.empty() ? all.first(width()) : entry.opponents,
                              entry.hands.empty() ? 1U : 0U, entry.value, entry.place});
        }
        if (blocks.empty()) {
            return;
        }
        const auto matters = [&](HandId hand, HandId opponent) {
            return !is_set[index(hand) * width() + index(opponent)] &&
                   (index(opponent) == opponents_ || earns(term, hand, opponent));
        };
        const std::vector<std::uint32_t> owners = narrowest_blocks(
            blocks, {ruleset_.hands, width(), opponents_, matters, fallback_}, binder_, reporter_);
        for (std::size_t cell = 0; cell < owners.size(); ++cell) {
            if (owners[cell] != no_block && !is_set[cell]) {
                values[cell] = blocks[owners[cell]].value;
                is_set[cell] = true;
            }
        }
        for (const Block& block : blocks) {
            // A few unearned numbers are enough to show, and finding each can cost a pass over the
            // whole game.
            if (block.place.source == reporter_.source && unearned_.size() < 4 &&
                !is_earned(block, term, values)) {
                unearned_.push_back(block.place);
            }
        }
    }

    void add_term(Term term, const std::vector<Points>& values) {
        const auto add = [&](Points& sum, Outcome result, HandId hand, std::size_t column) {
            sum = applies(term, result) ? sum + values[index(hand) * width() + column] : sum;
        };
        for (const HandId a : HandRange{size_}) {
            for (const Outcome result : {Outcome::loss, Outcome::draw, Outcome::win}) {
                add(earnings_[index(a)].at(loss_draw_win(result)), result, a, opponents_);
            }
            for (const HandId b : HandRange{opponents_}) {
                const Outcome result = ruleset_.matchups.result(a, b);
                PointPair& points = table_[index(a) * size_ + index(b)];
                add(points[0], result, a, index(b));
                add(points[1], reversed(result), b, index(a));
            }
        }
    }
};

void warn_unearned_points(const std::vector<Place>& places, const Reporter& reporter) {
    Diagnostic& warning = reporter.add(
        Code::unearned_points, places.front().span,
        {places.size() == 1 ? "this number can never be earned"
                            : "these numbers can never be earned",
         "no round has that result, or narrower entries take them all",
         "points do not decide who wins, so change the rule or the entry: the player's own hand "
         "comes first"});
    for (const Place& place : std::span(places).subspan(1)) {
        warning.notes.push_back({"never earned", place});
    }
}

}  // namespace

void add_points(const Document& document, const Ruleset* parent, Scope& scope, Binder& binder,
                Ruleset& ruleset, const Reporter& reporter) {
    PointEntries entries;
    if (parent != nullptr && parent->point_entries) {
        entries = *parent->point_entries;
        ruleset.names_opponent = parent->names_opponent;
    }
    for (std::size_t term = 0; term < term_count; ++term) {
        std::vector<PointEntry> own;
        for (const NumberRow& row : document.points.at(term)) {
            bind_point_row(row, scope, binder, own, reporter);
            ruleset.names_opponent = ruleset.names_opponent || !row.opponents.empty();
        }
        std::vector<FileEntries>& files = entries.by_term.at(term);
        files.insert(files.begin(),
                     std::make_shared<const std::vector<PointEntry>>(std::move(own)));
    }
    const Span span = document.points_key ? *document.points_key : document.extends.value().span;
    if (ruleset.names_opponent) {
        require_chartable_size(ruleset.hands, span, reporter);
    }
    const std::vector<Place> unearned = Scorer(ruleset, binder, span, reporter).run(entries);
    ruleset.point_entries = std::make_shared<const PointEntries>(std::move(entries));
    if (!unearned.empty() && !has_errors(reporter.found)) {
        warn_unearned_points(unearned, reporter);
    }
}

void keep_point_entries(const Ruleset& whole, const Renumbering& numbers, Ruleset& rest) {
    PointEntries entries = *whole.point_entries;
    for (std::vector<FileEntries>& files : entries.by_term) {
        for (FileEntries& file : files) {
            std::vector<PointEntry> kept;
            for (const PointEntry& old : *file) {
                PointEntry entry{numbers(old.hands), numbers(old.opponents), old.value, old.place};
                if (entry.hands.empty() == old.hands.empty() &&
                    entry.opponents.empty() == old.opponents.empty()) {
                    rest.names_opponent = rest.names_opponent || !entry.opponents.empty();
                    kept.push_back(std::move(entry));
                }
            }
            file = std::make_shared<const std::vector<PointEntry>>(std::move(kept));
        }
    }
    rest.point_entries = std::make_shared<const PointEntries>(std::move(entries));
}

}  // namespace janken
