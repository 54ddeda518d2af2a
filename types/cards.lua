---@meta
-- Declaring cards and their abilities.

---An ability or a rule, to be listed in a card's or a choice's table.
---@class Part

---What an ability does. `this` is the card.
---@alias Resolve fun(game: Game, this: Object, event: GameEvent)

---Whether an ability applies.
---@alias When fun(game: Game, this: Object, event: GameEvent): any

---Returns `true` to replace the event, a number to change its amount, or nothing to let it be.
---@alias Replace fun(game: Game, this: Object, event: GameEvent): boolean|integer|nil

---A word for `resolve` that also describes itself, such as `pump(1, 1)`.
---@class Action
---@field run Resolve What it does.
---@field text? string The same in words.
---@field hints? Hints What the bot should know of it.

---The player that a word such as `draw(1, "activator")` concerns.
---@alias Whom
---| "controller" # Whoever controls the card.
---| "activator" # Whoever activated the ability.
---| "that player" # The player in a trigger's event, such as the one that the card hit.
---| "target" # Each player that the spell or ability targets.

---What an ability does, so far as the bot's judgement needs to know. A pack may add its own.
---@class Hints
---@field verb? string How to tell the table to do it to a target: `"Destroy"`.
---@field destroys? boolean It is wasted on what is indestructible or regenerates.
---@field resizes? boolean It changes the card's own power or toughness.
---@field power? integer What one use adds to the card's own power.
---@field toughness? integer What one use adds to the card's own toughness.
---@field doubles_power? boolean One use doubles the card's own power.
---@field gain? Keywords What the card itself gains for the turn, unless the ability has a target.
---@field lose? Keywords What it loses, likewise.
---@field destroys_both? boolean It destroys the card and its target, the attacker that it blocks.
---@field spares_user? boolean The card's next damage to whoever used it is prevented.
---@field damages_all? integer The damage that one use deals to every player, and to `victims`.
---@field victims? Filter The permanents that `damages_all` hits.
---@field adds_counter? boolean It puts a counter on the card itself.
---@field equips? boolean It attaches the card.
---@field [string] any

---What a spell or ability targets. The bot chooses by the house rules; a person who activates it is asked.
---@class TargetRule
---@field what Filter|"player"|"any" The legal targets.
---@field graveyard? boolean It targets a card in a graveyard, not a permanent.
---@field noun? string The same in words, for questions and instructions: `"artifact or enchantment"`. The filter's subtype or types, unless given.
---@field count? Quantity How many targets; one unless given.
---@field optional? boolean It resolves even with no target, as with "up to".
---@field that_player? boolean Only the things of the player in the trigger's event.
---@field each_opponent? boolean A person is asked for one target of each opponent's.
---@field boon? boolean It helps, so the bot aims it at its own.
---@field gives? Keywords What it grants, good or bad, so that it goes to something that lacks that. `hints.gain`, unless given.
---@field only? fun(game: Game, this: Object, target: Target): any Narrows what a person may choose. If that leaves one, they are not asked.
---@field pick? fun(aim: Aim, rule: TargetRule): Target[]? The card's own rule for the bot.
---@field zone? Zone Where the target is, if not on the battlefield.
---@field players? "any"|"opponent" Such players may be targeted too.
---@field least? Quantity The fewest targets, if `count` is the most.
---@field mode? integer The mode that it belongs to.
---@field apart? boolean It is none of the earlier targets.
---@field one_each? boolean No two of its targets have the same controller.
---@field test? fun(game: Game, this: Object, event: GameEvent, target: Target): any What a filter cannot say.

---A card's own rule for attacking. It gives the player to attack, the id of the reason and its sentence; or no player.
---@alias AttackRule fun(game: Game, this: Object, choices: Player[]): Player?, string?, Explanation?

---How the bot plays a card. A pack may add its own.
---@class Tactics
---@field attack_first? AttackRule Decides before the other creatures. With no player, it is an ordinary attacker.
---@field attack_last? AttackRule Decides after them. With no player, it stays home.
---@field overload? string Its overload cost. If the bot pays it, `game:recall(this, "overloaded")` is true as it resolves.
---@field death_sweeps? boolean Its death destroys every creature, which a sharp bot avoids while it is ahead.
---@field [string] any

