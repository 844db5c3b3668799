janken_test(render nlohmann_json::nlohmann_json)
janken_script_test(render pictures.py)
