janken_folder(codegen janken_view)

file(GLOB templates CONFIGURE_DEPENDS templates/*.in)
janken_embed(janken_codegen code_templates ${templates})