---Anything that resolves, as a policy sees it.
---@class Ability
---@field text? string What it does, in words.
---@field target? TargetRule What it targets.
---@field hints? Hints What the bot should know of it. An action in `resolve` brings its own.
---@field effect? Effect What it does, in words that the bot can judge. It takes the place of `resolve` and `target`.

---A cost other than mana and tapping: `{ sacrifice = { type = "creature" } }`, `{ remove = "charge", count = 2 }`.
---@class CostPart
---@field life? Number Life to pay.
---@field sacrifice? Filter Permanents to sacrifice.
---@field discard? Filter Cards to discard.
---@field exile? Filter Cards to exile.
---@field tap? Filter Untapped permanents to tap.
---@field bounce? Filter Permanents to return to the hand.
---@field remove? string The kind of counter to take off the card.
---@field put? string The kind of counter to put on it.
---@field mill? Number Cards to mill.
---@field spend? string The kind of counter that the payer gives up, such as "energy".
---@field count? Number How many cards or counters; one unless given.
---@field power? integer The power that the cards must have in all, in place of a count.
---@field from? Zone Where the cards are, if not in the usual place.

---A card or token. Its abilities follow as entries with no name.
---@class CardBody: Ability
---@field type? string Its type line: `"Legendary Creature - Elf Druid"`. With none it is a real card, and the card database has all of its facts.
---@field cost? string|false Its mana cost: `"2G"`, `"XR"`, `"3{G/W}{G/W}"`. With `false` it has none, and cannot be paid for.
---@field pt? string Its power and toughness: `"2/4"`. A `*` counts as 0.
---@field colors? string Its colours, if not those of its cost.
---@field keywords? Keywords Its keywords.
---@field counter? string The kind of counter that it uses, if not +1/+1.
---@field resolve? Resolve|Action What it does as a spell.
---@field tactics? Tactics How the bot plays it.
---@field costs? CostPart[] What casting it costs besides mana.
---@field loyalty? integer The loyalty that it enters with.
---@field unread? string[] Lines of its text that the table carries out.
---@field rules? string Its text in Magic's wording, for the reader. What the card has in Lua comes after it.
---@field custom? boolean It is invented or changed on purpose, so `pack check` does not compare it with the real cards.
---@field [integer] Part|Part[]
---@field faces? string[] Its other faces, each declared before it as a card.
---@field layout? Layout How they are played.

---What takes the place of one line of a card's text. Its abilities follow as entries with no name.
---@class LineBody
---@field rules? string What is read in its place. In it, `...` stands for the `effect`: `"When this creature dies, ..."`.
---@field effect? Effect What a spell does at this point, unless `rules` has a place for it.
---@field keywords? Keywords The keywords that it gives.
---@field costs? CostPart[] What it adds to the cost of casting.
---@field [integer] Part|Part[]

---What a phrase means. It has one of these fields: the meaning itself, or a function that is given what each slot
---of the pattern took. That may return `nil`, and the words are then not read.
---@class PhraseBody
---@field effect? table|fun(...: any): Effect? A clause that does something: `"<player> forage(s)"`.
---@field condition? table|fun(...: any): Condition? What follows "if" or "as long as".
---@field number? integer|table|fun(...: any): Number? What follows "equal to" or "where X is".
---@field event? Occasion|fun(...: any): Occasion? What follows "when" or "whenever".
---@field keyword? Part|Part[]|fun(...: any): Part|Part[]|nil A keyword, alone or in a list: `"rampage <number>"`.
---@field ability? Part|Part[]|fun(...: any): Part|Part[]|nil A whole line, with its full stop.

---What sets a trigger off. The fields are those of `TriggeredBody`.
---@class Occasion
---@field on Moment
---@field subject? "this"|"any"|Filter
---@field player? "you"|"opponent"|"any"|table
---@field when? Condition
---@field frequency? string

---A card's declaration, as `object.script` shows it.
---@class Script: CardBody
---@field name string The card's name.
---@field parts table[] Its abilities as they were declared, each with its `kind`.

