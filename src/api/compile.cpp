#include "api/compile.hpp"

#include "codegen/code.hpp"
#include "janken/diag/failure.hpp"

namespace janken {

void check_request(const CompileRequest& request) {
    if (request.language) {
        check_target(*request.language, {request.full, request.name_space});
    } else if (request.full || request.name_space) {
        throw Failure(Blame::call,
                      compose("{} is for source code; choose a language with {}",
                              {Option{request.full ? "full" : "namespace"}, Option{"to"}}));
    }
}

Compiled compile_game(const Ruleset& ruleset, const CompileRequest& request) {
    check_request(request);
    Compiled compiled{.judge = compile_judge(ruleset, request.engine)};
    if (request.language) {
        SourceFile file = emit_code(*request.language, ruleset, compiled.judge,
                                    {request.full, request.name_space});
        compiled.source = std::move(file.text);
        compiled.file_name = file.name;
        compiled.notes = std::move(file.notes);
    }
    return compiled;
}

}  // namespace janken
