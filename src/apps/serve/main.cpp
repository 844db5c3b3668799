// janken-serve: what `janken serve` turns into.
#include <csignal>
#include <iostream>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "api/play.hpp"
#include "apps/serve/http/server.hpp"
#include "apps/serve/site.hpp"
#include "io/options.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "tools/phrases/play.hpp"
#include "tools/play/expert.hpp"

namespace janken::web {
namespace {

void print_error(const std::string& message, Palette palette) {
    std::cerr << palette(Ink::red, "error") + ": " + message + '\n';
}

/// Prints the errors and urgent warnings, and refuses to start with errors. /rules shows the rest.
void require_sound_start(const Snapshot& snapshot, const Launch& launch) {
    if (snapshot.failure) {
        throw Failure(Blame::call, *snapshot.failure);
    }
    Diagnostics urgent = snapshot.diagnostics;
    std::erase_if(urgent, [](const Diagnostic& diagnostic) {
        return !is_error(diagnostic) && !entry_of(diagnostic.code).is_urgent;
    });
    std::cerr << render_diagnostics(urgent, {launch.colour});
    if (!snapshot.is_sound) {
        const auto errors = ranges::count_if(urgent, is_error);
        throw Failure(Blame::input,
                      fmt::format("cannot serve {}: it has {}",
                                  launch.ruleset == "-" ? "the ruleset" : printable(launch.ruleset),
                                  count_of(static_cast<std::uint64_t>(errors), "error")));
    }
}

/// Throws a `Failure` for a side that the game lacks.
void check_opponent(const Ruleset& ruleset, const Launch& launch) {
    const Payoffs payoffs(ruleset.matchups, seat_of_side(ruleset, launch.side));
    if (launch.strategy == Strategy::expert && !Expert::can_play(payoffs)) {
        std::cerr << say(launch.language, message::too_large_for_expert, Expert::most_hands) + '\n';
    }
}

void serve(const Launch& launch) {
#ifdef __GLIBC__
    // Otherwise glibc keeps a heap as large as the game for each thread that ever loads the file.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    Watcher watcher(launch, launch.ruleset == "-" ? read_bounded(std::cin, "<stdin>") : "");
    require_sound_start(*watcher.latest(), launch);
    check_opponent(watcher.latest()->game->ruleset, launch);

    // Blocked before any thread starts, so that they all leave these signals to this one.
    sigset_t stops{};
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, nullptr);

    const Server server(
        launch.host, launch.port,
        [&](const Request& request) { return respond(request, watcher, launch); },
        [&](const std::string& message) { print_error(printable(message), {launch.colour}); });
    if (!(std::cout << server.url() << '\n' << std::flush)) {
        throw Failure(Blame::call, "cannot write the server's address to standard output");
    }
    int signal = 0;
    sigwait(&stops, &signal);
    // A second signal does not wait for the answers that are being made.
    pthread_sigmask(SIG_UNBLOCK, &stops, nullptr);
}

int run(const std::vector<std::string>& words) {
    const std::optional<Launch> launch = launch_of(words);
    if (!launch) {
        print_error("this program is started by `janken serve`, of version " JANKEN_VERSION, {});
        return 2;
    }
    try {
        serve(*launch);
        return 0;
    } catch (const Failure& failure) {
        print_error(with_flags(failure), {launch->colour});
        return failure.blame == Blame::input ? 1 : 2;
    } catch (const std::exception& error) {
        print_error(printable(error.what()), {launch->colour});
        return 2;
    }
}

}  // namespace
}  // namespace janken::web

int main(int argc, char** argv) {
    return janken::web::run({argv + 1, argv + argc});
}
