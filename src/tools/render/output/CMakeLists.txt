janken_folder(output janken_phrases nlohmann_json::nlohmann_json)
