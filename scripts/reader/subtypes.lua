-- The subtypes (CR 205.3), by the card type that they belong to.

local NAMES = {
  artifact = [[
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk
    Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium
  ]],
  creature = [[
    Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin
    Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast
    Beaver Beeble Beholder Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou
    Carrier Cat Centaur Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile
    C'tan Custodes Cyberman Cyclops Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor
    Dog Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental
    Elephant Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma
    Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin
    Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse
    Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor Insect Jackal Jellyfish Juggernaut
    Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Llama Lamia Lammasu Leech Lemur Leviathan Lhurgoyf
    Licid Lizard Lobster Manticore Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole Monger
    Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim Nightmare
    Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin
    Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate Plant Platypus
    Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger
    Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture
    Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith
    Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit
    Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos
    Thopter Thrull Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire
    Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf
    Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
  ]],
  enchantment = [[
    Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine
  ]],
  land = [[
    Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town
  ]],
  spell = [[
    Adventure Arcane Lesson Omen Trap
  ]],
}

local IRREGULAR =
  { Mouse = "Mice", Ox = "Oxen", Fungus = "Fungi", Homunculus = "Homunculi", Cyclops = "Cyclopes" }
local UNCHANGED = "Aetherborn Astartes Aurochs Djinn Efreet Eldrazi Elk Equipment Fish Jellyfish Kithkin Kor Merfolk "
  .. "Moonfolk Myr Plains Samurai Sheep Spacecraft Spawn Squid Starfish Treefolk Vedalken Zubera "

---@class Subtype
---@field name string
---@field of string The card type that it belongs to.
---@field many boolean? It is a plural.
---@field may_be_many boolean? Its plural is the same word.

---@param name string
---@return string
local function plural_of(name)
  return IRREGULAR[name]
    or (name:find("[lr]f$") and name:gsub("f$", "ves"))
    or (name:find("[^aeo]y$") and name:gsub("y$", "ies"))
    or name .. ((name:find("[sx]$") or name:find("[cs]h$") or name == "Hero") and "es" or "s")
end

---By each form that a subtype is written in.
---@type table<string, Subtype>
local subtypes = {}

for of, names in pairs(NAMES) do
  for name in names:gmatch("%S+") do
    subtypes[plural_of(name)] = { name = name, of = of, many = true }
    subtypes[name] = { name = name, of = of, may_be_many = UNCHANGED:find(name .. " ", 1, true) ~= nil }
  end
end

return subtypes
