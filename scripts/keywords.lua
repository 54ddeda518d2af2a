-- Scripts may write one keyword, or a list of them.

local keywords = {}

---Either form as a list, which is empty for `nil`.
---@param written Keywords?
---@return string[]
function keywords.listed(written)
  return type(written) == "table" and written or { written }
end

return keywords
