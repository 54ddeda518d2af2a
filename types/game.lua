---@meta
-- The game: what a script can read of it and do to it. It is the first argument of every function that
-- the game calls. Wherever a method takes `Objects`, one object, a list or `nil` will do.

---@alias Objects Object|Object[]|nil
---@alias Players Player|Player[]|nil
---@alias Target Object|Player
---@alias Zone "library"|"hand"|"stack"|"battlefield"|"graveyard"|"exile"|"command"|"gone"
---@alias Step "start"|"untap"|"upkeep"|"draw"|"main"|"begin combat"|"declare attackers"|"declare blockers"|"first strike damage"|"combat damage"|"end combat"|"second main"|"end"|"cleanup"|"over"

---How long an effect lasts. A player means "until their next turn".
---@alias Duration "end of turn"|"end of combat"|"forever"|Player|While

---For as long as a permanent stays on the battlefield.
---@class While
---@field object Object The permanent.
---@field controller? Player It must stay under this player's control too.
---@field tapped? boolean It must stay tapped too.

---What a player is given for a while.
---@class Guard
---@field gain? Keywords Any of hexproof, shroud, protection from everything, keeps-life and cant-lose.
---@field attack_tax? integer What attacking them costs for each creature.
---@field planeswalkers_too? boolean Attacking their planeswalkers costs the same.

---What a payment draws on: the pool and every source of mana, Treasures alone, or nothing.
---@alias Funds "all"|"treasures"|"free"

---A sentence, or a function that writes it. The function runs only if someone will read the sentence.
---@alias Explanation string|fun(): string

---One keyword or a list: `flying`, `reach`, `first strike`, `double strike`, `deathtouch`, `trample`, `vigilance`,
---`haste`, `defender`, `menace`, `lifelink`, `indestructible`, `hexproof`, `shroud`, `wither`, `infect`, `flanking`,
---`fear`, `intimidate`, `shadow`, `horsemanship`, `skulk`,
---`flash`, `devoid`, `myriad`, `changeling`, `convoke`, `improvise`, `delve`,
---`ward 2`, `ward 2 life`, and `protection from` a colour, `multicolored`, `artifacts`, `creatures` or
---`everything`. These rules work like keywords: `toughness-damage`, `double-damage`, `unblockable`, `cant-block`,
---`cant-attack`, `cant-attack-owner`, `must-attack`, `must-block`, `must-be-blocked`, `lure`, `one-blocker`,
---`unstoppable` (as though it were not blocked), `cant-be-sacrificed`, `ignores-defender`,
---`prevents-damage` and `prevents-combat-damage` (to itself), `deals-no-damage`, `deals-no-combat-damage`, `regenerates`, `cant-regenerate`,
---`cant-activate`, `cant-trigger`, `cant-be-countered`, `split-second`, `doesnt-untap`, `ignores-legend-rule` and `spendable` (for one
---mana, as a Treasure). A player may have `cant-lose` and `keeps-life`.
---@alias Keywords string|string[]

---What cards are picked for. To "favor" one is to copy it, untap it or otherwise help it.
---@alias Purpose "sacrifice"|"discard"|"exile"|"tap"|"bounce"|"put back"|"hand"|"battlefield"|"favor"

---A number, or a range such as `{ least = 2 }` or `{ most = 3 }`.
---@alias Span Number|{ least: Number?, most: Number? }

