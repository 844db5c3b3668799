janken_folder(lsp janken_api nlohmann_json::nlohmann_json)
