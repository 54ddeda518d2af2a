---@meta
-- Declaring house rules: hooks, policies, and the choices that `rules.toml` picks among.
--
-- A hook or policy at the top level of a file holds in every game. Listed in a value, or in an option that is true
-- or false, it holds when that is chosen: a policy or an event with no object only for the bots that chose it, and
-- any other event ("declare blockers" too) for all, so look at `player.rules`. A hook listed in a card works while the card is on the
-- battlefield, for its own events and for every player's steps.

---Runs at once after a moment, without the stack. `subject` is the card that lists it; in a house rule it is the
---event's object, or if it has none its player.
---@param moment Moment
---@param hook fun(game: Game, subject: any, event: GameEvent)
---@param only? Filter It runs only for an event whose object fits this.
---@return Part
function on(moment, hook, only) end

---Runs before a replaceable moment. It returns `true` to replace the event, or a number to change its amount.
---@param moment Moment
---@param hook fun(game: Game, subject: any, event: GameEvent): boolean|integer|nil
---@param only? Filter It runs only for an event whose object fits this.
---@return Part
function instead(moment, hook, only) end

---@alias Policy
---| "main" # `(game, bot)` casts or activates one thing and returns true, or returns false when it is done.
---| "attack" # `(game, bot)` calls `game:attack` and `game:hold`.
---| "planeswalkers" # `(game, bot)` follows that if there is a planeswalker, and calls `game:attack_planeswalker`.
---| "block" # `(game, bot, attackers)` calls `game:block`.
---| "damage order" # `(game, attacker, blockers)` returns the blockers, the one to kill first at the front.
---| "targets" # `(game, player, source, ability, event)` returns the targets. It is asked for people too.
---| "discard" # `(game, bot, count, cards)` returns those cards of its hand, the first to go at the front.
---| "sacrifice" # `(game, bot, creatures, count)` returns them, the first to go at the front.
---| "legend" # `(game, player, namesakes)` returns the legend to keep.
---| "may counter" # `(game, player, source, ability)` returns whether a player may pay to counter that activation.
---| "answer" # `(game, bot, options)` returns one of the options, when a script asks a bot.
---| "after blocks" # `(game, bot)` is like "main", once the bot's attackers have been blocked or not.
---| "second main" # `(game, bot)` is like "main", after combat.
---| "respond" # `(game, bot, spell)` is like "main", while the bot has an instant, a card with flash or an ability to use: before another's spell resolves or, with no spell, after blocks and in an end step.
---| "modes" # `(game, player, source, ability, event)` returns the numbers of the modes. It is asked for people too.
---| "x" # `(game, player, source, ability, most)` returns X, when nobody has named it. It is asked for people too.
---| "pick" # `(game, bot, options, purpose, least, most)` returns the cards that it picks.
---| "vote" # `(game, bot, options)` says which of these words it votes for, when the table asks.
---| "name" # `(game, bot, what)` says which "color" or creature "type" it names, when the table asks.
---| "toll" # `(game, bot, mana)` pays so much or declines, when the table says that it may.

---Makes one of the bot's decisions. A policy that belongs to a choice beats one that does not; otherwise the one
---that loaded last decides.
---@param name Policy
---@param decide function
---@return Part
---@overload fun(name: "main", decide: fun(game: Game, bot: Player): boolean?): Part
---@overload fun(name: "attack", decide: fun(game: Game, bot: Player)): Part
---@overload fun(name: "planeswalkers", decide: fun(game: Game, bot: Player)): Part
---@overload fun(name: "block", decide: fun(game: Game, bot: Player, attackers: Object[])): Part
---@overload fun(name: "damage order", decide: fun(game: Game, attacker: Object, blockers: Object[]): Object[]): Part
---@overload fun(name: "targets", decide: fun(game: Game, player: Player, source: Object, ability: Ability, event: GameEvent): Target[]): Part
---@overload fun(name: "discard", decide: fun(game: Game, bot: Player, count: integer, cards: Object[]): Object[]): Part
---@overload fun(name: "sacrifice", decide: fun(game: Game, bot: Player, creatures: Object[], count: integer): Object[]): Part
---@overload fun(name: "legend", decide: fun(game: Game, player: Player, namesakes: Object[]): Objects): Part
---@overload fun(name: "may counter", decide: fun(game: Game, player: Player, source: Object, ability: ActivatedAbility): boolean?): Part
---@overload fun(name: "answer", decide: fun(game: Game, bot: Player, options: any[]): any): Part
---@overload fun(name: "after blocks", decide: fun(game: Game, bot: Player): boolean?): Part
---@overload fun(name: "second main", decide: fun(game: Game, bot: Player): boolean?): Part
---@overload fun(name: "respond", decide: fun(game: Game, bot: Player, spell: Object?): boolean?): Part
---@overload fun(name: "modes", decide: fun(game: Game, player: Player, source: Object, ability: Ability, event: GameEvent): integer[]): Part
---@overload fun(name: "x", decide: fun(game: Game, player: Player, source: Object, ability: Ability?, most: integer): integer): Part
---@overload fun(name: "pick", decide: fun(game: Game, bot: Player, options: Object[], purpose: Purpose, least: integer, most: integer): Object[]): Part
---@overload fun(name: "vote", decide: fun(game: Game, bot: Player, options: string[])): Part
---@overload fun(name: "name", decide: fun(game: Game, bot: Player, what: "color"|"type")): Part
---@overload fun(name: "toll", decide: fun(game: Game, bot: Player, mana: integer)): Part
function policy(name, decide) end

---A choice. Its values, hooks and policies follow as entries with no name.
---@class ChoiceBody
---@field help string One line for `fourthseat rules` and the page.
---@field default string|integer|boolean Its type is the choice's type. A string must be one of its values.
---@field least? integer The least number allowed; 0 unless given.
---@field most? integer The greatest number allowed.
---@field [integer] Part|Part[]

---One value of a choice. Its hooks and policies follow as entries with no name.
---@class ValueBody
---@field help string One line for `fourthseat rules` and the page.
---@field of? string The choice that it adds to, if it is not listed in that choice's table.
---@field not_with? table<string, string> Other choices, each with a value that is refused together with this one.
---@field [integer] Part|Part[]

---Declares a key at the top of `rules.toml`.
---@param key string
---@return fun(body: ChoiceBody)
function choice(key) end

---Declares a key under `[options]`. Scripts read it as `bot.rules[key]`.
---@param key string
---@return fun(body: ChoiceBody)
function option(key) end

---Declares a value of a choice. One with the same name in a later pack replaces it.
---@param name string
---@return fun(body: ValueBody): Part
function value(name) end
