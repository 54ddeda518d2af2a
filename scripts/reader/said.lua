-- What an ability has said so far, which later words such as "it" and "that player" point back to.

local list = require "scripts.list"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local Said = {}

---A reading changes only the fields of its own copy, and never what is in them.
---@class Said
---@field card Facts
---@field reads fun(rules: string): ReadCard|false What a quoted ability is, if all of it can be read.
---@field first string The first word of the phrase whose meaning is being worked out.
---@field steps Clause[] What a spell's earlier lines do.
---@field mention Mention? The latest object.
---@field player Things? The latest player but "you".
---@field targets integer How many there have been.
---@field batch integer How often `those` has been given new objects.
---@field verb string? What was last done to `those`: "destroyed", "exiled".
---@field subject Things? The players that the sentence is about.
---@field takes_bare_verb boolean? Its verbs have no -s: after "you", "they" or "may".
---@field doer Things Who does the clause.
---@field each Things? What "it" or "they" stands for, one at a time.
---@field amount Number? What "that much" is.
---@field zone Zone? Where the card must be, for what it says of itself.
---@field event Moment? What sets the ability off.
---@field is_of_hidden_card boolean? The object of its event may be a card of which nothing is known.
---@field has_paid boolean? Its costs took other cards.
---@field has_x boolean? Its costs have an X.
---@field chooser Things? Who "may".
---@field lasts Lasts? The duration that the sentence opened with.
---@field is_in_a_loop boolean? The sentence opened with "for each".
---@field is_put_off boolean? The clause happens at some later moment.
---@field is_preventing boolean? The sentence is about damage that would be dealt.
---@field targets_before integer? How many there were before this sentence.
---@field clauses_before integer? How many steps the last sentence had.
---@field before_x table? Its `verb`, `batch` and `amount` before the sentence first used X.
---@field x Number? What X is, where the text does not say.
---@field removed Number? How many counters its costs took off.
---@field drawn Number? How many cards its last step drew.
---@field difference Number? Between the two numbers that it last compared.
---@field made Making? The last tokens.
---@field has_revealed_tops boolean?
---@field by_hand Word? For a line whose effect is not read: what shows it.
---@field before_modes Said?
---@field piece DraftPiece? Its effect is what "..." stands for.
---@field is_taught boolean? The reading has one of a pack's phrases.

---@class Mention
---@field things Things
---@field noun string The words that it may be called by, as in "that creature".
---@field many boolean?
---@field batch integer? For `those`: the only batch in which it is that.
---@field earlier Mention?

---@param card Facts
---@param reads fun(rules: string): ReadCard|false
---@return Said
function Said.new(card, reads)
  return { card = card, reads = reads, steps = {}, first = "", targets = 0, batch = 0, doer = you }
end

---@generic T
---@param said Said
---@param things T
---@param noun string
---@param many? boolean
---@return T things
function Said.mention(said, things, noun, many)
  said.mention = { things = things, noun = noun, many = many, earlier = said.mention }
  return things
end

---The card itself, as in "~'s power" or "a copy of ~", is not what a later "it" means if anything else could be.
---@generic T
---@param said Said
---@param things T What has just been mentioned.
---@return T
function Said.in_passing(said, things)
  local earlier = things == itself and said.mention and said.mention.earlier
  said.mention = earlier and not earlier.many and earlier or said.mention
  return things
end

---What the clause acts on will be `those`, once it is done.
---@param said Said
---@param noun string
---@param many? boolean
function Said.result(said, noun, many)
  Said.mention(said, those, noun, many)
  said.mention.batch = said.batch + 1
end

---What was made or moved once for each of several things is itself several.
---@param said Said
function Said.once_for_each(said)
  if said.mention and said.mention.things == those then
    said.mention = word.with(said.mention, { many = true })
  end
end

---The latest mention that passes. It becomes the latest of all.
---@param said Said
---@param test fun(mention: Mention): any
---@return Things?
function Said.recall(said, test)
  local mention = said.mention
  -- What this clause acts on is not yet `those`.
  while mention and (not test(mention) or (mention.batch or 0) > said.batch) do
    mention = mention.earlier
  end
  if not mention or (mention.batch or said.batch) ~= said.batch then
    return nil
  end
  said.mention = word.with(mention, { earlier = said.mention })
  return mention.things
end

---The latest single object other than the card itself.
---@param said Said
---@return Things?
function Said.another(said)
  return Said.recall(said, function(mention)
    return not mention.many and mention.things ~= itself
  end)
end

---The latest mention of several objects.
---@param said Said
---@return Things?
function Said.several(said)
  return Said.recall(said, function(mention)
    return mention.many
  end)
end

---Notes what a clause's effect leaves in `those`.
---@param said Said
---@param effect Effect
function Said.done(said, effect)
  local verb, acts_on_some, keeps_those = nil, false, false
  if not said.before_x and steps.uses_of_x(effect) > 0 then
    said.before_x = { verb = said.verb, batch = said.batch, amount = said.amount }
  end
  word.walk(effect, function(part)
    if part.word and part.word.kind == "effect" then
      local is_first = not (verb or acts_on_some)
      acts_on_some = acts_on_some or steps.several_of(part) ~= nil
      verb = steps.VERBS[part.word.name]
        or (part.word.name == "tap" and word.is_a(part[1], "some") and "tapped")
        or verb
      for place = 1, part.n do
        keeps_those = keeps_those
          or (is_first and word.is_a(part[place], "those") and part.word.name ~= "create")
      end
    end
  end)
  if verb or acts_on_some then
    said.verb, said.batch = verb, said.batch + (keeps_those and 0 or 1)
  end
end

---A new target, numbered in the order of the text.
---@param said Said
---@param what Filter|string
---@param how? TargetHow
---@return Things
function Said.target(said, what, how)
  said.targets = said.targets + 1
  return target(what, word.with(how, { nth = said.targets }))
end

---After a step that the table carries out, nothing is known of what "it" is.
---@param said Said
---@param step Effect
---@return Said
function Said.after_the_unknown(said, step)
  local after = word.with(said, { steps = list.join(said.steps, { step }) })
  after.mention, after.player, after.verb, after.amount, after.clauses_before = nil, nil, nil, nil, nil
  return after
end

---A new sentence is an order to "you", until it names a subject.
---@param said Said
function Said.stop(said)
  said.subject, said.takes_bare_verb, said.each, said.is_in_a_loop, said.before_x = nil, nil, nil, nil, nil
end

return Said