---Describes objects. One must fit every field that is given. "You" is the controller of the card whose script runs.
---Within an `effect`, a word may stand for a number or a player.
---@class Filter
---@field type? string It has all of these types: `"artifact creature"`.
---@field any_type? string It has one of these types: `"artifact enchantment"`.
---@field not_type? string It has none of these types: `"land"`, `"legendary"`.
---@field subtype? string It has all of these subtypes: `"Elf"`.
---@field name? string Its exact name.
---@field color? string It has one of these colours: `"red green"`.
---@field keyword? Keywords It has one of these.
---@field without? Keywords It has none of these.
---@field controller? "you"|"opponent"|Player|Things Who controls it.
---@field this? boolean It is the card itself.
---@field other? boolean It is not the card itself, nor a copy linked to it.
---@field attached? boolean It is what the card is attached to.
---@field token? boolean Whether it is a token. A linked copy is whatever its original is.
---@field commander? boolean Whether it is a commander.
---@field tapped? boolean Whether it is tapped.
---@field attacking? boolean Whether it is attacking.
---@field blocking? boolean Whether it is blocking.
---@field inert? boolean Whether it is inert. `find` and `count` pass inert objects by unless this is true.
---@field distinct? boolean An original stands for its linked copies, so each creature is found once.
---@field owner? "you"|"opponent"|Player|Things Who owns it.
---@field power? Span Its power.
---@field toughness? Span Its toughness.
---@field mana_value? Span Its mana value.
---@field color_count? Span How many colours it has.
---@field has_x? boolean Whether its mana cost has an X.
---@field counter? string|true It has a counter of this kind, or of any kind.
---@field new? boolean Whether it came under its controller's control in this turn.
---@field bearing? Filter Something that fits this is attached to it.
---@field defender? "you"|"opponent"|Player|table Whom it is attacking.
---@field blocked? boolean It is attacking, and is blocked or is not.
---@field besieging? boolean What it is attacking is a planeswalker.
---@field goaded? boolean It is goaded.
---@field attacked? boolean It was declared as an attacker in this turn.
---@field damaged? boolean It was dealt damage in this turn.
---@field damaged_by_this? boolean The source dealt it damage in this turn.
---@field came_from? Zone|true It came to where it is in this turn, from that zone or from any.
---@field any_of? Filter[] It fits one of these.
---@field none_of? Filter[] It fits none of these.
---@field face_down? boolean It is face down.

---A lasting effect. Only the word `change` takes words for its numbers.
---@class Change
---@field power? Number Added to its power.
---@field toughness? Number Added to its toughness.
---@field base_power? Number Its power before counters and additions.
---@field base_toughness? Number Its toughness before counters and additions.
---@field types? string Card types that it gains.
---@field gain? Keywords Keywords that it gains.
---@field lose? Keywords Keywords that it loses.
---@field lose_abilities? boolean It loses all its abilities.
---@field lasts? Duration Until end of turn, unless this says otherwise.
---@field id? string Replaces an earlier effect with this id, and is kept out of the log.
---@field only_types? boolean It loses the card types and subtypes that it had.
---@field subtypes? string Subtypes that it gains.
---@field only_subtypes? boolean It loses the creature types that it had.
---@field more_colors? boolean It keeps its other colours too.
---@field colors? string Its colours, in place of those that it had.
---@field grants? string It has the activated and triggered abilities of the token that was declared with this name.
---@field rules? string It has the abilities that the reader finds in this text.
---@field cant_attack? Player|Things It can't attack this player.
---@field must_attack? Player|Things It attacks this player if it can.
---@field goaded_by? Player|Things This player goads it.
---@field unblockable_by? Player|Things This player's creatures can't block it. For a kind of creature, use `rules`.

---How something changes zones.
---@class Move
---@field cause? string A word that listeners get as `event.cause`.
---@field quiet? boolean It sets off no triggered ability. From a library or hand to "gone", it is not logged either.
---@field bottom? boolean To the bottom of the library.
---@field controller? Player Who controls it on the battlefield, if not its owner.
---@field tapped? boolean It enters tapped.
---@field counters? table<string, integer> It enters with so many counters of each kind.
---@field attacking? Player It enters attacking this player.
---@field blocking? Object It enters blocking this attacker, whether or not it could have been declared.
---@field side? Side The face that is up as it enters. A card with no such face stays where it is.

---A token that is described where it is made. Declare one that needs a script with `token`.
---@class TokenFacts
---@field name string Its name.
---@field type string Its type line: `"Creature - Saproling"`.
---@field pt? string|Number[] Its power and toughness: `"1/1"`. The word `create` also takes `{ X, X }`.
---@field colors? string Its colours: `"green"`.
---@field keywords? Keywords Its keywords.
---@field text? string What the table should read on it.
---@field rules? string Its abilities, as text for the reader.
---@field cost? string Its mana cost.

---How a copy differs from what it copies.
---@class CopyExcept
---@field types? string Types that it has as well.
---@field not_types? string Types that it lacks.
---@field only_subtypes? boolean It has no other subtypes than those given.
---@field colors? string Its colours, in place of the others.
---@field gain? Keywords Keywords that it has as well.
---@field lasts? Duration For ever, unless this says otherwise.
---@field subtypes? string Subtypes that it has as well.
---@field pt? string Its power and toughness instead.
---@field no_cost? boolean It has no mana cost.
---@field rules? string It also has the abilities that the reader finds in this text, and so do its own copies.

