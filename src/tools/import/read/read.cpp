#include "tools/import/read/read.hpp"

#include <array>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/words.hpp"

namespace janken::importer {
namespace {

/// Gives the claims their hands, and their sides if there are any, in the source's order.
void read_hands(const Plan& plan, Claims& claims) {
    SeatHands sides;
    std::array<std::vector<bool>, 2> is_seated;
    const auto seat = [&](std::size_t side, HandId hand) {
        is_seated.at(side).resize(claims.names().size());
        if (!is_seated.at(side)[index(hand)]) {
            is_seated.at(side)[index(hand)] = true;
            sides.at(side).push_back(hand);
        }
    };
    for (const Part& part : plan.parts) {
        for (const Snippet& name : part.order) {
            if (!plan.options.drops(name.text)) {
                claims.hand(name);
            }
        }
        for (const Snippet& name : part.hands) {
            if (plan.options.drops(name.text)) {
                continue;
            }
            const HandId hand = claims.hand(name, true);
            for (std::size_t side = 0; part.is_square && side < 2; ++side) {
                seat(side, hand);
            }
        }
    }
    for_each_triple(plan, [&](const Triple& triple) {
        seat(0, claims.hand(triple.first));
        seat(1, claims.hand(triple.second));
    });
    if (plan.options.has_sides()) {
        // A hand without any cell is on the side of the rows, where it has gaps.
        const std::size_t rows = plan.options.transpose == true ? 1 : 0;
        is_seated.at(1 - rows).resize(claims.names().size());
        for (const HandId hand : claims.hands()) {
            if (!is_seated.at(1 - rows)[index(hand)]) {
                seat(rows, hand);
            }
        }
        claims.take_sides(std::move(sides));
    }
}

void read_ring(Claims& claims) {
    const Options& options = claims.options;
    const bool next = (options.ring == RingDirection::next) != (options.transpose == true);
    const std::size_t size = claims.names().size();
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t step = 1; 2 * step < size; ++step) {
            claims.state(hand_id(i), hand_id((next ? i + step : i + size - step) % size),
                         Outcome::win, claims.names()[i].span);
        }
    }
}

void report_unknown(const Unknown& unknown, Claims& claims) {
    const std::string_view text = unknown.text.text;
    claims.report(Code::bad_value, backquoted(text) + " is not a result", unknown.text.span,
                  result_of(text.substr(0, text.find(' ')))
                      ? "write only the result; add any points to the ruleset, under `points`"
                      : "write win, lose or draw, or say what the file's own words mean");
}

void read_results(const Plan& plan, Claims& claims) {
    for_each_triple(plan, [&](const Triple& triple) {
        const HandId first = claims.find_hand(triple.first.text).value();
        const HandId second = claims.find_hand(triple.second.text).value();
        const Span span = triple.value.span;
        const Statement said = statement_of(triple, plan.options);
        if (const auto* result = std::get_if<Result>(&said)) {
            claims.state(first, second, result->outcome, span, result->verb);
        } else if (const auto* unknown = std::get_if<Unknown>(&said)) {
            report_unknown(*unknown, claims);
        } else {
            claims.note_blank(first, second, span);
        }
    });
}

}  // namespace

void stop_at_idle(const Plan& plan, const std::string& option) {
    throw Failure(Blame::call,
                  compose("{} does not apply to {}, which reads as {}",
                          {Option{option}, printable(plan.source->name), plan.parts[0].shape}));
}

Claims read(const Plan& plan) {
    Claims claims(plan.source, plan.options);
    for (const Part& part : plan.parts) {
        claims.unreadable.add(part.unreadable);
    }
    read_hands(plan, claims);
    if (plan.options.ring) {
        read_ring(claims);
    } else if (plan.options.has_numbers()) {
        read_numbers(plan, claims);
    } else {
        read_results(plan, claims);
    }
    return claims;
}

}  // namespace janken::importer
