#include "api/compile.hpp"

#include "tools/render/code/code.hpp"

namespace janken {

Compiled compile_game(const Ruleset& ruleset, const CompileRequest& request) {
    Compiled compiled{.judge = compile_judge(ruleset, request.engine)};
    if (request.language) {
        compiled.source = emit_code(*request.language, ruleset, compiled.judge);
    }
    return compiled;
}

}  // namespace janken
