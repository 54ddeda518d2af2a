---@meta
-- A person or a bot. Its fields are read-only and always current. Each list is a new table, oldest first.
-- The game holds a bot's cards; of a person's it holds only what the table has reported.

---@alias TurnCount "lands_played"|"spells_cast"|"cards_drawn"|"life_gained"|"life_lost"|"creatures_died"|"attackers"|"tokens_created"|"creatures_entered"|"artifacts_entered"|"lands_entered"|"permanents_left"|"permanents_sacrificed"|"cards_discarded"|"damage_taken"|"combat_damage_taken"|"combats"

---@class Player
---@field id integer Its place in turn order, from 0.
---@field is_player true Tells it from an object.
---@field name string Its name.
---@field bot boolean Whether it is a bot.
---@field out boolean Whether it has left the game.
---@field rules table<string, any> A bot's choices, by key. Empty for a person.
---@field life integer Its life total.
---@field poison integer Its poison counters.
---@field counter_kinds string[] The kinds of counter that it has, other than poison.
---@field mana integer How much mana is in its pool.
---@field pool ManaCounts The same, by kind.
---@field pips ManaCounts The pips of all the cards that it owns.
---@field attack_tax integer What attacking it costs for each creature.
---@field opponents Player[] The others still in the game, in turn order after it.
---@field creatures Object[] The creatures that it controls, inert ones left out.
---@field permanents Object[] The permanents that it controls, inert ones left out.
---@field treasures Object[] What it can sacrifice for mana.
---@field hand Object[] Its hand.
---@field library Object[] Its library, top first.
---@field library_size integer How many cards are in its library.
---@field top_card Object? The top card of its library.
---@field graveyard Object[] Its graveyard.
---@field exile Object[] Its cards in exile.
---@field command Object[] Its cards in the command zone.
---@field last_turn integer The `game.turn` of its latest turn.
---@field damaged_this_turn boolean Whether it has been dealt damage this turn.
---@field funds integer The most mana that it can make now, its pool included.
---@field land_drops integer How many more lands it may play in this turn.
---@field waits boolean Whether the table has told this bot to act only on orders.
---@field this_turn table<TurnCount, integer> What it has done, and what has happened to it, in this turn.
---@field with_abilities Object[] Its cards that have an activated ability, made of words, which works where they are.
local Player = {}

---Its untapped creatures that may block an attacker. Against menace, fewer than two is none.
---@param attacker Object
---@return Object[]
function Player:blockers_for(attacker) end

---A card that could be cast, as it stood when it was listed.
---@class Spell
---@field card Object The card.
---@field price integer What it costs, with tax and reductions, and X as 0.
---@field mana_value integer Its mana value, with X as 0.
---@field x_count integer How many times X is in its cost.
---@field power integer Its power; 0 if it has none.
---@field commander boolean Whether it is a commander.
---@field has_target boolean Whether it targets as a spell.
---@field composed boolean Whether it is made of words, so that the bot can weigh it.
---@field way string? The way in which it would be cast, if not the usual one.

---The cards in its command zone, then in its hand, that no card forbids it to cast.
---@param most? integer Leaves out those whose price is greater.
---@param every_way? boolean Lists a card once for each way to cast it, from any zone.
---@param only? Object Lists this card alone, wherever it is.
---@return Spell[]
function Player:spells(most, every_way, only) end

---Its counters of a kind other than poison, such as "energy".
---@param kind string
---@return integer
function Player:counters(kind) end

---Whether it has a keyword, such as hexproof.
---@param keyword string
---@return boolean
function Player:has(keyword) end

---How many of the spells that it has cast in this turn fit.
---@param filter Filter
---@param source? Object
---@return integer
function Player:count_cast(filter, source) end

---Whether it attacked that player on its latest turn.
---@param player Player
---@return boolean
function Player:attacked(player) end

---The combat damage that it has taken from a commander.
---@param commander Object
---@return integer
function Player:commander_damage(commander) end

---Whether its pool and its sources of mana can pay a cost. A person always can.
---@param cost string|integer
---@return boolean
function Player:can_pay(cost) end

---Whether it may activate an ability of a permanent now, and can pay for it. Targets are not considered.
---@param object Object
---@param ability string Its id.
---@return boolean
function Player:can_activate(object, ability) end

---Whether it can pay for all of these cards together.
---@param cards Objects|Spell|Spell[]
---@param x? integer
---@param funds? Funds
---@return boolean
function Player:can_cast(cards, x, funds) end

---The greatest X that it can pay for a spell, or `nil` if the spell has no X.
---@param spell Object|Spell
---@return integer?
function Player:greatest_x(spell) end

---The greatest X with which it can activate an ability now: 0 if that has no X, and `nil` if it cannot at all.
---@param object Object
---@param ability string Its id.
---@return integer?
function Player:greatest_x_of(object, ability) end

---How things might stand, for a bot that is making plans.
---@class Supposition
---@field with? Objects These are on the battlefield, untapped.
---@field without? Objects These make no mana.
---@field mana? integer|string|ManaCounts Its pool holds this much more.

---The most mana that it could spend on some of these cards together, with X as 1.
---@param cards Objects
---@param supposed? Supposition
---@return integer
function Player:could_spend(cards, supposed) end

---Its cards in a zone that fit a filter. Those of a library come in the order of their names.
---@param zone Zone Any but the battlefield and the stack.
---@param filter Filter
---@param source? Object The card that "you" and "other" refer to, if not the one whose script runs.
---@return Object[]
function Player:cards(zone, filter, source) end
