janken_folder(api janken_tools)
