#include "apps/cli/console.hpp"

namespace janken {

bool until_output_fails(Console& console, const std::function<void()>& work) {
    try {
        console.out.exceptions(std::ios::badbit | std::ios::failbit);
        work();
    } catch (...) {
        console.out.exceptions(std::ios::goodbit);
        if (console.out.good()) {
            throw;
        }
    }
    console.out.exceptions(std::ios::goodbit);
    return console.out.good();
}

void print_error(Console& console, const std::string& message) {
    console.out.flush();
    console.err << console.err_palette(Ink::red, "error") << ": " << message << '\n';
}

}  // namespace janken