---How a spell is cast.
---@class Casting
---@field x? integer The value of X.
---@field pay? Funds What pays for it.
---@field way? string Another way to cast it.
---@field modes? integer[] Counted from 1. Left out, the `modes` policy chooses.
---@field target? Target|Target[] In the order of its text. The `targets` policy chooses those that are left out.

---How an ability is activated.
---@class Activation
---@field times? integer How many times.
---@field pay? Funds What pays its mana cost.
---@field untapped? boolean It need not tap.
---@field target? Target|Target[] Left out, the `targets` policy chooses.
---@field x? integer Left out, the `x` policy chooses.

---How a bot pays, where that is not as in Magic's own rules.
---@class Paying
---@field wild? boolean Its sources make mana that pays for any colour.
---@field landless? boolean It plays with no lands, and a cost that takes one counts as paid.
---@field least_life? integer Unless it is told to, it pays no life that would leave it with less.

---A part of a spell or an ability that waits for a moment.
---@class Delay
---@field on Moment What it waits for.
---@field sequel integer The ability runs again then, with this as `event.sequel`.
---@field slots? Target[][] What it is given as `event.slots`, less the objects that have changed zones.
---@field player? Player The moment must concern this player.
---@field object? Object It must happen to this object.
---@field this_turn? boolean It lapses as the turn ends.
---@field lasts? Duration It happens each time until then, and not only once. It may not be a `While`.
---@field replaces? boolean The ability runs before the moment, and what it returns counts as from a replacement.

---@class Game
---@field round integer The round, from 1.
---@field monarch Player? The monarch, if there is one.
---@field turn integer Counts every seat's turns. Remember it to do something once a turn.
---@field is_extra_turn boolean Whether an effect added this turn.
---@field step Step The step or main phase.
---@field active Player Whose turn it is.
---@field next_active Player? Who takes the next turn, once those who must skip theirs have.
---@field players Player[] Those still in the game, in turn order from the active player.
---@field attackers Object[] The attacking creatures, in the order of declaration.
---@field boards_known boolean Whether the game holds all of people's permanents, as in a scenario.
---@field source Object? The card whose script runs, or for which a policy decides.
---@field spells Object[] The spells on the stack, the top one last.
---@field ability_sources Object[] The card of each ability on the stack, the top one last.
local Game = {}

---The permanents that fit, oldest first.
---@param filter Filter
---@param source? Object The card that "you" and "other" refer to, if not the one whose script runs.
---@return Object[]
function Game:find(filter, source) end

---How many permanents fit. An original and its linked copies count as one.
---@param filter Filter
---@param source? Object
---@return integer
function Game:count(filter, source) end

---Keeps a fact, or with `nil` forgets it. An object forgets all when it changes zones.
---@param subject Target
---@param key string
---@param value boolean|integer|string|nil
function Game:remember(subject, key, value) end

---What was remembered, or `nil`.
---@param subject Target
---@param key string
---@return any
function Game:recall(subject, key) end

---Rolls a die. The same seed gives the same rolls.
---@param sides integer
---@return integer
function Game:roll(sides) end

---Says that an object has done a keyword action, such as "explores", for the triggers that wait on "does".
---@param object Object
---@param action string
---@param amount? integer
function Game:does(object, action, amount) end

---Creates tokens: a declared one by name, a copy of an object, or one described here.
---@param player Player
---@param model string|Object|TokenFacts
---@param count? integer
---@param how? Move
---@param except? CopyExcept
---@return Object[]
function Game:create(player, model, count, how, except) end

---Brings a card into the game, and sets nothing off.
---@param player Player Its owner.
---@param model string|Object|TokenFacts
---@param zone Zone
---@return Object
function Game:add_card(player, model, zone) end

---All that a spell or an ability may target: players in turn order, then objects, oldest first.
---@param rule TargetRule
---@param source Object
---@param by? Player The source's controller unless given.
---@return Target[]
function Game:targets(rule, source, by) end

---Has a player pick among some cards. A bot picks those that the table named, and then by the `pick` policy.
---@param player Player
---@param options Objects
---@param purpose Purpose
---@param least? integer One unless given.
---@param most? integer As many as `least` unless given.
---@param is_complete? boolean A person has nothing else that would do, and so is asked only if it makes a difference.
---@return Object[]
function Game:pick(player, options, purpose, least, most, is_complete) end

---Puts off a part of the spell or ability that is resolving. The word `later` does this.
---@param delay Delay
function Game:delay(delay) end

