-- How much thought the bot may give a decision, and what each part of a search takes of it. The unit is one block
-- weighed, not a time, so that a game replays the same on any machine.

local effort = {}

---Playing out a fight.
effort.FIGHT = 16
---Entering one attacker in a new plan.
effort.ENTRY = 6
---Carrying one attacker's blocks over to another plan.
effort.CARRY = 14
---Looking at one attacker, in the search for survival.
effort.LOOK = 0.5
---Judging what damage does to one creature.
effort.VICTIM = 20

---Enough for 10 creatures a seat, within 50 ms.
local LEAST = 40000
---A larger board gets this much for each creature.
local PER_CREATURE = 700
---What a script's fuel allows, with room to finish.
local MOST = 300000

---The effort for one decision.
---@param creatures integer How many are on the battlefield.
---@return integer
function effort.budget(creatures)
  return math.min(math.max(PER_CREATURE * creatures, LEAST), MOST)
end

return effort
