foreach(name protocol features neovim)
    janken_script_test(lsp ${name}_test.py)
    set_property(TEST lsp.${name}_test APPEND PROPERTY ENVIRONMENT
                 PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/bench)
endforeach()