---Names the card that a bot is weighing, or with `nil` none. It is blamed if a script fails meanwhile.
---@param card Object?
---@return Object? earlier The one that was named before.
function Game:weigh(card) end

---Moves objects to a zone of their owner's, all at once.
---@param objects Objects
---@param to Zone
---@param how? Move
function Game:move(objects, to, how) end

---Destroys permanents, all at once.
---@param objects Objects
---@param may_regenerate? boolean True unless given.
function Game:destroy(objects, may_regenerate) end

---Sacrifices permanents, all at once.
---@param objects Objects
function Game:sacrifice(objects) end

---Exiles objects, all at once.
---@param objects Objects
function Game:exile(objects) end

---Has a source deal damage to each victim.
---@param source Object
---@param victims Target|Target[]|nil
---@param amount integer
function Game:damage(source, victims, amount) end

---Starts a lasting effect on permanents.
---@param objects Objects
---@param change Change
function Game:modify(objects, change) end

---Makes a permanent a copy of another.
---@param object Object
---@param model Object
---@param except? CopyExcept
function Game:become_copy(object, model, except) end

---Adds counters, or with a negative count removes them.
---@param objects Objects
---@param kind string
---@param count? integer One unless given.
function Game:add_counters(objects, kind, count) end

---Gives a player control of permanents.
---@param objects Objects
---@param player Player
---@param lasts? Duration For ever unless given.
function Game:gain_control(objects, player, lasts) end

---Goads creatures until that player's next turn.
---@param objects Objects
---@param by Player
function Game:goad(objects, by) end

---Taps permanents.
---@param objects Objects
function Game:tap(objects) end

---Untaps permanents.
---@param objects Objects
function Game:untap(objects) end

---Has permanents stay tapped in their controller's next untap step.
---@param objects Objects
function Game:freeze(objects) end

---Has each permanent regenerate the next time that it would be destroyed this turn.
---@param objects Objects
function Game:regenerate(objects) end

---No combat damage is dealt this turn.
function Game:fog() end

---Prevents the next damage to each permanent or player this turn.
---@param objects Target|Target[]|nil
---@param amount integer
function Game:shield(objects, amount) end

---Removes all damage from each permanent.
---@param objects Objects
function Game:heal(objects) end

---Has each permanent phase out, with what is attached to it, until its controller's next untap step.
---@param objects Objects
function Game:phase_out(objects) end

---Has a creature that was just declared attack a planeswalker of its defender's instead.
---@param creature Object
---@param planeswalker Object
---@param id? string The reason's id.
---@param why? Explanation
function Game:attack_planeswalker(creature, planeswalker, id, why) end

---Has each creature stop attacking or blocking.
---@param objects Objects
function Game:remove_from_combat(objects) end

---Adds a combat phase after the one that is under way, or else after the second main phase.
function Game:add_combat() end

---Gives a player an extra turn after this one.
---@param player Player
function Game:add_turn(player) end

---Makes a player the monarch.
---@param player Player
function Game:crown(player) end

---Gives a player counters other than poison, such as "energy". A negative amount takes them away.
---@param player Player
---@param kind string
---@param amount integer
function Game:add_player_counters(player, kind, amount) end

---Gives a player an emblem with the abilities that the reader finds in a text.
---@param player Player
---@param rules string
function Game:add_emblem(player, rules) end

---Gives a player keywords or an attack tax for a while.
---@param player Player
---@param guard Guard
---@param lasts? Duration Until end of turn, unless this says otherwise. It may not be a `While`.
function Game:guard(player, guard, lasts) end

---These become targets of an ability that is already resolving. Triggers hear it, and wards are paid.
---@param player Player
---@param source Object
---@param objects Objects
---@return boolean is_paid False if a ward counters it.
function Game:take_aim(player, source, objects) end

---Attaches an Equipment, or an Aura as it resolves.
---@param object Object
---@param host Target
function Game:attach(object, host) end

---Makes a copy that stands for `original` and can fight only `rival`. It shares the original's effects, the two
---count as one, and its coming and going trigger nothing. It has only the abilities that concern itself.
---@param original Object
---@param rival Player
---@return Object
function Game:link(original, rival) end

---An inert permanent neither fights nor can be targeted. What is done to it is done to its linked copies.
---@param object Object
---@param inert boolean
function Game:set_inert(object, inert) end

---In a hook on "entering": the permanent enters under this player's control.
---@param object Object
---@param player Player
function Game:enter_under(object, player) end