---Another way to cast a card, or an optional cost.
---A face that is not the front. A disguised or cloaked card has ward 2, and a manifested or cloaked creature card
---may be turned up for its mana cost.
---@alias Side "back"|"face down"|"disguised"|"manifested"|"cloaked"

---How a card's other faces are played. A split card's own facts are those of both halves together.
---@alias Layout "transform"|"modal"|"adventure"|"omen"|"split"|"prepare"

---@class WayBody
---@field cost? string In place of its mana cost.
---@field extra? string On top of its mana cost.
---@field costs? CostPart[] What it costs besides.
---@field from? Zone Where it is cast from, if not from the hand. Of a library, only the top card counts. A way from the battlefield is the price of turning the card face up.
---@field repeats? boolean The `extra` cost is paid X times.
---@field side? Side The face that is up as it is cast.
---@field as_aura? boolean The spell is an Aura and no creature.
---@field flash? boolean It may be taken whenever an instant could be cast.
---@field affects? Filter It is a way for this permanent's controller to play those cards, and not this one.
---@field once? boolean With `affects`, it may be taken once a turn.
---@field afterwards? Zone Where the spell goes in place of the graveyard.
---@field allowed? table|fun(game: Game, this: Object, player: Player, card: Object): any When `card` may be cast so.
---@field nameless? boolean The card gives it no name, so it is taken unasked when it is cheaper.
---@field effect? Effect In place of what the spell usually does.
---@field text? string It in words.

---@class ActivatedBody: Ability
---@field resolve? Resolve|Action What it does, unless it has an `effect`.
---@field cost? string|integer Its mana cost.
---@field life? integer The life that it costs.
---@field tap? boolean It costs tapping the card.
---@field also? string A cost that people pay with their own cards: `"discard a card"`.
---@field pay? fun(game: Game, this: Object, player: Player) Pays any other cost.
---@field by? "controller"|"anyone"|"opponents"|"attacked player"|"host controller" Who may activate it; its controller unless given. The host is what the card is attached to.
---@field during? Step|"sorcery" When it may be activated.
---@field own_turn? boolean Only on the turn of the player who activates it.
---@field allowed? table|fun(game: Game, this: Object, player: Player): any Any other condition, as a word or a function.
---@field special? boolean It is a special action, such as suspending a card: it does not use the stack, and is no activation.
---@field or_abilities? boolean With `only_for`, the mana also pays for the abilities of what fits.
---@field mana_ability? boolean It does not use the stack.
---@field costs? CostPart[] What it costs besides mana and tapping.
---@field loyalty? integer The loyalty that it adds or takes. A card uses one such ability a turn, at sorcery speed.
---@field from? Zone Where the card must be, if not on the battlefield.
---@field once? boolean|string It is used at most once a turn, together with the card's others that give this word.
---@field adds? Mana The mana that it adds. A payment can then draw on it.
---@field only_for? Filter That mana pays only for such spells.

---An activated ability, as `object.abilities` lists it.
---@class ActivatedAbility: ActivatedBody
---@field id string Its id.
---@field price integer The mana value of its cost.
---@field cost string Its mana cost, in braces.
---@field hints Hints What the bot should know of it.

---@class TriggeredBody: Ability
---@field on Moment What sets it off.
---@field resolve? Resolve|Action What it does, unless it has an `effect`.
---@field subject? "this"|"any"|Filter What the event must happen to; the card itself unless given.
---@field player? "you"|"opponent"|"any"|table Whom the event must concern. For a step, or another event with no object, "you" unless given.
---@field when? When|Condition Any other condition.
---@field provided? Condition It must hold as the ability triggers, and again as it resolves.
---@field from? Zone Where the card must be, if the event is about something else and it is not on the battlefield.
---@field frequency? "each time"|"together"|"each one"|"each player"|"each object" It fires for each event, once for all that happen together, once for each of the event's `amount`, or once for all that concern one player or one object.
---@field once? boolean|string It fires at most once a turn, together with the card's others that give this word.
---@field at_once? boolean It does not use the stack.

