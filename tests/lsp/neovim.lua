-- Edits the open file through Neovim's own client, and saves it. Any failure exits with 1.

---@param what string
---@param is_done fun(): boolean
local function wait_until(what, is_done)
  assert(vim.wait(20000, is_done, 10), "never happened: " .. what)
end

---@param word string
local function go_to(word)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(word) > 0, word)
end

---@param word string
local function wait_for_word(word)
  wait_until(word, function() return vim.fn.search(word, "nw") > 0 end)
end

local function edit()
  local client = vim.lsp.start_client({ name = "janken", cmd = { vim.env.JANKEN, "lsp" } })
  vim.lsp.buf_attach_client(0, client)
  wait_until("a diagnostic", function() return #vim.diagnostic.get(0) == 1 end)
  local typo = vim.diagnostic.get(0)[1]
  assert(vim.fn.getline(typo.lnum + 1):sub(typo.col + 1, typo.end_col) == "vipre")

  go_to("vipre")
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.lsp.buf.code_action()
  wait_until("the fix", function() return #vim.diagnostic.get(0) == 0 end)

  go_to("hen")
  vim.lsp.buf.rename("hen, wild")
  wait_for_word("wild")

  -- In a list that is not closed. The cursor stands after the text, as in insert mode.
  vim.o.virtualedit = "onemore"
  local line = "  - beats: {🦊: ["
  vim.fn.append("$", line)
  vim.api.nvim_win_set_cursor(0, { vim.fn.line("$"), #line })
  local asked = vim.lsp.util.make_position_params(0, "utf-16")
  local answer = vim.lsp.buf_request_sync(0, "textDocument/completion", asked, 20000)[client]
  for _, item in ipairs(answer.result) do
    if vim.startswith(item.label, "hen") then
      vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
    end
  end
  vim.cmd("normal! A]}")
  vim.cmd("write")
end

local has_worked, fault = pcall(edit)
io.stderr:write(has_worked and "" or tostring(fault))
vim.cmd(has_worked and "quitall" or "cquit")
