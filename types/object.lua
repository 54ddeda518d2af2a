---@meta
-- A card, token or copy. Its fields are read-only and always current. While a trigger waits, one that has left the
-- battlefield still shows how it last was, and `attachments` what it bore.

---@class Object
---@field id integer Tells it from the other objects.
---@field is_player false Tells it from a player.
---@field name string Empty for a creature that the table did not name.
---@field label string What the table calls it: `Bear`, `Bear@Ann` or `2/2`.
---@field text string Its rules text.
---@field cost string Its mana cost, in braces.
---@field mana_value integer Its mana value, with X as 0.
---@field x_count integer How many times X is in its cost.
---@field x integer The X that it was cast with.
---@field price integer What it costs to cast now, with tax and reductions, and X as 0.
---@field castable boolean No card forbids casting it.
---@field types string[] Its card types and supertypes, in lower case.
---@field colors string[] Its colours, in lower case.
---@field power integer Its power; 0 if it has none.
---@field toughness integer Its toughness; 0 if it has none.
---@field visible_power integer The combat damage that it would deal unblocked.
---@field damage integer The damage marked on it.
---@field ward integer The mana that its ward asks for.
---@field ward_life integer The life that its ward asks for.
---@field myriads integer How many times it has myriad.
---@field controller Player Who controls it.
---@field owner Player Who owns it.
---@field zone Zone Where it is.
---@field age integer When it came into its zone. Smaller is older.
---@field tapped boolean Whether it is tapped.
---@field sick boolean Whether it is summoning sick.
---@field token boolean Whether it is a token or a linked copy.
---@field commander boolean Whether it is a commander, or linked to one.
---@field inert boolean Whether it stands aside for its linked copies.
---@field original Object? What it is linked to.
---@field copies Object[] The copies that are linked to it.
---@field rival Player? The only player that it may fight.
---@field attached_to Object? What it equips or enchants.
---@field enchants Player? The player that it is attached to.
---@field attacking Player? Whom it attacks.
---@field attacked_planeswalker Object? The planeswalker of that player's that it attacks in their place.
---@field must_attack_a_player boolean It is goaded or sent at someone, so that no planeswalker will do.
---@field blocking Object? What it blocks.
---@field blockers Object[] What blocks it.
---@field defenders Player[] Whom it could legally attack, tax aside.
---@field must_attack boolean Whether it must attack if it can.
---@field script Script? What its script declared, unless it has none or has lost its abilities.
---@field abilities ActivatedAbility[] Its activated abilities.
---@field subtypes string[] Its subtypes.
---@field identity ManaKind[] Its colour identity.
---@field times_cast integer How often it has been cast from the command zone.
---@field has_triggered boolean Whether one of its triggers is waiting to resolve.
---@field way string? The way in which it was cast, if not the usual one.
---@field counter_kinds string[] The kinds of counter that are on it.
---@field mana_kinds ManaKind[] The kinds of mana that it could make, whatever that costs.
---@field playable boolean Whether its owner may play it now, as a land.
---@field by_hand string? The part of its text that the table carries out, if there is any.
---@field blocked boolean It is attacking, and has been blocked.
---@field cast_from Zone? The zone that it was cast from, if it was cast.
---@field spent table<string, integer> The mana that was spent to cast it, by kind.
---@field targets Target[] What it targets, as a spell on the stack.
---@field presumed boolean It stands on the stack for a deed that a person reported, which may not have been a spell.
---@field left_to_owner boolean It is a person's card, of which the game carries out only what concerns a bot.
---@field exiled Object[] The cards that its abilities have exiled, and that are still there.
---@field paid Object[] The cards that paid for casting it, other than for mana, and that have not moved since.
---@field attachments Object[] What is attached to it. While a trigger waits for one that has left, what was.
---@field faces string[] The names of its other faces that may be played. Each is a way to cast it.
---@field transformed boolean Its back face is up.
---@field front Script? The script of its front, whichever face is up.
---@field front_toughness integer? The printed toughness of its front, if that is a creature.
---@field turning_price integer? The mana that would turn it face up, if its controller can pay for that now.
local Object = {}

---Whether it has a keyword.
---@param keyword string
---@return boolean
function Object:has(keyword) end

---Whether it has a keyword beyond those that are printed on it.
---@param keyword string
---@return boolean
function Object:gained(keyword) end

---Whether it has a card type, supertype, subtype or colour: `"creature"`, `"Elf"`, `"red"`.
---@param word string
---@return boolean
function Object:is(word) end

---Whether it fits a filter.
---@param filter Filter
---@param source? Object The card that "you" and "other" refer to, if not the one whose script runs.
---@return boolean
function Object:matches(filter, source) end

---How many counters of a kind it has.
---@param kind? string The kind that the card uses, unless given.
---@return integer
function Object:counters(kind) end

---What it would cost to cast for another cost than its own, with reductions.
---@param cost string
---@return integer
function Object:price_of(cost) end

---Whether it would visibly outlast being destroyed or, with a source, that source's lethal damage.
---@param source? Object
---@return boolean
function Object:survives(source) end

---Whether that player has goaded it.
---@param player Player
---@return boolean
function Object:goaded_by(player) end

---Whether it could block that creature. Menace is not counted.
---@param attacker Object
---@return boolean
function Object:can_block(attacker) end

---Whether its spell or ability may target that.
---@param target Target
---@param by? Player Its controller, unless given.
---@return boolean
function Object:can_target(target, by) end

---Its visible power if it were attacking that player.
---@param player Player
---@return integer
function Object:power_against(player) end

---Whether `foe` dies when the two fight alone, perhaps after this creature is pumped.
---@param foe Object
---@param power? integer
---@param toughness? integer
---@return boolean
function Object:defeats(foe, power, toughness) end

---What might yet be done to a creature before it fights.
---@class Boost
---@field power? integer Added to its power.
---@field toughness? integer Added to its toughness.
---@field gain? Keywords Keywords that it gains.
---@field lose? Keywords Keywords that it loses.

---How it would end if it attacked a player and met these blockers. It kills what it can, in the order given.
---@param player Player
---@param blockers Objects
---@param boosts? table<Object, Boost> What to suppose of it or of its blockers.
---@return integer damage What the player takes.
---@return boolean dies Whether it dies.
---@return Object[] killed The blockers that die.
---@return integer attacker_gains The life that its lifelink gains.
---@return integer defender_gains The life that the blockers' lifelink gains.
function Object:fight(player, blockers, boosts) end

---Whether it was declared as attacking that player in this turn.
---@param player Player
---@return boolean
function Object:has_attacked(player) end

---Whether it has dealt combat damage to that player in this turn.
---@param player Player
---@return boolean
function Object:has_hit(player) end
