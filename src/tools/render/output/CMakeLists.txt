janken_folder(output nlohmann_json::nlohmann_json)
