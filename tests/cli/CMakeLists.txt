janken_test(cli nlohmann_json::nlohmann_json)
janken_script_test(cli formats_test.py)