---Each player gains life.
---@param players Players
---@param amount integer
function Game:gain_life(players, amount) end

---Each player loses life.
---@param players Players
---@param amount integer
function Game:lose_life(players, amount) end

---Sets a life total. It is neither a gain nor a loss.
---@param player Player
---@param life integer
function Game:set_life(player, life) end

---Gives poison counters.
---@param player Player
---@param count integer
function Game:add_poison(player, count) end

---Puts a player out of the game.
---@param player Player
---@param how? "effect"|"empty library"|"life"|"poison"|"commander damage"|"conceded"
function Game:lose(player, how) end

---Has a player skip their next turn.
---@param player Player
function Game:skip_turn(player) end

---A bot draws, by its play method. A person is told to.
---@param players Players
---@param count? integer One unless given.
function Game:draw(players, count) end

---A bot mills, by its play method. A person is told to.
---@param players Players
---@param count? integer One unless given.
function Game:mill(players, count) end

---A bot discards, by the `discard` policy. A person is told to.
---@param players Players
---@param count? integer One unless given.
function Game:discard(players, count) end

---Sets off the triggers for what a person was told to discard by `instruct`. If one listens, the table is asked how many.
---@param person Player
---@param most? integer Their whole hand unless given.
function Game:discarded(person, most) end

---A bot sacrifices creatures, by the `sacrifice` policy. A person is told to.
---@param players Players
---@param count? integer One unless given.
function Game:sacrifice_creatures(players, count) end

---Shuffles a player's library.
---@param player Player
function Game:shuffle(player) end

---Adds to each pool. A number is wild mana; `"BRG"` or `{ B = 2 }` names the kinds.
---@param players Players
---@param mana integer|string|ManaCounts
function Game:add_mana(players, mana) end

---Each player loses up to this much unspent mana.
---@param players Players
---@param amount integer
function Game:lose_mana(players, amount) end

---Sets whether a player's pool outlasts the end of a step.
---@param player Player
---@param keeps? boolean True unless given.
function Game:keep_mana(player, keeps) end

---Sets how a bot pays.
---@param bot Player
---@param paying Paying
function Game:set_paying(bot, paying) end

---Lets each player play more lands this turn.
---@param players Players
---@param count? integer One unless given.
function Game:allow_lands(players, count) end

---The terms on which a card may be played from where it is.
---@class Permit
---@field lasts? "end of turn"|"next turn"|"forever" When it ends; with this turn unless given. It always ends when the card moves.
---@field later? boolean It holds only in later turns.
---@field cost? string In place of the mana cost.
---@field way? string What casting it so is called.
---@field afterwards? Zone Where the spell goes in place of the graveyard.
---@field as_sorcery? boolean It holds only when a sorcery could be cast.

---Lets their owners play these cards from where they are, or with `nil` no longer.
---@param cards Objects
---@param permit Permit?
function Game:permit(cards, permit) end

---Shows a card that is not in play as it would be if it were played in that way, or with `nil` as its front.
---`play_land` plays the face that is showing. The card turns back by itself when the bot's move is over.
---@param card Object
---@param way string?
function Game:suppose(card, way) end

---Puts a copy of a spell on the stack. Its targets are chosen afresh as it resolves.
---@param spell Object
---@param player Player Who controls the copy.
---@return Object
function Game:copy_spell(spell, player) end

---Has a player choose new targets for a spell on the stack. Where they choose none, the old ones stay.
---@param spell Object
---@param player Player
function Game:retarget(spell, player) end

---Puts on the stack a copy of the newest ability there of a card. Its targets are chosen afresh as it resolves.
---@param source Object
---@param player Player
---@return boolean is_copied False if the card has no ability on the stack.
function Game:copy_ability(source, player) end

---Counters the newest ability of a card that is on the stack.
---@param source Object
---@return boolean is_countered False if it has none there.
function Game:counter_ability(source) end

---Makes a copy of a card in exile. It ceases to exist unless it is cast at once.
---@param card Object
---@param player Player Who owns the copy.
---@return Object
function Game:copy_card(card, player) end

---Makes a copy in exile of a permanent's prepare spell, if it has one. It is among what that permanent has `exiled`.
---@param permanent Object
---@return Object?
function Game:copy_prepared(permanent) end

---Turns double-faced permanents to their other face.
---@param permanents Objects
function Game:transform(permanents) end

---Turns a face-down permanent face up.
---@param permanent Object
---@param pays? boolean Its controller pays for that, as for morph.
function Game:turn_up(permanent, pays) end

