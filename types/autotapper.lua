---@meta
-- Autotappers choose which mana pays a cost. See docs/autotappers.md.

---A kind of mana: the five colours, colourless `C`, and wild `P`, which pays for anything.
---@alias ManaKind "W"|"U"|"B"|"R"|"G"|"C"|"P"

---An amount of mana, or of pips: a count for every kind, 0 included. Read-only.
---@alias ManaCounts table<ManaKind, integer>

---A cost, as an autotapper sees it. Read-only.
---@class TapCost
---@field text string The cost in braces, such as `{1}{W}`.
---@field mana_value integer Its mana value, with X as 0.
---@field any integer Its generic part.
---@field x integer How many times X is in it.
---@field pips ManaCounts Its pips of each kind. Hybrids are not pips.

---The second argument of every rule. Read-only.
---@class TapView
---@field pool ManaCounts In a ladder, what the zone being spent holds now. Under `prefer`, the same as `available`.
---@field available ManaCounts What both zones hold now.
---@field cost TapCost The whole cost being paid. A chosen X is part of its `any`, and a kicker that is paid is part of it.
---@field hand TapCost[] The costs of the other cards in hand.
---@field hand_pips ManaCounts The pips of the whole hand, castable or not.
---@field deck TapCost[] The costs of the cards that could be drawn next, the cheapest first. It is empty if the request gave none.
---@field symbol string? In a ladder, what this mana pays: `{1}`, or a hybrid such as `{R/G}`.
---@field is_pooled boolean? In a ladder, whether the zone being spent is the pooled one.
---@field can_pay fun(mana: ManaCounts, cost: TapCost|string): boolean Whether that mana is enough, with X as 0.
---@field draw_chance fun(mana: ManaCounts): number The chance, from 0 to 1, that this mana can cast a card drawn from `deck`.

---One legal way to pay. Read-only.
---@class TapPayment
---@field paid ManaCounts What it spends.
---@field left ManaCounts What it leaves, in both zones.
---@field set_value integer The greatest total mana value of cards in hand that `left` can cast together.
---@field castable integer How many cards in hand `left` can each cast alone.

---The test of a ladder's rule. `choices` lists the kinds that may pay for this mana, in the order
---WUBRGCP. It returns one of them, or nil to pass to the next rule.
---@alias TapRule fun(choices: ManaKind[], view: TapView): ManaKind?

---The test of a rule under `prefer`. The greater score wins: `true` beats `false`, and lists are
---compared from their first number. A tie passes to the next rule.
---@alias TapPreference fun(payment: TapPayment, view: TapView): number|number[]|boolean

---An autotapper has either a ladder of rules as its list part, or `prefer`.
---@class Autotapper
---@field [integer] Rule A ladder: rules with a `TapRule`, tried in order for each hybrid and generic mana.
---@field prefer Rule[]? A ranking: rules with a `TapPreference`, which compare all the legal payments.
---@field help string? One line on what it does.
---@field default boolean? Whether to use it when none is named.

---Declares an autotapper. One of the same name from an earlier pack is replaced.
---
---```lua
---autotapper "last-first" {
---  rule("last", function(choices) return choices[#choices] end),
---}
---```
---@param name string What `rules.toml` and `tap --strategy` call it.
---@return fun(definition: Autotapper)
function autotapper(name) end
