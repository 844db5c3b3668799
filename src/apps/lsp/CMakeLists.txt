janken_folder(lsp janken_api)
