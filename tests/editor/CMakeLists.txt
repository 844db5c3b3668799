janken_test(editor)
