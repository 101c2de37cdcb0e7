/** Words for the user's own mood. */
import { NONE, phrases } from '../../notation.js'
import type { mood as zh } from '../../zh/patterns/mood.js'

export const mood: typeof zh = {
  low: phrases`
    sad, depressed, unhappy, upset, lonely, miserable, exhausted, tired, stressed, anxious, heartbroken,
    hopeless, crying, cried, emo, worthless,
    feel(?:ing)? (?:so |really )?(?:down|low|bad|awful|terrible|empty|like shit),
    (?:bad|rough|terrible|awful) (?:day|week), got (?:fired|dumped), broke up, passed away`,
  downcast: NONE,
  loss: NONE,
  your: NONE,
  recovered: NONE,
  glad: phrases`happy, glad, excited, thrilled, (?:feel|feeling|doing) (?:good|great|ok|okay|well)`,
  cheerful: phrases`yay, awesome, ha(?:ha)+, (?:great|good) (?:day|news)`,
  pleasant: NONE,
  playful: NONE,
  goodWishes: NONE,
  although: NONE,
  but: /but /,
  questionAfter: NONE,
  questionAround: NONE,
  passive: NONE,
}