---@class ReplacementBody
---@field of Moment What it comes before.
---@field apply? Replace What happens, unless it has `amount` or `instead`.
---@field subject? "this"|"any"|Filter As for a trigger. With "this" it works in any zone.
---@field player? "you"|"opponent"|"any" As for a trigger.
---@field when? When|Condition Any other condition.
---@field text? string What it does, in words.
---@field amount? Number The event's new amount. `that_much` is the old one.
---@field instead? Effect What happens in place of the event. With `{}`, nothing does.
---@field from? Zone As for a trigger.

---A number, a word for one, or a function that works it out for each affected object. It may read the game, but not change it.
---@alias Quantity integer|"X"|table|fun(game: Game, this: Object, affected: Object): integer

---@class StaticBody
---@field affects? Filter What it applies to; the card itself unless given.
---@field when? table|fun(game: Game, this: Object, affected: Object): any Any other condition.
---@field same_for_all? boolean Its functions give one answer for all that it affects, so each is asked only once. Words need no such promise.
---@field power? Quantity Added to power.
---@field toughness? Quantity Added to toughness.
---@field base_power? Quantity Power before counters and additions.
---@field base_toughness? Quantity Toughness before counters and additions.
---@field gain? Keywords Keywords gained.
---@field lose? Keywords Keywords lost.
---@field lose_abilities? boolean All abilities are lost.
---@field types? string Card types gained.
---@field control? boolean The card's controller controls what it affects.
---@field goaded? boolean The card's controller goads what it affects.
---@field cant_attack? Things The players that it can't attack.
---@field unblockable_by? Things The creatures that can't block it.
---@field protected_from? Things The permanents that it has protection from.
---@field extra_mana? string|table The mana that it adds besides its own, when it is tapped for mana.
---@field extra_alike? integer So much more of a kind that it makes, when it is tapped for mana.
---@field player_gains? Keywords What the card's controller has, as in a `Guard`.
---@field attack_tax? Quantity What attacking the card's controller costs for each creature.
---@field planeswalkers_too? boolean Attacking their planeswalkers costs the same.
---@field text? string What it does, in words.
---@field from? Zone Where the card must be, if not on the battlefield.
---@field only_types? boolean It loses the card types and subtypes that it had.
---@field subtypes? string Subtypes that it gains.
---@field only_subtypes? boolean It loses the creature types that it had.
---@field more_colors? boolean It keeps its other colours too.
---@field colors? string Its colours, in place of those that it had.
---@field grants? string It has the activated and triggered abilities of the token that was declared with this name.
---@field rules? string It has the abilities that the reader finds in this text.
---@field spells? boolean It gives convoke, improvise, delve, flash or "cant-be-countered" to the spells that it affects, and nothing to permanents.

---Declares a card. One with the same name in a later pack replaces it.
---@param name string
---@return fun(body: CardBody)
function card(name) end

---Replaces the one line of a card's text that has these words. It is listed in the card, whose other lines are read.
---@param words string
---@return fun(body: LineBody): Part
function line(words) end

---Teaches the reader some wording, for every card. [Teaching the reader](teaching.md) describes the patterns.
---@param pattern string
---@return fun(body: PhraseBody)
function phrase(pattern) end

---Declares a token, for `game:create` to make by name.
---@param name string
---@return fun(body: CardBody)
function token(name) end

---An activated ability. Saves know it by its id, which no other ability of the card may share.
---@param id string
---@return fun(body: ActivatedBody): Part
function activated(id) end

---A triggered ability.
---@param id string
---@return fun(body: TriggeredBody): Part
function triggered(id) end

---A replacement effect. It does not apply to what it causes itself.
---@param id string
---@return fun(body: ReplacementBody): Part
function replacement(id) end

---A static ability.
---@param id string
---@return fun(body: StaticBody): Part
function static(id) end

---Another way to cast a card. The table names it with `with`, and `cast_with` asks for it.
---@param name string
---@return fun(body: WayBody): Part
function way(name) end

---Declares the abilities of every card that is played by hand.
---@param parts Part[]
function unscripted(parts) end