---Pays a cost if it can be paid, and says whether it was. A bot's autotapper chooses the mana. A person always can.
---@param player Player
---@param cost string|integer
---@return boolean
function Game:pay(player, cost) end

---Has a card's owner cast it. It resolves after the script that cast it has returned.
---@param card Object
---@param how? Casting
---@param id? string The rule that decided.
---@param why? Explanation
function Game:cast(card, how, id, why) end

---Looks ahead. It casts the card, if one is given, resolves the stack and fights out any declared blocks, with
---nobody responding and people declining all that they are asked. Then it calls `judge`, and puts the game back.
---Libraries and dice are not the real ones meanwhile. It gives `nil` if the card cannot be cast so.
---@generic T
---@param judge fun(countered: Object[]): T
---@param card? Object
---@param how? Casting
---@return T?
function Game:foresee(judge, card, how) end

---The same, after a player has activated an ability.
---@generic T
---@param judge fun(countered: Object[]): T
---@param player Player
---@param object Object
---@param ability string Its id.
---@param how? Activation
---@return T?
function Game:foresee_activation(judge, player, object, ability, how) end

---Has a card's owner play it as a land. One that may not be played is an error.
---@param card Object
---@param id? string The rule that decided.
---@param why? Explanation
function Game:play_land(card, id, why) end

---Counters spells.
---@param spells Objects
function Game:counter(spells) end

---Has a player activate an ability of a card.
---@param player Player
---@param object Object
---@param ability string Its id.
---@param how? Activation
function Game:activate(player, object, ability, how) end

---Declares an attacker, in the `attack` policy. An illegal attack is an error.
---@param creature Object
---@param defender Player
---@param id? string The rule that decided.
---@param why? Explanation
function Game:attack(creature, defender, id, why) end

---Says why a creature stays home.
---@param creature Object
---@param id? string The rule that decided.
---@param why? Explanation
function Game:hold(creature, id, why) end

---Declares a blocker, in the declare blockers step: this is for the `block` policy. An illegal block is an error.
---A card has a token enter `blocking` instead.
---@param blocker Object
---@param attacker Object
---@param id? string The rule that decided.
---@param why? Explanation
function Game:block(blocker, attacker, id, why) end

---Has creatures of the active player's be attacking, though they were not declared. They do not tap, and nothing triggers.
---@param creatures Objects
---@param defender Player
function Game:join_attack(creatures, defender) end

---Points an attacker at another opponent.
---@param creature Object
---@param defender Player
function Game:redirect(creature, defender) end

---Gives the reason for any other decision of a bot's.
---@param bot Player
---@param id string The rule that decided.
---@param why Explanation
function Game:explain(bot, id, why) end

---Adds a sentence to the log.
---@param text Explanation
function Game:note(text) end

---Has the table carry something out, and waits until they have. Where boards are known it counts as done.
---@param text string
function Game:instruct(text) end

---Has the table confirm people's creatures, at most once a turn.
function Game:check_boards() end

---A number that only a person knows, such as `"lands"` or `"hand"`. They are asked at most once between their
---turns. Where boards are known, and for a bot, one that was not given is 0; a bot's `"hand"` is its hand.
---@param player Player
---@param key string
---@param question string
---@return integer
function Game:fact(player, key, question) end

---Asks a player, or with `nil` the table. The script stops, and runs again from its start with the answer.
---The `answer` policy answers for a bot.
---@param player Player?
---@param question string
---@return boolean
function Game:ask_yes_no(player, question) end

---Asks for a number.
---@param player Player?
---@param question string
---@param least? integer
---@param most? integer
---@return integer
function Game:ask_number(player, question, least, most) end

---Asks for one of some words.
---@param player Player?
---@param question string
---@param options string[]
---@return string
function Game:ask_word(player, question, options) end

---The colour or the creature type that the table has named for the spell or ability that is resolving.
---@return string?
function Game:told_name() end

---The part of `all` that the table has given one of its targets. Shares that do not add up are refused.
---@param target Target
---@param all integer
---@return integer?
function Game:told_share(target, all) end

---Asks for one of some objects or players. It gives `nil` if there are none.
---@param player Player
---@param question string
---@param options Target[]
---@param elsewhere? boolean They may name something that the game does not hold, which also gives `nil`.
---@param optional? boolean They may name none, even where the game holds everything.
---@return Target?
function Game:ask_target(player, question, options, elsewhere, optional) end
